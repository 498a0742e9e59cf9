import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGame, eventLog, pig, race, roller } from '../../../src/entries/index.js';
import {
  decide,
  evaluate,
  holdAt,
  holdWhen,
  keepPace,
  mergeResults,
  optimal,
  randomPlay,
  simulate,
  simulatedGame,
  tournament,
} from '../../../src/entries/lab.js';
import { cases, expectRefusal, pigRules, raceRules, refusal, slowTest } from '../../helpers.js';
import { scrambledPolicy } from '../../games/pig/value-iteration.js';
import { tableGame } from '../analyse/small-games.js';

const twenties = [holdAt(20), holdAt(20)];
const passes = holdWhen(() => true);

describe('simulate gives the very games that play does', () => {
  const thresholds = fc.integer({ min: 1, max: 30 }).map(holdAt);
  const policies = fc.oneof(
    thresholds,
    fc.constant(keepPace),
    fc.tuple(fc.nat(), fc.nat(6)).map((args) => scrambledPolicy(...args)),
  );
  const seated = (strategy, maxLength = 5) => fc.array(strategy, { minLength: 2, maxLength });
  const anyPig = pigRules({ sides: 100 });

  test.each([
    ['two hold-at policies', pigRules({ sides: 100, endings: ['first'] }), seated(thresholds, 2)],
    ['any policies', anyPig, seated(policies)],
    [
      'optimal play',
      fc.constant(pig({ variant: 'two-sixes', target: 40 })),
      fc.constant([optimal, optimal]),
    ],
    ['plain functions', anyPig, seated(fc.oneof(policies, fc.constant(randomPlay)))],
    [
      'any other rules',
      fc.oneof(
        raceRules,
        anyPig.map((rules) => ({ ...rules })),
      ),
      seated(fc.constant(randomPlay)),
    ],
  ])('with %s', (_, someRules, someStrategies) => {
    fc.assert(
      fc.property(
        someRules,
        someStrategies,
        fc.nat(),
        fc.maxSafeNat(),
        fc.integer({ min: 1, max: 300 }),
        (rules, strategies, seed, large, limit) => {
          const index = Math.floor(large / 2);
          const { moveCount } = simulatedGame(rules, strategies, { seed, index, maxMoves: limit });
          // The last two stop a game on its final move, and just before it.
          for (const maxMoves of [limit, moveCount, Math.max(1, moveCount - 1)]) {
            const game = simulatedGame(rules, strategies, { seed, index, maxMoves });
            const over = game.state.turn === null;
            expect(
              simulate(rules, strategies, { games: 1, seed, firstGame: index, maxMoves }),
            ).toMatchObject({
              wins: strategies.map((_, seat) => Number(over && seat === game.state.winner)),
              unfinished: Number(!over),
              totalMoves: game.moveCount,
            });
          }
        },
      ),
      { numRuns: cases(50) },
    );
  });

  slowTest('over enough draws to meet the ones that are redrawn', () => {
    // With 97 sides, 96 of every 2 ** 24 draws are.
    const rules = pig({ sides: 97, target: 20_000 });
    const strategies = [holdAt(3000), holdAt(4000)];
    const options = { games: 2000, seed: 1 };
    const [fast, general] = [rules, { ...rules }].map((each) =>
      simulate(each, strategies, options),
    );
    expect(fast.totalMoves).toBeGreaterThan(1_000_000);
    expect(fast).toEqual(general);
  });
});

// These are a promise to users, like the faces of a seed.
test('pinned results', () => {
  const { wins, totalMoves } = simulate(pig(), [randomPlay, holdAt(5)], { games: 1000, seed: 1 });
  expect(`${wins} ${totalMoves}`).toMatchInlineSnapshot(`"22,978 83805"`);
});

slowTest('the interval holds the exact chance, and is Wilson’s', () => {
  const [[low, high]] = simulate(pig(), twenties, { games: 1_000_000, seed: 1 }).intervals;
  expect([low < 0.5346983262, high > 0.5346983262, high - low < 0.002]).toEqual([true, true, true]);
  const { intervals } = simulate(pig(), [holdAt(20), passes], { games: 10, seed: 1 });
  expect(intervals).toEqual([
    [expect.closeTo(0.72247, 5), 1],
    [0, expect.closeTo(0.27753, 5)],
  ]);
});

test('games that never end, or end in a draw, are counted', () => {
  expect(simulate(pig(), [passes, passes], { games: 3, seed: 1 })).toMatchObject({
    wins: [0, 0],
    unfinished: 3,
    totalMoves: 30_000,
  });
  expect(simulate(roller(), [randomPlay], { games: 2, seed: 1, maxMoves: 5 })).toMatchObject({
    unfinished: 2,
    totalMoves: 10,
  });
  const drawn = { ...pig(), apply: (state) => ({ state: { ...state, turn: null }, events: [] }) };
  expect(simulate(drawn, twenties, { games: 4, seed: 1 })).toMatchObject({
    games: 4,
    draws: 4,
    wins: [0, 0],
  });
});

