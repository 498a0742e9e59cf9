import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isGameError, leave, parseDice, roller, statistics } from '../../../src/entries/index.js';
import { expectRefusal, played } from '../../helpers.js';

test('a throw gives its faces in order, and their sum with the modifier', () => {
  expect(played(roller({ count: 3, modifier: -2 }), '6+1+4', 1).events).toEqual([
    { type: 'rolled', seat: 0, faces: [6, 1, 4], modifier: -2, total: 9 },
  ]);
});

test('statistics', () => {
  expect(statistics(played(roller({ count: 3, modifier: 5 }), '6+1+4 4+6+3', 1).state)).toEqual({
    throws: 2,
    dice: 6,
    sixes: 2,
    modes: [4, 6],
    mean: 4,
    counts: [1, 0, 1, 2, 0, 2],
  });
  expect(statistics(played(roller({ sides: 2 }), '', 1).state)).toEqual({
    throws: 0,
    dice: 0,
    sixes: 0,
    modes: [],
    mean: null,
    counts: [0, 0],
  });
});

test('limits', () => {
  expectRefusal(() => roller({ count: 1001 }), 'invalid-options', /1 to 1000/);
  expectRefusal(() => roller({ sides: 1 }), 'invalid-options', /2 to 1000/);
  expectRefusal(() => leave(played(roller(), '', 1), 'Ada'), 'unsupported');
});

test.each([
  ['3D6', 3, 6, 0],
  ['d6', 1, 6, 0],
  [' 3 d 6 ', 3, 6, 0],
  ['2d6 + 1', 2, 6, 1],
  ['2d6−1', 2, 6, -1],
  ['2d6-0', 2, 6, 0],
  ['d%', 1, 100, 0],
  ['3W6', 3, 6, 0],
  ['３ｄ６', 3, 6, 0],
  ['1000d1000', 1000, 1000, 0],
])('%j is read', (text, count, sides, modifier) => {
  expect(parseDice(text)).toEqual({ count, sides, modifier });
});

test.each([
  '2 3d6',
  '0d6',
  '1.5d6',
  '3d',
  '4d6kh3',
  '2²d6',
  '3d6 2',
  'd1',
  '',
  '9999999d6',
  `d${'9'.repeat(30)}`,
  '1'.repeat(200),
  null,
])('%j is refused, with what is accepted', (text) => {
  expectRefusal(
    () => parseDice(text),
    'invalid-dice',
    /like 3d6.*1 to 1000 dice of 2 to 1000 sides/,
  );
});

test('any text is dice that can be rolled, or a GameError', () => {
  const dicey = fc.string({ unit: fc.constantFrom(...'0123456789dDw%+- .３') });
  fc.assert(
    fc.property(fc.oneof(dicey, fc.string({ unit: 'binary' })), (text) => {
      let dice;
      try {
        dice = parseDice(text);
      } catch (error) {
        return isGameError(error) && error.code === 'invalid-dice';
      }
      expect(roller(dice).options).toEqual(dice);
    }),
    { numRuns: 3000 },
  );
});
