// Solves the rounds of a match, from the last to the first.

import { allowance } from '../limits.js';
import { Learner } from './learner.js';
import { tooLarge } from './limits.js';
import { respond, settle, VALUES, type RoundEnd, type BluffRound } from './round.js';

/** A hair under the 1e-5 that is promised, so that the gap does not round up to it. */
export const MIXED_GAP = 9.4e-6;
/** The leaves and moves that may be passed over in one round, for each position allowed. */
const WORK = 20_000;
/** After so many passes, more are slow to help. */
const PATIENCE = 500_000;
/** The gap is measured whenever the passes have grown by this much. */
const GROWTH = 1.08;

/** Those of `seats` that have more than one action somewhere in a round. */
function choosers({ sides }: BluffRound, seats: readonly number[]): number[] {
  return seats.filter((seat) => sides[seat]!.chances.length > sides[seat]!.firstMoves.length);
}

/** `report` hears what share of the way it has come. */
function learn(
  round: BluffRound,
  wanted: number,
  mostWork: number,
  report: (share: number) => void,
): void {
  const [first, second] = [new Learner(round, 0), new Learner(round, 1)];
  const size = 100 + round.luck.length + first.plan.length + second.plan.length;
  const largest = round.outcomes.reduce(
    (most, { odds }) => Math.max(most, Math.abs(odds[VALUES]!)),
    0,
  );
  let gap = Infinity;
  for (let passes = 0; gap >= wanted;) {
    const isSpent = passes * size > mostWork;
    // Large payoffs may end up good to only as many figures as chances are.
    if ((isSpent || passes > PATIENCE) && gap < wanted * largest) return;
    if (isSpent) throw tooLarge('too-much-work', 'its best play is too slow to settle', mostWork);
    for (const end = 10 + passes * GROWTH; passes < end; passes++) {
      first.learn(second.plan);
      second.learn(first.plan);
    }
    first.average();
    second.average();
    gap = settle(round, [0, 1]);
    report(Math.min(1, Math.sqrt(wanted / gap)));
  }
}

/** Sets the chances of `seats`, which play best. `report` hears what share of the work is done. */
export function solveMatch(
  rounds: readonly BluffRound[],
  seats: readonly number[],
  maxPositions: number,
  report: (share: number) => void,
): void {
  // What a seat can gain adds up from round to round, so each may add only its share of the gap.
  const heights = new Map<RoundEnd, number>();
  for (const round of rounds) {
    const below = round.outcomes.reduce((most, next) => Math.max(most, heights.get(next) ?? 0), 0);
    heights.set(round, below + Number(choosers(round, seats).length > 1));
  }
  const leaves = rounds.reduce((sum, { luck }) => sum + luck.length, 0);
  let [done, shown] = [0, 0];
  for (const round of rounds) {
    function advance(share: number): void {
      const now = (done + share * round.luck.length) / leaves;
      if (now > shown + 0.005) report((shown = now));
    }
    const [seat, rival] = choosers(round, seats);
    if (rival !== undefined) {
      const wanted = (MIXED_GAP * heights.get(round)!) / heights.get(rounds.at(-1)!)!;
      learn(round, wanted, allowance(WORK, maxPositions), advance);
    } else if (seat !== undefined) respond(round, seat);
    settle(round, seats);
    advance(1);
    done += round.luck.length;
  }
}
