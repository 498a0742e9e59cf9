import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/**
 * A fair face; it mutates the generator. What a seed rolls is a promise to users, so this never
 * changes. Small dice use Lemire's method, which is much faster than the remainder in `uniformInt`,
 * and reads the high bits, xoroshiro's best.
 */
export function drawFace(generator: RandomGenerator, sides: number): number {
  if (sides > 255) return uniformInt(generator, 1, sides);
  for (;;) {
    // The top byte is the face. A few of the 24-bit values are spare, and are drawn again.
    const scaled = Math.imul(generator.next() >>> 8, sides);
    const rest = scaled & 0xffffff;
    if (rest >= sides || rest >= 0x1000000 % sides) return (scaled >>> 24) + 1;
  }
}
