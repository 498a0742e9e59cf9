// As many games as there is time for.

import { mergeResults, type SimulationResult } from '../../lab/simulate/results.js';
import type { ShowProgress } from '../progress.js';

/** Plays some of a run's games. */
export type PlaySome = (
  part: { readonly firstGame: number; readonly games: number },
  onProgress: (done: number) => void,
) => SimulationResult | Promise<SimulationResult>;

/** Plays `games`, but once `ms` have passed it stops at the next round number, such as 7 or 300. */
export async function playInTime(
  play: PlaySome,
  games: number,
  ms: number,
  report: ShowProgress,
): Promise<SimulationResult> {
  const start = performance.now();
  const timeUsed = (): number => (performance.now() - start) / ms;
  const parts: SimulationResult[] = [];
  for (let done = 0; done < games && (done === 0 || timeUsed() < 1);) {
    const firstGame = done;
    const step = ms === Infinity ? games : 10 ** (String(done).length - 1);
    done = Math.min(games, done + step);
    parts.push(
      await play({ firstGame, games: done - firstGame }, (more) => {
        report(Math.min(1, Math.max((firstGame + more) / games, timeUsed())), 1);
      }),
    );
  }
  return mergeResults(parts);
}
