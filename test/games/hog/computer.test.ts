import { expect, test } from 'vitest';
import { hog } from '../../../src/entries/index.js';
import { hogHint, hogLevels } from '../../../src/games/hog/levels.js';
import { simulate } from '../../../src/entries/lab.js';
import { slowTest } from '../../helpers.js';

const { easy, normal, hard } = hogLevels;
const hintAt = (rules, scores, { left = [], quick = true } = {}) =>
  hogHint({ turn: 0, winner: null, scores, left }, { rules, random: () => 0, quick });

test('the hint has the exact chances of Hog to 100', () => {
  const { action, chances } = hintAt(hog(), [0, 0], { quick: false });
  expect([chances.length, chances[0].action]).toEqual([10, action]);
  expect(chances[0].chance).toBeCloseTo(0.5306649245, 9);
});

test('the end of a long game is exact too, and its start is played for the best mean', () => {
  const rules = hog({ target: 1e6 });
  expect(hintAt(rules, [1e6 - 40, 1e6 - 50])).toEqual(hintAt(hog(), [60, 50]));
  expect(hintAt(rules, [0, 0])).toEqual({ action: 5 });
  expect(hintAt(rules, [1e6 - 2, 0])).toEqual({ action: 1 });
});

test('a quick hint solves only the end of a game, and agrees with the whole solution', () => {
  expect(hintAt(hog(), [0, 0])).toEqual({ action: 5 });
  const rules = hog({ target: 30, maxDice: 100 });
  const [quick] = hintAt(rules, [6, 20]).chances;
  const [whole] = hintAt(rules, [6, 20], { quick: false }).chances;
  expect(quick).toEqual({ action: whole.action, chance: expect.closeTo(whole.chance, 9) });
});

test('chances are given only while two players stay', () => {
  const duel = hintAt(hog(), [60, 90]);
  expect(hintAt(hog(), [60, 5, 90])).toEqual({ action: duel.action });
  expect(hintAt(hog(), [60, 99, 90], { left: [1] })).toEqual(duel);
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
