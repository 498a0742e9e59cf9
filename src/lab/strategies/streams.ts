import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { mix, stir, type Words } from '../../core/seed.js';

/** Where the dice of game `index` start. Nothing else goes in, so a run can be split anywhere. */
export function gameWords(seed: Words, index: number): Words {
  const base = index < 2 ** 32 ? seed : stir(seed, Math.floor(index / 2 ** 32));
  // As in SplitMix: step by the golden ratio, then mix.
  const offset = Math.imul(index, 0x9e3779b9);
  return [
    mix((base[0] + offset) | 0),
    mix((base[1] + offset) | 0),
    mix((base[2] + offset) | 0),
    mix((base[3] + offset) | 0),
  ];
}

export function randomStream(words: Words): () => number {
  const generator = xoroshiro128plusFromState(words);
  return () => uniformFloat64(generator);
}
