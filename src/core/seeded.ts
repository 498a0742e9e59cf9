// Repeatable dice. They have a file of their own, so that an app which only rolls dice bundles no generator.

import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { drawFace } from './draw.js';
import {
  checkSides,
  freshWords,
  type QuickRng,
  type Rng,
  type Savable,
  type SavedRng,
} from './rng.js';
import { hashSeed } from './seed.js';

const GENERATOR = /* @__PURE__ */ Symbol('generator');

/** A class, since one is made for every move. */
class Seeded implements Savable, QuickRng {
  declare private readonly [GENERATOR]: RandomGenerator;

  constructor(generator: RandomGenerator) {
    this[GENERATOR] = generator;
  }

  roll(sides: number): readonly [number, Rng] {
    const generator = this[GENERATOR].clone();
    return [drawFace(generator, checkSides(sides)), new Seeded(generator)];
  }

  /** A whole throw from one copy of the generator. */
  'roll-or-hold.throw'(dice: readonly number[], faces: number[]): Rng {
    if (dice.length === 0) return this;
    const generator = this[GENERATOR].clone();
    for (let i = 0; i < dice.length; i++) faces[i] = drawFace(generator, checkSides(dice[i]!));
    return new Seeded(generator);
  }

  'roll-or-hold.save'(): SavedRng {
    return { type: 'seeded', state: this[GENERATOR].getState() };
  }

  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return 'Rng {}';
  }
}

export function seededFrom(words: readonly number[]): Rng {
  return new Seeded(xoroshiro128plusFromState(words));
}

/**
 * Repeatable dice: a seed gives the same faces in every release and on every runtime. `42` and
 * `'42'` are one seed. With no seed, it starts from 128 fresh bits of Web Crypto.
 *
 * @throws {@link GameError} `invalid-seed` if the seed is neither a text nor a finite number.
 * @example
 * ```ts
 * import { seeded } from 'roll-or-hold';
 *
 * const [first, rng] = seeded(42).roll(6);
 * const [second] = rng.roll(6);
 * ```
 * @category Randomness
 */
export function seeded(seed?: number | string): Rng {
  return seededFrom(seed === undefined ? freshWords(4) : hashSeed(seed));
}
