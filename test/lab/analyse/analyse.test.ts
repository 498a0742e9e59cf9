import { describe, expect, test } from 'vitest';
import { createGame, hog, pig } from '../../../src/entries/index.js';
import {
  analyse,
  bestResponse,
  decide,
  evaluate,
  holdAt,
  keepPace,
  randomPlay,
  simulate,
  solve,
  treeSearch,
} from '../../../src/entries/lab.js';
import { expectRefusal, played, refusal } from '../../helpers.js';
import { tableGame } from './small-games.js';

const near = (chances) => chances.map((chance) => expect.closeTo(chance, 10));
const rules = pig({ target: 10 });
const { state: start } = rules.start(2);
const positionKey = ({ turn, scores, turnTotal }) => `${turn} ${scores} ${turnTotal}`;
const candidates = ({ turn, scores, turnTotal }) =>
  scores[turn] + turnTotal >= 10 ? ['hold'] : ['roll', 'hold'];
const twoThrows = (state) => (state.throws.length < 2 ? candidates(state)[0] : 'hold');

describe('known answers', () => {
  test('Piglet to 2, with three seats', () => {
    const analysis = analyse(pig({ variant: 'piglet', target: 2 }), { seats: 3 });
    expect(analysis.winChances()).toEqual(near([16 / 37, 12 / 37, 9 / 37]));
    expect([analysis.positions, analysis.gap]).toEqual([8, 0]);
  });

  test('one call gives best play, a best response and a head-to-head', () => {
    const first = (strategies) => analyse(rules, { strategies }).winChances()[0];
    expect(
      [
        [null, null],
        [null, holdAt(4)],
        [keepPace, holdAt(4)],
      ].map(first),
    ).toEqual(
      near([
        solve(rules).winChances(start)[0],
        bestResponse(rules, holdAt(4)).winChances(start)[0],
        evaluate(rules, [keepPace, holdAt(4)]).winChances[0],
      ]),
    );
  });

  test('from a position, whose seats it counts', () => {
    const from = played(rules, '4 h 5 h 3', 3).state;
    const analysis = analyse(rules, { from });
    expect(analysis.winChances()).toEqual(near(analyse(rules, { seats: 3 }).winChances(from)));
    expect(analyse(rules, { from: played(rules, '6 6 h').state }).winChances()).toEqual([1, 0]);
  });

  test('a strategy that counts its throws is not given the built-in key', () => {
    const strategies = [twoThrows, holdAt(4)];
    const [low, high] = simulate(rules, strategies, { games: 20_000, seed: 1 }).intervals[0];
    const [chance] = analyse(rules, { strategies }).winChances();
    expect([low < chance, chance < high]).toEqual([true, true]);
    const { data } = refusal(() => analyse(rules, { strategies, model: { positionKey } }));
    expect(data).toMatchObject({ reason: 'untrue-model', hook: 'positionKey' });
  });

  test('randomPlay is not held to the candidates', () => {
    const game = tableGame(1, [{ seat: 0, actions: [['w0'], ['w0', 'draw'], ['draw']] }]);
    const options = { model: { candidates: () => [2] } };
    expect(analyse(game, { ...options, strategies: [randomPlay] }).winChances()).toEqual([0.5]);
    expect(analyse(game, options).winChances()).toEqual([0]);
  });
});

