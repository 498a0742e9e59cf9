import { getEventListeners } from 'node:events';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GameError, pig } from '../../../src/entries/index.js';
import {
  holdAt,
  keepPace,
  randomPlay,
  simulate,
  simulateAsync,
  tournament,
  tournamentAsync,
} from '../../../src/entries/lab.js';
import { anyRules, expectRefusal } from '../../helpers.js';
import { holdingAt, myPig } from '../my-pig.js';

const rules = myPig({ target: 20 });
const steady = holdingAt(10);
const never = () => new Promise(() => {});
const nextTask = () => new Promise(setImmediate);
const failure = (run) =>
  run.then(
    () => expect.unreachable(),
    (error) => error,
  );

/** The same strategy, whose answers come back out of order. */
function slowed(strategy) {
  let calls = 0;
  async function slow(state, context) {
    for (let ticks = (calls++ * 7) % 11; ticks > 0; ticks--) await null;
    return strategy(state, context);
  }
  return Object.assign(slow, { label: strategy.label });
}

describe('it gives the very result of the plain call', () => {
  test('for any rules, at any concurrency', async () => {
    const games = fc.oneof(anyRules, fc.constant(myPig({ rounds: 3 })));
    await fc.assert(
      fc.asyncProperty(
        games,
        fc.integer({ min: 1, max: 9 }),
        fc.nat(),
        async (rules, concurrency, seed) => {
          const seats = Array(rules.seats.min).fill(randomPlay);
          const measures = { third: ({ moves }) => moves / 3 };
          const options = { games: 6, seed, firstGame: 3, maxMoves: 40, measures };
          let plain;
          try {
            plain = simulate(rules, seats, options);
          } catch (error) {
            plain = error;
          }
          const waited = simulateAsync(rules, seats.map(slowed), { ...options, concurrency });
          expect(await waited.catch((error) => error)).toEqual(plain);
        },
      ),
      { numRuns: 25 },
    );
  });

  test("where Pig's plain call takes a tuned loop", async () => {
    const [seats, options] = [[holdAt(20), keepPace], { games: 20, seed: 1 }];
    expect(await simulateAsync(pig(), seats, options)).toEqual(simulate(pig(), seats, options));
  });

  test('with the same moves in each game, and the same progress', async () => {
    async function watch(run, seats, more) {
      const seen = { moves: [[], [], [], []], progress: [] };
      const onMove = (move) => seen.moves[move.index].push(move);
      const onProgress = (...report) => seen.progress.push(report);
      await run(rules, seats, { games: 4, seed: 1, onMove, onProgress, ...more });
      return seen;
    }
    expect(await watch(simulateAsync, [slowed(randomPlay), steady], { concurrency: 3 })).toEqual(
      await watch(simulate, [randomPlay, steady]),
    );
  });

  test('in a tournament, whose exact matches stay exact', async () => {
    const [short, policies] = [pig({ target: 20 }), { five: holdAt(5), ten: holdAt(10) }];
    const waited = await tournamentAsync(
      short,
      { ...policies, any: slowed(randomPlay) },
      { games: 9, concurrency: 4 },
    );
    expect(waited).toEqual(tournament(short, { ...policies, any: randomPlay }, { games: 9 }));
    expect(waited.matches.filter(({ method }) => method === 'exact')).toHaveLength(2);
  });
});

test.each([
  [undefined, 1],
  [5, 5],
  [50, 8],
])('at a concurrency of %s, %d of eight games wait at once', async (concurrency, expected) => {
  let [waiting, most] = [0, 0];
  async function counted(state) {
    most = Math.max(most, ++waiting);
    await nextTask();
    waiting--;
    return steady(state);
  }
  await simulateAsync(rules, [counted, counted], { games: 8, seed: 1, concurrency });
  expect(most).toBe(expected);
});

test('listeners that a strategy leaves on its signal do not pile up', async () => {
  const counts = new Set();
  function careless(state, { signal }) {
    signal.addEventListener('abort', () => {});
    counts.add(getEventListeners(signal, 'abort').length);
    return Promise.resolve(steady(state));
  }
  const { signal } = new AbortController();
  await simulateAsync(rules, [careless, steady], { games: 4, seed: 1, concurrency: 4, signal });
  expect([...counts]).toEqual([1]);
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});

