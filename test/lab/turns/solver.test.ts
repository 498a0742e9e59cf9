import { describe, expect, test } from 'vitest';
import { leave, pig } from '../../../src/entries/index.js';
import { questionOf } from '../../../src/lab/analyse/question.js';
import { solveFrom } from '../../../src/lab/solvers/turns/solve.js';
import { analyse, optimal, solve } from '../../../src/entries/lab.js';
import { TurnAnswers } from '../../../src/lab/solvers/turns/answers.js';
import { checkRuleset } from '../../../src/entries/testing.js';
import { expectRefusal, played, refusal, slowTest } from '../../helpers.js';
import { myPig } from './small-turns.js';

// test/e2e/turns.test.ts and the benchmark have the figures that take longer.
describe('known figures', () => {
  test("a user's Pig to 100", () => {
    expect(analyse(myPig()).winChances()[0]).toBeCloseTo(0.5305927253, 9);
  });

  test('Pig to 100 alone takes the fewest turns', () => {
    expect(analyse(myPig({ seats: { min: 1 } })).values()[0]).toBeCloseTo(-12.545232352, 8);
  });
});

test("advice in the middle of a turn is that of Pig's own solver", () => {
  const rules = pig({ target: 30 });
  const { state } = played(rules, '6 5 h 4 4 h 6 3');
  const advice = analyse(rules).advise(state);
  expect(advice[0].action).toBe(optimal(state, { rules }));
  expect(advice[0].value).toBeCloseTo(solve(rules).winChances(state)[0], 12);
});

test('after somebody leaves, the rest are a smaller game', () => {
  const rules = myPig({ target: 8 });
  const [first, second] = analyse(rules).winChances();
  const { state } = leave(played(rules, '', 3), 'Bo');
  expect(analyse(rules, { seats: 3 }).winChances(state)).toEqual([first, 0, second]);
});

test("a solitaire's strategy plays any seat of a larger game of rounds", () => {
  const rules = myPig(
    { rounds: 3 },
    { candidates: ({ total }) => (total >= 40 ? ['hold'] : ['roll', 'hold']) },
  );
  const { strategy } = analyse(rules);
  const at = (moves) => strategy(played(rules, `1 ${moves}`, 3).state);
  expect([at('6 6 6'), at('6 6 6 3')]).toEqual(['roll', 'hold']);
});

slowTest.each(['last-round', 'equal-turns'])(
  'raising the bound of %s moves the answer by under 1e-9',
  (ending) => {
    const question = questionOf(myPig({ target: 12, ending }), {});
    const [usual, raised] = [undefined, 1e-20].map((negligible) =>
      solveFrom(question, question.start, { negligible }),
    );
    const chance = (solved) =>
      new TurnAnswers(question, solved).prospect(question.start).winChances[0];
    expect(raised.turn.bound).toBeGreaterThan(1.5 * usual.turn.bound);
    expect(chance(usual)).toBeCloseTo(chance(raised), 9);
  },
);

describe('a structure that is untrue of its rules is caught', () => {
  const rules = myPig({ target: 12 });
  const { turns } = rules.model;
  const turnWith = (hooks) => ({ turn: { ...turns.turn, ...hooks } });

  test.each([
    ['target', { target: 11 }],
    ['ending', { ending: 'last-round' }],
    ['bank', { bank: (result, { score }) => ({ score: score + 2 * result }) }],
    ['dice', turnWith({ dice: (_, action) => (action === 'roll' ? [5] : []) })],
    ['actions', turnWith({ actions: ({ total }) => (total ? ['roll', 'hold'] : ['roll']) })],
    [
      'apply',
      turnWith({
        apply: (state, action, [face]) => turns.turn.apply(state, action, [face === 2 ? 1 : face]),
      }),
    ],
    ['positionKey', turnWith({ positionKey: ({ total }) => total >> 1 })],
    ['throws', turnWith({ throws: () => [{ faces: [1], chance: 0.5 }] })],
    ['turnOf', { turnOf: () => ({ total: 0 }) }],
  ])('in its %s', (_, lie) => {
    const error = refusal(() =>
      analyse(rules, { model: { ...rules.model, turns: { ...turns, ...lie } } }),
    );
    expect(error.message).toMatch(/turns|throws/);
  });

  test('checkRuleset finds throws that add up, but to other odds', () => {
    const throws = () => [1, 6].map((face) => ({ faces: [face], chance: 0.5 }));
    expect(() => checkRuleset(myPig({ target: 12 }, { throws }), { runs: 3 })).toThrow(/throws/);
  });
});

test('a game that is too large is refused from an estimate', () => {
  let moves = 0;
  const { apply } = myPig().model.turns.turn;
  const rules = myPig({ target: 1e6 }, { apply: (...move) => (moves++, apply(...move)) });
  expectRefusal(() => analyse(rules), 'limit-exceeded', /standings.*turnPlanner/);
  expect(moves).toBeLessThan(50_000);
});

test('a score with no floor is named, and is solved once it has one', () => {
  const apply = ({ total }, action, [face]) =>
    action === 'hold' || face === 1
      ? { result: face === 1 ? -5 : total }
      : { next: { total: total + face } };
  expectRefusal(() => analyse(myPig({ target: 30 }, { apply })), 'limit-exceeded', /fall.*bank/);
  const bank = (result, { score }) => ({ score: Math.max(0, score + result) });
  expect(analyse(myPig({ target: 30, bank }, { apply })).positions).toBe(900);
});

test('progress never goes back, and ends at the total', () => {
  const calls = [];
  analyse(myPig({ target: 30 }), { onProgress: (done, total) => calls.push(done / total) });
  expect(calls.length).toBeGreaterThan(10);
  expect([calls, calls.at(-1)]).toEqual([calls.toSorted((a, b) => a - b), 1]);
});
