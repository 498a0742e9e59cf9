import { expect, test } from 'vitest';
import { farkle } from '../../../src/entries/index.js';
import { farkleLevels, simulate } from '../../../src/entries/lab.js';
import { SIMPLE } from './simple.js';

const { easy, normal, hard } = farkleLevels;
const START = farkle().start(2).state;
const choice = (strategy, rules, state) =>
  strategy({ ...START, ...state }, { rules, random: () => 0, quick: true });

test('the hard computer leaves a 5 to roll more dice', () => {
  const state = { thrown: [1, 5, 2, 3, 3, 6] };
  expect(choice(hard, farkle(), state)).toEqual({ keep: [1] });
  expect(choice(normal, farkle(), state)).toEqual({ keep: [1, 5] });
});

test('the hard computer takes more risk when the rival is about to win', () => {
  const state = { turnTotal: 600, diceLeft: 3 };
  expect(choice(hard, farkle(), { ...state, scores: [7000, 7000] })).toBe('hold');
  expect(choice(hard, farkle(), { ...state, scores: [7000, 9900] })).toBe('roll');
});

test('the hard computer still cares for points with any lead or deficit', () => {
  const rules = farkle({ target: 1e6 });
  for (const scores of [
    [900_000, 0],
    [0, 900_000],
  ]) {
    expect(choice(hard, rules, { scores, turnTotal: 100, diceLeft: 5 })).toBe('roll');
    expect(choice(hard, rules, { scores, turnTotal: 1500, diceLeft: 2 })).toBe('hold');
  }
});

test.each(Object.entries(farkleLevels))('%s holds to win, and never to lose', (_, level) => {
  expect(choice(level, farkle(), { scores: [9950, 0], turnTotal: 50, diceLeft: 5 })).toBe('hold');
  const rules = farkle({ ending: 'equal-turns' });
  const behind = { turn: 1, scores: [10_500, 0], diceLeft: 1 };
  for (const turnTotal of [400, 2450, 2500, 10_450])
    expect(choice(level, rules, { ...behind, turnTotal })).toBe('roll');
  expect(choice(level, rules, { ...behind, turnTotal: 10_550, diceLeft: 6 })).toBe('hold');
  const rivalLeft = { turn: 1, scores: [10_500, 0, 0], left: [0], turnTotal: 2000, diceLeft: 1 };
  expect(choice(level, rules, rivalLeft)).toBe('hold');
});

test.each([
  { target: 1, ending: 'equal-turns' },
  { target: 1200, opening: 1200, scoring: SIMPLE },
  { target: 1234, ending: 'equal-turns', scoring: { threeOnes: 1, four: 333, straight: 1e6 } },
])('every level finishes games with %j', (options) => {
  const result = simulate(farkle(options), [easy, hard, normal], { games: 8, seed: 1 });
  expect(result.unfinished).toBe(0);
});

test('normal reads the scores only where they could change its choice', () => {
  const rules = farkle();
  function reads(turn) {
    const seen = new Set();
    const get = (state, field) => (seen.add(field), state[field]);
    farkleLevels.normal(new Proxy({ ...rules.start(2).state, ...turn }, { get }), { rules });
    return seen.has('scores');
  }
  const turns = [{}, { thrown: [1, 5, 2, 3, 3, 6] }, { turnTotal: 300, diceLeft: 2 }];
  expect(turns.map(reads)).toEqual([false, false, false]);
  expect(reads({ turnTotal: 250, diceLeft: 2 })).toBe(true);
});
