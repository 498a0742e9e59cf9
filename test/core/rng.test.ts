import { inspect } from 'node:util';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { hashSeed } from '../../src/core/seed.js';
import {
  createGame,
  pig,
  race,
  roller,
  scripted,
  secure,
  seeded,
  step,
} from '../../src/entries/index.js';
import { expectRefusal } from '../helpers.js';

function rolls(rng, count, sides = 6) {
  return Array.from({ length: count }, () => {
    const [face, next] = rng.roll(sides);
    rng = next;
    return face;
  });
}

// These are a promise to users. A change here breaks every stored seed.
test('pinned faces and seating', () => {
  expect(rolls(seeded(42), 12).join(' ')).toMatchInlineSnapshot(`"4 4 6 3 5 3 6 3 4 6 1 1"`);
  expect(rolls(seeded('pig'), 6, 100).join(' ')).toMatchInlineSnapshot(`"23 17 99 70 14 68"`);
  expect(rolls(seeded(0), 6, 1000).join(' ')).toMatchInlineSnapshot(`"567 34 483 198 465 78"`);
  expect(
    createGame(race(), { players: [...'ABCDEF'], rng: seeded(42) }).players.join(''),
  ).toMatchInlineSnapshot(`"ACBEFD"`);
});

test.each([256, 257, 1000, 2 ** 31, 2 ** 31 + 1, 2 ** 32 - 1, 2 ** 32])(
  'a die of %i sides rolls what pure-rand does',
  (sides) => {
    const generator = xoroshiro128plusFromState(hashSeed(sides));
    const expected = Array.from({ length: 200 }, () => uniformInt(generator, 1, sides));
    expect(rolls(seeded(sides), 200, sides)).toEqual(expected);
  },
);

test('seeds 0 to 999 give every opening, and neighbours are unrelated', () => {
  const openings = Array.from({ length: 1000 }, (_, seed) => rolls(seeded(seed), 2));
  expect(new Set(openings.map(String)).size).toBe(36);
  expect(new Set(openings.slice(1).map(([face], i) => `${openings[i][0]}${face}`)).size).toBe(36);
});

test('odd seeds are repeatable and all different', () => {
  const seeds = [
    0,
    2 ** 32,
    -1,
    0.5,
    '',
    '\0',
    'a',
    'aa',
    '1234567890123456789',
    '1234567890123456790',
  ];
  const streams = () => seeds.map((seed) => rolls(seeded(seed), 20).join(''));
  expect(new Set(streams()).size).toBe(seeds.length);
  expect(streams()).toEqual(streams());
  expect(rolls(seeded('42'), 20)).toEqual(rolls(seeded(42), 20));
  expect(rolls(seeded(), 40)).not.toEqual(rolls(seeded(), 40));
});

test.each([NaN, Infinity, null, {}, 1n])('the seed %s is refused', (seed) => {
  expectRefusal(() => seeded(seed), 'invalid-seed');
});

test.each([2, 6, 100, 255, 256, 1000])('a die of %i sides is fair', (sides) => {
  const counts = Array(sides).fill(0);
  for (const face of rolls(seeded(sides), 200 * sides, sides)) counts[face - 1]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
  expect(counts).toHaveLength(sides);
  expect(Math.abs(chiSquared - (sides - 1))).toBeLessThan(4 * Math.sqrt(2 * sides));
});

test('a throw of several dice rolls what single rolls would', () => {
  const rules = roller({ count: 5, sides: 300 });
  expect(step(rules, rules.start(1).state, 'roll', seeded(1)).events[0].faces).toEqual(
    rolls(seeded(1), 5, 300),
  );
});

test('every seating can be drawn', () => {
  const draw = (_, seed) =>
    createGame(race(), { players: [...'ABCD'], rng: seeded(seed) }).players.join('');
  expect(new Set(Array.from({ length: 300 }, draw)).size).toBe(24);
});

test('an RNG is immutable, and keeps its state to itself', () => {
  const rng = seeded(1);
  expect(rolls(rng, 9)).toEqual(rolls(rng, 9));
  const after = step(pig(), pig().start(2).state, 'roll', rng);
  expect(after.events[0].faces).toEqual(rolls(rng, 1));
  expect(rolls(after.rng, 8)).toEqual(rolls(rng, 9).slice(1));
  expect(JSON.stringify(after.rng) + inspect(after.rng)).not.toMatch(/\d/);
});

test('scripted', () => {
  const faces = [4, 6, 1];
  const rng = scripted(faces);
  faces[0] = 2;
  expect(rolls(rng, 3)).toEqual([4, 6, 1]);
  expectRefusal(() => rolls(rng, 4), 'invalid-faces', /run out/);
  expectRefusal(() => rolls(rng, 2, 4), 'invalid-faces', /6 does not fit a 4-sided/);
  for (const bad of [[0], [1.5], Array(2), 4]) expectRefusal(() => scripted(bad), 'invalid-faces');
});

test('secure rolls every face, and does not repeat itself', () => {
  const rng = secure();
  expect([...new Set(rolls(rng, 600))].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  expect(rolls(rng, 40)).not.toEqual(rolls(rng, 40));
});

test.each([NaN, 0, 2.5, '6'])('a die of %s sides is refused', (sides) => {
  for (const rng of [seeded(1), secure(), scripted([1])])
    expectRefusal(() => rng.roll(sides), 'invalid-dice');
});
