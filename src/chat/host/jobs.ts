// The work that a host has in hand, now or on a timer, and where its failures go.

/* eslint-disable no-restricted-globals -- The host is the one part that logs. */

import type { HostOptions } from './types.js';

export interface HostJobs {
  /** Why the host takes no more calls, once it has stopped. */
  readonly stopped: () => Error | undefined;
  readonly report: (error: unknown, channel?: string) => void;
  /** Runs work that `stop` waits for. If it fails, that is reported and it gives `undefined`. */
  readonly attempt: <T>(
    channel: string | undefined,
    work: () => T,
  ) => Promise<Awaited<T> | undefined>;
  /** Attempts work until it succeeds, or its timer is set anew. It resolves after the first try. */
  readonly keepTrying: (
    timer: unknown,
    channel: string | undefined,
    work: () => unknown,
  ) => Promise<void>;
  /** Replaces the timer of that name. With no delay, it only clears it. */
  readonly setTimer: (timer: unknown, delay: number | null, wake: () => unknown) => void;
  /** Clears the timers, and lets no more be set. */
  readonly halt: (why: Error) => void;
  /** Resolves once no work is under way. */
  readonly finish: () => Promise<void>;
}

/** setTimeout overflows past this. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;
export const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

/** What a call gives, or what `onLate` does if the call takes longer than this. */
export function within<T>(limitMs: number, call: T, onLate: () => T): Promise<Awaited<T>> {
  let timer: ReturnType<typeof setTimeout>;
  const limit = new Promise(
    (ring) => (timer = setTimeout(ring, Math.min(limitMs, LONGEST_DELAY_MS))),
  );
  return Promise.race([call, limit.then(onLate)]).finally(() => {
    clearTimeout(timer);
  });
}

export function newJobs(onError: HostOptions['onError']): HostJobs {
  const timers = new Map<unknown, ReturnType<typeof setTimeout>>();
  const underWay = new Set<Promise<unknown>>();
  let stopped: Error | undefined;

  async function report(error: unknown, channel?: string): Promise<void> {
    try {
      if (onError) await onError(error, channel);
      else console.error(error);
    } catch (failure) {
      console.error(failure, error);
    }
  }

  function attempt<T>(channel: string | undefined, work: () => T): Promise<Awaited<T> | undefined> {
    const job = (async (): Promise<Awaited<T> | undefined> => {
      try {
        return await work();
      } catch (error) {
        void report(error, channel);
        return undefined;
      }
    })();
    underWay.add(job);
    return job.finally(() => underWay.delete(job));
  }

  function setTimer(timer: unknown, delay: number | null, wake: () => unknown): void {
    clearTimeout(timers.get(timer));
    timers.delete(timer);
    if (delay === null || stopped) return;
    const ring = (): void => {
      timers.delete(timer);
      wake();
    };
    timers.set(timer, setTimeout(ring, Math.min(Math.max(0, delay), LONGEST_DELAY_MS)));
  }

  function keepTrying(
    timer: unknown,
    channel: string | undefined,
    work: () => unknown,
    delay = FIRST_RETRY_MS,
  ): Promise<void> {
    return attempt(channel, async () => {
      try {
        await work();
      } catch (error) {
        const next = Math.min(2 * delay, LONGEST_RETRY_MS);
        setTimer(timer, delay, () => keepTrying(timer, channel, work, next));
        throw error;
      }
    });
  }

  return {
    stopped: () => stopped,
    report: (error, channel) => void report(error, channel),
    attempt,
    keepTrying,
    setTimer,
    halt(why) {
      stopped ??= why;
      for (const timer of timers.values()) clearTimeout(timer);
      timers.clear();
    },
    async finish() {
      while (underWay.size > 0) await Promise.all(underWay);
    },
  };
}
