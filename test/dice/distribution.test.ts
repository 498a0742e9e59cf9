import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atLeast } from '../../src/dice/distribution.js';
import { distribution, rollDice } from '../../src/entries/dice.js';
import { cases, refusal } from '../helpers.js';
import { expression, pool, unlessRefused } from './arbitraries.js';

/**
 * Goes through every throw of rollDice, as an odometer does. It leaves out those less likely than
 * `least`, and without that it gives up after 2,000.
 */
function bruteForce(typed, least = 0) {
  const chances = new Map();
  const faces = [];
  const CUT = new Error('Too unlikely.');
  let throws = 0;
  do {
    let used = 0;
    let chance = 1;
    const rng = {
      roll(sides) {
        if (chance < least) throw CUT;
        chance /= sides;
        return [(faces[used++] ??= { face: 1, sides }).face, rng];
      },
    };
    try {
      const { total } = rollDice(typed, rng);
      chances.set(total, (chances.get(total) ?? 0) + chance);
    } catch (error) {
      if (error !== CUT) throw error;
    }
    if (++throws > 2000 && least === 0) return undefined;
    while (faces.length > 0 && faces.at(-1).face++ === faces.at(-1).sides) faces.pop();
  } while (faces.length > 0);
  return chances;
}

const worstError = (pairs) => Math.max(...pairs.map(([got, want]) => Math.abs(got / want - 1)));
const sum = (values) => values.reduce((a, b) => a + b, 0);

test('equals a count over every throw of rollDice', () => {
  fc.assert(
    fc.property(expression(false), (typed) => {
      const odds = unlessRefused(() => distribution(typed));
      const counted = odds && bruteForce(typed);
      fc.pre(counted !== undefined);
      const { chances, mean, deviation, leftOut } = odds;
      expect(chances.map(({ total }) => total)).toEqual([...counted.keys()].sort((a, b) => a - b));
      expect(worstError(chances.map((c) => [c.chance, counted.get(c.total)]))).toBeLessThan(1e-12);
      expect(mean).toBeCloseTo(sum([...counted].map(([t, c]) => t * c)), 5);
      expect(deviation).toBeCloseTo(
        Math.sqrt(sum([...counted].map(([t, c]) => (t - mean) ** 2 * c))),
        5,
      );
      expect(leftOut).toBe(0);
    }),
    { numRuns: cases(40) },
  );
});

test('with endless re-rolls and explosions, it holds all that a count of the likely throws finds', () => {
  fc.assert(
    fc.property(
      pool(true).filter((typed) => /r[^o]|!/.test(typed)),
      (typed) => {
        const odds = unlessRefused(() => distribution(typed));
        fc.pre(odds !== undefined);
        const chances = new Map(odds.chances.map(({ total, chance }) => [total, chance]));
        for (const [total, chance] of bruteForce(typed, 2e-3))
          expect(chances.get(total)).toBeGreaterThan(chance - 1e-12);
        expect(sum([...chances.values()])).toBeCloseTo(1, 12);
        expect(odds.leftOut).toBeLessThan(1e-12);
      },
    ),
    { numRuns: cases(20) },
  );
});

test.each([
  ['3d3!!kh2', ([, b, c]) => b + c],
  ['3d3!!kl2', ([a, b]) => a + b],
  ['3d3!!dl2', ([, , c]) => c],
  ['3d3>=5f1!!', (dice) => sum(dice.map((value) => (value >= 5) - (value === 1)))],
  ['3d3dl1<5f>3!!', ([, ...dice]) => sum(dice.map((value) => (value < 5) - (value > 3)))],
  ['min(d3!!,2d3!!kh1)', (_, [a, b, c]) => Math.min(a, Math.max(b, c))],
])('%s equals a count over what three compounded dice come to', (typed, totalOf) => {
  // A d3 that explodes n times comes to 3n + 1 or 3n + 2.
  const values = Array.from({ length: 66 }, (_, i) => i).filter((value) => value % 3 > 0);
  const counted = new Map();
  (function add(dice, chance) {
    if (chance < 1e-11) return;
    if (dice.length < 3) {
      for (const value of values) add([...dice, value], chance / 3 ** Math.ceil(value / 3));
      return;
    }
    const total = totalOf(
      dice.toSorted((a, b) => a - b),
      dice,
    );
    counted.set(total, (counted.get(total) ?? 0) + chance);
  })([], 1);
  const { chances, leftOut } = distribution(typed);
  const errors = chances.map(({ total, chance }) => Math.abs(chance - (counted.get(total) ?? 0)));
  expect(sum(errors)).toBeLessThan(1e-7);
  expect(sum(chances.map(({ chance }) => chance))).toBeCloseTo(1, 13);
  expect(leftOut).toBeLessThan(1e-12);
});

