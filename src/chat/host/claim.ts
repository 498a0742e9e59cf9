// Which host may write to a store: the newest. A host writes its claim before it reads anything
// else, and stops when it finds a later one. This is a stored format.

/* eslint-disable no-restricted-globals -- The host is the one part that reads a clock. */

import { GameError } from '../../core/error.js';
import { freshSecret } from '../../core/fair.js';
import { isRecord } from '../../core/json.js';
import { notWritten, OWN_KEYS, type StoreCalls } from './calls.js';
import type { HostJobs } from './jobs.js';

const KEY = `${OWN_KEYS}host`;

interface StoredClaim {
  readonly id: string;
  /** When the host began, or else just after the claim that it replaced, since clocks differ. */
  readonly since: number;
}

interface Claim {
  /** Resolves once the store has been claimed. */
  readonly made: () => Promise<void>;
  /** Throws unless the store is this host's now, which also shows that it can be read. */
  readonly check: () => Promise<void>;
  readonly isLost: () => boolean;
}

const isClaim = (value: unknown): value is StoredClaim =>
  isRecord(value) && typeof value.id === 'string' && Number.isSafeInteger(value.since);

/** `onTakeover` hears when the claim replaces that of another host, which may still be running. */
export function claimOn(calls: StoreCalls, jobs: HostJobs, onTakeover: () => void): Claim {
  const id = freshSecret().slice(0, 16);
  let since = Date.now();
  let making: Promise<void> | undefined;
  let lost: GameError | undefined;

  /** The claim in the store. If it is a newer host's, this one stops for good. */
  async function holder(): Promise<StoredClaim | undefined> {
    const found = lost ? undefined : await calls.read(KEY);
    if (isClaim(found) && found.id !== id && found.since >= since) {
      lost = new GameError('unsupported', 'A newer host has the store, so this one has stopped.', {
        data: { reason: 'newer-host' },
      });
      jobs.halt(lost);
    }
    if (lost) throw lost;
    return isClaim(found) ? found : undefined;
  }

  async function replace(older: StoredClaim | undefined): Promise<void> {
    await calls.write(KEY, { id, since } satisfies StoredClaim);
    if (older) onTakeover();
    if ((await holder())?.id !== id) throw notWritten(KEY);
  }

  async function make(): Promise<void> {
    const found = await calls.read(KEY);
    const older = isClaim(found) ? found : undefined;
    if (older) since = Math.max(since, older.since + 1);
    await replace(older);
  }

  function made(): Promise<void> {
    making ??= make().catch((error: unknown) => {
      if (!lost) making = undefined;
      throw error;
    });
    return making;
  }

  return {
    made,
    isLost: () => lost !== undefined,
    async check() {
      await made();
      const found = await holder();
      // The store was emptied, or an older host's claim has landed late.
      if (found?.id !== id) await replace(found);
    },
  };
}
