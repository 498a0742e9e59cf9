import { expect, test } from 'vitest';
import { hog } from '../../../src/entries/index.js';
import { hogHint, hogLevels } from '../../../src/games/hog/levels.js';
import { analyse, simulate } from '../../../src/entries/lab.js';
import { slowTest } from '../../helpers.js';

const { easy, normal, hard } = hogLevels;
const hintAt = (rules, scores, { left = [], quick = true } = {}) =>
  hogHint({ turn: 0, winner: null, scores, left }, { rules, random: () => 0, quick });

test('the hint has the exact chances of Hog to 100, even in chat', () => {
  const { action, chances } = hintAt(hog(), [0, 0]);
  expect([chances.length, chances[0].action]).toEqual([10, action]);
  expect(chances[0].chance).toBeCloseTo(0.5306649245, 9);
});

test('the end of a long game is exact too, and its start is played for the best mean', () => {
  const rules = hog({ target: 1e6 });
  expect(hintAt(rules, [1e6 - 40, 1e6 - 70])).toEqual(hintAt(hog(), [60, 30]));
  expect(hintAt(rules, [0, 0])).toEqual({ action: 5 });
  expect(hintAt(rules, [1e6 - 2, 0])).toEqual({ action: 1 });
});

test.each([1, 4, 100])('with up to %d dice, every chance is that of analyse', (maxDice) => {
  const rules = hog({ target: 11, maxDice });
  const { advise } = analyse(rules);
  for (const scores of [
    [0, 0],
    [2, 10],
    [9, 3],
    [10, 10],
  ]) {
    const { chances } = hintAt(rules, scores);
    for (const { action, value } of advise({ turn: 0, winner: null, scores, left: [] }))
      expect(chances.find((each) => each.action === action).chance).toBeCloseTo(value, 9);
  }
});

test('chances are given only while two players stay', () => {
  const duel = hintAt(hog(), [20, 90]);
  expect(hintAt(hog(), [20, 5, 90])).toEqual({ action: duel.action });
  expect(hintAt(hog(), [20, 99, 90], { left: [1] })).toEqual(duel);
});

test('a hint in chat does not depend on what was solved before', () => {
  const rules = hog({ target: 200 });
  const before = hintAt(rules, [0, 0]);
  expect(hintAt(rules, [0, 0], { quick: false }).chances).toHaveLength(10);
  expect(hintAt(rules, [0, 0])).toEqual(before);
});

slowTest('each level beats the one below, over both seats', () => {
  const wins = (...pair) => simulate(hog(), pair, { games: 500, seed: 1 }).winRates[0];
  expect(wins(normal, easy) - wins(easy, normal)).toBeGreaterThan(0.1);
  expect(wins(hard, normal) - wins(normal, hard)).toBeGreaterThan(0.1);
});

slowTest.each([{ target: 1 }, { maxDice: 1 }, { target: 40, maxDice: 100 }])(
  'every level finishes games with %j',
  (options) => {
    const result = simulate(hog(options), [easy, normal, hard, hard], { games: 3, seed: 1 });
    expect(result.unfinished).toBe(0);
  },
);
