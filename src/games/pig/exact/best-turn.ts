// The solver works in chances of losing. A strong player's is tiny, and a double keeps the digits
// of a tiny number where it would round a chance of winning to 1.

import type { Odds } from '../odds/odds.js';

/** A turn's chance of losing: `fixed + (1 - leave) * x`, where `x` is that chance after a bust. */
export interface LossLine {
  readonly fixed: number;
  readonly leave: number;
  /** How far `x` can move before a decision, and so the line, might change. */
  readonly slack: number;
}

/** The line's chance of losing, given that chance after a bust. */
export function lossOn({ fixed, leave }: LossLine, busted: number): number {
  return fixed + (1 - leave) * busted;
}

/** A tie rolls, even when rounding has nudged it. */
const TIE = 1 - 1e-13;

export function holdIsBetter(holdLoss: number, rollLoss: number): boolean {
  return holdLoss < rollLoss * TIE;
}

/** Plans the best turn, given the chance of losing after every way that it can end. */
export class BestTurns {
  readonly odds: Odds;
  /** The chance of losing when the opponent is about to move, at `opponent * target + score`. */
  readonly waiting: Float64Array;
  /** The same after a wipe, by the opponent's score: a guess while the solver is at work. */
  readonly wiped: Float64Array;
  /** By spot, for the last turn planned: whether to hold, and the chance of losing after a roll. */
  readonly holds: Uint8Array;
  readonly rolls: Float64Array;
  /** The `fixed` and `leave` of each spot, side by side. */
  readonly #lines: Float64Array;
  /** Beside `waiting`: if a bust is worse than this, hold at this score and at every higher one. */
  readonly #worstBustToRisk: Float64Array;
  /** Beside `waiting`, two cells each: the line of a player who must roll, and holds when allowed. */
  readonly #forcedLines: Float64Array;

  constructor(odds: Odds) {
    const pairs = odds.target ** 2;
    this.odds = odds;
    this.waiting = new Float64Array(pairs);
    this.wiped = new Float64Array(odds.target).fill(0.5);
    this.holds = new Uint8Array(odds.size);
    this.rolls = new Float64Array(odds.size);
    this.#lines = new Float64Array(2 * odds.size);
    this.#worstBustToRisk = new Float64Array(pairs);
    this.#forcedLines = new Float64Array(odds.mustRoll ? 2 * pairs : 0);
  }

  /** Sets the lines of the spots within a throw of `top`, for a player who holds when allowed. */
  #holdAbove(score: number, opponent: number, top: number): void {
    const { target, rows, longest, exact, mustRoll } = this.odds;
    const { waiting } = this;
    const lines = this.#lines;
    const rowBits = rows.length - 1;
    const end = (top + 1 + longest) << rowBits;
    for (let spot = (top + 1) << rowBits; spot < end; spot++) {
      const reached = score + (spot >> rowBits);
      const at = opponent * target + reached;
      let fixed = 0;
      let leave = 1;
      if (exact && reached > target) {
        leave = 0;
      } else if (!mustRoll || (spot & 1) === 0) {
        if (reached < target) fixed = waiting[at]!;
      } else if (reached < target) {
        fixed = this.#forcedLines[2 * at]!;
        leave = this.#forcedLines[2 * at + 1]!;
      } else {
        const { win, wipe } = rows[1]!.onTarget;
        fixed = wipe * this.wiped[opponent]!;
        leave = win + wipe;
      }
      lines[2 * spot] = fixed;
      lines[2 * spot + 1] = leave;
    }
  }

  /** Sets `waiting`. For each opponent, scores must come from the top down. */
  record(score: number, opponent: number, loss: number): void {
    const { target, rows, mustRoll } = this.odds;
    const lines = this.#lines;
    const at = opponent * target + score;
    this.waiting[at] = loss;
    this.#holdAbove(score, opponent, 0);
    let worst = score + 1 < target ? this.#worstBustToRisk[at + 1]! : -Infinity;
    for (const { wipe, spots, chances } of rows) {
      // Where holding ties with rolling once more and then holding.
      let fixed = wipe * this.wiped[opponent]!;
      let leave = wipe;
      for (let i = 0; i < spots.length; i++) {
        fixed += chances[i]! * lines[2 * spots[i]!]!;
        leave += chances[i]! * lines[2 * spots[i]! + 1]!;
      }
      worst = Math.max(worst, (loss / TIE - fixed) / Math.max(1 - leave, Number.MIN_VALUE));
      if (mustRoll) {
        this.#forcedLines[2 * at] = fixed;
        this.#forcedLines[2 * at + 1] = leave;
        break;
      }
    }
    this.#worstBustToRisk[at] = worst;
  }

  /** The highest turn total at which rolling may be right. Skipping the rest saves most of the work. */
  lastRoll(score: number, opponent: number, busted: number): number {
    const { target, opening } = this.odds;
    const at = opponent * target + score;
    let low = score === 0 ? Math.max(0, opening - 1) : 0;
    for (let high = target - score - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (this.#worstBustToRisk[at + middle]! >= busted) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** Works back from the turn total `top`, and returns the line of a turn that opens with a roll. */
  plan(
    score: number,
    opponent: number,
    busted: number,
    top = this.lastRoll(score, opponent, busted),
  ): LossLine {
    const { waiting, holds, rolls } = this;
    const { target, opening, rows, longest, even, mustRoll } = this.odds;
    const lines = this.#lines;
    const rowBits = rows.length - 1;
    const at = opponent * target + score;
    const wiped = this.wiped[opponent]!;
    const firstHold = score === 0 ? Math.max(1, opening) : 1;

    this.#holdAbove(score, opponent, top);
    let slack = score + top + 1 < target ? busted - this.#worstBustToRisk[at + top + 1]! : 1;
    let { wipe, spots, chances } = rows[0]!;
    const shortest = spots[0]!;
    const each = chances[0]!;
    for (let spot = ((top + 1) << rowBits) - 1; spot >= 0; spot--) {
      const turnTotal = spot >> rowBits;
      const base = turnTotal << rowBits;
      if (rowBits > 0) ({ wipe, spots, chances } = rows[spot - base]!);
      let leave = wipe;
      let fixed = wipe * wiped;
      if (even) {
        // The same sums as below, in a third less time.
        for (let next = (base + longest) << 1; next >= (base + shortest) << 1; next -= 2) {
          fixed += lines[next]!;
          leave += lines[next | 1]!;
        }
        fixed *= each;
        leave *= each;
      } else {
        for (let i = spots.length - 1; i >= 0; i--) {
          const next = (base + spots[i]!) << 1;
          fixed += chances[i]! * lines[next]!;
          leave += chances[i]! * lines[next | 1]!;
        }
      }
      if (mustRoll) {
        // Row 1 must roll, and a roll from row 0 is the same, so the sums serve both.
        lines[2 * spot] = fixed;
        lines[2 * spot + 1] = leave;
        spot--;
      }
      const held = waiting[at + turnTotal]!;
      const rolled = fixed + (1 - leave) * busted;
      rolls[spot] = rolled;
      const mayHold = turnTotal >= firstHold;
      const hold = mayHold && holdIsBetter(held, rolled);
      if (mayHold && Math.abs(held - rolled) < slack) slack = Math.abs(held - rolled);
      holds[spot] = hold ? 1 : 0;
      lines[2 * spot] = hold ? held : fixed;
      lines[2 * spot + 1] = hold ? 1 : leave;
    }
    return { fixed: lines[0]!, leave: lines[1]!, slack };
  }
}
