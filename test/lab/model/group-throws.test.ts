import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { groupFaces, groupThrows } from '../../../src/entries/lab.js';
import { expectRefusal } from '../../helpers.js';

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

describe('groupFaces', () => {
  test('finds the groups that counting every throw does, where order matters', () => {
    const dice = fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 4 });
    fc.assert(
      fc.property(dice, fc.integer({ min: 1, max: 20 }), (dice, modulus) => {
        const keyOf = (faces) => faces.reduce((digits, face) => 3 * digits + face, 0) % modulus;
        const all = everyThrow(dice).map(keyOf);
        const chanceOf = (key) => all.filter((other) => other === key).length / all.length;
        const groups = groupFaces(dice, keyOf);
        expect(groups).toHaveLength(new Set(all).size);
        for (const { faces, chance } of groups) {
          expect(faces.map((face, die) => face <= dice[die])).toEqual(dice.map(() => true));
          expect(chance).toBeCloseTo(chanceOf(keyOf(faces)), 13);
        }
      }),
      { numRuns: 40 },
    );
  });

  test('takes more dice than could be listed', () => {
    expect(groupFaces(Array(20).fill(20), (faces) => Math.max(...faces))).toHaveLength(20);
  });

  test('refuses bad and oversized dice', () => {
    expectRefusal(() => groupFaces([6, 0], String), 'invalid-dice');
    expectRefusal(() => groupFaces([6]), 'invalid-options', /keyOf/);
    expectRefusal(() => groupFaces([6], (faces) => faces), 'invalid-options', /string or a number/);
    expectRefusal(() => groupFaces([1001, 1000], String), 'limit-exceeded');
  });
});
