/**
 * Keeps the last few answers of `make`, by the JSON of its arguments. Chat makes new rules for each
 * message and players choose the options, so a cache can neither hang on the rules nor grow freely.
 */
export function remember<Args extends unknown[], Answer>(
  most: number,
  make: (...args: Args) => Answer,
): (...args: Args) => Answer {
  const answers = new Map<unknown, Answer>();
  return (...args) => {
    // A lone text or number is its own key: a chat asks for a dozen of those in each message.
    const key = args.length === 1 && typeof args[0] !== 'object' ? args[0] : JSON.stringify(args);
    const known = answers.get(key);
    if (known !== undefined && answers.size < most) return known;
    const answer = known ?? make(...args);
    // A Map keeps its keys in the order set, so once it is full, the first is one unused for long.
    answers.delete(key);
    answers.set(key, answer);
    if (answers.size > most) answers.delete(answers.keys().next().value);
    return answer;
  };
}
