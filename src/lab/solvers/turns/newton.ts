// For fixed choices, a standing's row is a straight line in that of the next standing of its ring, so
// the ring has a closed form. Pricing the turns with that answer gives better choices: Newton's method.

import type { Pricer } from './pricer.js';
import type { Ring } from './rings.js';
import { impatient, type Table } from './table.js';

/** Play that leaves a ring less often than this is left to the careful solver. */
const RARELY = 1e-6;

/** The lines of one lane's ring. */
export class Lines {
  /** Whether the latest choices lead to anything else than those before them did. */
  isChanged = false;
  /** Whether every link's choices can raise the score, or reach a standing that is settled. */
  advances = true;

  readonly #table: Table;
  readonly #chances: Float64Array;
  /** By link: the chance of a result that leaves the ring, and the part of its row that those give. */
  readonly #leaves: Float64Array;
  readonly #rests: Float64Array;
  readonly #sums: Float64Array;

  constructor(table: Table) {
    this.#table = table;
    this.#chances = new Float64Array(table.results.length);
    this.#leaves = new Float64Array(table.seats);
    this.#rests = new Float64Array(table.seats * table.width);
    this.#sums = new Float64Array(table.width);
  }

  /** Takes the choices of link `i` from a lane. */
  follow(pricer: Pricer, lane: number, ring: Ring, i: number, isSettled: Uint8Array): void {
    const {
      values,
      width,
      seats,
      places: { scores },
    } = this.#table;
    const { next, gains, places, place, stays, played } = ring.links[i]!;
    const chances = this.#chances;
    const sums = this.#sums;
    if (i === 0) {
      this.isChanged = false;
      this.advances = true;
    }
    chances.fill(0);
    if (played) chances.set(played, this.#table.firstPlayed);
    else pricer.follow(lane, chances);
    for (let column = 0; column < width; column++) sums[column] = 0;
    if (seats === 1)
      sums[2] = chances.reduce((sum, chance, result) => sum + chance * gains[result]!, 0);
    for (const result of stays) chances[result] = 0;

    let leave = 0;
    let advances = false;
    for (let result = 0; result < chances.length; result++) {
      const chance = chances[result]!;
      if (chance === 0) continue;
      leave += chance;
      advances ||= isSettled[next[result]!] === 1 || scores[places[result]!]! > scores[place]!;
      for (let column = 0, at = next[result]! * width; column < width; column++)
        sums[column]! += chance * values[at + column]!;
    }
    this.#leaves[i] = leave;
    this.advances &&= advances;
    for (let column = 0; column < width; column++) {
      // The mover is the last player of the next standing.
      const at = i * width + (column < seats ? (column + 1) % seats : column);
      this.isChanged ||= this.#rests[at] !== sums[column];
      this.#rests[at] = sums[column]!;
    }
  }

  /** Works out the rows of the latest choices, and from them each `stay`. Returns false if play hardly leaves. */
  close(ring: Ring): boolean {
    const table = this.#table;
    const { seats, width } = table;
    const { links, length } = ring;
    for (let i = 0; i < length; i++) {
      const { row } = links[i]!;
      for (let column = 0; column < width; column++) row[column] = 0;
      let reach = 1;
      let leaves = 0;
      for (let step = 0; step < length; step++) {
        const link = (i + step) % length;
        for (let column = 0; column < width; column++)
          row[column < seats ? (column + step) % seats : column]! +=
            reach * this.#rests[link * width + column]!;
        leaves += reach * this.#leaves[link]!;
        reach *= Math.max(0, 1 - this.#leaves[link]!);
      }
      if (leaves < RARELY) return false;
      for (let column = 0; column < width; column++) row[column]! /= leaves;
    }
    for (let i = 0; i < length; i++)
      links[i]!.stay = impatient(table.worthIn(ring.after(i).row, 0, seats - 1));
    return true;
  }
}
