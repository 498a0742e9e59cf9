// From a generator's bits to a face. What a seed rolls is a promise to users, so this never changes.
//
// Small dice use Lemire's method, which is much faster than the remainder in `uniformInt`, and reads
// the high bits, xoroshiro's best. It comes in pieces so that the simulator can build it into a loop.

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** 24 random bits times the sides, up to 255. The top byte is the face, counted from 0. It mutates. */
export function drawScaled(generator: RandomGenerator, sides: number): number {
  return Math.imul(generator.next() >>> 8, sides);
}

/** How many of the 24-bit values must be drawn again for the faces to be equally likely. */
export function spareValues(sides: number): number {
  return 0x1000000 % sides;
}

export function isSpare(scaled: number, spare: number): boolean {
  return (scaled & 0xffffff) < spare;
}

/** A fair face. It mutates the generator. */
export function drawFace(generator: RandomGenerator, sides: number): number {
  if (sides > 255) return uniformInt(generator, 1, sides);
  for (;;) {
    const scaled = drawScaled(generator, sides);
    // There are always fewer spare values than sides, so the division is seldom needed.
    if (!isSpare(scaled, sides) || !isSpare(scaled, spareValues(sides))) return (scaled >>> 24) + 1;
  }
}
