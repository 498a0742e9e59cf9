import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { isWhole, mustBe, whole } from './check.js';
import { drawFace } from './draw.js';
import { GameError } from './error.js';
import { isList } from './json.js';

/**
 * An immutable source of die rolls.
 *
 * @category Randomness
 */
export interface Rng {
  /**
   * A face from 1 to `sides`, and the RNG to use for the next roll.
   *
   * @throws {@link GameError} `invalid-dice` unless `sides` is a whole number from 1 to 2^32.
   */
  roll(sides: number): readonly [face: number, next: Rng];
}

export type SavedRng =
  | { readonly type: 'seeded'; readonly state: readonly number[] }
  | { readonly type: 'scripted'; readonly faces: readonly number[] }
  | {
      readonly type: 'fair';
      readonly secret: string;
      readonly salt: string;
      readonly draws: number;
    }
  | { readonly type: 'secure' | 'custom' };

/** An RNG that a save can hold. */
export interface Savable extends Rng {
  'roll-or-hold.save'(): SavedRng;
}

export function checkSides(sides: number): number {
  if ((sides | 0) === sides && sides > 0) return sides;
  // pure-rand would loop for ever on a bound of NaN.
  return whole('The sides of a die', sides, 1, 2 ** 32, 'invalid-dice');
}

// An RNG keeps its state from JSON.stringify and console.log, and a spread copy with another `roll`
// is not saved as the original. None has private fields, which cannot be read through a proxy.

export function rngOf(roll: Rng['roll'], saved: () => SavedRng): Rng {
  return Object.defineProperties({} as Rng, {
    roll: { value: roll },
    'roll-or-hold.save': { value: saved },
  });
}

/** An RNG that can throw several dice at once, to the faces that it would roll one by one. */
export interface QuickRng extends Rng {
  'roll-or-hold.throw'?(dice: readonly number[], faces: number[]): Rng;
}

function scriptedFrom(faces: readonly number[], used: number): Rng {
  return rngOf(
    (sides) => {
      const face = faces[used];
      if (face === undefined)
        throw new GameError('invalid-faces', 'The scripted faces have run out.');
      if (face > checkSides(sides)) {
        throw new GameError(
          'invalid-faces',
          `The scripted ${face} does not fit a ${sides}-sided die.`,
        );
      }
      return [face, scriptedFrom(faces, used + 1)];
    },
    () => ({ type: 'scripted', faces: faces.slice(used) }),
  );
}

export function freshWords(count: number): number[] {
  return [...crypto.getRandomValues(new Int32Array(count))];
}

const spare = /* @__PURE__ */ new Int32Array(256);
let unused = 0;

/** A call to Web Crypto costs more than a roll, so one serves many. */
const ENTROPY = {
  next(): number {
    unused ||= crypto.getRandomValues(spare).length;
    return spare[--unused]!;
  },
} as RandomGenerator;

/** It has no state, so one serves all. */
const SECURE: Rng = /* @__PURE__ */ rngOf(
  (sides) => [drawFace(ENTROPY, checkSides(sides)), SECURE],
  () => ({ type: 'secure' }),
);

/**
 * Dice that show the given faces in order, for tests. Rolling is `invalid-faces` when the faces
 * run out or one does not fit the die.
 *
 * @throws {@link GameError} `invalid-faces` unless the faces are whole numbers of at least 1.
 * @example
 * ```ts
 * import { createGame, pig, play, scripted } from 'roll-or-hold';
 *
 * const game = createGame(pig(), { players: ['Ada', 'Bo'], rng: scripted([4, 6, 1]) });
 * console.log(play(game, 'roll').state.turnTotal); // 4
 * ```
 * @category Randomness
 */
export function scripted(faces: readonly number[]): Rng {
  const copy = isList(faces) ? Array.from(faces) : undefined;
  if (!copy?.every((face) => isWhole(face, 1))) {
    throw mustBe('Scripted faces', 'a list of whole numbers of at least 1', faces, 'invalid-faces');
  }
  return scriptedFrom(copy, 0);
}

/**
 * Dice whose every face comes from Web Crypto: unpredictable, and not repeatable. Use them when players
 * have a reason to cheat.
 *
 * @example
 * ```ts
 * import { createGame, pig, secure } from 'roll-or-hold';
 *
 * const game = createGame(pig(), { players: ['Ada', 'Bo'], rng: secure() });
 * ```
 * @category Randomness
 */
export function secure(): Rng {
  return SECURE;
}

export function checkRng(rng: unknown): Rng {
  if (typeof (rng as Partial<Rng> | null | undefined)?.roll === 'function') return rng as Rng;
  throw mustBe('rng', 'an Rng, such as seeded(42)', rng);
}
