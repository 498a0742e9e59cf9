import { mustBe } from '../../core/check.js';
import { isList } from '../../core/json.js';

/** With this, the `random` of `analyse` follows every pick in turn. Either build may make it. */
export const PICK = /* @__PURE__ */ Symbol.for('roll-or-hold.pick');
type Picking = (() => number) & { readonly [PICK]?: (chances: number[]) => number };

/**
 * A place in a list of weights, at random and in proportion to them. A strategy for hidden dice that
 * takes all its chances this way can be analysed exactly, as one that calls `random` itself cannot.
 *
 * @param random - The strategy's `context.random`.
 * @throws `invalid-options` unless the weights are finite, none is negative, and some are above 0.
 * @example
 * ```ts
 * import { pickWeighted, type Strategy } from 'roll-or-hold/lab';
 *
 * const bluffer: Strategy = (sight, { random }) => ['bet', 'pass'][pickWeighted(random, [1, 2])];
 * ```
 * @category Strategies
 */
export function pickWeighted(random: () => number, weights: readonly number[]): number {
  const areWeights = isList(weights) && weights.every((weight) => weight >= 0);
  const total = areWeights ? weights.reduce((sum, weight) => sum + weight, 0) : 0;
  if (!(Number.isFinite(total) && total > 0))
    throw mustBe('The weights', 'a list of finite numbers from 0 up, not all 0', weights);
  const followed = (random as Picking)[PICK]?.(weights.map((weight) => weight / total));
  if (followed !== undefined) return followed;
  let rest = random() * total;
  const place = weights.findIndex((weight) => (rest -= weight) < 0);
  // Rounding can leave a little over.
  return place < 0 ? weights.findLastIndex((weight) => weight > 0) : place;
}
