import { expect, test } from 'vitest';
import { fairness } from '../../src/entries/dice.js';
import { expectRefusal } from '../helpers.js';

/** Counts with this statistic, to about six digits: one face is up by some number, and one down. */
function countsWith(chiSquare, freedom) {
  const mean = 1e13;
  const off = Math.round(Math.sqrt((chiSquare * mean) / 2));
  return [mean + off, mean - off, ...new Array(freedom - 1).fill(mean)];
}

// Lower critical values, from the NIST/SEMATECH e-Handbook of Statistical Methods.
test.each([
  [3, 0.9, 0.584],
  [5, 0.95, 1.145],
  [5, 0.999, 0.21],
  [9, 0.99, 2.088],
  [20, 0.9, 12.443],
  [100, 0.9, 82.358],
  [100, 0.99, 70.065],
])('%d degrees of freedom pass, with chance %d, %d', (freedom, chance, value) => {
  // The table is rounded to three places.
  expect(fairness(countsWith(value - 0.0005, freedom)).pValue).toBeGreaterThan(chance);
  expect(fairness(countsWith(value + 0.0005, freedom)).pValue).toBeLessThan(chance);
});

// Upper critical values, as statistical tables print them to five places.
test.each([
  [1, 0.05, 3.84146],
  [1, 0.005, 7.87944],
  [2, 0.01, 9.21034],
  [3, 0.005, 12.83816],
  [5, 0.05, 11.0705],
  [5, 0.01, 15.08627],
  [7, 0.1, 12.01704],
  [11, 0.01, 24.72497],
])('%d degrees of freedom pass, with chance %d, %d', (freedom, chance, value) => {
  const { chiSquare, pValue } = fairness(countsWith(value, freedom));
  expect(chiSquare).toBeCloseTo(value, 4);
  expect(pValue).toBeCloseTo(chance, 6);
});

// From chi2.sf in SciPy 1.17.1.
test.each([
  [1, 100, 1.52397e-23],
  [5, 300, 1.00153e-62],
  [999, 1100, 0.0138185],
  [9999, 10000, 0.495298],
])('far from any table: %d degrees of freedom, and %d', (freedom, value, chance) => {
  expect(fairness(countsWith(value, freedom)).pValue / chance).toBeCloseTo(1, 3);
});

test('too few throws have no p-value', () => {
  expect(fairness([0, 0])).toEqual({ chiSquare: 0, pValue: null });
  expect(fairness([9, 0])).toEqual({ chiSquare: 9, pValue: null });
  expect(fairness([5, 5])).toEqual({ chiSquare: 0, pValue: 1 });
  expect(fairness([1e9, 0]).pValue).toBe(0);
});

test.each([[[]], [[5]], [[5, -1]], [[5, 1.5]], [[5, '5']], [new Array(6)], ['55'], [null]])(
  'refuses %j',
  (counts) => {
    expectRefusal(() => fairness(counts), 'invalid-options', /counts/);
  },
);
