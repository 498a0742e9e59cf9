// Games that were once answered wrongly, or that ran out of memory.

import { describe, expect, test } from 'vitest';
import { farkle, pig, turnGame } from '../../../src/entries/index.js';
import { analyse, groupThrows, loadAnalysis, saveAnalysis } from '../../../src/entries/lab.js';
import { expectRefusal, refusal, slowTest } from '../../helpers.js';
import { myPig } from '../turns/small-turns.js';

const holdFrom = (points) => ({
  actions: ({ total }) => (total >= points ? ['hold'] : ['roll', 'hold']),
});
const oneThrow = (dice, score, hooks) =>
  turnGame({
    id: 'one-throw',
    rounds: 1,
    turn: {
      start: 0,
      actions: () => ['roll'],
      dice: () => dice,
      apply: (_turn, _action, faces) => ({ result: score(faces) }),
      ...hooks,
    },
  });
const sum = (faces) => faces.reduce((a, b) => a + b);
const bySolver = [
  ['turns', () => ({})],
  ['general', ({ model }) => ({ model: { ...model, turns: undefined } })],
];

describe.each(bySolver)('the %s solver', (_, optionsOf) => {
  const solved = (rules, more) => analyse(rules, { ...optionsOf(rules), ...more });

  test('keeps a score that a strategy reads', () => {
    const strategy = ({ scores, current }) =>
      current.total >= (scores[0] < 50 ? 20 : 10) ? 'hold' : 'roll';
    const { values } = solved(myPig({ rounds: 10 }), { strategies: [strategy] });
    expect(values()[0]).toBeCloseTo(77.9097788625, 9);
  });

  test('keeps a score that a gain depends on', () => {
    const bank = (result, { score }) => ({
      score: score + result + (score < 100 && score + result >= 100 ? 35 : 0),
    });
    const { values } = solved(myPig({ rounds: 10, bank }, holdFrom(20)));
    expect(values()[0]).toBeCloseTo(93.9180926497, 9);
  });

  test('refuses throws that set aside an order which matters, and names one', () => {
    const throws = () => groupThrows([6, 6]);
    const first = oneThrow([6, 6], ([face]) => face, { throws });
    expectRefusal(() => solved(first), 'invalid-options', /the throw \[\d,\d\]/);
  });

  test('refuses untrue throws of too many dice to list', () => {
    const dice = Array(12).fill(6);
    const grouped = groupThrows(dice, sum);
    const even = grouped.map(({ faces }) => ({ faces, chance: 1 / grouped.length }));
    expect(solved(oneThrow(dice, sum, { throws: () => grouped })).values()[0]).toBeCloseTo(42, 9);
    expectRefusal(
      () => solved(oneThrow(dice, sum, { throws: () => even })),
      'invalid-options',
      /about/,
    );
    const lowest = (faces) => Math.min(...faces);
    expectRefusal(
      () => solved(oneThrow(dice, lowest, { throws: () => grouped })),
      'invalid-options',
      /throws/,
    );
  });

  test('takes throws that lead to other states with the same future', () => {
    const unsorted = oneThrow([], sum, {
      start: [],
      dice: (faces) => (faces.length ? [] : [6, 6, 6]),
      apply: (kept, _action, faces) =>
        kept.length ? { result: Math.max(...kept) } : { next: faces },
      throws: () => groupThrows([6, 6, 6]),
    });
    expect(solved(unsorted).values()[0]).toBeCloseTo(119 / 24, 12);
  });

  test('refuses Twins with its throws grouped by sum', () => {
    const twins = (hooks) =>
      myPig(
        { target: 12 },
        {
          dice: (_turn, action) => (action === 'roll' ? [6, 6] : []),
          apply: ({ total }, action, [a, b]) =>
            action === 'hold' || a === b
              ? { result: action === 'hold' ? total : 0 }
              : { next: { total: total + Math.max(a, b) } },
          ...hooks,
        },
      );
    const [bySum, sorted] = [groupThrows([6, 6], sum), groupThrows([6, 6])];
    expectRefusal(() => solved(twins({ throws: () => bySum })), 'invalid-options', /throws/);
    expect(solved(twins({ throws: () => sorted })).winChances()[0]).toBeCloseTo(
      analyse(twins()).winChances()[0],
      12,
    );
  });

  test('gives nobody a game in which both can be sure of a tie', () => {
    const rules = myPig(
      { target: 1, ending: 'equal-turns' },
      {
        actions: ({ total }) => (total ? ['hold', 'again'] : ['roll']),
        dice: (_turn, action) => (action === 'roll' ? [3] : []),
        apply: ({ total }, action, [face = 0]) =>
          action === 'hold' ? { result: total } : { next: { total: face } },
      },
    );
    expect(solved(rules).winChances()).toEqual([0, 0]);
  });

  test('refuses an analysis once a move that it did not play has changed', () => {
    const game = (bold) =>
      oneThrow([], sum, {
        actions: () => ['safe', 'bold'],
        apply: (_turn, action) => ({ result: action === 'safe' ? 2 : bold }),
      });
    const bytes = saveAnalysis(solved(game(1)));
    expectRefusal(() => loadAnalysis(bytes, game(100), optionsOf(game(100))), 'invalid-save');
  });
});

