// Single calls to the user's store. Each has a time limit, and none is taken at its word, since a
// store may keep its failures to itself, as Keyv does by default.

import { quote } from '../../core/check.js';
import { sameJson } from '../../core/json.js';
import { within, type HostJobs } from './jobs.js';
import type { HostOptions } from './types.js';

export const OWN_KEYS = 'roll-or-hold:';

export const isChannel = (key: unknown): key is string =>
  typeof key === 'string' && key !== '' && !key.startsWith(OWN_KEYS);

export interface StoreCalls {
  readonly canDelete: boolean;
  readonly timeoutMs: number;
  /** Gives `null` for a key that is empty twice. `between` may throw, if the store seems to be down. */
  readonly read: (key: string, between?: () => Promise<void>) => Promise<unknown>;
  /** `null` clears the key. `onStray` is given a call that has run out of time, and may yet land. */
  readonly write: (
    key: string,
    value: unknown,
    onStray?: (call: Promise<unknown>) => void,
  ) => Promise<void>;
  /** Throws unless the key holds what was written. */
  readonly confirm: (key: string, value: unknown) => Promise<void>;
}

export const notWritten = (key: string): Error =>
  new Error(`The store did not write ${quote(key)}.`);

export function callsTo(
  store: HostOptions['store'],
  timeoutMs: number,
  jobs: HostJobs,
): StoreCalls {
  const canDelete = typeof store.delete === 'function';

  function inTime<T>(key: string, call: T, onTimeout?: () => void): Promise<Awaited<T>> {
    return within(timeoutMs, call, () => {
      onTimeout?.();
      throw new Error(`The store took more than ${timeoutMs} ms over ${quote(key)}.`);
    });
  }

  const readOnce = async (key: string): Promise<unknown> =>
    (await inTime(key, store.get(key))) ?? null;

  async function read(key: string, between?: () => Promise<void>): Promise<unknown> {
    const first = await readOnce(key);
    if (first !== null) return first;
    await between?.();
    const second = await readOnce(key);
    if (second !== null) {
      const error = new Error(`The store gave nothing for ${quote(key)}, and then its value.`);
      jobs.report(error, isChannel(key) ? key : undefined);
    }
    return second;
  }

  async function put(key: string, value: unknown): Promise<void> {
    // From Keyv, false means that a `set` failed, but only that a `delete` found nothing.
    if (value === null && canDelete) await store.delete!(key);
    else if ((await store.set(key, value)) === false) throw notWritten(key);
  }

  return {
    canDelete,
    timeoutMs,
    read,
    write(key, value, onStray) {
      const call = put(key, value);
      return inTime(key, call, () => onStray?.(call));
    },
    async confirm(key, value) {
      if (!sameJson(value, await read(key))) throw notWritten(key);
    },
  };
}
