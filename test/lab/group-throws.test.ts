import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupThrows } from '../../src/lab/index.js';
import { expectRefusal } from '../helpers.js';

const everyThrow = (dice) =>
  dice.reduce(
    (throws, sides) =>
      throws.flatMap((faces) => Array.from({ length: sides }, (_, i) => [...faces, i + 1])),
    [[]],
  );

test('the groups are those found by counting every throw', () => {
  const dice = fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 5 });
  fc.assert(
    fc.property(dice, fc.integer({ min: 1, max: 40 }), (dice, modulus) => {
      const keyOf = (faces) => faces.reduce((sum, face) => sum + face ** 2, 0) % modulus;
      const all = everyThrow(dice);
      const groups = groupThrows(dice, keyOf);
      expect(groups).toHaveLength(new Set(all.map(keyOf)).size);
      for (const { faces, chance } of groups) {
        expect(all).toContainEqual(faces);
        const alike = all.filter((other) => keyOf(other) === keyOf(faces));
        expect(chance).toBeCloseTo(alike.length / all.length, 13);
      }
    }),
  );
});

test('with no key, only the order is set aside', () => {
  expect(groupThrows([6, 6, 6, 6, 6, 6])).toHaveLength(462);
});

test('bad and oversized dice are refused', () => {
  expectRefusal(() => groupThrows(6), 'invalid-dice');
  expectRefusal(() => groupThrows([6, 0]), 'invalid-dice');
  expectRefusal(() => groupThrows([6], 'sum'), 'invalid-options', /keyOf/);
  expectRefusal(() => groupThrows([6], (faces) => faces), 'invalid-options', /string or a number/);
  expectRefusal(() => groupThrows(Array(20).fill(20)), 'limit-exceeded');
  expectRefusal(() => groupThrows(Array(101).fill(1)), 'limit-exceeded');
});