test('extra random numbers change neither the dice nor the other seat', () => {
  const fidgety = (state, context) => (context.random(), twenties[0](state, context));
  const log = (strategy) =>
    eventLog(simulatedGame(pig(), [strategy, randomPlay], { seed: 1, index: 5 }));
  expect(log(fidgety)).toEqual(log(twenties[0]));
});

test('a plain function is asked at every decision, and progress is reported', () => {
  let asked = 0;
  const counting = (state, context) => (asked++, twenties[0](state, context));
  const progress = [];
  const { totalMoves } = simulate(pig(), [counting, counting], {
    games: 250,
    seed: 1,
    onProgress: (...args) => progress.push(args),
  });
  expect(asked).toBe(totalMoves);
  expect([progress[0], progress.at(-1)]).toEqual([
    [3, 250],
    [250, 250],
  ]);
});

const boom = () => {
  throw new Error('boom');
};
const risky = ({ turnTotal }) => turnTotal === 31;

test.each([
  ['throws', pig(), (state) => (risky(state) ? boom() : 'roll'), /boom/],
  ['throws as a policy', pig(), holdWhen((view) => risky(view) && boom()), /boom/],
  ['plays illegally', pig(), (state) => (risky(state) ? 'fold' : 'roll'), /"fold"/],
  [
    'plays illegally in other rules',
    { ...pig() },
    (state) => (risky(state) ? 'fold' : 'roll'),
    /"fold"/,
  ],
])('a strategy that %s is named, and its game can be shown', (_, rules, strategy, cause) => {
  const strategies = [holdAt(20), strategy];
  const { message } = refusal(() =>
    simulate(rules, strategies, { games: 100, seed: 1, firstGame: 500 }),
  );
  expect(message).toMatch(cause);
  const game = simulatedGame(rules, strategies, {
    seed: 1,
    index: Number(/seat 1 failed in game (5\d\d)/.exec(message)[1]),
  });
  expect(game.state).toMatchObject({ turn: 1, turnTotal: 31 });
  expect(() => decide(game, strategy)).toThrow(cause);
});

test('onGame sees the end of every game, and changes none', () => {
  const options = { games: 20, seed: 1, firstGame: 7, maxMoves: 80 };
  const ends = [];
  const result = simulate(pig(), twenties, { ...options, onGame: (end) => ends.push(end) });
  expect(result).toEqual(simulate(pig(), twenties, options));
  expect([result.unfinished > 0, result.unfinished < 20]).toEqual([true, true]);
  expect(ends).toEqual(
    Array.from({ length: 20 }, (_, i) => {
      const game = simulatedGame(pig(), twenties, { seed: 1, index: 7 + i, maxMoves: 80 });
      return { index: 7 + i, moves: game.moveCount, state: game.state };
    }),
  );
});

test.each([
  ['is async', async () => 'roll'],
  ['returns a promise that fails', () => Promise.reject(new Error('late'))],
])('a strategy that %s is told so', (_, strategy) => {
  for (const rules of [pig(), race()]) {
    for (const call of [
      () => decide(createGame(rules, { players: ['Ada', 'Bo'] }), strategy),
      () => simulate(rules, [strategy, strategy], { games: 1, seed: 1 }),
      () => tournament(rules, { randomPlay, strategy }),
    ]) {
      const { message, data } = refusal(call);
      expect([message, data]).toEqual([
        expect.stringContaining('must not be async'),
        { reason: 'async-strategy' },
      ]);
    }
  }
});

test('bad runs are refused', () => {
  expectRefusal(() => simulatedGame(race(), twenties, { seed: 1, index: 0 }), 'unsupported');
  expectRefusal(() => simulate(pig(), twenties, { games: 10 }), 'invalid-seed');
  expectRefusal(() => simulate(pig(), twenties, { games: 0, seed: 1 }), 'invalid-options', /games/);
  expectRefusal(() => simulate(pig(), [holdAt(20)], { games: 1, seed: 1 }), 'invalid-players');
  expectRefusal(
    () => simulate(pig(), [holdAt(20), 20], { games: 1, seed: 1 }),
    'invalid-options',
    /seat 1/,
  );
});

