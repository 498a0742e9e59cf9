// The odds of a pool with `!!`: first those of one die with all its explosions, and then the pool's.

import type { FaceRun } from './die.js';
import { keepsHighest, keptOf, worthOf, type Pool, type Bounds } from './expression.js';
import { addDice, planPool, TAIL, workOf, worthGiven, type PoolPlan } from './pool-odds.js';
import { binomial, blank, mixInto, noDice, type Sums } from './sums.js';

/** Each value that a die can come to, as a run of one. */
function valuesOf({ from, chances }: Sums): FaceRun[] {
  const values = Array.from(chances, (chance, i) => ({ from: from + i, to: from + i, chance }));
  return values.filter(({ chance }) => chance > 0);
}

function times(count: number, { from, to }: Bounds): Bounds {
  return { from: count * from, to: count * to };
}

/**
 * Goes through the values from the best, and lets any number of the other dice show each one, until
 * `kept` have a place. Unlike `planKeep`, this is no slower for a die whose chances all differ.
 */
function keepBest(pool: Pool, values: readonly FaceRun[], kept: number, range: Bounds): Sums {
  const worse = values.map(() => 0);
  for (let i = values.length - 1; i > 0; i--) worse[i - 1] = worse[i]! + values[i]!.chance;

  const sums = blank(range);
  // `better[n]` has the totals of the throws in which just n dice beat the value in hand.
  let better = [noDice()];
  let seen = { from: Infinity, to: -Infinity };
  values.forEach(({ from: value, chance }, i) => {
    const worth = worthOf(pool, value);
    seen = { from: Math.min(seen.from, worth), to: Math.max(seen.to, worth) };
    const next = Array.from({ length: kept }, (_, n) => blank(times(n, seen)));
    better.forEach((totals, n) => {
      let enough = 0;
      binomial(pool.count - n, chance, worse[i]!).forEach((weight, tied) => {
        if (n + tied < kept) mixInto(next[n + tied]!, totals, weight, tied * worth);
        else enough += weight;
      });
      mixInto(sums, totals, enough, (kept - n) * worth);
    });
    better = next;
  });
  return sums;
}

export function planCompound(pool: Pool): PoolPlan {
  const { count, keep, success, failure } = pool;
  const kept = keptOf(keep, count);
  // In a plain sum, it makes no difference which die an explosion adds to.
  if (kept === count && !success) return planPool({ ...pool, keep: undefined })!;

  const die = planPool({ ...pool, count: 1, keep: undefined, success: undefined }, TAIL / count)!;
  const values = die.to - die.from + 1;
  const worth = success ? { from: failure ? -1 : 0, to: 1 } : die;
  const range = times(kept, worth);
  const plan = { ...range, leftOut: count * die.leftOut };
  if (!keep || kept === count) {
    return {
      ...plan,
      work: die.work + 200 * values + 2 * workOf([{ ...worth, chance: 1 }], count),
      run: () => addDice(noDice(), worthGiven(valuesOf(die.run()), pool), count),
    };
  }

  // For each value, `better[n]` is mixed in `kept - n + 1` times, and is on average half grown.
  const mixing = ((worth.to - worth.from + 1) * kept ** 2 * (kept + 6)) / (success ? 6 : 12);
  return {
    ...plan,
    work: die.work + values * (500 + mixing + kept * (300 + 12 * count + 10 * kept)),
    run() {
      const rising = valuesOf(die.run());
      return keepBest(pool, keepsHighest(keep) ? rising.reverse() : rising, kept, range);
    },
  };
}
