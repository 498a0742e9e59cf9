import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import {
  createGame,
  farkle,
  hog,
  isGameError,
  pig,
  play,
  race,
  roller,
  scripted,
} from '../src/entries/index.js';

/** How many random cases a slow test tries. CI sets `EFFORT` for a second, fuller run. */
export const cases = (usual) => usual * Number(process.env.EFFORT ?? 1);

/** A test of a second or more, which waits for that fuller run. */
export const slowTest = test.runIf(cases(1) > 1);

export const VARIANTS = ['classic', 'piglet', 'two-dice', 'big', 'two-sixes'];
export const ENDINGS = ['first', 'equal-turns', 'last-round'];
export const NAMES = ['Ada', 'Bo', 'Cy', 'Di'];

export const pigRules = ({ target = 60, sides = 12, endings = ENDINGS } = {}) =>
  fc
    .record({
      target: fc.integer({ min: 1, max: target }),
      sides: fc.integer({ min: 2, max: sides }),
      variant: fc.constantFrom(...VARIANTS),
      ending: fc.constantFrom(...endings),
    })
    .map((options) =>
      pig({
        ...options,
        sides: options.variant === 'two-sixes' ? Math.max(6, options.sides) : options.sides,
      }),
    );

export const raceRules = fc
  .record({ target: fc.integer({ min: 1, max: 40 }), until: fc.constantFrom('first', 'all') })
  .map(race);

export const rollerRules = fc
  .record({
    count: fc.integer({ min: 1, max: 8 }),
    sides: fc.integer({ min: 2, max: 30 }),
    modifier: fc.integer({ min: -9, max: 9 }),
  })
  .map(roller);

export const hogRules = fc
  .record({ target: fc.integer({ min: 1, max: 60 }), maxDice: fc.integer({ min: 1, max: 8 }) })
  .map(hog);

export const farkleRules = fc
  .record({
    target: fc.integer({ min: 500, max: 3000 }),
    opening: fc.constantFrom(0, 350),
    ending: fc.constantFrom(...ENDINGS),
    extraDice: fc.constantFrom('fixed', 'add', 'double'),
    leastBank: fc.constantFrom(0, 200),
    penalty: fc.constantFrom(0, 500),
  })
  .map(farkle);

export const anyRules = fc.oneof(pigRules(), hogRules, farkleRules, raceRules, rollerRules);

/** Plays moves written as `'4 6 h 1'`, or with two dice `'3+4 h'`. */
export function played(rules, moves, seats = 2) {
  const players = Array.from({ length: seats }, (_, seat) => NAMES[seat] ?? `P${seat}`);
  return playOn(createGame(rules, { players, rng: scripted([]), order: 'given' }), moves);
}

export function playOn(game, moves) {
  for (const move of moves.split(' ').filter(Boolean)) {
    game =
      move === 'h'
        ? play(game, 'hold')
        : play(game, 'roll', { faces: move.split('+').map(Number) });
  }
  return game;
}

export function refusal(act) {
  try {
    act();
  } catch (error) {
    if (isGameError(error)) return error;
    throw error;
  }
  throw new Error('It was not refused.');
}

export function expectRefusal(act, code, message = /./) {
  const error = refusal(act);
  expect(error.code, error.message).toBe(code);
  expect(error.message).toMatch(message);
}

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null)
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** As `jsonb` and its kind store JSON. */
export function reorderKeys(value) {
  if (Array.isArray(value)) return value.map(reorderKeys);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([key, item]) => [key, reorderKeys(item)]),
  );
}

/** A copy with one value, chosen by `pick`, replaced. */
export function damage(data, pick, junk) {
  const copy = structuredClone(data);
  const places = [];
  const walk = (node) => {
    if (typeof node !== 'object' || node === null) return;
    for (const key of Object.keys(node)) {
      places.push([node, key]);
      walk(node[key]);
    }
  };
  walk(copy);
  const [node, key] = places[pick % places.length];
  node[key] = junk;
  return copy;
}

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'roll-or-hold-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
