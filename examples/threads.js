// One run, split over worker threads. Game i depends only on the seed and i, so the parts merge to
// the very result of a single call. The same ranges suit any job runner.

import assert from 'node:assert/strict';
import { isMainThread } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { pig } from 'roll-or-hold';
import { holdAt, keepPace, mergeResults, simulate } from 'roll-or-hold/lab';

/** @param {{ firstGame: number, games: number }} range */
export default function playRange(range) {
  return simulate(pig(), [holdAt(20), holdAt(25), keepPace], { seed: 1, ...range });
}

if (isMainThread) {
  const games = 125_000;
  const ranges = Array.from({ length: 8 }, (_, part) => ({ firstGame: part * games, games }));
  const pool = new Piscina({ filename: import.meta.url });
  const merged = mergeResults(await Promise.all(ranges.map((range) => pool.run(range))));
  await pool.close();
  console.log(`${merged.games} games, win rates by seat:`, merged.winRates);

  assert.deepEqual(merged, playRange({ firstGame: 0, games: merged.games }));
  console.log('One thread gives the identical result.');
}
