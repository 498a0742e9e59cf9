import { expect, test } from 'vitest';
import { hog, pig } from '../../../src/entries/index.js';
import { outcomes } from '../../../src/entries/lab.js';
import { expectRefusal, refusal } from '../../helpers.js';

const rules = pig();
const { state } = rules.start(2);

test('each throw is an outcome, and an action with no dice has one', () => {
  expect(outcomes(rules, state, 'roll', { model: {} })).toEqual(
    [1, 2, 3, 4, 5, 6].map((face) => ({
      chance: 1 / 6,
      faces: [face],
      ...rules.apply(state, 'roll', [face]),
    })),
  );
  expect(outcomes(rules, state, 'hold')).toMatchObject([{ chance: 1, faces: [] }]);
});

test('rules that sort their faces spoil no throw', () => {
  const apply = (state, _, faces) => (faces.sort(), { state, events: [] });
  const found = outcomes({ ...rules, dice: () => [2, 1], apply }, state, 'roll');
  expect(found.map(({ faces }) => `${faces}`)).toEqual(['1,1', '2,1']);
});

test('a built-in model groups the throws of the real rules only', () => {
  const start = hog().start(2).state;
  const found = outcomes(hog(), start, 10);
  expect(found).toHaveLength(42);
  expect(found[0].chance).toBeCloseTo(1 - (5 / 6) ** 10, 12);
  expect(refusal(() => outcomes({ ...hog() }, start, 10))).toMatchObject({
    code: 'limit-exceeded',
    data: { reason: 'too-many-throws', hook: 'throws' },
  });
});

test('bad arguments are refused', () => {
  expectRefusal(() => outcomes(rules, state, 'fold'), 'illegal-action');
  expectRefusal(() => outcomes(rules, { ...state, turn: null }, 'roll'), 'game-over');
  expectRefusal(() => outcomes(rules, { state }, 'roll'), 'invalid-options', /game\.state/);
  expectRefusal(() => outcomes({ ...rules, dice: () => [NaN] }, state, 'roll'), 'invalid-dice');
});
