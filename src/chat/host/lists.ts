// The channels that a restart must visit, since a store cannot be asked for its keys. The store may
// list a channel too many, which costs one read, but never one too few.
//
// This is a stored format. A channel's hash picks one of 32 lists. A list is a run of short pages,
// under its key and then KEY:1, KEY:2 and so on, so a write costs the same however many are listed.

import { mustBe } from '../../core/check.js';
import { isList } from '../../core/json.js';
import { hashSeed } from '../../core/seed.js';
import { isChannel, OWN_KEYS } from './calls.js';
import type { HostJobs } from './jobs.js';
import { newQueues } from './queues.js';
import type { Store } from './store.js';

const LISTS = 32;
const PAGE_LENGTH = 16;

/** Calls for one channel must not overlap. */
interface Lists {
  readonly add: (channel: string) => Promise<void>;
  readonly remove: (channel: string) => Promise<void>;
  /** Reads all that has not been read yet. */
  readonly load: () => Promise<unknown>;
}

interface List {
  readonly key: string;
  readonly pages: (readonly string[])[];
  readonly channels: Set<string>;
  isLoaded: boolean;
}

function newList(name: number | 'spare'): List {
  return { key: `${OWN_KEYS}waiting:${name}`, pages: [], channels: new Set(), isLoaded: false };
}

const keyOf = ({ key }: List, page: number): string => (page === 0 ? key : `${key}:${page}`);

/** `found` hears of each channel that was listed before this host began. */
export function listsIn(store: Store, jobs: HostJobs, found: (channel: string) => void): Lists {
  const enqueue = newQueues();
  const lists = Array.from({ length: LISTS }, (_, i) => newList(i));
  /** For a channel whose own list cannot be read or written. */
  const spare = newList('spare');
  const listOf = (channel: string): List => lists[(hashSeed(channel)[0] >>> 0) % LISTS]!;

  async function load(list: List): Promise<void> {
    // A store that gives rubbish for every key would have no last page.
    for (let damaged = 0; !list.isLoaded && damaged < 2;) {
      const key = keyOf(list, list.pages.length);
      const stored = await store.get(key);
      if (stored === null) break;
      damaged = isList(stored) && stored.every(isChannel) ? 0 : damaged + 1;
      if (damaged > 0)
        jobs.report(mustBe(`The store's ${key}`, 'a list of channels', stored, 'invalid-save'));
      const page = isList(stored) ? stored.filter(isChannel) : [];
      list.pages.push(page);
      for (const channel of page) {
        list.channels.add(channel);
        found(channel);
      }
    }
    list.isLoaded = true;
  }

  function addTo(list: List, channel: string): Promise<void> {
    const { pages, channels } = list;
    return enqueue([list.key], async () => {
      await load(list);
      if (channels.has(channel)) return;
      const withRoom = pages.findIndex(({ length }) => length < PAGE_LENGTH);
      const i = withRoom < 0 ? pages.length : withRoom;
      const page = [...(pages[i] ?? []), channel];
      await store.set(keyOf(list, i), page);
      pages[i] = page;
      channels.add(channel);
    });
  }

  function removeFrom(list: List, channel: string): Promise<void> {
    const { pages, channels } = list;
    return enqueue([list.key], async () => {
      channels.delete(channel);
      for (const [i, page] of pages.entries()) {
        if (!page.includes(channel)) continue;
        pages[i] = page.filter((other) => other !== channel);
        await store.set(keyOf(list, i), pages[i]);
      }
      // Only from the end, since a missing page ends the list.
      while (store.canDelete && list.isLoaded && pages.at(-1)?.length === 0) {
        pages.pop();
        await store.set(keyOf(list, pages.length), null);
      }
    });
  }

  const holdersOf = (channel: string): List[] =>
    [listOf(channel), spare].filter(({ channels }) => channels.has(channel));

  return {
    async add(channel) {
      if (holdersOf(channel).length > 0) return;
      try {
        await addTo(listOf(channel), channel);
      } catch (error) {
        await addTo(spare, channel);
        jobs.report(error, channel);
      }
    },
    async remove(channel) {
      for (const list of holdersOf(channel)) await removeFrom(list, channel);
    },
    load: () => Promise.all([...lists, spare].map((list) => enqueue([list.key], () => load(list)))),
  };
}
