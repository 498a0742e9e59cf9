// Tells `onResponse` what has happened. A result is offered until `onResponse` has returned, and
// until then it stays in its channel's entry, where a restart finds it.

import type { HostJobs } from './jobs.js';
import type { HostOptions } from './types.js';
import type { FullResponse, FullResult } from '../types.js';

type Results = readonly FullResult[];

interface Reports {
  /** The results that a channel's entry must hold, given those it held and those that are new. */
  readonly toKeep: (channel: string, kept: Results, fresh: Results) => Results;
  /** Offers the response if it is news, and any result in `kept` that is not yet on offer. */
  readonly offer: (channel: string, response: FullResponse, isNews: boolean, kept: Results) => void;
}

/** `onTaken` hears of a channel whose entry now holds a result that it need not. */
export function newReports(
  onResponse: HostOptions['onResponse'],
  jobs: HostJobs,
  onTaken: (channel: string) => unknown,
): Reports {
  /** By channel and then by game, for the results that are still stored. */
  const offers = new Map<string, Map<string, { isTaken: boolean }>>();

  function tell(channel: string, first: FullResponse): void {
    if (first.results.length === 0) {
      void jobs.attempt(channel, () => onResponse?.(channel, first));
      return;
    }
    const made = first.results.map(({ gameId }) => offers.get(channel)?.get(gameId));
    let tries = 0;
    void jobs.keepTrying(first, channel, async () => {
      await onResponse?.(channel, tries++ === 0 ? first : only(first.results, first));
      for (const offer of made) if (offer) offer.isTaken = true;
      onTaken(channel);
    });
  }

  return {
    toKeep(channel, kept, fresh) {
      const waiting = kept.filter(({ gameId }) => !offers.get(channel)?.get(gameId)?.isTaken);
      return [...waiting, ...fresh];
    },
    offer(channel, response, isNews, kept) {
      const before = offers.get(channel);
      const now = kept.map(
        ({ gameId }) => [gameId, before?.get(gameId) ?? { isTaken: false }] as const,
      );
      if (now.length > 0) offers.set(channel, new Map(now));
      else offers.delete(channel);
      for (const result of kept) {
        if (!before?.has(result.gameId) && !response.results.includes(result))
          tell(channel, only([result], response));
      }
      if (isNews) tell(channel, response);
    },
  };
}

/** Only results can be told from their repeats, so nothing else is offered twice. */
function only(results: Results, { table, wakeAt }: FullResponse): FullResponse {
  return { table, wakeAt, results, replies: [], whispers: [], events: [], errors: [] };
}
