import { describe, expect, test } from 'vitest';
import { createGame, farkle, hog, pig, race, turnGame } from '../../../src/entries/index.js';
import {
  analyse,
  decide,
  evaluate,
  holdAt,
  mergeResults,
  outcomes,
  randomPlay,
  simulate,
  simulateAsync,
  simulatedGame,
  tournament,
  treeSearch,
} from '../../../src/entries/lab.js';
import { expectRefusal, refusal } from '../../helpers.js';

const near = (chances) => chances.map((chance) => expect.closeTo(chance, 10));
const players = ['Ada', 'Bo'];

/** First to 10, with a die of 4 or 6 sides. */
const dash = {
  id: 'dash',
  options: {},
  seats: { min: 2, max: 2, order: 'given' },
  start: () => ({ state: { turn: 0, winner: null, scores: [0, 0], goal: 10 }, events: [] }),
  actions: () => [4, 6],
  dice: (_, sides) => [sides],
  apply: (state, _, [face]) => ({ state: add([...state.scores], state, face), events: [] }),
  ranks: ({ scores }) => scores.map((score) => (score < Math.max(...scores) ? 2 : 1)),
};
function add(scores, { turn, goal }, face) {
  const won = (scores[turn] += face) >= goal;
  return { turn: won ? null : 1 - turn, winner: won ? turn : null, scores, goal: goal + 0 };
}

describe('broken rules', () => {
  test.each([
    ['always', () => true],
    ['only in a winning move', ({ scores, turn }, face) => scores[turn] + face >= 10],
  ])('an apply that changes its state %s is refused, and spoils nothing', (_, when) => {
    const apply = (state, _, [face]) => ({
      state: add(when(state, face) ? state.scores : [...state.scores], state, face),
      events: [],
    });
    const rules = { ...dash, apply };
    const from = { ...dash.start().state, scores: [5, 0] };
    const game = createGame(rules, { players });
    for (const use of [
      () => analyse(rules),
      () => analyse(rules, { from }),
      () => outcomes(rules, from, 6),
      () => decide(game, treeSearch()),
    ])
      expectRefusal(use, 'invalid-options', /change the state/);
    expect([from.scores, game.state.scores].join(' ')).toBe('5,0 0,0');
  });

  test('a bare state is named', () => {
    const rules = { ...dash, apply: (...args) => dash.apply(...args).state };
    const run = (rules) => simulate(rules, [randomPlay, randomPlay], { games: 1, seed: 1 });
    for (const use of [
      () => analyse(rules),
      () => outcomes(rules, dash.start().state, 6),
      () => run(rules),
      () => decide(createGame(rules, { players }), treeSearch()),
    ])
      expectRefusal(use, 'invalid-options', /"apply" returns must be \{ state, events \}/);
    for (const use of [analyse, run])
      expectRefusal(
        () => use({ ...dash, start: () => dash.start().state }),
        'invalid-options',
        /"start"/,
      );
  });

  test.each([0, 1])('treeSearch names a lack of actions for seat %i', (stuck) => {
    const rules = { ...dash, actions: ({ turn }) => (turn === stuck ? [] : [4, 6]) };
    const search = () => treeSearch()(dash.start().state, { rules, random: () => 0.5 });
    expectRefusal(search, 'invalid-options', /no action/);
  });
});

describe("a caller's state", () => {
  const questions = (rules, state) => {
    const { winChances, advise } = analyse(rules);
    return [() => analyse(rules, { from: state }), () => winChances(state), () => advise(state)];
  };

  test.each([
    ['scores', pig({ target: 5 }), 'roll'],
    ['left', pig({ target: 5 }), 'roll'],
    ['turnTotal', pig({ target: 5 }), 'roll'],
    ['ones', race({ target: 5 }), 'roll'],
    ['goal', dash, 6],
  ])('that lacks %s is told so', (field, rules, action) => {
    const state = { ...rules.start(2).state, [field]: undefined };
    for (const use of [...questions(rules, state), () => outcomes(rules, state, action)])
      expectRefusal(use, 'invalid-options', new RegExp(`lacks "${field}"`));
  });

  test.each([
    [pig, { scores: [1, 7] }],
    [pig, { scores: [2, -1] }],
    [pig, { scores: [0.5, 0] }],
    [pig, { turnTotal: -1 }],
    [hog, { scores: [1, 7] }],
    [race, { scores: [1, 7] }],
    [race, { ones: [3, 0] }],
  ])('is not taken for another that shares its key (%#)', (make, fields) => {
    const rules = make({ target: 6 });
    for (const use of questions(rules, { ...rules.start(2).state, ...fields }))
      expect(refusal(use).data).toEqual({ reason: 'impossible-state' });
  });
});

