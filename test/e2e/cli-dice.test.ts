// These run the built command, as a user would.

import { expect, test } from 'vitest';
import { distribution, fairness, rollDice } from '../../src/entries/dice.js';
import { seeded } from '../../src/entries/index.js';
import { output, run } from '../cli/run.js';

test('repeats are separate rolls, and a label cannot control the terminal', () => {
  let rng = seeded(7);
  const lines = Array.from({ length: 6 }, () => {
    const roll = rollDice('4d6kh3', rng);
    rng = roll.rng;
    return `${roll.text}  a[J b\n`;
  });
  expect(output('roll 6#4d6kh3 # a\x1b[J\nb --seed 7')).toBe(lines.join(''));
});

test('--times ends by saying whether each kind of die looks fair', () => {
  expect(output('roll 3d6 --times 20 --seed 1')).toMatch(
    /Mean face.*\nThe d6 looks fair \(60 .*\n$/,
  );
  // With this seed, the Fate die shows its faces 14, 5 and 1 times.
  expect(output('roll d3+dF+d20 --times 20 --seed 1')).toMatch(
    /Mean total.*\nThe d3 looks fair.*\nThe dF looks uneven.*\nIt takes 100 .* d20 .* 20\.\n$/,
  );
});

test('the JSON of a roll counts dropped and re-rolled dice too', () => {
  const { throws, ...rest } = JSON.parse(output('roll 2#4d6r1kh3 str --times 10 --json --seed 1'));
  const { dice, total } = rollDice('4d6r1kh3', seeded(1));
  expect([throws.length, throws[0]]).toEqual([20, { dice, total }]);
  const faces = throws.flatMap((each) => each.dice.map(({ face }) => face));
  const { pValue } = fairness([1, 2, 3, 4, 5, 6].map((n) => faces.filter((f) => f === n).length));
  expect(rest).toEqual({
    notation: '4d6r1kh3',
    label: 'str',
    fairness: [{ die: 'd6', sides: 6, thrown: faces.length, pValue: expect.closeTo(pValue, 12) }],
  });
});

test('the JSON of plain dice has the fields of any others, and its own', () => {
  const d4 = (face) => ({ sides: 4, face, kept: true });
  expect(JSON.parse(output('roll 2d4-1 --times 2 --json --seed 1'))).toEqual({
    dice: { count: 2, sides: 4, modifier: -1 },
    notation: '2d4-1',
    label: null,
    throws: [
      { faces: [1, 2], dice: [d4(1), d4(2)], total: 2 },
      { faces: [2, 2], dice: [d4(2), d4(2)], total: 3 },
    ],
    statistics: { throws: 2, dice: 4, sixes: 0, modes: [2], mean: 1.75, counts: [1, 3, 0, 0] },
    fairness: [{ die: 'd4', sides: 4, thrown: 4, pValue: null }],
  });
});

test('the chart', () => {
  expect(output('odds 2dF luck')).toMatchInlineSnapshot(`
    "2dF  luck
    Mean 0, standard deviation 1.15

    Total  Chance  At least
       -2  11.11%   100.00% │█████████████▍
       -1  22.22%    88.89% │██████████████████████████▋
        0  33.33%    66.67% │████████████████████████████████████████
        1  22.22%    33.33% │██████████████████████████▋
        2  11.11%    11.11% │█████████████▍
    "
  `);
});

test('a long chart groups its totals, and loses none', () => {
  const rows = [...output('odds 100d100').matchAll(/^ *(\d+) to (\d+) +<?([\d.]+)%/gm)];
  expect(rows.length).toBeLessThan(45);
  expect([...rows.map((row) => Number(row[1])), 10_001]).toEqual([
    100,
    ...rows.map((row) => Number(row[2]) + 1),
  ]);
  expect(rows.reduce((sum, row) => sum + Number(row[3]), 0)).toBeCloseTo(100, 0);
});

test('odds as JSON and CSV', () => {
  const { chances, ...rest } = distribution('adv');
  const printed = JSON.parse(output('odds adv --json'));
  expect(printed).toMatchObject({ notation: '2d20kh1', label: null, chances, ...rest });
  expect(printed.chances[14].atLeast).toBeCloseTo(1 - 0.7 ** 2, 12);
  expect(output('odds 2d2 --csv')).toBe(
    'total,chance,atLeast\n2,0.25,1\n3,0.5,0.75\n4,0.25,0.25\n',
  );
});

test.each([
  ['roll 1d20 + str', /^roll-or-hold: Cannot read "str" at character 8\. .*\n$/],
  ['odds 1+4d6!kh3', /^roll-or-hold: Cannot use "4d6!kh3" at character 3\. .*\n$/],
])('%s shows the part that is wrong', (args, message) => {
  expect(run(args)).toMatchObject({
    stdout: '',
    stderr: expect.stringMatching(message),
    status: 1,
  });
});
