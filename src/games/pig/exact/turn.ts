import type { Odds } from '../odds.js';
import type { Holds } from '../policy.js';

/** The chances of each way that a turn can end. */
export interface Turn {
  /** No score changes: a bust or a pass. */
  readonly stay: number;
  /** `1 - stay`, summed directly: it can be too small to survive the subtraction. */
  readonly leave: number;
  readonly wipe: number;
  /** The totals that can be banked, ascending, and the chance of each. */
  readonly points: readonly number[];
  readonly chances: readonly number[];
}

export type Turns = (score: number, opponent: number, from?: number) => Turn;

/** Follows a policy through a turn, from spot `from` on. It is asked only where it can get to. */
export function turnsOf({ target, throws, size }: Odds, holds: Holds): Turns {
  const reach = new Float64Array(size);
  const primedBits = throws.length - 1;
  return (score, opponent, from = 0) => {
    const points: number[] = [];
    const chances: number[] = [];
    let stay = 0;
    let wipe = 0;
    let banked = 0;
    let last = from;
    reach[from] = 1;
    for (let spot = from; spot <= last; spot++) {
      const chance = reach[spot]!;
      if (chance === 0) continue;
      // Cleared on the way, ready for the next turn.
      reach[spot] = 0;
      const primed = spot & primedBits;
      const turnTotal = spot >> primedBits;
      if (score + turnTotal < target && !holds(score, opponent, turnTotal, primed)) {
        const odds = throws[primed]!;
        stay += chance * odds.bust;
        if (score === 0) stay += chance * odds.wipe;
        else wipe += chance * odds.wipe;
        for (let i = 0; i < odds.spots.length; i++) {
          const next = spot - primed + odds.spots[i]!;
          reach[next]! += chance * odds.chances[i]!;
          if (next > last) last = next;
        }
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
    return { stay, leave: banked + wipe, wipe, points, chances };
  };
}

/** The chance that one of two turns in a row changes a score. */
export function eitherLeaves(a: number, b: number): number {
  return a + b - a * b;
}
