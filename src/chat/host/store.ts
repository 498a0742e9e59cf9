// The user's store, with a time limit on each call.
//
// A write that has run out of time may still land, on top of a later one. So until it settles, its
// key's true value is kept here, and every read writes that value again.

import { quote } from '../../core/check.js';
import { LONGEST_DELAY_MS, type HostJobs } from './jobs.js';
import { newQueues } from './queues.js';
import type { HostOptions } from './types.js';

export const OWN_KEYS = 'roll-or-hold:';

export const isChannel = (key: unknown): key is string =>
  typeof key === 'string' && key !== '' && !key.startsWith(OWN_KEYS);

export interface Store {
  readonly canDelete: boolean;
  /** Gives `null` for a missing key. */
  readonly get: (key: string) => Promise<unknown>;
  /** `null` clears the key. A write that fails may have been stored all the same. */
  readonly set: (key: string, value: unknown) => Promise<void>;
}

interface Doubt {
  value: unknown;
  /** The writes that have run out of time, and not yet settled. */
  late: number;
}

export function limitStore(store: HostOptions['store'], timeoutMs: number, jobs: HostJobs): Store {
  const canDelete = typeof store.delete === 'function';
  const enqueue = newQueues();
  const doubts = new Map<string, Doubt>();

  function inTime<T>(key: string, call: T, onTimeout?: () => void): Promise<Awaited<T>> {
    let timer: ReturnType<typeof setTimeout>;
    const limit = new Promise<never>((_, reject) => {
      const expire = (): void => {
        onTimeout?.();
        reject(new Error(`The store took more than ${timeoutMs} ms over ${quote(key)}.`));
      };
      timer = setTimeout(expire, Math.min(timeoutMs, LONGEST_DELAY_MS));
    });
    return Promise.race([call, limit]).finally(() => {
      clearTimeout(timer);
    });
  }

  async function put(key: string, value: unknown): Promise<void> {
    // From Keyv, false means that a `set` failed, but only that a `delete` found nothing.
    if (value === null && canDelete) await store.delete!(key);
    else if ((await store.set(key, value)) === false)
      throw new Error(`The store did not write ${quote(key)}.`);
  }

  async function write(key: string, value: unknown): Promise<void> {
    const doubt = doubts.get(key) ?? { value, late: 0 };
    doubt.value = value;
    const isAlone = doubt.late === 0;
    const call = put(key, value);
    const settle = (): void => {
      doubt.late--;
      if (doubt.value !== value && !jobs.isStopped())
        void jobs.keepTrying(doubt, undefined, () => get(key));
    };
    await inTime(key, call, () => {
      doubt.late++;
      doubts.set(key, doubt);
      call.then(settle, settle);
    });
    if (isAlone) doubts.delete(key);
  }

  function get(key: string): Promise<unknown> {
    return enqueue([key], async () => {
      const doubt = doubts.get(key);
      if (!doubt) return (await inTime(key, store.get(key))) ?? null;
      await write(key, doubt.value);
      return doubt.value;
    });
  }

  return { canDelete, get, set: (key, value) => enqueue([key], () => write(key, value)) };
}
