// Hog for two, by the points that each needs. `analyse` gives the same chances, but takes too long
// for a chat message, and a page would have to load it.

import { chancesOf } from './odds.js';

/** The mover's chance of winning after each number of dice, from 1 up. */
type Duel = (need: number, rivalNeed: number) => number[];

export function solveDuel(reach: number, maxDice: number): Duel {
  const throws = Array.from({ length: maxDice }, (_, i) => chancesOf(i + 1));
  // Not `1 - bust`, which with many dice would lose most of its digits.
  const scoring = throws.map((_, i) => (5 / 6) ** (i + 1));
  const wins = new Float64Array((reach + 1) ** 2);
  const at = (need: number, rivalNeed: number): number => need * (reach + 1) + rivalNeed;

  /** For each number of dice, the chance that they score and the mover goes on to win. */
  function winsByScoring(need: number, rivalNeed: number): number[] {
    const row = at(rivalNeed, need);
    return throws.map((chances, i) => {
      let chance = scoring[i]!;
      const most = Math.min(need, chances.length);
      for (let points = 2 * (i + 1); points < most; points++)
        chance -= chances[points]! * wins[row - points]!;
      // Rounding can take a hopeless chance below 0.
      return Math.max(0, chance);
    });
  }

  /** Both throw as many dice again after a bust, so each pair of choices has a value of its own. */
  function bestOf(mine: readonly number[], theirs: readonly number[]): number {
    let best = 0;
    for (let i = 0; i < maxDice; i++) {
      const bust = 1 - scoring[i]!;
      let worst = 1;
      for (let j = 0; j < maxDice && worst > best; j++) {
        const won = mine[i]! + bust * (scoring[j]! - theirs[j]!);
        worst = Math.min(worst, won / (scoring[i]! + bust * scoring[j]!));
      }
      best = Math.max(best, worst);
    }
    return best;
  }

  for (let need = 1; need <= reach; need++) {
    for (let other = 1; other <= need; other++) {
      const mine = winsByScoring(need, other);
      const theirs = winsByScoring(other, need);
      wins[at(need, other)] = bestOf(mine, theirs);
      wins[at(other, need)] = bestOf(theirs, mine);
    }
  }
  return (need, rivalNeed) =>
    winsByScoring(need, rivalNeed).map(
      (chance, i) => chance + (1 - scoring[i]!) * (1 - wins[at(rivalNeed, need)]!),
    );
}
