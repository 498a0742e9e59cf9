// Random small games, each with one slip that a user could make. The answer is right, or refused by name.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isGameError, turnGame } from '../../../src/entries/index.js';
import { analyse, groupThrows, loadAnalysis, saveAnalysis } from '../../../src/entries/lab.js';
import { cases } from '../../helpers.js';
import { bruteForce } from '../turns/brute-force.js';

/** Up to three rolls of two dice. `points` has what each of the six throws adds, and 0 is a bust. */
const plans = fc.record({
  goal: fc.constantFrom({ rounds: 3 }, { target: 6 }),
  points: fc
    .array(fc.nat(3), { minLength: 6, maxLength: 6 })
    .map((points) => points.with(5, points[5] || 1)),
  at: fc.integer({ min: 1, max: 5 }),
});

const key = ({ total, rolls }) => `${total} ${rolls}`;

function gameOf({ goal, points }, { turn, ...more } = {}) {
  return turnGame({
    id: 'slip',
    ...goal,
    ...more,
    turn: {
      start: { total: 0, rolls: 0, last: 0 },
      actions: ({ rolls }) => [['roll'], ['roll', 'hold'], ['roll', 'hold'], ['hold']][rolls],
      dice: (_turn, action) => (action === 'roll' ? [2, 3] : []),
      apply({ total, rolls }, action, [a, b]) {
        if (action === 'hold') return { result: total };
        const added = points[3 * a + b - 4];
        return added
          ? { next: { total: total + added, rolls: rolls + 1, last: b } }
          : { result: 0 };
      },
      ...turn,
    },
  });
}

const holding =
  (test) =>
  (state, { rules }) =>
    rules.actions(state).at(test(state) ? -1 : 0);
const doubling =
  (at) =>
  (result, { score }) => ({ score: score + (score === at ? 2 : 1) * result });

/** Each gives the rules with the slip, what a refusal must name, and any strategy. */
const SLIPS = {
  'throws grouped by sum': (plan) => ({
    rules: gameOf(plan, { turn: { throws: () => groupThrows([2, 3], ([a, b]) => a + b) } }),
    names: /throws/,
  }),
  'throws with other chances': (plan) => ({
    rules: gameOf(plan, {
      turn: {
        throws: () =>
          groupThrows([2, 3]).map(({ faces }, i) => ({
            faces,
            chance: i === plan.at ? 2 / 7 : 1 / 7,
          })),
      },
    }),
    names: /throws/,
  }),
  'a key without the rolls': (plan) => ({
    rules: gameOf(plan, { turn: { positionKey: ({ total }) => total } }),
    names: /positionKey/,
  }),
  'a key that overflows': (plan) => ({
    rules: gameOf(plan, {
      turn: { positionKey: ({ total, rolls }) => rolls * (2 + plan.at) + total },
    }),
    names: /positionKey/,
  }),
  'a strategy that reads what the key drops': (plan) => ({
    rules: gameOf(plan, { turn: { positionKey: key } }),
    strategy: holding(({ current }) => current.last === 1 + (plan.at % 3)),
  }),
  'the same, with a promise not to': (plan) => ({
    rules: gameOf(plan, { turn: { positionKey: key } }),
    strategy: Object.assign(
      holding(({ current }) => current.last === 1 + (plan.at % 3)),
      { byPosition: true },
    ),
    names: /positionKey/,
  }),
  'a strategy that reads the score': (plan) => ({
    rules: gameOf(plan),
    strategy: holding(({ scores }) => scores[0] >= plan.at),
  }),
  'a bank that reads the score': (plan) => ({ rules: gameOf(plan, { bank: doubling(plan.at) }) }),
  'an apply that changes its input': (plan) => {
    const { apply } = gameOf(plan).model.turns.turn;
    function changing(turn, action, faces) {
      const step = apply(turn, action, faces);
      if (turn.total === plan.at && step.next) turn.total = step.next.total;
      return step;
    }
    return {
      rules: gameOf(plan, { turn: { apply: changing } }),
      meant: gameOf(plan),
      names: /change the state/,
    };
  },
};

const seatsOf = ({ goal }, first = null) => (goal.rounds ? [first] : [first, null]);
const expected = (rules, strategies) =>
  bruteForce(rules, strategies, (state) =>
    JSON.stringify({ ...state, roundsPlayed: rules.options.rounds && state.roundsPlayed }),
  );

function expectRightOrNamed(ask, right, names) {
  let analysis;
  try {
    analysis = ask();
  } catch (error) {
    if (!isGameError(error) || !names?.test(error.message)) throw error;
    return;
  }
  expect(analysis.values()[0]).toBeCloseTo(right(), 9);
}

describe.each([
  ['turns', () => undefined],
  ['general', ({ model }) => ({ ...model, turns: undefined })],
])('by the %s solver', (_, modelOf) => {
  test.each(Object.keys(SLIPS))('%s', (slip) => {
    fc.assert(
      fc.property(fc.noBias(plans), (plan) => {
        const { rules, meant = rules, strategy, names } = SLIPS[slip](plan);
        const strategies = seatsOf(plan, strategy);
        expectRightOrNamed(
          () => analyse(rules, { strategies, model: modelOf(rules) }),
          () => expected(meant, strategies),
          names,
        );
      }),
      { numRuns: cases(2) },
    );
  });

  test('rules that were altered after their analysis was saved', () => {
    fc.assert(
      fc.property(fc.noBias(plans), fc.boolean(), (plan, isInBank) => {
        const rules = gameOf(plan);
        const points = plan.points.with(plan.at - 1, (plan.points[plan.at - 1] + 1) % 4);
        const altered = isInBank
          ? gameOf(plan, { bank: doubling(plan.at) })
          : gameOf({ ...plan, points });
        const bytes = saveAnalysis(analyse(rules, { model: modelOf(rules) }));
        expectRightOrNamed(
          () => loadAnalysis(bytes, altered, { model: modelOf(altered) }),
          () => expected(altered, seatsOf(plan)),
          /does not fit these rules/,
        );
      }),
      { numRuns: cases(4) },
    );
  });
});
