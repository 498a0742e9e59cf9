// Fixed strategies in the solver of turns.

import { deserialize, serialize } from 'node:v8';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mix } from '../../../src/core/seed.js';
import { farkle, leave, pig } from '../../../src/entries/index.js';
import {
  analyse,
  evaluate,
  farkleLevels,
  holdAt,
  keepPace,
  loadAnalysis,
  randomPlay,
  saveAnalysis,
} from '../../../src/entries/lab.js';
import { SOURCE } from '../../../src/lab/analyse/analysis.js';
import { samplePlay } from '../../../src/lab/model/sample-play.js';
import { TurnAnswers } from '../../../src/lab/solvers/turns/answers.js';
import { cases, expectRefusal, played, slowTest } from '../../helpers.js';
import { bruteForce } from './brute-force.js';
import { myPig, smallTurnGames } from './small-turns.js';

const near = (numbers) => numbers.map((number) => expect.closeTo(number, 9));
const isByTurns = (analysis) => analysis[SOURCE].answers instanceof TurnAnswers;

const PARTS = {
  turn: ({ current }) => current,
  score: ({ scores, turn }) => scores[turn],
  scores: ({ scores }) => scores,
  cards: ({ cards }) => cards,
  lastRound: ({ lastRound }) => lastRound?.by,
  // It reads the scores in only some states of the turn.
  sometimes: ({ current, scores }) => current === 1 && scores[0],
};

/** Plays by a hash of some parts of the state. */
const readers = fc
  .record({ parts: fc.subarray(Object.keys(PARTS)), salt: fc.nat() })
  .map(({ parts, salt }) => (state, { rules }) => {
    const text = JSON.stringify(parts.map((part) => PARTS[part](state)));
    const actions = rules.actions(state);
    return actions[
      ([...text].reduce((hash, c) => mix(hash ^ c.charCodeAt(0)), salt) >>> 0) % actions.length
    ];
  });

/** With a top score, the general solver needs no key that leaves out a score. */
const TOP = 7;
const wholeKey = (state) => JSON.stringify({ ...state, roundsPlayed: 0 });

function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (error.data?.reason === 'endless-cost') return undefined;
    throw error;
  }
}

test.each([
  [{ target: 4 }, ['fixed']],
  [{ target: 4 }, ['fixed', 'best']],
  [{ target: 3 }, ['random', 'fixed']],
  [{ target: 2 }, ['fixed', 'best', 'random']],
  [{ target: 3, ending: 'equal-turns' }, ['best', 'fixed']],
  [{ target: 2, ending: 'equal-turns' }, ['fixed', 'fixed']],
  [{ target: 3, ending: 'last-round' }, ['best', 'fixed']],
  [{ target: 2, ending: 'last-round' }, ['fixed', 'fixed', 'fixed']],
  [{ rounds: 3 }, ['fixed']],
  [{ rounds: 2 }, ['fixed', 'best']],
])('small games to %j with %j are solved as the general solver solves them', (goal, kinds) => {
  const numRuns = cases(2);
  const seats = kinds.length;
  const players = kinds.map(
    (kind) => ({ fixed: readers, best: fc.constant(null), random: fc.constant(randomPlay) })[kind],
  );
  let taken = 0;
  fc.assert(
    fc.property(smallTurnGames(goal, TOP), fc.tuple(...players), (rules, strategies) => {
      const model = goal.rounds ? {} : { positionKey: wholeKey };
      const [fast, general] = [undefined, model].map((model) =>
        attempt(() => analyse(rules, { strategies, model })),
      );
      expect(fast === undefined).toBe(general === undefined);
      if (!fast || !isByTurns(fast)) return;
      taken++;
      const loaded = loadAnalysis(saveAnalysis(fast), rules, { strategies });
      // Seats that play best may settle a tie between others in several ways.
      const own = (values) => (kinds.includes('best') ? [values[kinds.indexOf('best')]] : values);
      for (const { before } of samplePlay(rules, seats, rules.start(seats).state, 8)) {
        const values = attempt(() => fast.values(before));
        if (!values) continue;
        expect(own(values)).toEqual(near(own(general.values(before))));
        expect(loaded.values(before)).toEqual(near(values));
        if (seats > 2 || kinds[before.turn] === 'best') continue;
        const worths = (analysis) =>
          analysis.advise(before).map(({ value }) => Math.max(value, -1e9));
        expect(worths(fast)).toEqual(near(worths(general)));
      }
    }),
    { numRuns },
  );
  expect(taken).toBeGreaterThan(numRuns / 4);
});

test('a tie past the target is played with its own scores, however high', () => {
  const rules = myPig(
    { target: 2, ending: 'equal-turns' },
    {
      actions: () => [2, 3],
      dice: (_, sides) => [sides],
      apply: (_turn, _sides, [face]) => ({ result: face }),
    },
  );
  const strategies = [
    ({ scores }) => (scores[0] % 3 ? 2 : 3),
    ({ scores }) => (scores[1] < 5 ? 2 : 3),
  ];
  const analysis = analyse(rules, { strategies });
  expect(isByTurns(analysis)).toBe(true);
  expect(analysis.winChances()[0]).toBeCloseTo(
    bruteForce(rules, strategies, wholeKey, ({ scores }) => scores[0] > 90),
    9,
  );
});

