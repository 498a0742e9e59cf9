// The odds of one pool, as a plan whose cost is known before it is carried out.

import { above, below, totalChance, dieOf, outside, scaled, within, type FaceRun } from './die.js';
import { keepsHighest, keptOf, worthOf, type Pool, type Bounds } from './expression.js';
import { addDie, binomial, blank, mixInto, noDice, type Sums } from './sums.js';

/** The range holds every total, and `work` is in the steps of `Limits`. */
export interface PoolPlan extends Bounds {
  readonly work: number;
  readonly leftOut: number;
  readonly run: () => Sums;
}

/** The most that is cut from one pool's tail. An expression has room for far fewer than 1,000. */
export const TAIL = 1e-15;

const NO_FACES = { from: Infinity, to: Infinity };

/** What a die is worth, given that it shows one of these faces. */
export function worthGiven(faces: readonly FaceRun[], { success, failure }: Pool): FaceRun[] {
  const die = scaled(faces, 1 / totalChance(faces));
  if (!success) return die;
  const [hits, misses] = [within(die, success), outside(die, success)];
  const failing = failure ?? NO_FACES;
  const even = [...outside(misses, failing), ...within(hits, failing)];
  return [within(misses, failing), even, outside(hits, failing)]
    .map((runs, i) => ({ from: i - 1, to: i - 1, chance: totalChance(runs) }))
    .filter(({ chance }) => chance > 0);
}

function rangeOf(die: readonly FaceRun[], count: number): Bounds {
  return { from: count * die[0]!.from, to: count * die.at(-1)!.to };
}

/** The steps that it takes to add `count` dice, one by one, to totals that are `width` apart. */
export function workOf(die: readonly FaceRun[], count: number, width = 0): number {
  const { from, to } = rangeOf(die, count + 1);
  return count * (300 + (width + (to - from) / 2) * (2 + 3 * die.length));
}

export function addDice(sums: Sums, die: readonly FaceRun[], count: number): Sums {
  for (let i = 0; i < count; i++) sums = addDie(sums, die);
  return sums;
}

function planSum(pool: Pool, faces: readonly FaceRun[]): PoolPlan {
  const die = worthGiven(faces, pool);
  const run = (): Sums => addDice(noDice(), die, pool.count);
  return { ...rangeOf(die, pool.count), work: workOf(die, pool.count), leftOut: 0, run };
}

/** The chance of each number of explosions before `count` dice have stopped: a negative binomial. */
function explosions(
  count: number,
  go: number,
  stop: number,
  tail: number,
): { chances: number[]; leftOut: number } {
  const chances: number[] = [];
  const mean = (count * go) / stop;
  // In logarithms, since the first chances of a large pool are too small for a double.
  for (let k = 0, log = count * Math.log(stop); k <= mean || log > -60; k++) {
    chances.push(Math.exp(log));
    log += Math.log((go * (count + k)) / (k + 1));
  }
  let leftOut = 0;
  while (leftOut + chances.at(-1)! < tail) leftOut += chances.pop()!;
  return { chances, leftOut };
}

/** However it goes, `count` dice stop, and some number of others explode. */
function planExploding(
  pool: Pool,
  faces: readonly FaceRun[],
  explode: Bounds,
  tail: number,
): PoolPlan {
  const { count } = pool;
  const [going, stopping] = [within(faces, explode), outside(faces, explode)];
  const { chances, leftOut } = explosions(count, totalChance(going), totalChance(stopping), tail);
  const [extra, last] = [worthGiven(going, pool), worthGiven(stopping, pool)];
  const most = rangeOf(extra, chances.length - 1);
  const extras = { from: Math.min(0, most.from), to: Math.max(0, most.to) };
  const lasts = rangeOf(last, count);
  return {
    from: extras.from + lasts.from,
    to: extras.to + lasts.to,
    work: workOf(extra, chances.length) + workOf(last, count, extras.to - extras.from),
    leftOut,
    run() {
      const mixed = blank(extras);
      let sums = noDice();
      for (const chance of chances) {
        mixInto(mixed, sums, chance);
        sums = addDie(sums, extra);
      }
      return addDice(mixed, last, count);
    },
  };
}

/**
 * Takes each face in turn as the worst that is kept. Fewer than `kept` dice then beat it, and enough
 * of the others tie with it to fill the places that are left.
 */
function planKeep(pool: Pool, faces: readonly FaceRun[], kept: number, highest: boolean): PoolPlan {
  const { count, sides } = pool;
  const die = worthGiven(faces, pool);
  const range = rangeOf(die, kept);

  function addWorstKept(into: Sums, face: number, chance: number): void {
    const better = (highest ? above : below)(faces, face);
    const worse = totalChance((highest ? below : above)(faces, face));
    const worth = worthOf(pool, face);
    const beating = binomial(count, totalChance(better), chance + worse);
    const betterDie = worthGiven(better, pool);
    let sums = noDice();
    for (let beat = 0; beat < (better.length > 0 ? kept : 1); beat++) {
      if (beat > 0) sums = addDie(sums, betterDie);
      const ties = binomial(count - beat, chance, worse);
      let enough = 0;
      for (let tied = kept - beat; tied < ties.length; tied++) enough += ties[tied]!;
      mixInto(into, sums, beating[beat]! * enough, (kept - beat) * worth);
    }
  }

  return {
    ...range,
    // On average, half of the faces are better.
    work: sides * (1500 + workOf(die, kept - 1) / 2 + (kept + 1) * (300 + 12 * count)),
    leftOut: 0,
    run() {
      const sums = blank(range);
      for (const { from, to, chance } of faces)
        for (let face = from; face <= to; face++) addWorstKept(sums, face, chance);
      return sums;
    },
  };
}

/** Takes each explosion as another die. There is no plan for keeping only some of those. */
export function planPool(pool: Pool, tail = TAIL): PoolPlan | undefined {
  const { count, keep, explode } = pool;
  const die = dieOf(pool);
  if (explode) return keep ? undefined : planExploding(pool, die, explode, tail);
  const kept = keptOf(keep, count);
  return keep && kept < count ? planKeep(pool, die, kept, keepsHighest(keep)) : planSum(pool, die);
}
