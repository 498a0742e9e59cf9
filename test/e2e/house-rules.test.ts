// The checks of test/games/pig/house-exact.test.ts, over more and larger games.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pig } from '../../src/entries/index.js';
import { solve } from '../../src/entries/lab.js';
import {
  anySeats,
  checkAnalyse,
  checkBestResponse,
  checkEvaluate,
  checkSimulate,
  checkSolve,
  policies,
} from '../games/pig/agreement.js';
import { houseRules, pigShaped } from '../games/pig/houses.js';

const check = (numRuns, ...args) => fc.assert(fc.property(...args), { numRuns });

test('pig-shaped dice to 100', () => {
  const rules = pig({ house: pigShaped });
  expect(solve(rules).winChances(rules.start(2).state)[0]).toBeCloseTo(0.5307820893, 9);
});

test('solve is best play at every state', () => check(150, houseRules(), checkSolve));
test('so is bestResponse', () => check(150, houseRules(), policies, checkBestResponse));
test('evaluate is right from any state', () =>
  check(100, houseRules(), policies, policies, checkEvaluate));
test('solve, analyse and simulation agree', () =>
  check(100, houseRules({ target: 12 }), checkAnalyse));
test('simulate gives the very games that play does', () => {
  const rules = houseRules({ target: 30, endings: ['first', 'equal-turns'] });
  check(200, rules, anySeats, fc.nat(), fc.integer({ min: 1, max: 200 }), checkSimulate);
});
