// With two sides and no draws, one value says all of a standing, and choices need not be followed,
// which costs more than pricing them. A turn's value is nearly a straight line in what a bust is worth,
// so the last two pricings give its slope, and three or so solve a ring.

import type { Ring } from './rings.js';

/** The two values agree this nearly when a ring is solved. */
const AGREEMENT = 1e-12;
/** A turn that is worth this nearly the same as a bust may be a pass. */
const LIKE_A_PASS = 1e-9;
/** Pricings that differ by less say too little of the slope. */
const LEAST_STEP = 1e-11;
const STEEPEST = 0.999;

/** What one lane knows of its two turns. Slopes carry over to the next ring, which is a neighbour. */
export class Secants {
  readonly #values = new Float64Array(2);
  readonly #stays = new Float64Array(2);
  readonly #slopes = new Float64Array([0.5, 0.5]);

  read({ links, tries }: Ring, i: number, value: number): void {
    const step = links[i]!.stay - this.#stays[i]!;
    if (tries > 0 && Math.abs(step) > LEAST_STEP)
      this.#slopes[i] = Math.min(STEEPEST, Math.max(0, (value - this.#values[i]!) / step));
    this.#values[i] = value;
    this.#stays[i] = links[i]!.stay;
  }

  /** Moves each `stay` to where the two lines meet, and says whether they were there already. */
  step({ links }: Ring): 'solved' | 'closer' | 'doubtful' {
    const values = this.#values;
    const stays = this.#stays;
    const slopes = this.#slopes;
    const firstMiss = 1 - values[1]! - stays[0]!;
    const secondMiss = 1 - values[0]! - stays[1]!;
    const leaves = 1 - slopes[0]! * slopes[1]!;
    links[0]!.stay += (firstMiss - slopes[1]! * secondMiss) / leaves;
    links[1]!.stay += (secondMiss - slopes[0]! * firstMiss) / leaves;
    if (Math.max(Math.abs(firstMiss), Math.abs(secondMiss)) > AGREEMENT * leaves) return 'closer';
    for (let i = 0; i < 2; i++) {
      if (Math.abs(values[i]! - stays[i]!) < LIKE_A_PASS) return 'doubtful';
      const { row } = links[i]!;
      row[1] = links[1 - i]!.stay;
      row[0] = 1 - row[1];
      row[2] = 0;
    }
    return 'solved';
  }
}
