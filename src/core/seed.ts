import { mustBe } from './check.js';

/** 128 bits, as four signed 32-bit words. */
export type Words = readonly [number, number, number, number];

/** MurmurHash3's finaliser: a one-to-one map in which each input bit flips half the output bits. */
export function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** Stirs one 32-bit word into all 128 bits. Every step can be undone, so no state is lost. */
export function stir(words: Words, word: number): Words {
  const a = mix((words[0] + words[3]) ^ word);
  const b = mix((words[1] + a) | 0);
  const c = mix((words[2] + b) | 0);
  return [a, b, c, mix((words[3] + c) | 0)];
}

/**
 * pure-rand uses a seed as it comes, so seeds 0, 1, 2... would open with related rolls. Hashing the
 * seed's text cures that, and makes `42` and a typed `'42'` the same seed.
 */
export function hashSeed(seed: unknown): Words {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw mustBe('A seed', 'a finite number or a string', seed, 'invalid-seed');
  }
  const text = String(seed);
  // The first fractional digits of pi: any start that is not all zeros would do.
  let words: Words = [0x243f6a88, 0x85a308d3 | 0, 0x13198a2e, 0x03707344];
  for (let i = 0; i < text.length; i++) words = stir(words, text.charCodeAt(i));
  return stir(words, text.length);
}
