// Dice with names as plain numbers, one for each die. Saves hold these numbers, so what they mean
// never changes. A held die's number is its side. A drawn die's number is a place in what is left
// of the cup, in the order of the kinds, and then one of `span` sides, which every kind divides.

import { isWhole, mustBe, quote } from '../core/check.js';
import { isList, isRecord } from '../core/json.js';
import { broken } from '../core/move.js';
import type { NamedDie } from '../core/turn.js';

export interface DieKind {
  readonly name: string;
  /** For each side, its place in `DiceSet.looks` when it is held. The next place is for a drawn die. */
  readonly sides: readonly number[];
}

export interface DiceSet {
  readonly kinds: readonly DieKind[];
  readonly indexes: ReadonlyMap<unknown, number>;
  /** Every way that one die can look, in the order that dice are sorted in. */
  readonly looks: readonly NamedDie[];
  readonly span: number;
}

/** The dice of one throw. Kinds are indexes, the held ones are in order, and a cup has a count for each. */
export interface Handful {
  readonly held: readonly number[];
  readonly draws: readonly { readonly count: number; readonly cup: readonly number[] }[];
  /** Those of the held dice, and then those of each draw. */
  readonly sides: readonly number[];
}

const LARGEST_DRAW = 1000;

const isFace = (face: unknown): face is string | number =>
  typeof face === 'string' || Number.isFinite(face);

export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

export function diceSetOf(given: unknown): DiceSet {
  if (!isRecord(given) || Object.keys(given).length === 0)
    throw mustBe('"kinds"', "the faces of each kind of die, such as { coin: ['win', 0] }", given);
  const looks: NamedDie[] = [];
  const kinds = Object.entries(given).map(([name, faces]) => {
    if (!isList(faces) || faces.length === 0 || !Array.from(faces).every(isFace))
      throw mustBe(`The faces of ${quote(name)}`, 'a list of texts or numbers', faces);
    const places = new Map<unknown, number>();
    for (const face of new Set(faces as readonly (string | number)[])) {
      places.set(face, looks.length);
      for (const drawn of [false, true]) looks.push(Object.freeze({ kind: name, face, drawn }));
    }
    return { name, sides: faces.map((face) => places.get(face)!) };
  });
  const span = kinds.reduce((all, { sides }) => (all / gcd(all, sides.length)) * sides.length, 1);
  return { kinds, indexes: new Map(kinds.map(({ name }, i) => [name, i])), looks, span };
}

function indexOf({ kinds, indexes }: DiceSet, name: unknown): number {
  const index = indexes.get(name);
  if (index !== undefined) return index;
  throw broken('A kind of die', `one of ${kinds.map((kind) => kind.name).join(', ')}`, name);
}

function cupOf(set: DiceSet, from: unknown): number[] {
  if (!isRecord(from)) throw broken('"from" of a draw', 'a count for each kind in the cup', from);
  const cup = set.kinds.map(() => 0);
  for (const name in from) {
    const count = from[name];
    if (!isWhole(count, 0))
      throw broken(`The count of ${quote(name)} in a cup`, 'a whole number of at least 0', count);
    cup[indexOf(set, name)] = count;
  }
  return cup;
}

/** Keeps a short list in order as it grows, which is far quicker than `sort`. */
function insert(sorted: number[], value: number): void {
  let at = sorted.length;
  for (; at > 0 && sorted[at - 1]! > value; at--) sorted[at] = sorted[at - 1]!;
  sorted[at] = value;
}

/** Reads what a turn's `dice` gave. */
export function handfulOf(set: DiceSet, dice: unknown): Handful {
  if (!isList(dice)) throw broken('What "dice" returns', 'a list of kinds and draws, or []', dice);
  const held: number[] = [];
  for (const die of dice) if (!isRecord(die)) insert(held, indexOf(set, die));
  const sides = held.map((kind) => set.kinds[kind]!.sides.length);
  const draws = [];
  for (const die of dice) {
    if (!isRecord(die) || die.draw === 0) continue;
    const { draw: count, from } = die;
    const cup = cupOf(set, from);
    const size = cup.reduce((sum, each) => sum + each);
    const most = Math.min(size, LARGEST_DRAW);
    if (!isWhole(count, 0, most))
      throw broken(`A draw from ${quote(from)}`, `of 0 to ${most} dice`, count);
    draws.push({ count, cup });
    for (let drawn = 0; drawn < count; drawn++) sides.push((size - drawn) * set.span);
  }
  return { held, draws, sides };
}

/** What the numbers of a throw show, sorted. */
export function shownBy(
  { kinds, looks, span }: DiceSet,
  { held, draws }: Handful,
  faces: readonly number[],
): NamedDie[] {
  const shown: number[] = [];
  for (const kind of held) insert(shown, kinds[kind]!.sides[faces[shown.length]! - 1]!);
  for (const { count, cup } of draws) {
    const left = cup.slice();
    for (let drawn = 0; drawn < count; drawn++) {
      const number = faces[shown.length]! - 1;
      let kind = 0;
      for (let place = Math.floor(number / span); place >= left[kind]!;) place -= left[kind++]!;
      left[kind]!--;
      const { sides } = kinds[kind]!;
      insert(shown, sides[number % sides.length]! + 1);
    }
  }
  return shown.map((look) => looks[look]!);
}
