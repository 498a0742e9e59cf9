// A save's moves replay under any rules with its id. Its `check` is how `load` knows that they led
// to the game that was saved. It finds mistakes, not forgery: anyone can write a new one.

import { quote } from '../check.js';
import type { Entry } from '../entry.js';
import { asJson, isList, isRecord } from '../json.js';
import type { Ruleset } from '../ruleset.js';
import { hashSeed, mix } from '../seed.js';

function sortKeys(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** It ignores the order of keys, which stores such as `jsonb` change. */
export function optionsChecksum(options: unknown): number {
  return hashSeed(JSON.stringify([options], sortKeys))[3] >>> 0;
}

/** Of who made each move, since two different games can meet in one state. */
export function turnsChecksum(moves: readonly Entry[]): number {
  let sum = 0;
  for (const { seat } of moves) sum = mix(sum + seat + 1);
  return sum >>> 0;
}

function difference(saved: unknown, replayed: unknown, path: string): string | undefined {
  const bothLists = isList(saved) && isList(replayed) && saved.length === replayed.length;
  if (!bothLists && !(isRecord(saved) && isRecord(replayed))) {
    if (saved === replayed) return undefined;
    return `its moves lead to ${path} of ${quote(replayed)}, not ${quote(saved)}`;
  }
  for (const [key, value] of Object.entries(saved)) {
    const found = difference(value, replayed[key as never], `${path}.${key}`);
    if (found) return found;
  }
  return undefined;
}

/**
 * The first way in which a replayed state differs from a saved one, in words. Fields that the saved
 * state lacks do not count, since rules may gain some. Nor does a state that JSON cannot hold.
 */
export function stateDifference(
  rules: Ruleset,
  saved: unknown,
  replayed: unknown,
): string | undefined {
  const found = saved === undefined ? undefined : difference(saved, asJson(replayed), 'a state');
  return found && rules.sight ? 'its moves lead to another state' : found;
}
