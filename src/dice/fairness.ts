import { isWhole, mustBe } from '../core/check.js';
import { isList } from '../core/json.js';

/**
 * What {@link fairness} returns.
 *
 * @category Dice notation
 */
export interface Fairness {
  /** Pearson's statistic: how far the counts are from equal. It is 0 if they are equal. */
  readonly chiSquare: number;
  /** The chance that a fair die would be at least this uneven; `null` below 5 throws for each face. */
  readonly pValue: number | null;
}

/** Below this mean count, the statistic no longer follows the chi-square distribution closely. */
export const THROWS_FOR_EACH_FACE = 5;
/** Below this p-value, a die is said to look uneven. A fair die is doubted this often. */
export const DOUBT = 0.01;

/** The chance that a chi-square variable is at least `value`. */
function upperTail(value: number, freedom: number): number {
  const x = value / 2;
  if (x === 0) return 1;
  // The sum of e^-x x^a / Γ(a + 1) for each a below freedom / 2. With even freedom, a is 0, 1...
  // With odd freedom it is 1/2, 3/2..., and erfc √x is added.
  const odd = freedom % 2 === 1;
  let a = odd ? 0.5 : 0;
  let log = odd ? Math.log(2 * Math.sqrt(x / Math.PI)) - x : -x;
  let upper = odd ? erfc(Math.sqrt(x)) : 0;
  for (; a < freedom / 2; log += Math.log(x / ++a)) upper += Math.exp(log);
  return Math.min(1, upper);
}

/** The complementary error function, by its power series near 0 and its continued fraction beyond. */
function erfc(z: number): number {
  const scale = Math.exp(-z * z) / Math.sqrt(Math.PI);
  let rest = z;
  if (z < 2) {
    for (let n = 100; n > 0; n--) rest = z + (rest * 2 * z * z) / (2 * n + 1);
    return 1 - 2 * scale * rest;
  }
  for (let n = 100; n > 0; n--) rest = z + n / 2 / rest;
  return scale / rest;
}

/**
 * Tests whether a die looks fair, by Pearson's chi-square test. `counts` says how often each face
 * came up. A fair die gives a `pValue` under 0.01 once in 100 tests, so a small one is grounds for
 * doubt, and not proof.
 *
 * @throws {@link GameError} `invalid-options` unless `counts` is two or more whole numbers of at
 * least 0.
 * @example
 * ```ts
 * import { fairness } from 'roll-or-hold/dice';
 *
 * const { chiSquare, pValue } = fairness([5, 8, 9, 8, 10, 20]);
 * console.log(chiSquare, pValue); // 13.4 and 0.0199
 * ```
 * @category Dice notation
 */
export function fairness(counts: readonly number[]): Fairness {
  // Array.from, since `every` passes over holes.
  if (!isList(counts) || counts.length < 2 || !Array.from(counts).every((n) => isWhole(n, 0)))
    throw mustBe('The counts', 'two or more whole numbers of at least 0', counts);
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  const squares = counts.reduce((sum, count) => sum + (count - mean) ** 2, 0);
  const chiSquare = mean === 0 ? 0 : squares / mean;
  const pValue = mean < THROWS_FOR_EACH_FACE ? null : upperTail(chiSquare, counts.length - 1);
  return { chiSquare, pValue };
}