describe('circles', () => {
  const firstMove = (gamble) => {
    const game = tableGame(2, [{ seat: 0, actions: [[0], gamble] }]);
    const analysis = analyse(game);
    return [analysis.strategy(game.stateAt(0)), ...analysis.winChances()];
  };

  test('a seat stalls only when that beats playing on', () => {
    expect(firstMove(['w0', 'w1', 'w1'])).toEqual([0, 0, 0]);
    expect(firstMove(['w0', 'w1'])).toEqual([1, 0.5, 0.5]);
    expect(firstMove(['w0'])).toEqual([1, 1, 0]);
  });

  test('a seat that is ahead does not let the other stall', () => {
    const table = [
      { seat: 1, actions: [[1], ['w0', 'w1', 'w1']] },
      { seat: 0, actions: [[0], ['w0', 'w1', 'w1']] },
    ];
    const analysis = analyse(tableGame(2, table));
    expect(analysis.strategy(tableGame(2, table).stateAt(0))).toBe(1);
    expect(analysis.winChances()).toEqual(near([1 / 3, 2 / 3]));
  });

  test('a circle that is left once in a billion moves is exact', () => {
    const game = tableGame(2, [
      { seat: 0, actions: [[1, 'w0', 'w1']] },
      { seat: 1, actions: [[0, 0, 0]] },
    ]);
    const chances = [1 - 4e-9, 1e-9, 3e-9];
    const rare = {
      ...game,
      dice: () => [1000, 1000, 1000],
      apply: (state, action, [a, b, c]) =>
        game.apply(state, action, [a > 1 || b > 1 || c > 4 ? 1 : c === 1 ? 2 : 3]),
    };
    const throws = () => [5, 1, 2].map((face, i) => ({ faces: [1, 1, face], chance: chances[i] }));
    expect(analyse(rare, { model: { throws } }).winChances()).toEqual(near([0.25, 0.75]));
  });

  test('a random walk deeper than the call stack', () => {
    const place = (i) => (i < 0 ? 'w1' : i === 19_999 ? 'w0' : i);
    const table = Array.from({ length: 19_999 }, (_, i) => ({
      seat: 0,
      actions: [[place(i - 1), place(i + 1)]],
    }));
    const game = tableGame(2, table);
    expect(analyse(game).winChances(game.stateAt(4999))).toEqual(near([0.25, 0.75]));
  });

  // Every position leads everywhere, which is too tangled for quick elimination.
  test.each([
    ['soon', 3],
    ['seldom', 300],
  ])('a tangle that is %s left', (_, faces) => {
    const size = 300;
    const table = Array.from({ length: size }, (_, i) => {
      const next = Array.from({ length: faces }, (_, face) => (i * 7 + face * face + 1) % size);
      return { seat: 0, actions: [[i], next] };
    });
    table[0].actions = [['w0', 'w0', 'w1', 1]];
    if (faces === 3) table.forEach(({ actions }, i) => i > 0 && actions[1].push(0));
    expect(analyse(tableGame(2, table)).winChances()).toEqual(near([2 / 3, 1 / 3]));
  });
});

describe('advice', () => {
  test('ranks the actions, as the fast solver does', () => {
    const { state } = played(rules, '2 h 3');
    const { roll, hold } = solve(rules).advise(state);
    expect(analyse(rules).advise(state)).toEqual([
      { action: 'roll', winChances: near([1 - roll, roll]), value: expect.closeTo(roll, 10) },
      { action: 'hold', winChances: near([1 - hold, hold]), value: expect.closeTo(hold, 10) },
    ]);
  });

  test('reaches states that best play never does', () => {
    const analysis = analyse(rules, { model: { positionKey, candidates } });
    const { positions } = analysis;
    const game = played(rules, '6 6 6 6');
    expect(analysis.winChances(game.state)).toEqual([1, 0]);
    expect(decide(game, analysis.strategy)).toBe('hold');
    expect(analysis.positions).toBe(positions + 1);
  });

  test('a question that is refused spoils no later one', () => {
    const model = { positionKey, candidates };
    const from = played(rules, '5 h 5 h').state;
    const analysis = analyse(rules, { from, model, maxPositions: 600 });
    const before = [analysis.positions, analysis.advise(from)];
    expectRefusal(() => analysis.advise(start), 'limit-exceeded');
    expect([analysis.positions, analysis.advise(from)]).toEqual(before);
    const { state } = played(rules, '4 h 5 h');
    expect(analysis.winChances(state)).toEqual(near(analyse(rules).winChances(state)));
  });

  test('is refused for another game', () => {
    const analysis = analyse(rules);
    expectRefusal(() => analysis.advise(played(rules, '6 6 h').state), 'game-over');
    expectRefusal(() => analysis.winChances(rules.start(3).state), 'invalid-players');
    expectRefusal(() => analysis.advise(played(rules, '6')), 'invalid-options', /game\.state/);
    const other = createGame(pig(), { players: ['Ada', 'Bo'] });
    expectRefusal(() => decide(other, analysis.strategy), 'unsupported');
  });
});

