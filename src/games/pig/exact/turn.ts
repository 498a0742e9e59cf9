import type { Odds } from '../odds/odds.js';
import type { Holds } from '../strategies/policy.js';
import type { PigAction } from '../rules/types.js';

/** The chances of each way that a turn can end. */
export interface TurnOdds {
  /** No score changes: a bust or a pass. */
  readonly stay: number;
  /** `1 - stay`, summed directly: it can be too small to survive the subtraction. */
  readonly leave: number;
  readonly wipe: number;
  /** The totals that can be banked, ascending, and the chance of each. All that win count as one. */
  readonly points: readonly number[];
  readonly chances: readonly number[];
}

/** A turn from the spot `from` on. `first` overrules the policy there, with a roll that is not blank. */
export type Turns = (score: number, opponent: number, from?: number, first?: PigAction) => TurnOdds;

/** Follows a policy through a turn. It is asked only where it can get to, and may hold. */
export function turnsOf(odds: Odds, holds: Holds): Turns {
  const { target, opening, exact, mustRoll, rows, size } = odds;
  const reach = new Float64Array(size);
  const rowBits = rows.length - 1;
  return (score, opponent, from = 0, first) => {
    const need = target - score;
    const least = score === 0 ? opening : 0;
    const points: number[] = [];
    const chances: number[] = [];
    let stay = 0;
    let wipe = 0;
    let banked = 0;
    let won = 0;
    let last = from;
    reach[from] = 1;
    for (let spot = from; spot <= last; spot++) {
      const chance = reach[spot]!;
      if (chance === 0) continue;
      // Cleared on the way, ready for the next turn.
      reach[spot] = 0;
      const row = spot & rowBits;
      const turnTotal = spot >> rowBits;
      const rolls =
        first !== undefined && spot === from
          ? first === 'roll'
          : (mustRoll && row === 1) ||
            turnTotal < least ||
            (turnTotal < need && !holds(score, opponent, turnTotal, row));
      if (exact && turnTotal > need) {
        stay += chance;
      } else if (rolls && turnTotal < need) {
        const thrown = rows[row]!;
        stay += chance * thrown.bust;
        wipe += chance * thrown.wipe;
        for (let i = 0; i < thrown.spots.length; i++) {
          const next = spot - row + thrown.spots[i]!;
          reach[next]! += chance * thrown.chances[i]!;
          if (next > last) last = next;
        }
      } else if (rolls) {
        const { onTarget } = rows[row]!;
        stay += chance * onTarget.bust;
        wipe += chance * onTarget.wipe;
        won += chance * onTarget.win;
      } else if (turnTotal >= need) {
        won += chance;
      } else if (turnTotal === 0) {
        stay += chance;
      } else {
        banked += chance;
        if (points.at(-1) === turnTotal) {
          chances[chances.length - 1]! += chance;
        } else {
          points.push(turnTotal);
          chances.push(chance);
        }
      }
    }
    if (won > 0) {
      points.push(need);
      chances.push(won);
    }
    // With nothing banked, a wipe is only a bust.
    if (score === 0) [stay, wipe] = [stay + wipe, 0];
    return { stay, leave: banked + won + wipe, wipe, points, chances };
  };
}

/** The chance that one of two turns in a row changes a score. */
export function eitherLeaves(a: number, b: number): number {
  return a + b - a * b;
}