test("a head-to-head in Pig is that of Pig's own solver", () => {
  const [rules, strategies] = [pig({ target: 50 }), [keepPace, holdAt(20)]];
  expect(analyse(rules, { strategies }).winChances()).toEqual(
    near(evaluate(rules, strategies).winChances),
  );
});

slowTest("Farkle's normal against its best response, and the same with no promise", () => {
  const rules = farkle({ target: 1000 });
  for (const strategy of [farkleLevels.normal, (...args) => farkleLevels.normal(...args)])
    expect(analyse(rules, { strategies: [strategy, null] }).winChances()[0]).toBeCloseTo(
      0.5296002183,
      9,
    );
});

test('a strategy that may never stop needs no bound', () => {
  const [own, ours] = [myPig({ target: 20 }), pig({ target: 20 })];
  const model = { ...ours.model, turns: undefined };
  for (const strategy of [randomPlay, () => 'roll']) {
    const strategies = [strategy, null];
    expect(analyse(own, { strategies }).winChances()).toEqual(
      near(analyse(ours, { strategies, model }).winChances()),
    );
  }
});

test('a strategy is not blamed for a standing that its play never reaches', () => {
  const rules = myPig({ target: 12 });
  const holding = ({ current }) => (current.total >= 6 ? 'hold' : 'roll');
  const knowing = (state) =>
    state.scores[0] > 0 && state.scores[0] < 6 ? 'unknown' : holding(state);
  expect(analyse(rules, { strategies: [knowing, null] }).winChances()).toEqual(
    near(analyse(rules, { strategies: [holding, null] }).winChances()),
  );
});

test('a strategy may clone its state, and keeps its seat when another leaves', () => {
  const rules = pig({ target: 8 });
  const cloning = (state) => (structuredClone(state).turnTotal >= 3 ? 'hold' : 'roll');
  const [first, second] = analyse(rules, { strategies: [null, cloning] }).winChances();
  const { state } = leave(played(rules, '', 3), 'Bo');
  expect(analyse(rules, { strategies: [null, holdAt(9), cloning] }).winChances(state)).toEqual(
    near([first, 0, second]),
  );
});

test('too much asking is refused from an estimate', () => {
  let asked = 0;
  const strategy = ({ scores, current }) => (
    asked++,
    current.total >= 300 + scores[1] ? 'hold' : 'roll'
  );
  expectRefusal(
    () => analyse(myPig({ target: 900 }), { strategies: [strategy, null] }),
    'limit-exceeded',
    /asked/,
  );
  expect(asked).toBeLessThan(1_000_000);
});

describe('however a strategy comes at the scores, they count', () => {
  const rules = myPig({ target: 12 });
  const plain = ({ scores, current }) =>
    current.total >= (scores[0] < scores[1] ? 8 : 3) ? 'hold' : 'roll';
  const against = (strategy, more) =>
    analyse(rules, { strategies: [strategy, null], ...more }).winChances();
  const seen = new WeakMap();
  function remembering({ scores, current }) {
    if (!seen.has(scores)) seen.set(scores, [...scores]);
    return plain({ scores: seen.get(scores), current });
  }

  test.each([
    ['a cache of each list', remembering],
    ['a spread', (state) => plain({ ...state })],
    ['JSON', (state) => plain(JSON.parse(JSON.stringify(state)))],
    ['a clone', (state) => plain(deserialize(serialize(state)))],
  ])('%s', (_, strategy) => {
    expect(against(strategy)).toEqual(near(against(plain)));
  });

  test('and a copy that heeds the round is refused', () => {
    const heeding = (state) => ({ ...state }).roundsPlayed === 2 ? 'hold' : plain(state);
    expectRefusal(() => against(heeding, { maxPositions: 5000 }), 'limit-exceeded', /roundsPlayed/);
  });
});

test('a draw is shared with a seat that has left, as the general solver shares it', () => {
  const rules = myPig(
    { rounds: 1 },
    {
      actions: () => ['safe', 'bold'],
      dice: (_turn, action) => (action === 'bold' ? [5] : []),
      apply: (_turn, action, [face]) => ({ result: action === 'safe' ? 1 : face > 3 ? 2 : 0 }),
    },
  );
  const state = { ...rules.start(3).state, turn: 2, scores: [1, 0, 0], left: [1] };
  for (const strategies of [
    [null, null, null],
    [randomPlay, null, null],
  ])
    expect(analyse(rules, { strategies }).advise(state)[0]).toMatchObject({
      action: 'bold',
      value: expect.closeTo(0.4, 9),
    });
});
