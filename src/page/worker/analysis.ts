// Solves a game once, and keeps the answer in the browser's cache for next time.

import { isGameError, type Game } from 'roll-or-hold';
import { analyse, loadAnalysis, saveAnalysis, type Analysis } from 'roll-or-hold/lab';
import { BUILD } from '../files.js';

const CACHE = 'roll-or-hold';
/** The largest, such as Pig for three, take tens of megabytes. */
const MOST_KEPT = 8;

async function keep(key: string, analysis: Analysis): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.put(key, new Response(saveAnalysis(analysis)));
  for (const old of (await cache.keys()).slice(0, -MOST_KEPT)) await cache.delete(old);
}

async function kept(key: string, { rules }: Game): Promise<Analysis | undefined> {
  const found = await caches.match(key, { cacheName: CACHE });
  return found && loadAnalysis(await found.arrayBuffer(), rules);
}

/** Undefined if the game is too large. */
export async function analysisOf(
  game: Game,
  onShare: (share: number) => void,
): Promise<Analysis | undefined> {
  const { rules, players } = game;
  // A game of rounds is solved for one, whose best score is the aim at any table.
  const seats = rules.model?.turns?.rounds && rules.seats.min === 1 ? 1 : players.length;
  // Another build may have other rules under the same id.
  const problem = JSON.stringify([BUILD, rules.id, rules.options, seats]);
  const key = `/analysis?${encodeURIComponent(problem)}`;

  // The cache only saves time. It may be forbidden, full or damaged.
  const known = await kept(key, game).catch(() => undefined);
  if (known) return known;
  try {
    const onProgress = (done: number, total: number): void => {
      onShare(done / total);
    };
    onShare(0);
    const analysis = analyse(rules, { seats, onProgress });
    await keep(key, analysis).catch(() => undefined);
    return analysis;
  } catch (error) {
    if (isGameError(error) && ['limit-exceeded', 'unsupported'].includes(error.code))
      return undefined;
    throw error;
  }
}