test('progress never goes back, and ends at the total', () => {
  const calls = [];
  const { positions } = analyse(pig({ target: 20 }), { onProgress: (...args) => calls.push(args) });
  expect(calls.length).toBeGreaterThan(50);
  expect(calls.filter(([done, total], i) => done > total || done < calls[i - 1]?.[0])).toEqual([]);
  expect(calls.at(-1)).toEqual([2 * positions, 2 * positions]);
});

describe('refusals', () => {
  const own = { ...rules };
  const refused = (...args) => {
    const { code, data } = refusal(() => analyse(...args));
    return [code, data?.reason, data?.hook].join(' ').trim();
  };

  test('a game that is too large names the hook that would help', () => {
    const maxPositions = 2000;
    expect(refused(own, { maxPositions })).toBe('limit-exceeded too-many-positions positionKey');
    expect(refused(own, { maxPositions, model: { positionKey } })).toMatch(/candidates$/);
    expect(refused({ ...hog(), actions: () => [9] })).toBe('limit-exceeded too-many-throws throws');
    const strategies = [null, twoThrows];
    const model = { ...rules.model, turns: undefined };
    expectRefusal(
      () => analyse(rules, { strategies, model, maxPositions }),
      'limit-exceeded',
      /seat 1/,
    );
  });

  test.each([
    ['positionKey', ({ scores, turnTotal }) => `${scores} ${turnTotal}`],
    ['positionKey', ({ turn, scores, turnTotal }) => `${turn} ${scores[turn]} ${turnTotal}`],
    ['positionKey', ({ turn, scores, turnTotal }) => `${turn}${scores.join('')}${turnTotal >> 1}`],
    ['positionKey', () => NaN],
    ['throws', () => [{ faces: [1], chance: 0.9 }]],
    ['throws', () => [{ faces: [7], chance: 1 }]],
    ['throws', () => [2, -1].map((chance) => ({ faces: [1], chance }))],
    ['candidates', () => ['fold']],
    ['candidates', () => []],
  ])('an untrue %s is caught: %s', (hook, fault) => {
    const model = { positionKey, candidates, [hook]: fault };
    expect(refused(own, { model })).toBe(`invalid-options untrue-model ${hook}`);
  });

  test('a strategy that draws, fails or is async is named', () => {
    const sly = (state, { random }) => {
      try {
        return random() < 0.5 ? 'roll' : 'hold';
      } catch {
        return 'hold';
      }
    };
    const against = (strategy) => ({ strategies: [holdAt(3), strategy] });
    expect(refused(rules, against(treeSearch()))).toBe('unsupported random-strategy');
    expect(refused(rules, against(sly))).toBe('unsupported random-strategy');
    expect(
      refused(
        rules,
        against(async () => 'hold'),
      ),
    ).toBe('illegal-action async-strategy');
    expectRefusal(
      () =>
        analyse(
          rules,
          against(() => 'fold'),
        ),
      'illegal-action',
      /seat 1.*"fold"/,
    );
  });

  test('so are bad options and broken rules', () => {
    expectRefusal(() => analyse(rules, { seats: 1 }), 'invalid-players');
    expectRefusal(() => analyse(rules, { seats: 3, strategies: [null, null] }), 'invalid-options');
    expectRefusal(() => analyse(rules, { strategies: [null, 20] }), 'invalid-options', /seat 1/);
    expectRefusal(() => analyse(rules, { model: { key: String } }), 'invalid-options', /"key"/);
    expect(refused({ ...rules, actions: () => [] })).toBe('invalid-options broken-rules');
    expect(refused(tableGame(1, [{ seat: 0, actions: [['w1']] }]))).toMatch(/broken-rules/);
    expect(refused(tableGame(1, [{ seat: 1, actions: [[0]] }]))).toMatch(/broken-rules/);
  });
});
