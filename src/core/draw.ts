// From a generator's bits to a face. What a seed rolls is a promise to users, so this never changes.

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** How many of the 24-bit values must be redrawn for the faces to be equally likely. */
export function spareValues(sides: number): number {
  return 0x1000000 % sides;
}

/**
 * A face counted from 0, or `sides` to draw again, for dice of up to 255 sides. It mutates the
 * generator. This is Lemire's method: it is much faster than the remainder in `uniformInt`, and it
 * reads the high bits, xoroshiro's best.
 */
export function drawIndex(generator: RandomGenerator, sides: number, spare: number): number {
  const product = Math.imul(generator.next() >>> 8, sides);
  return (product & 0xffffff) < spare ? sides : product >>> 24;
}

/** A fair face. It mutates the generator. */
export function drawFace(generator: RandomGenerator, sides: number): number {
  if (sides > 255) return uniformInt(generator, 1, sides);
  for (;;) {
    const index = drawIndex(generator, sides, spareValues(sides));
    if (index < sides) return index + 1;
  }
}
