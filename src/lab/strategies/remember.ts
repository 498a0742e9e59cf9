/** Keeps the answers that were used last, up to `most` by their sizes. It always keeps the latest. */
export class Cache<Answer> {
  readonly #answers = new Map<unknown, Answer>();
  readonly #sizeOf: (answer: Answer) => number;
  readonly #most: number;
  #size = 0;

  constructor(most: number, sizeOf: (answer: Answer) => number = () => 1) {
    this.#most = most;
    this.#sizeOf = sizeOf;
  }

  get(key: unknown, make: () => Answer): Answer {
    const answers = this.#answers;
    if (answers.has(key)) {
      const known = answers.get(key) as Answer;
      // A Map keeps its keys in the order set, so once it is nearly full, the first is one unused for long.
      if (this.#size > 0.9 * this.#most && answers.delete(key)) answers.set(key, known);
      return known;
    }
    const answer = make();
    this.#size += this.#sizeOf(answer);
    for (const [oldKey, old] of this.#size > this.#most ? answers : []) {
      answers.delete(oldKey);
      // Making more room than is needed saves starting at the Map's emptied front for each answer.
      if ((this.#size -= this.#sizeOf(old)) <= Math.ceil(0.9 * this.#most)) break;
    }
    answers.set(key, answer);
    return answer;
  }
}

/**
 * Keeps the last few answers of `make`, by the JSON of its arguments. Chat makes new rules for each
 * message and players choose the options, so a cache can neither hang on the rules nor grow freely.
 */
export function remember<Args extends unknown[], Answer>(
  most: number,
  make: (...args: Args) => Answer,
): (...args: Args) => Answer {
  const cache = new Cache<Answer>(most);
  return (...args) => {
    // A lone text or number is its own key: a chat asks for a dozen of those in each message.
    const key = args.length === 1 && typeof args[0] !== 'object' ? args[0] : JSON.stringify(args);
    return cache.get(key, () => make(...args));
  };
}
