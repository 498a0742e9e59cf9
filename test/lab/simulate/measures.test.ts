// What a run shows besides its winners: moves, measures and payoffs.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replay } from '../../../src/core/log.js';
import { hog, pig } from '../../../src/entries/index.js';
import {
  analyse,
  holdAt,
  keepPace,
  mergeResults,
  optimal,
  pigLevels,
  randomPlay,
  simulate,
  simulatedGame,
  tournament,
  treeSearch,
} from '../../../src/entries/lab.js';
import { expectRefusal, fixture } from '../../helpers.js';
import { tableGame } from '../analyse/small-games.js';
import { holdingAt, myPig } from '../my-pig.js';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const instant = tableGame(1, [{ seat: 0, actions: [['w0']] }]);

/** A run in which game `i` measures `values[i]`. */
const measuring = (values, firstGame = 0, end = values.length) =>
  simulate(instant, [randomPlay], {
    games: end - firstGame,
    firstGame,
    seed: 1,
    measures: { value: ({ index }) => values[index] },
  });

test.each([
  [myPig({ target: 20 }), holdingAt(9)],
  [pig({ target: 20 }), holdAt(9)],
])('onMove sees what a replay does, and changes no game', (rules, strategy) => {
  const [seats, options] = [[strategy, strategy], { games: 3, seed: 1 }];
  const seen = [];
  const result = simulate(rules, seats, { ...options, onMove: (move) => seen.push(move) });
  expect(result).toEqual(simulate(rules, seats, options));
  const replayed = [0, 1, 2].flatMap((index) => {
    const steps = [...replay(simulatedGame(rules, seats, { seed: 1, index }))];
    return steps.slice(1).map(({ move: { action }, state: after, events }, i) => ({
      index,
      before: steps[i].state,
      action,
      after,
      events,
    }));
  });
  expect(seen).toEqual(replayed);
});

describe('a measure', () => {
  test('has a mean, an interval and a histogram', () => {
    const { count, mean, interval, histogram, binWidth } = measuring([5, -1, 5, -0, 2.5]).measures
      .value;
    expect([count, mean, binWidth]).toEqual([5, 2.3, 0]);
    expect(histogram).toEqual([
      [-1, 1],
      [0, 1],
      [2.5, 1],
      [5, 2],
    ]);
    // The sample's variance is 7.7.
    const error = 1.959964 * Math.sqrt(7.7 / 5);
    expect(interval).toEqual([expect.closeTo(2.3 - error, 5), expect.closeTo(2.3 + error, 5)]);
  });

  test('keeps a small spread around a large mean', () => {
    const { interval } = measuring([1e12 - 1, 1e12 + 1]).measures.value;
    expect(interval[1] - 1e12).toBeCloseTo(1.96, 3);
  });

  test('puts more than 200 values in the narrowest bins that will do', () => {
    const upTo = (length) => measuring(Array.from({ length }, (_, i) => i - 100)).measures.value;
    expect(upTo(200).binWidth).toBe(0);
    const { histogram, binWidth, mean } = upTo(401);
    expect([binWidth, histogram[0], histogram.at(-1), mean]).toEqual([4, [-100, 4], [300, 1], 100]);
  });

  test('is taken only of finished games', () => {
    const run = (maxMoves) =>
      simulate(pig(), [holdAt(20), keepPace], {
        games: 20,
        seed: 1,
        maxMoves,
        measures: { moves: ({ moves }) => moves },
      });
    const { unfinished, totalMoves, measures } = run(80);
    expect(unfinished).toBeGreaterThan(0);
    expect(measures.moves.count).toBe(20 - unfinished);
    expect(measures.moves.mean * measures.moves.count).toBeCloseTo(totalMoves - 80 * unfinished);
    expect(run(1).measures.moves).toMatchObject({ count: 0, mean: 0, histogram: [] });
    expect(mergeResults([run(1)])).toEqual(run(1));
  });

  test.each([NaN, Infinity, 1e31, true, '3', undefined])('may not be %s', (bad) => {
    expectRefusal(
      () => measuring([1, bad]),
      'invalid-options',
      /"value" in game 1 must be a number/,
    );
  });

  test.each([{ measures: () => 1 }, { measures: { a: 1 } }, { onMove: 1 }])(
    '%j is refused',
    (bad) => {
      const run = () => simulate(instant, [randomPlay], { games: 1, seed: 1, ...bad });
      expectRefusal(run, 'invalid-options', new RegExp(Object.keys(bad)[0]));
    },
  );
});

