// Reads, writes and moves the entries of channels.
//
// A store has no transactions, so a move is four writes, and the second decides it:
//
//   1. The new channel notes the table as `arriving`.
//   2. The old channel gives the table up, and notes `leftFor`.
//   3. The new channel takes the table.
//   4. The old channel drops its note.
//
// Whoever next reads either channel finishes a move that got that far, and undoes one that did not.

/* eslint-disable no-restricted-globals -- The host is the one part that reads a clock. */

import { quote } from '../../core/check.js';
import { hasNotes, holdsGame, isBlank, readEntry, writeEntry, type HostEntry } from './entry.js';
import type { HostJobs } from './jobs.js';
import { newQueues } from './queues.js';
import type { Store } from './store.js';
import type { Table } from '../types.js';

const BLANKS_KEPT = 1000;
/** A game that stays missing for this long, from a store that works, was deleted on purpose. */
const GONE_AFTER_MS = 10_000;

/** Calls for one channel must not overlap. */
interface Entries {
  readonly read: (channel: string) => Promise<HostEntry>;
  readonly write: (channel: string, entry: HostEntry) => Promise<void>;
  /** Moves the table of `from`, which must have one, and says whether it did. */
  readonly move: (from: string, to: string) => Promise<boolean>;
}

export function entriesIn(store: Store, jobs: HostJobs): Entries {
  const enqueue = newQueues();
  /** Tables that are not worth a key, the latest last. They still know a repeated message. */
  const blanks = new Map<string, Table>();
  /** The channels that are known to have a game, and since when the store has given none. */
  const games = new Map<string, { missingSince?: number }>();

  async function load(channel: string): Promise<HostEntry> {
    const stored = await store.get(channel);
    const known = games.get(channel);
    if (stored === null && known) {
      const error = new Error(`The store gave nothing for ${quote(channel)}, which had a game.`);
      known.missingSince ??= Date.now();
      if (Date.now() - known.missingSince < GONE_AFTER_MS) throw error;
      jobs.report(error, channel);
    }
    if (holdsGame(stored)) games.set(channel, {});
    else games.delete(channel);
    return readEntry(stored ?? blanks.get(channel));
  }

  async function write(channel: string, entry: HostEntry): Promise<void> {
    const { table } = entry;
    const isDropped = store.canDelete && table && !hasNotes(entry) && isBlank(table);
    const stored = isDropped ? null : writeEntry(entry);
    // A write that fails may have been stored, or not.
    if (!holdsGame(stored)) games.delete(channel);
    await store.set(channel, stored);
    if (holdsGame(stored)) games.set(channel, {});
    blanks.delete(channel);
    if (isDropped) blanks.set(channel, table);
    if (blanks.size > BLANKS_KEPT) blanks.delete(blanks.keys().next().value!);
  }

  /** Both channels may ask for this at once, hence the queue. */
  function settleMove(from: string, to: string): Promise<void> {
    return enqueue([from, to], async () => {
      const { leftFor, ...source } = await load(from);
      const { arriving, ...target } = await load(to);
      if (arriving?.from === from)
        await write(to, leftFor === to ? { ...target, table: arriving.table } : target);
      if (leftFor === to) await write(from, source);
    });
  }

  async function read(channel: string): Promise<HostEntry> {
    const entry = await load(channel);
    if (entry.arriving) await settleMove(entry.arriving.from, channel);
    else if (entry.leftFor !== undefined) await settleMove(channel, entry.leftFor);
    else return entry;
    return load(channel);
  }

  async function move(from: string, to: string): Promise<boolean> {
    const [source, target] = [await read(from), await read(to)];
    await write(to, { ...target, arriving: { from, table: source.table! } });
    try {
      await write(from, { ...source, table: undefined, leftFor: to });
    } catch (error) {
      if ((await load(from)).leftFor !== to) throw error;
      jobs.report(error, from);
    }
    await jobs.attempt(from, () => settleMove(from, to));
    return true;
  }

  return { read, write, move };
}