describe('a failure', () => {
  test.each([
    [() => Promise.reject(new Error('Over quota.')), 'illegal-action', 'Over quota.'],
    [() => Promise.reject('Busy.'), 'illegal-action', 'Busy.'],
    [() => JSON.parse('{'), 'illegal-action', 'JSON'],
    [async () => 'fold', 'illegal-action', 'Cannot play "fold"'],
    [async () => {}, 'illegal-action', 'Cannot play undefined'],
    [() => Promise.reject(new GameError('unsupported', 'No.')), 'unsupported', 'No.'],
  ])('%# names its seat and game, and leaves no other running', async (fail, code, message) => {
    const pending = [];
    const third = (_state, { signal }) =>
      pending.length === 2 ? fail() : new Promise((...settle) => pending.push({ signal, settle }));
    const moves = [];
    const options = {
      games: 9,
      seed: 1,
      firstGame: 5,
      concurrency: 3,
      onMove: (move) => moves.push(move),
    };
    const error = await failure(simulateAsync(rules, [() => 'hold', third], options));
    expect(error.code).toBe(code);
    expect(error.message).toMatch(/^The strategy in seat 1 failed in game 7: /);
    expect(error.message).toContain(message);
    expect(pending.map(({ signal }) => signal.reason)).toEqual([error, error]);

    pending[0].settle[0]('roll');
    pending[1].settle[1](new Error('Too late to matter.'));
    await nextTask();
    expect(moves.map(({ index }) => index)).toEqual([5, 6, 7]);
  });

  test('stops the games whose answers came in the same moment', async () => {
    let calls = 0;
    const first = async () => (calls++ === 0 ? 'fold' : 'roll');
    const moves = [];
    const options = { games: 4, seed: 1, concurrency: 4, onMove: (move) => moves.push(move) };
    await failure(simulateAsync(rules, [first, steady], options));
    await nextTask();
    expect([calls, moves]).toEqual([4, []]);
  });

  test('in a tournament names the match too', async () => {
    const error = await failure(tournamentAsync(rules, { steady, rash: async () => 'fold' }));
    expect(error.message).toMatch(
      /^In steady against rash: The strategy in seat 1 failed in game 0/,
    );
  });

  test.each(['onMove', 'onGame', 'onProgress'])(
    "in the caller's %s comes through",
    async (hook) => {
      const own = new Error('The disk is full.');
      const options = {
        games: 4,
        seed: 1,
        concurrency: 2,
        [hook]() {
          throw own;
        },
      };
      expect(await failure(simulateAsync(rules, [slowed(steady), steady], options))).toBe(own);
    },
  );
});

describe.each([
  ['simulateAsync', (strategy, options) => simulateAsync(rules, [strategy, strategy], options)],
  [
    'tournamentAsync',
    (strategy, options) => tournamentAsync(rules, { a: strategy, b: strategy }, options),
  ],
])('%s', (_, run) => {
  const options = { games: 1e9, seed: 1 };
  // One of ours, which a tournament must not take for a strategy's.
  const reason = new GameError('limit-exceeded', 'Enough.');

  test('asks nothing if it is already aborted', async () => {
    const signal = AbortSignal.abort(reason);
    expect(await failure(run(() => expect.unreachable(), { ...options, signal }))).toBe(reason);
  });

  test('does not wait for an answer after an abort, and passes it on', async () => {
    const stop = new AbortController();
    const signals = [];
    const stuck = (_state, { signal }) => (signals.push(signal), never());
    const running = run(stuck, { ...options, concurrency: 2, signal: stop.signal });
    stop.abort(reason);
    expect(await failure(running)).toBe(reason);
    expect(signals.map((signal) => signal.reason)).toEqual([reason, reason]);
  });

  test('lets a timer abort strategies that never wait', async () => {
    const timed = { ...options, concurrency: 1000, signal: AbortSignal.timeout(1) };
    expect((await failure(run(async (state) => steady(state), timed))).name).toBe('TimeoutError');
  });

  test.each([
    [{ concurrency: 0 }, /concurrency/],
    [{ concurrency: 10_001 }, /concurrency/],
    [{ signal: new AbortController() }, /AbortSignal/],
    [{ concurency: 2 }, /Unknown option "concurency"; use .*concurrency/],
    [{ games: 0 }, /games/],
  ])('rejects the bad option %j', async (bad, message) => {
    const error = await failure(run(steady, { ...options, ...bad }));
    expect([error.code, error.message]).toEqual([
      'invalid-options',
      expect.stringMatching(message),
    ]);
  });
});

test('a timer can abort a tournament of many short matches', async () => {
  const entrants = Object.fromEntries(
    Array.from({ length: 100 }, (_, i) => [`at ${i}`, holdingAt(i + 1)]),
  );
  const running = tournamentAsync(rules, entrants, { games: 5, signal: AbortSignal.timeout(1) });
  expect((await failure(running)).name).toBe('TimeoutError');
});

test('the plain call says which to use', () => {
  const run = () => simulate(rules, [slowed(steady), steady], { games: 1, seed: 1 });
  expectRefusal(run, 'illegal-action', /simulateAsync/);
});