test('an analysis is refused whatever the score at which a bank has changed', () => {
  const game = (at) =>
    myPig({
      target: 30,
      bank: (result, { score }) => ({ score: score + (score === at ? 2 : 1) * result }),
    });
  const bytes = saveAnalysis(analyse(game(-1)));
  for (let at = 2; at < 28; at++)
    expectRefusal(() => loadAnalysis(bytes, game(at)), 'invalid-save');
});

test('a strategy that counts the rounds of a race is refused by that name', () => {
  const holding = (points) => (state) => (state.current.total >= points(state) ? 'hold' : 'roll');
  const strategies = [
    holding(({ roundsPlayed }) => (roundsPlayed < 5 ? 4 : 20)),
    holding(() => 10),
  ];
  expectRefusal(
    () => analyse(myPig({ target: 40 }), { strategies, maxPositions: 20_000 }),
    'limit-exceeded',
    /seat 0 reads.*"roundsPlayed"/,
  );
});

test('a tie past the target keeps its score, where a loss could end under the target', () => {
  const bank = (result, { score }) => ({ score: Math.min(9, Math.max(0, score + result)) });
  const rules = myPig(
    { target: 3, ending: 'equal-turns', bank },
    {
      actions: () => ['roll'],
      apply: (_turn, _action, [face]) => ({ result: [-2, -1, 2, 2, 2, 3][face - 1] }),
    },
  );
  const model = { positionKey: ({ turn, scores }) => `${turn} ${scores}` };
  expect(analyse(rules).winChances()[0]).toBeCloseTo(analyse(rules, { model }).winChances()[0], 9);
});

test.each([farkle({ target: 20_000 }), pig({ overshoot: 'busts' })])(
  'a built-in game that is too large gets no advice about our model: $id',
  (rules) => {
    const { message, data } = refusal(() => analyse(rules, { seats: 3, maxPositions: 1000 }));
    expect(message).toMatch(/Lower the target/);
    expect(`${message} ${data.hook}`).not.toMatch(/positionKey|candidates/);
  },
);

describe('what keeps growing is named before memory runs out', () => {
  const listing = (hooks) =>
    oneThrow([6], sum, {
      start: { faces: [] },
      apply: ({ faces }, _action, [face]) =>
        face === 6 ? { next: { faces: [...faces, face] } } : { result: sum([...faces, face]) },
      ...hooks,
    });
  const missing = (goal) =>
    myPig(
      {
        ...goal,
        seats: { min: 1 },
        card: { misses: [] },
        bank: (face, { score, card }) =>
          face > 1 ? { score: score + face } : { score, card: { misses: [...card.misses, score] } },
      },
      { actions: () => ['roll'], apply: (_turn, _action, [face]) => ({ result: face }) },
    );

  slowTest.each([
    ['faces', listing()],
    ['faces', listing({ positionKey: ({ faces }) => faces.length })],
    ['card.misses', missing({ target: 1 })],
    ['card.misses', missing({ rounds: 200 })],
  ])('%s', (field, rules) => {
    expect(refusal(() => analyse(rules))).toMatchObject({
      code: 'limit-exceeded',
      data: { field },
    });
  });

  test('a list that doubles', () => {
    const apply = ({ faces }, _action, [face]) =>
      face === 6 ? { next: { faces: [...faces, ...faces, face] } } : { result: 0 };
    expect(refusal(() => analyse(listing({ apply }))).data.field).toBe('faces');
  });
});

test('a turn with too many throws is refused from an estimate, with the one cure', () => {
  let moves = 0;
  const rules = myPig(
    { target: 2000 },
    {
      dice: (_turn, action) => (action === 'roll' ? Array(6).fill(6) : []),
      apply: ({ total }, action, faces) =>
        (moves++, action === 'hold')
          ? { result: total }
          : { next: { total: total + sum(faces.map((face) => face ** 3)) } },
    },
  );
  expectRefusal(() => analyse(rules), 'limit-exceeded', /about [\d,]+ throws.*"total".*kinds/);
  expect(moves).toBeLessThan(500_000);
});