describe('mergeResults', () => {
  const part = (firstGame, games, changes = {}) => {
    const { rules = pig(), strategies = [keepPace, randomPlay], ...options } = changes;
    return simulate(rules, strategies, { games, firstGame, seed: 1, ...options });
  };

  test('gives the identical result, in any order and through JSON', () => {
    const [a, b, c] = JSON.parse(JSON.stringify([part(0, 30), part(30, 1), part(31, 69)]));
    expect(mergeResults([b, mergeResults([c, a])])).toEqual(part(0, 100));
  });

  test('tells rules apart by their code, but takes a result that does not say', () => {
    const changed = (first, apply) => part(first, 10, { rules: { ...pig(), apply } });
    const twosBust = (state, action, faces) =>
      pig().apply(state, action, faces[0] === 2 ? [1] : faces);
    const refuses = (...parts) =>
      expectRefusal(() => mergeResults(parts), 'invalid-options', /rules.*code/);
    const old = part(20, 10);
    delete old.run.code;

    refuses(part(0, 10), changed(10, twosBust));
    refuses(part(0, 10), changed(10, pig({ target: 5 }).apply));
    refuses(changed(0, twosBust), changed(10, pig({ target: 5 }).apply));
    refuses(old, part(0, 10), changed(10, twosBust));
    expect(mergeResults([changed(0, twosBust), changed(10, twosBust)]).games).toBe(20);
    expect(mergeResults([old, { ...old, ranges: [[0, 10]] }]).games).toBe(20);
    expect(mergeResults([old, part(0, 20, { rules: { ...pig() } })])).toEqual(part(0, 30));
  });

  test('refuses what does not belong', () => {
    const refuses = (other, message) =>
      expectRefusal(() => mergeResults([part(0, 10), other]), 'invalid-options', message);
    refuses(part(9, 10), /overlap: game 9/);
    refuses(part(10, 10, { seed: 2 }), /seed/);
    refuses(part(10, 10, { maxMoves: 50 }), /maxMoves/);
    refuses(part(10, 10, { rules: pig({ target: 50 }) }), /rules/);
    refuses(part(10, 10, { strategies: [keepPace, () => 'hold'] }), /strategies/);
    refuses({ ...part(10, 10), wins: [10, 10] }, /Result 1/);
    expectRefusal(() => mergeResults([]), 'invalid-options');
  });
});

describe('tournament', () => {
  test('plays every seating, exactly where it can', () => {
    const { standings, matches } = tournament(
      pig(),
      { randomPlay, twenty: holdAt(20), optimal },
      { games: 200 },
    );
    expect(standings.map(({ name }) => name)).toEqual(['optimal', 'twenty', 'randomPlay']);
    expect(standings.reduce((sum, { winRate }) => sum + winRate, 0)).toBeCloseTo(1.5, 9);
    expect(matches.map(({ method }) => method[0]).join('')).toBe('sssese');
    expect(matches[5]).toMatchObject({
      players: ['optimal', 'twenty'],
      winRates: evaluate(pig(), [optimal, holdAt(20)]).winChances,
    });
    expect(matches[0].winRates).toEqual(
      simulate(pig(), [randomPlay, holdAt(20)], { games: 200, seed: 0 }).winRates,
    );
  });

  test('reports draws', () => {
    const rules = tableGame(2, [{ seat: 0, actions: [['draw'], ['w0']] }]);
    const { standings, matches } = tournament(
      rules,
      { meek: () => 0, bold: () => 1 },
      { games: 4 },
    );
    expect(matches.map(({ draws }) => draws)).toEqual([1, 0]);
    expect(standings).toEqual([
      { name: 'bold', winRate: 0.5, drawRate: 0.5 },
      { name: 'meek', winRate: 0, drawRate: 0.5 },
    ]);
  });

  test('simulates larger tables and other rules', () => {
    const { matches } = tournament(
      race(),
      { a: randomPlay, b: randomPlay, c: randomPlay, d: randomPlay },
      { seats: 3, games: 5 },
    );
    expect(new Set(matches.map(({ players, method }) => `${players} ${method}`)).size).toBe(24);
  });

  test("does not blame a strategy for the caller's own onProgress", () => {
    const stop = new Error('enough');
    const onProgress = () => {
      throw stop;
    };
    for (const other of [holdAt(20), randomPlay])
      expect(() => tournament(pig(), { keepPace, other }, { onProgress })).toThrow(stop);
  });

  test('refuses what it cannot play, naming the match', () => {
    const many = Object.fromEntries(Array.from({ length: 12 }, (_, i) => [i, holdAt(i + 1)]));
    expectRefusal(() => tournament(pig(), many, { seats: 10 }), 'limit-exceeded');
    expectRefusal(() => tournament(pig(), { keepPace }), 'invalid-players');
    expectRefusal(
      () => tournament(pig(), { keepPace, mine: holdWhen(boom) }),
      'illegal-action',
      /against mine.*boom/,
    );
    expectRefusal(
      () => tournament(pig(), { keepPace, boom }),
      'illegal-action',
      /keepPace against boom.*seat 1/,
    );
  });
});
