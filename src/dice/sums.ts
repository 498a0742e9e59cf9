// Chances of sums of dice. Nothing here subtracts one chance from another, so even the smallest
// keeps its precision.

import type { FaceRun } from './die.js';
import type { Bounds } from './expression.js';

/** `chances[i]` is the chance of the total `from + i`. */
export interface Sums {
  readonly from: number;
  readonly chances: Float64Array;
}

export function blank({ from, to }: Bounds): Sums {
  return { from, chances: new Float64Array(to - from + 1) };
}

export function noDice(): Sums {
  return { from: 0, chances: Float64Array.of(1) };
}

/**
 * Adds a run of `width` faces, in time that does not grow with the width. Each new chance is the
 * sum of a window of old ones. With those cut into blocks as wide as the window, a window is the
 * end of one block and the start of the next.
 */
function addRun(
  old: Float64Array,
  width: number,
  chance: number,
  out: Float64Array,
  at: number,
): void {
  for (let start = 0; start < old.length; start += width) {
    const end = Math.min(start + width, old.length);
    let sum = 0;
    for (let i = start; i < start + width; i++) {
      if (i < end) sum += old[i]!;
      out[at + i]! += sum * chance;
    }
    sum = 0;
    for (let i = end - 1; i > start; i--) {
      sum += old[i]!;
      out[at + i + width - 1]! += sum * chance;
    }
  }
}

export function addDie({ from, chances }: Sums, die: readonly FaceRun[]): Sums {
  const lowest = die[0]!.from;
  const length = chances.length + die.at(-1)!.to - lowest;
  const out = new Float64Array(length);
  for (const run of die) addRun(chances, run.to - run.from + 1, run.chance, out, run.from - lowest);
  return { from: from + lowest, chances: out };
}

/** Adds `weight` times some chances to `into`, with each total raised by `shift`. */
export function mixInto(into: Sums, { from, chances }: Sums, weight: number, shift = 0): void {
  const at = from + shift - into.from;
  for (let i = 0; i < chances.length; i++) into.chances[at + i]! += weight * chances[i]!;
}

/** The chance of each number of hits in so many tries, where `hit` to `miss` are the odds. */
export function binomial(tries: number, hit: number, miss: number): number[] {
  // Working outwards from the likeliest number, nothing overflows.
  const mode = Math.min(tries, Math.floor(((tries + 1) * hit) / (hit + miss)));
  const row = new Array<number>(tries + 1).fill(0);
  let sum = (row[mode] = 1);
  for (let k = mode; k < tries; k++)
    sum += row[k + 1] = (row[k]! * (tries - k) * hit) / ((k + 1) * miss);
  for (let k = mode; k > 0; k--) sum += row[k - 1] = (row[k]! * k * miss) / ((tries - k + 1) * hit);
  for (let k = 0; k <= tries; k++) row[k]! /= sum;
  return row;
}
