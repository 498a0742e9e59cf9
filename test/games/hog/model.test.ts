import { expect, test } from 'vitest';
import { hog } from '../../../src/entries/index.js';
import { hogHint } from '../../../src/games/hog/levels.js';
import { pointsThrown } from '../../../src/games/hog/odds.js';
import { analyse, groupThrows } from '../../../src/entries/lab.js';
import { checkRuleset } from '../../../src/entries/testing.js';

test.each([1, 2, 3, 10])('the throws of %i dice have the chances that counting gives', (count) => {
  const rules = hog();
  const throws = rules.model.throws(rules.start(2).state, count);
  const counted = groupThrows(new Array(count).fill(6), pointsThrown);
  expect(throws).toHaveLength(counted.length);
  for (const { faces, chance } of counted) {
    const same = throws.find((other) => pointsThrown(other.faces) === pointsThrown(faces));
    expect(same.chance / chance).toBeCloseTo(1, 12);
  }
});

test('positions too large for a number still have keys of their own', () => {
  const { positionKey } = hog({ target: 1e6 }).model;
  const keyAt = (last) => positionKey({ turn: 1, winner: null, scores: [9, 9, 9, last], left: [] });
  expect(keyAt(2)).not.toBe(keyAt(3));
});

test('the model is true', () => {
  const rules = hog({ target: 12, maxDice: 3 });
  checkRuleset(rules, { runs: 15, maxMoves: 40 });
});

test.each([
  { target: 16, maxDice: 2 },
  { target: 11, maxDice: 8 },
])('the hint equals analyse everywhere with %j', (options) => {
  const rules = hog(options);
  const analysis = analyse(rules);
  const reachable = [...Array(options.target).keys()].filter((score) => score !== 1);
  let worst = 0;
  for (const scores of reachable.flatMap((a) => reachable.map((b) => [a, b]))) {
    const state = { turn: 1, winner: null, scores, left: [] };
    const { action, chances } = hogHint(state, { rules, random: () => 0, quick: true });
    const advice = analysis.advise(state);
    const valueOf = (count) => advice.find((entry) => entry.action === count).value;
    const errors = chances.map((entry) => Math.abs(entry.chance - valueOf(entry.action)));
    worst = Math.max(worst, advice[0].value - valueOf(action), ...errors);
  }
  expect(worst).toBeLessThan(1e-9);
});
