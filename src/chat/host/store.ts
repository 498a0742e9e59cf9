// The user's store, as one that keeps what this host last wrote.
//
// It has no locks, so a write can land on top of a later one: ours, if it ran out of time, or one
// that an older host had begun when we took over. While either may happen, the key's true value is
// kept here, and every read puts the store right.

import { quote } from '../../core/check.js';
import { sameJson } from '../../core/json.js';
import { isChannel, type StoreCalls } from './calls.js';
import { claimOn } from './claim.js';
import { within, type HostJobs } from './jobs.js';
import { newQueues } from './queues.js';

const LONGEST_TAKEOVER_MS = 60_000;
/** `settle` waits as long as for any call, but at least this. */
const SHORTEST_WAIT_MS = 2000;

export interface Store {
  readonly canDelete: boolean;
  /** Gives `null` for a missing key. */
  readonly get: (key: string) => Promise<unknown>;
  /** `null` clears the key. A write that fails may have been stored all the same. */
  readonly set: (key: string, value: unknown) => Promise<void>;
  /** Waits for stray writes and puts them right. It reports those that it cannot. */
  readonly settle: () => Promise<void>;
}

interface Doubt {
  value: unknown;
  /** The writes that have run out of time, and not yet settled. */
  readonly strays: Set<Promise<void>>;
}

export function guardStore(calls: StoreCalls, jobs: HostJobs): Store {
  const enqueue = newQueues();
  const doubts = new Map<string, Doubt>();
  /** What has been written since a takeover, until the older host's last write must have landed. */
  let recent: Map<string, unknown> | undefined;

  const claim = claimOn(calls, jobs, () => {
    const written = (recent ??= new Map<string, unknown>());
    // Its check of the claim and its write may each take the whole time.
    jobs.setTimer(written, Math.min(2 * calls.timeoutMs, LONGEST_TAKEOVER_MS), () =>
      jobs.keepTrying(written, undefined, async () => {
        for (const key of [...written.keys()]) await get(key);
        recent = undefined;
      }),
    );
  });

  async function write(key: string, value: unknown): Promise<void> {
    await claim.check();
    const doubt = doubts.get(key) ?? { value, strays: new Set() };
    doubt.value = value;
    recent?.delete(key);
    const isAlone = doubt.strays.size === 0;
    await calls.write(key, value, (call) => {
      const landed = (): void => {
        doubt.strays.delete(stray);
        if (doubt.value !== value) void jobs.keepTrying(doubt, undefined, () => get(key));
      };
      const stray: Promise<void> = call.then(landed, landed);
      doubt.strays.add(stray);
      doubts.set(key, doubt);
    });
    // A host that claimed the store meanwhile may not have seen this, so nobody must be told of it.
    await Promise.all([claim.check(), calls.confirm(key, value)]);
    recent?.set(key, value);
    if (isAlone) doubts.delete(key);
  }

  async function read(key: string): Promise<unknown> {
    await claim.made();
    const doubt = doubts.get(key);
    if (doubt) {
      await write(key, doubt.value);
      return doubt.value;
    }
    const written = recent?.get(key);
    const found = await calls.read(key, claim.check);
    if (written === undefined || sameJson(written, found)) return found;
    // As a doubt, it is tried again if this fails.
    doubts.set(key, { value: written, strays: new Set() });
    return read(key);
  }

  const get = (key: string): Promise<unknown> => enqueue([key], () => read(key));

  async function settleKey(key: string): Promise<void> {
    const channel = isChannel(key) ? key : undefined;
    // A newer host answers for what this one wrote in time.
    await jobs.attempt(channel, () => (claim.isLost() ? undefined : get(key)));
    if (!doubts.has(key)) return;
    const why = `The host has stopped, and a late write may leave ${quote(key)} out of date.`;
    jobs.report(new Error(why), channel);
  }

  return {
    canDelete: calls.canDelete,
    get,
    set: (key, value) => enqueue([key], () => write(key, value)),
    async settle() {
      const strays = Promise.all([...doubts.values()].flatMap((doubt) => [...doubt.strays]));
      await within<unknown>(Math.max(calls.timeoutMs, SHORTEST_WAIT_MS), strays, () => undefined);
      const keys = new Set([...doubts.keys(), ...(recent?.keys() ?? [])]);
      await Promise.all(Array.from(keys, settleKey));
    },
  };
}