describe('built-in models', () => {
  test('equal turns are refused for three seats', () => {
    const rules = farkle({ target: 100, ending: 'equal-turns' });
    expectRefusal(() => analyse(rules, { seats: 3 }), 'unsupported', /no last position.*simulate/);
  });

  test("Hog's serves any strategy", () => {
    const strategies = [({ scores }) => 1 + (scores[1] % 3), null];
    const small = hog({ target: 10, maxDice: 3 });
    expect(analyse(small, { strategies }).winChances()).toEqual(
      near(analyse(small, { strategies, model: {} }).winChances()),
    );
    // Ten dice have too many throws to list, and reach 10 unless one shows a 1.
    const [first] = analyse(hog({ target: 10 }), { strategies: [() => 10, () => 10] }).winChances();
    expect(first).toBeCloseTo(1 / (2 - (5 / 6) ** 10), 10);
  });

  test("an analysis's strategy keeps the model only if it was found with it", () => {
    const rules = pig({ target: 8 });
    const best = analyse(rules);
    const reply = analyse(rules, { strategies: [null, best.strategy] });
    expect(reply.winChances()).toEqual(near(best.winChances()));
    const general = analyse(rules, { model: { ...rules.model, turns: undefined } });
    expect(reply.positions).toBeLessThanOrEqual(general.positions);

    const counter = ({ throws }) => (throws.length < 2 ? 'roll' : 'hold');
    const { strategy } = analyse(rules, { strategies: [counter, holdAt(4)] });
    expect([best.strategy.byPosition, strategy.byPosition]).toEqual([true, false]);
  });
});

test.each([
  ['rollouts', (other) => treeSearch({ rollouts: other ? 1 : 5 })],
  ['playouts', (other) => treeSearch({ rollouts: 2, playout: holdAt(other ? 2 : 3) })],
  [
    'analyses',
    (other, rules) => analyse(rules, { strategies: [null, holdAt(other ? 2 : 3)] }).strategy,
  ],
])('runs with different %s do not merge', (_, make) => {
  const rules = pig({ target: 6 });
  const run = (other, firstGame) =>
    simulate(rules, [make(other, rules), holdAt(3)], { games: 2, seed: 1, firstGame });
  expect(mergeResults([run(false, 0), run(false, 2)]).games).toBe(4);
  expectRefusal(() => mergeResults([run(false, 0), run(true, 2)]), 'invalid-options', /strategies/);
  expect(refusal(() => evaluate(rules, [make(false, rules), holdAt(3)])).data.reason).toBe(
    'not-a-policy',
  );
});

test.each([
  ['at once', 0],
  ['only long after the moves that are watched', 2000],
])('every path of a simulation refuses a turn that changes its state %s', async (_, quiet) => {
  function spoiling(after) {
    let moves = 0;
    const apply = (turn, _action, [face]) => {
      if (moves++ >= after) turn.total++;
      return { result: face };
    };
    const turn = { start: { total: 0 }, actions: () => ['roll'], dice: () => [6], apply };
    return turnGame({ id: 'spoiling', target: 20, turn });
  }
  const seated = [randomPlay, randomPlay];
  const options = { games: 400, seed: 1 };
  for (const run of [
    () => simulate(spoiling(quiet), seated, options),
    () => simulateAsync(spoiling(quiet), seated, options),
    () => tournament(spoiling(quiet), { a: randomPlay, b: randomPlay }, options),
    () => simulatedGame(spoiling(0), seated, { seed: 1, index: 0 }),
  ])
    await expect(async () => run()).rejects.toThrow(/change the state/);
});
