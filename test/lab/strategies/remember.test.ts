import { expect, test } from 'vitest';
import { remember } from '../../../src/lab/strategies/remember.js';

test('answers are kept by value, and the one unused for longest is forgotten', () => {
  const made = [];
  const double = remember(2, ({ n }) => made.push(n) && 2 * n);
  expect([1, 2, 1, 3, 1, 2].map((n) => double({ n }))).toEqual([2, 4, 2, 6, 2, 4]);
  expect(made).toEqual([1, 2, 3, 2]);
});