describe('payoffs', () => {
  const solitaire = myPig({ rounds: 2 });
  const race = myPig({ target: 20, seats: { min: 1 } });

  test.each([solitaire, race])('have an interval that holds the exact mean', (rules) => {
    const strategies = [holdingAt(10)];
    const [exact] = analyse(rules, { strategies }).values();
    const [
      {
        interval: [low, high],
      },
    ] = simulate(rules, strategies, { games: 2000, seed: 1 }).payoffs;
    expect([low < exact, exact < high, high - low < Math.abs(exact) / 10]).toEqual([
      true,
      true,
      true,
    ]);
  });

  test('are by seat, and only where the rules have them', () => {
    const paying = { ...pig({ target: 5 }), payoffs: ({ winner }) => [Number(winner === 0), 7] };
    const { payoffs, winRates } = simulate(paying, [holdAt(5), holdAt(5)], { games: 40, seed: 1 });
    expect(payoffs.map(({ mean }) => mean)).toEqual([winRates[0], 7]);
    expect(simulate(solitaire, [randomPlay, randomPlay], { games: 1, seed: 1 })).not.toHaveProperty(
      'payoffs',
    );
  });

  test('rank a tournament, and a seat that never finishes pays for every turn', () => {
    const entrants = { stalling: () => 'hold', timid: holdingAt(2), bold: holdingAt(20) };
    const { standings, matches } = tournament(race, entrants, {
      seats: 1,
      games: 100,
      maxMoves: 60,
    });
    expect(standings.map(({ name }) => name)).toEqual(['bold', 'timid', 'stalling']);
    expect([standings[2].payoff, matches[0].payoffs]).toEqual([-60, [-60]]);
  });

  test('must be a number for each seat', () => {
    const run = () =>
      simulate({ ...instant, payoffs: () => [1, 2] }, [randomPlay], { games: 1, seed: 1 });
    expectRefusal(run, 'invalid-options', /"payoffs" returns must be a list of 1/);
  });
});

describe('mergeResults', () => {
  const part = (
    firstGame,
    games,
    rules = myPig({ rounds: 2 }),
    measures = { moves: ({ moves }) => moves },
  ) => simulate(rules, [holdingAt(10)], { games, firstGame, seed: 1, measures });

  test('gives the identical measure, however a run is split', () => {
    const value = fc.oneof(
      fc.double({ min: -1e30, max: 1e30, noNaN: true }),
      fc.integer(),
      fc.nat(300).map((n) => n / 7),
    );
    const lists = fc.constantFrom(3, 250).chain((minLength) => fc.array(value, { minLength }));
    fc.assert(
      fc.property(lists, fc.nat(), (values, cut) => {
        const at = 1 + (cut % (values.length - 1));
        const parts = throughJson([measuring(values, at), measuring(values, 0, at)]);
        expect(mergeResults(parts)).toEqual(measuring(values));
      }),
      { numRuns: 12 },
    );
  });

  test('and so when a long run has put its values in bins on the way', () => {
    const values = Array.from({ length: 12_000 }, (_, i) => i * Math.sin(i));
    expect(mergeResults([measuring(values, 0, 300), measuring(values, 300)])).toEqual(
      measuring(values),
    );
  });

  test('gives the identical payoffs', () => {
    expect(mergeResults(throughJson([part(7, 23), part(0, 7)]))).toEqual(part(0, 30));
  });

  test('refuses other measures, payoffs or turns', () => {
    const refuses = (first, other, message) =>
      expectRefusal(() => mergeResults([first, other]), 'invalid-options', message);
    const rules = myPig({ rounds: 2 });
    refuses(part(0, 2), part(2, 2, rules, { turns: () => 1 }), /what they measure/);
    refuses(part(0, 2), part(2, 2, { ...rules, payoffs: () => [1] }), /rules.*code/);
    refuses(part(0, 2), part(2, 2, myPig({ rounds: 2 }, 5)), /rules.*code/);
    const ofPig = (payoffs, firstGame) =>
      simulate({ ...pig(), payoffs }, [holdAt(9), holdAt(9)], { games: 1, seed: 1, firstGame });
    refuses(
      ofPig(({ scores }) => scores, 0),
      ofPig(() => [0, 0], 1),
      /rules.*code/,
    );
  });

  test.each([
    (result) => result.payoffs.push(result.payoffs[0]),
    (result) => (result.payoffs = null),
    (result) => result.measures.moves.histogram.pop(),
    (result) => (result.measures.moves.sums = ['1,2']),
    (result) => (result.measures.moves.sums[1] = '9'.repeat(1000)),
    (result) => (result.run.strategies = [1]),
  ])('refuses the damaged result %#', (damage) => {
    const result = throughJson(part(0, 5));
    damage(result);
    expectRefusal(() => mergeResults([result]), 'invalid-options', /Result 0/);
  });

  test.each([
    ['policies', pig(), [holdAt(20), keepPace]],
    ['levels', pig({ target: 20 }), [pigLevels.easy, optimal]],
    ['random', hog(), [randomPlay, randomPlay]],
    [
      'search',
      pig({ target: 20 }),
      [treeSearch({ rollouts: 9 }), treeSearch({ rollouts: 9, playout: randomPlay })],
    ],
  ])('joins the first release’s "%s" to a new part', (name, rules, seats) => {
    const stored = JSON.parse(fixture('results-v1.json'))[name];
    const added = simulate(rules, seats, { games: 2, seed: 1, firstGame: 10 });
    expect(mergeResults([stored, added])).toEqual(simulate(rules, seats, { games: 12, seed: 1 }));
  });
});
