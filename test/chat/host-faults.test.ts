// A host on a store that fails in every way, held to its promises.

import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createChat, hostChat } from '../../src/entries/chat.js';
import { seeded } from '../../src/entries/index.js';

const CHANNELS = ['#a', '#b', '#c'];
const IDLE = 60_000;
const TIMEOUT = 100;
const chat = createChat({ rng: () => seeded(1), idleAfterMs: IDLE });
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const never = () => new Promise(() => undefined);
const fail = () => Promise.reject(new Error('down'));

beforeEach(() => void vi.useFakeTimers({ now: 1_700_000_000_000 }));
afterEach(() => void vi.useRealTimers());

/** What may become of a call to the store, or to onResponse. `act` is its effect. */
const FATES = {
  works: (act) => act(),
  failsBefore: fail,
  failsAfter: (act) => (act(), fail()),
  hangsBefore: never,
  hangsAfter: (act) => (act(), never()),
  killedBefore: (_, kill) => (kill(), never()),
  killedAfter: (act, kill) => (act(), kill(), never()),
  landsLate: (act) => new Promise((resolve) => setTimeout(resolve, 15 * TIMEOUT)).then(act),
};
const FAILURES = ['failsBefore', 'failsAfter', 'hangsBefore', 'hangsAfter'];

const channel = fc.constantFrom(...CHANNELS);
const step = fc.oneof(
  fc.tuple(fc.constant('type'), channel, fc.constantFrom('!pig 10 computer easy', '!help')),
  fc.tuple(fc.constant('type'), channel, fc.constant('!pig 10 computer easy')),
  fc.tuple(fc.constant('type'), channel, fc.constantFrom('!roll until 10', '!cancel', '!rematch')),
  fc.tuple(fc.constant('move'), channel, channel),
  fc.tuple(fc.constant('wait'), fc.constantFrom(0, TIMEOUT, 20 * TIMEOUT)),
);

async function run(steps, fates, canDelete, isOrdered) {
  const data = new Map();
  const [started, reported, wrongs] = [new Set(), new Map(), []];
  let [host, calls, isHealthy] = [undefined, 0, false];

  const gameIn = (text) => chat.view(JSON.parse(text ?? 'null'))?.gameId;
  const games = new Map();
  function land(key, text) {
    if (text === undefined) data.delete(key);
    else data.set(key, text);
    if (!CHANNELS.includes(key)) return;
    games.delete(key);
    const game = gameIn(text);
    if (!game) return;
    if (isOrdered && [...games.values()].includes(game)) wrongs.push(game);
    games.set(key, game);
    started.add(game);
  }

  function start() {
    let isDead = false;
    function kill() {
      isDead = true;
      void host.stop();
      start();
    }
    async function call(act, mayHang = true) {
      await Promise.resolve();
      if (isDead) return never();
      const fate = isHealthy ? 'works' : (fates[calls++] ?? 'works');
      return FATES[mayHang ? fate : fate.replace('hangs', 'fails')](act, kill);
    }
    const read = (key) => JSON.parse(data.get(key) ?? 'null');
    host = hostChat(chat, {
      store: {
        // A start reads every list, which would use up the faults.
        get: (key) =>
          isDead || CHANNELS.includes(key) || data.has(key) ? call(() => read(key)) : null,
        set: (key, value) => call(() => land(key, JSON.stringify(value))),
        ...(canDelete && { delete: (key) => call(() => land(key, undefined)) }),
      },
      storeTimeoutMs: TIMEOUT,
      send: () => undefined,
      onError: (error) => error.code === 'invalid-save' && wrongs.push(error),
      onResponse: (_, { results }) =>
        results.length > 0 &&
        call(() => {
          for (const result of results)
            reported.set(result.gameId, [...(reported.get(result.gameId) ?? []), result]);
        }, false),
    });
  }

  start();
  for (const [id, [kind, first, second]] of steps.entries()) {
    if (kind === 'type')
      void host.handle(first, { id, user: { id: 'a', name: 'Ada' }, text: second });
    else if (kind === 'move') void host.move(first, second);
    else await pass(first);
  }
  await pass(IDLE / 2);
  isHealthy = true;
  const views = Promise.all(CHANNELS.map((each) => host.view(each)));
  await pass(20 * IDLE);

  const live = (await views).flatMap((view) => view?.gameId ?? []);
  expect([wrongs, live]).toEqual([[], [...new Set(live)]]);
  expect([...reported.keys()].sort()).toEqual([...started].sort());
  for (const results of reported.values())
    expect(new Set(results.map((result) => JSON.stringify(result))).size).toBe(1);
  expect(CHANNELS.filter((each) => JSON.parse(data.get(each) ?? 'null')?.host)).toEqual([]);
  expect(vi.getTimerCount()).toBe(0);
}

// Only a living host can put right a write that lands late, so those faults are tried apart.
test.each([
  ['is killed', ['killedBefore', 'killedAfter'], true],
  ['writes late', ['landsLate', 'landsLate'], false],
])(
  'on a store that fails, hangs and %s, each game has one home and one result, which is reported',
  async (_, more, isOrdered) => {
    const fate = fc.oneof(
      { weight: 20, arbitrary: fc.constant('works') },
      { weight: 1, arbitrary: fc.constantFrom(...FAILURES, ...more) },
    );
    const property = fc.asyncProperty(
      fc.array(step, { maxLength: 30, size: 'max' }),
      fc.array(fate, { maxLength: 600, size: 'max' }),
      fc.boolean(),
      (steps, fates, canDelete) => run(steps, fates, canDelete, isOrdered),
    );
    await fc.assert(
      property.afterEach(() => void vi.clearAllTimers()),
      { numRuns: 20 },
    );
  },
);
