import { expect, test } from 'vitest';
import { farkle } from '../../../src/entries/index.js';
import { analyse, groupThrows, randomPlay } from '../../../src/entries/lab.js';
import { checkRuleset } from '../../../src/entries/testing.js';
import { SIMPLE } from './simple.js';

test('the chances of a bust with one to six dice in simple Farkle', () => {
  const rules = farkle({ scoring: SIMPLE });
  const model = rules.model;
  [2 / 3, 4 / 9, 5 / 18, 17 / 108, 25 / 324, 5 / 162].forEach((expected, i) => {
    const state = { ...rules.start(2).state, diceLeft: i + 1 };
    const busts = model
      .throws(state, 'roll')
      .filter(({ faces }) => rules.apply(state, 'roll', faces).events[0].type === 'busted');
    expect(busts).toHaveLength(1);
    expect(busts[0].chance).toBeCloseTo(expected, 12);
  });
});

test.each([
  { target: 400, opening: 200 },
  { target: 200, ending: 'equal-turns', scoring: SIMPLE },
])('the model is true with %j', (options) => {
  const rules = farkle(options);
  checkRuleset(rules, { runs: 5, maxMoves: 40 });
});

test('the model gives the chances that telling every throw apart gives', () => {
  const rules = farkle({ target: 100 });
  const model = rules.model;
  const throws = [0, 1, 2, 3, 4, 5, 6].map((dice) => groupThrows(new Array(dice).fill(6)));
  const plain = {
    candidates: model.candidates,
    throws: (state, action) => throws[rules.dice(state, action).length],
  };
  const [small, large] = [model, plain].map((model) => analyse(rules, { model }));
  expect(small.winChances()[0]).toBeCloseTo(large.winChances()[0], 9);
  expect(small.positions).toBeLessThan(large.positions);
});

test('the model bounds a game against a player who may roll on past the target', () => {
  const rules = farkle({ target: 100, scoring: SIMPLE });
  const { winChances } = analyse(rules, {
    strategies: [randomPlay, null],
  });
  expect(winChances()[0] + winChances()[1]).toBeCloseTo(1, 9);
});
