// Variants and house rules compile to one table. The rules, the solver and the simulator all read
// what a throw does from it, and from nothing else.

import { isList } from '../../../core/json.js';
import { everyThrow, facesOf, type Effect, type HouseDie } from './house.js';
import type { PigSettings, PigState } from './types.js';
import { VARIANTS } from './variants.js';

export interface ThrowTable {
  readonly dice: readonly HouseDie[];
  /** What each throw does, in the order of `everyThrow`. */
  readonly rows: readonly (readonly Effect[])[];
  /** Whether row 1 forbids a hold. Its throws are then those of row 0. */
  readonly mustRoll?: true;
}

/** By variant and sides. There are fewer than 500, and all of them together take a few megabytes. */
const variantTables: Record<string, ThrowTable[]> = {};

function compile({ variant, sides }: PigSettings): ThrowTable {
  const dice = new Array<number>(VARIANTS[variant].dice).fill(sides);
  const rows = VARIANTS[variant].rows.map((row) =>
    (everyThrow(dice) as [number, number][]).map(row),
  );
  return { dice, rows };
}

export function tableOf(options: PigSettings): ThrowTable {
  const { house, variant, sides } = options;
  return house
    ? { dice: house.dice, rows: [house.throws, house.throws], mustRoll: true }
    : ((variantTables[variant] ??= [])[sides] ??= compile(options));
}

/** The sides of the fair die that is thrown for this one. */
export function sidesOf(die: HouseDie): number {
  return isList(die) ? die.reduce((sum, weight) => sum + weight) : die;
}

/** The face that owns a number of that fair die. */
export function faceOf(die: HouseDie, number: number): number {
  return isList(die) ? die.findIndex((weight) => (number -= weight) < 1) + 1 : number;
}

export function facesShown({ dice }: ThrowTable, numbers: readonly number[]): number[] {
  return dice.map((die, i) => faceOf(die, numbers[i]!));
}

export function effectOf(
  { dice, rows }: ThrowTable,
  row: number,
  faces: readonly number[],
): Effect {
  let index = faces[0]! - 1;
  for (let i = 1; i < dice.length; i++) index = index * facesOf(dice[i]!) + faces[i]! - 1;
  return rows[row]![index]!;
}

/** The row for the next throw of a turn. */
export function rowAfter(table: ThrowTable, throws: PigState['throws']): number {
  if (table.rows.length === 1 || throws.length === 0) return 0;
  return typeof effectOf(table, 0, throws.at(-1)!) === 'object' ? 1 : 0;
}

/** Whether the seat to move may hold. */
export function mayHold({ opening = 0 }: PigSettings, table: ThrowTable, state: PigState): boolean {
  if (state.turnTotal < opening && state.scores[state.turn!] === 0) return false;
  return !(table.mustRoll && rowAfter(table, state.throws));
}
