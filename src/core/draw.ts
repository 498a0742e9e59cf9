import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** The same faces as pure-rand's `uniformInt`, without the code for ranges that no die has. */
function drawLargeFace(generator: RandomGenerator, sides: number): number {
  for (;;) {
    const draw = generator.next() + 2 ** 31;
    if (draw < 2 ** 32 - (2 ** 32 % sides)) return (draw % sides) + 1;
  }
}

/**
 * A fair face; it mutates the generator. What a seed rolls is a promise to users, so this never
 * changes. Small dice use Lemire's method, which is much faster than a remainder, and reads
 * the high bits, xoroshiro's best.
 */
export function drawFace(generator: RandomGenerator, sides: number): number {
  if (sides > 255) return drawLargeFace(generator, sides);
  for (;;) {
    // The top byte is the face. A few of the 24-bit values are spare, and are drawn again.
    const scaled = Math.imul(generator.next() >>> 8, sides);
    const rest = scaled & 0xffffff;
    if (rest >= sides || rest >= 0x1000000 % sides) return (scaled >>> 24) + 1;
  }
}