test.each([
  // The first three were computed with icepool 2.2.2.
  ['4d6kh3', 12.2445987654],
  ['3d6!', 12.6],
  ['20d20kh10', 152.5357142857],
  // A die that explodes with chance p is thrown 1 / (1 - p) times.
  ['7d10>=8!', (7 * 0.3) / 0.9],
  ['2d6r1!>=5', (2 * 4) / 0.6],
  ['d6ro<6!', (15 * 5 + 6 * 11) / 25],
  ['3dF!<1', 0],
  ['1200d2>1!', 1200],
  ['4d6r<3', 18],
  ['3d6!!', 12.6],
  ['1d20+5>=15', 0.55],
  ['(2d6)>4', 5 / 6],
  ['200d{0,1,1,1,2,2}', (200 * 7) / 6],
  ['2d{-3,0,6}!', 3],
  ['6d10>=6f1!', (6 * 0.4) / 0.9],
  ['600d6>=8!!', (600 * 5) / 36],
])('the mean of %s', (typed, mean) => {
  expect(distribution(typed).mean).toBeCloseTo(mean, 9);
});

test('leftOut is the chance of the totals that are not listed', () => {
  const { chances, leftOut } = distribution('d6!');
  const sixes = Math.ceil(chances.at(-1).total / 6);
  expect(worstError([[leftOut, 6 ** -sixes]])).toBeLessThan(1e-9);
  expect(chances.filter(({ total }) => total % 6 === 0)).toEqual([]);
});

test('even the smallest chances are precise', () => {
  let ways = [1n];
  for (let die = 0; die < 150; die++) {
    let window = 0n;
    const old = ways;
    ways = Array.from(
      { length: old.length + 19 },
      (_, i) => (window += (old[i] ?? 0n) - (i < 20 ? 0n : old[i - 20])),
    );
  }
  const { chances } = distribution('150d20');
  expect(chances).toHaveLength(ways.length);
  expect(
    worstError(chances.map(({ chance }, i) => [chance, Number(ways[i]) / 20 ** 150])),
  ).toBeLessThan(1e-9);

  // The highest of n dice is at most t with chance (t / sides)^n.
  const highest = distribution('10000d20kh1').chances;
  const exact = (t) => (t / 20) ** 10_000 - ((t - 1) / 20) ** 10_000;
  expect(highest.map(({ total }) => total)).toEqual([19, 20]);
  expect(worstError(highest.map(({ total, chance }) => [chance, exact(total)]))).toBeLessThan(1e-9);
  expect(worstError([[distribution('50d10kh25').chances[0].chance, 1e-50]])).toBeLessThan(1e-9);
  expect(worstError([[atLeast(chances).at(-2), 151 / 20 ** 150]])).toBeLessThan(1e-9);
});

test('totals may be huge, or far apart', () => {
  expect(distribution('d2*100000000000000+d2').chances).toEqual(
    [1e14 + 1, 1e14 + 2, 2e14 + 1, 2e14 + 2].map((total) => ({ total, chance: 0.25 })),
  );
  expect(distribution('2d{0,1000000000}').chances).toEqual(
    [0.25, 0.5, 0.25].map((chance, i) => ({ total: i * 1e9, chance })),
  );
  expect(distribution('3d6+900000000000000').deviation).toBeCloseTo(Math.sqrt(8.75), 12);
});

test.each([
  ['1+4d6!kh3', 'unsupported', { reason: 'no-odds', part: '4d6!kh3', position: 2 }],
  ['10000d1000000', 'limit-exceeded', { of: 'totals' }],
  ['d1000000*d1000000', 'limit-exceeded', { of: 'totals' }],
  ['d100000+d100000', 'limit-exceeded', { of: 'work' }],
  ['200d10!!kh100', 'limit-exceeded', { of: 'work' }],
  ['1000d1000kh150', 'limit-exceeded', { of: 'work' }],
])('refuses %s', (typed, code, data) => {
  expect(refusal(() => distribution(typed))).toMatchObject({ code, data });
});
