// One pair of scores. The two players' turns depend on each other through a bust, and each is a
// line in the other's value.

import { lossOn, type LossLine } from './best-turn.js';
import { eitherLeaves } from './turn.js';

/** A best turn, given one player's chance of losing if it changes no score. */
type BestTurn = (unchanged: number) => LossLine;

/**
 * The chance of losing for the player about to move, and for them after a bust. Newton's method,
 * which is exact once the decisions stop changing, kept inside a bracket.
 */
export function solvePair(mine: BestTurn, theirs: BestTurn, guess: number): [number, number] {
  // Just outside the possible chances, so that 0 and 1 can be tried.
  let low = -Number.MIN_VALUE;
  let high = 1 + Number.EPSILON;
  for (let moving = guess; ;) {
    const b = theirs(moving);
    const a = mine(lossOn(b, moving));
    const leave = eitherLeaves(a.leave, b.leave);
    const next = leave > 0 ? Math.min(1, lossOn(a, b.fixed) / leave) : moving;
    if (Math.abs(next - moving) < Math.min(a.slack, b.slack)) return [next, lossOn(b, next)];
    if (next > moving) low = moving;
    else high = moving;
    if (Math.abs(next - moving) <= 1e-14 * next || high - low <= 1e-15 * high + 1e-300)
      return [moving, lossOn(b, moving)];
    moving = next > low && next < high ? next : (low + high) / 2;
  }
}

/** Among best players, a game that never ends is worth half a win to each. */
export const DRAW = 0.5;

const passing: BestTurn = () => ({ fixed: 0, leave: 0, slack: 1 });

/**
 * A pair in which each would rather that the other moved, and at least one may pass. A player rolls
 * all the same if that beats a draw, or if they may not pass.
 */
export function standoff(
  mine: BestTurn,
  theirs: BestTurn,
  iMayPass: boolean,
  theyMayPass: boolean,
): { readonly loss: number; readonly iPass: boolean; readonly theyPass: boolean } {
  const [ifIRoll] = solvePair(mine, passing, DRAW);
  const [ifTheyRoll] = solvePair(passing, theirs, DRAW);
  if (!iMayPass || (theyMayPass && ifIRoll <= DRAW))
    return { loss: ifIRoll, iPass: false, theyPass: true };
  if (!theyMayPass || ifTheyRoll >= DRAW) return { loss: ifTheyRoll, iPass: true, theyPass: false };
  return { loss: DRAW, iPass: true, theyPass: true };
}
