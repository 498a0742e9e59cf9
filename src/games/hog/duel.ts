// Best play in Hog for two. A position is the points that the mover needs and the points that the
// rival needs, so one table serves the end of a game to any target.

import { chancesOf } from './odds.js';

export interface Duel {
  /** The greatest need in the table. */
  readonly size: number;
  /** The mover's chance of winning, at `rivalNeed * (size + 1) + need`. */
  readonly wins: Float64Array;
}

/** A table of this size takes 8 MB. */
const LARGEST = 1000;

/** With this many dice every throw that scores is enough, so more only add to the risk. */
function usefulDice(maxDice: number, need: number): number {
  return Math.min(maxDice, Math.ceil(need / 2));
}

/** The largest table, up to the target, that takes no more than about `work` additions. */
export function sizeWithin(work: number, target: number, maxDice: number): number {
  const most = Math.min(target, LARGEST);
  let perRival = 0;
  for (let size = 1; size <= most; size++) {
    const dice = usefulDice(maxDice, size);
    // A position weighs 4n + 1 sums for each count n, and has overheads worth some 50 more.
    perRival += dice * (2 * dice + 3) + 50;
    if (perRival * size > work) return size - 1;
  }
  return most;
}

/** The chance that the throw scores and the mover goes on to win. */
function scoresAndWins(duel: Duel, need: number, rivalNeed: number, count: number): number {
  const { size, wins } = duel;
  const chances = chancesOf(count);
  let chance = 1 - chances[0]!;
  for (let points = Math.min(6 * count, need - 1); points >= 2 * count; points--)
    chance -= chances[points]! * wins[(need - points) * (size + 1) + rivalNeed]!;
  return chance;
}

/** The mover's chance of winning after choosing this many dice. */
export function winChance(duel: Duel, need: number, rivalNeed: number, count: number): number {
  const afterBust = 1 - duel.wins[need * (duel.size + 1) + rivalNeed]!;
  return scoresAndWins(duel, need, rivalNeed, count) + chancesOf(count)[0]! * afterBust;
}

/**
 * A bust hands the same needs to the rival, so two positions depend on each other. For each pair of
 * counts that loop has a closed form, and the mover takes the count whose worst case is best.
 */
function throughBusts(mine: readonly number[], theirs: readonly number[], busts: number[]): number {
  let best = 0;
  for (let n = 0; n < mine.length; n++) {
    let worst = 1;
    for (let m = 0; m < theirs.length && worst > best; m++) {
      const afterTheyScore = 1 - busts[m]! - theirs[m]!;
      worst = Math.min(
        worst,
        (mine[n]! + busts[n]! * afterTheyScore) / (1 - busts[n]! * busts[m]!),
      );
    }
    best = Math.max(best, worst);
  }
  return best;
}

export function solveDuel(size: number, maxDice: number): Duel {
  const duel = { size, wins: new Float64Array((size + 1) ** 2) };
  const busts = Array.from({ length: maxDice }, (_, i) => chancesOf(i + 1)[0]!);
  function byCount(need: number, rivalNeed: number): number[] {
    const chances = [];
    for (let count = 1; count <= usefulDice(maxDice, need); count++)
      chances.push(scoresAndWins(duel, need, rivalNeed, count));
    return chances;
  }

  for (let more = 1; more <= size; more++) {
    for (let less = 1; less <= more; less++) {
      const [behind, ahead] = [byCount(more, less), byCount(less, more)];
      duel.wins[less * (size + 1) + more] = throughBusts(behind, ahead, busts);
      duel.wins[more * (size + 1) + less] = throughBusts(ahead, behind, busts);
    }
  }
  return duel;
}
