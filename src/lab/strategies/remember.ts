/**
 * Keeps the last few answers of `make`, by the JSON of its arguments. Chat makes new rules for each
 * message and players choose the options, so a cache can neither hang on the rules nor grow freely.
 */
export function remember<Args extends unknown[], Answer>(
  most: number,
  make: (...args: Args) => Answer,
): (...args: Args) => Answer {
  const answers = new Map<string, Answer>();
  return (...args) => {
    const key = JSON.stringify(args);
    const answer = answers.get(key) ?? make(...args);
    // A Map keeps its keys in the order set, so the first is the one unused for longest.
    answers.delete(key);
    answers.set(key, answer);
    if (answers.size > most) answers.delete(answers.keys().next().value!);
    return answer;
  };
}
