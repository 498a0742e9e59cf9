// The solver works in chances of losing. A strong player's is tiny, and a double keeps the digits
// of a tiny number where it would round a chance of winning to 1.

import type { Odds } from '../odds.js';

/** A turn's chance of losing: `fixed + (1 - leave) * x`, where `x` is that chance after a bust. */
export interface Line {
  readonly fixed: number;
  readonly leave: number;
  /** How far `x` can move before a decision, and so the line, might change. */
  readonly slack: number;
}

export function along({ fixed, leave }: Line, x: number): number {
  return fixed + (1 - leave) * x;
}

/** A tie rolls, even when rounding has nudged it. */
const TIE = 1 - 1e-13;

export function holdIsBetter(holdLoss: number, rollLoss: number): boolean {
  return holdLoss < rollLoss * TIE;
}

/** Plans the best turn, given the chance of losing after every way that it can end. */
export class TurnPlanner {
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
  readonly #daring: Float64Array;

  constructor(odds: Odds) {
    this.odds = odds;
    this.waiting = new Float64Array(odds.target ** 2);
    this.wiped = new Float64Array(odds.target).fill(0.5);
    this.holds = new Uint8Array(odds.size);
    this.rolls = new Float64Array(odds.size);
    this.#lines = new Float64Array(2 * odds.size);
    this.#daring = new Float64Array(odds.target ** 2);
  }

  /** Sets `waiting`. For each opponent, scores must come from the top down. */
  record(score: number, opponent: number, loss: number): void {
    const { target, throws } = this.odds;
    const at = opponent * target + score;
    this.waiting[at] = loss;
    let daring = score + 1 < target ? this.#daring[at + 1]! : -Infinity;
    for (const { bust, wipe, spots, chances } of throws) {
      // Where holding ties with rolling once more and then holding.
      let once = wipe * this.wiped[opponent]!;
      for (let i = 0; i < spots.length; i++) {
        const points = Math.floor(spots[i]! / throws.length);
        if (score + points < target) once += chances[i]! * this.waiting[at + points]!;
      }
      daring = Math.max(daring, (loss / TIE - once) / bust);
    }
    this.#daring[at] = daring;
  }

  /** The highest turn total at which rolling may be right. Skipping the rest saves most of the work. */
  lastRoll(score: number, opponent: number, busted: number): number {
    const at = opponent * this.odds.target + score;
    let low = 0;
    for (let high = this.odds.target - score - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (this.#daring[at + middle]! >= busted) low = middle;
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
  ): Line {
    const { waiting, holds, rolls } = this;
    const { target, throws, longest, even } = this.odds;
    const lines = this.#lines;
    const layers = throws.length;
    const primedBits = layers - 1;
    const at = opponent * target + score;
    const wiped = this.wiped[opponent]!;

    for (let spot = (top + 1) * layers; spot < (top + 1 + longest) * layers; spot++) {
      const turnTotal = spot >> primedBits;
      lines[2 * spot] = score + turnTotal < target ? waiting[at + turnTotal]! : 0;
      lines[2 * spot + 1] = 1;
    }
    let slack = score + top + 1 < target ? busted - this.#daring[at + top + 1]! : 1;
    let { wipe, spots, chances } = throws[0]!;
    const shortest = spots[0]!;
    const each = chances[0]!;
    for (let spot = (top + 1) * layers - 1; spot >= 0; spot--) {
      const turnTotal = spot >> primedBits;
      const base = turnTotal << primedBits;
      if (layers > 1) ({ wipe, spots, chances } = throws[spot - base]!);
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
      const held = waiting[at + turnTotal]!;
      const rolled = fixed + (1 - leave) * busted;
      rolls[spot] = rolled;
      const hold = turnTotal > 0 && holdIsBetter(held, rolled);
      if (turnTotal > 0 && Math.abs(held - rolled) < slack) slack = Math.abs(held - rolled);
      holds[spot] = hold ? 1 : 0;
      lines[2 * spot] = hold ? held : fixed;
      lines[2 * spot + 1] = hold ? 1 : leave;
    }
    return { fixed: lines[0]!, leave: lines[1]!, slack };
  }
}
