import { mix } from '../../core/seed.js';

/** A hash of 64 bits over all that a solver has explored. It finds a slip, not a forgery. */
export class Fingerprint {
  #low = 0;
  #high = 0;

  /** Numbers that differ only by rounding count as one. */
  add(number: number): void {
    const word = Number.isInteger(number) ? number : Math.round(number * 2 ** 36);
    this.#low = mix(this.#low + word + 1);
    this.#high = Math.imul(this.#high ^ (word / 2 ** 32), 0x01000193) ^ this.#low;
  }

  addAll(numbers: ArrayLike<number>, end = numbers.length): this {
    for (let i = 0; i < end; i++) this.add(numbers[i]!);
    return this;
  }

  toString(): string {
    return `${this.#high} ${this.#low}`;
  }
}
