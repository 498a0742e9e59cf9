// A parsed expression: what is rolled, written and counted. parse.ts is the only door into it.

import type { Rng } from '../core/rng.js';
import type { Limits } from './limits.js';
import type { Span } from './refusal.js';

/** The whole numbers from `from` to `to`. */
export interface Bounds {
  readonly from: number;
  readonly to: number;
}

/** The faces that match, and how that is written: `>=5`. */
export interface Test extends Bounds {
  readonly written: string;
}

export interface KeepRule {
  readonly how: 'kh' | 'kl' | 'dh' | 'dl';
  readonly count: number;
}

/** Like dice and what is done with them: `4d6r1kh3`. */
export interface Pool extends Span {
  readonly kind: 'pool';
  readonly count: number;
  /** Fate dice have 3, which show -1, 0 and 1. */
  readonly sides: number;
  readonly fate: boolean;
  /** What each side shows, if the faces were listed: `d{0,1,1}`. */
  readonly faces: readonly number[] | undefined;
  readonly reroll: Test | undefined;
  /** Whether a die is re-rolled at most once. */
  readonly once: boolean;
  readonly explode: Test | undefined;
  /** Whether an explosion adds to its own die, and so is kept or counted with it. */
  readonly compound: boolean;
  readonly keep: KeepRule | undefined;
  /** With this, the pool is worth the number of kept dice that match. */
  readonly success: Test | undefined;
  /** Each kept die that matches this takes one from the successes. */
  readonly failure: Test | undefined;
}

/** A division goes by the name of its rounding. */
export type Division = 'floor' | 'ceil' | 'round';

/** A comparison of two totals is worth 1 if it holds, and otherwise 0. */
export type Comparison = '<' | '<=' | '=' | '>=' | '>';

export type Operator = '+' | '-' | '*' | Division | 'max' | 'min' | Comparison;

export interface Operation extends Span {
  readonly kind: 'operation';
  readonly operator: Operator;
  readonly left: Term;
  readonly right: Term;
}

/** The name before brackets is only for show: it has already chosen the operators inside them. */
export type Term =
  | Pool
  | Operation
  | (Span & { readonly kind: 'number'; readonly value: number })
  | (Span & { readonly kind: 'minus'; readonly inner: Term })
  | (Span & { readonly kind: 'brackets'; readonly name: string; readonly inner: Term });

export interface Expression {
  /** As it was typed. */
  readonly source: string;
  readonly root: Term;
  /** As it was understood, without the repeats or the label. */
  readonly notation: string;
  /** The user's own text, not yet made safe to show. */
  readonly label: string | null;
  /** The `N` of `N#`, or 1. Rolling that often is up to the caller, and is within the limits. */
  readonly repeats: number;
  readonly limits: Limits;
  /** Bounds on the total. They allow for far more explosions than any odds list. */
  readonly range: Bounds;
}

export function matches(test: Bounds | undefined, face: number): boolean {
  return test !== undefined && face >= test.from && face <= test.to;
}

/** The lowest face and the highest. */
export function facesOf({ fate, sides, faces }: Pool): Bounds {
  if (faces) return { from: Math.min(...faces), to: Math.max(...faces) };
  return fate ? { from: -1, to: 1 } : { from: 1, to: sides };
}

/** How many of a pool's sides match both tests. */
export function matching(pool: Pool, a: Bounds | undefined, b: Bounds | undefined): number {
  if (!a || !b) return 0;
  if (pool.faces) return pool.faces.filter((face) => matches(a, face) && matches(b, face)).length;
  const { from, to } = facesOf(pool);
  return Math.max(0, Math.min(to, a.to, b.to) - Math.max(from, a.from, b.from) + 1);
}

/** Whether a pool's count is known before it is thrown, because no face matches or every one does. */
export function isForegone(pool: Pool): boolean {
  const { success, failure, explode, compound, sides } = pool;
  if (!success || failure || compound) return false;
  const faces = matching(pool, success, success);
  return faces === 0 || (faces === sides && !explode);
}

/** From left to right. */
export function poolsIn(term: Term): Pool[] {
  if (term.kind === 'pool') return [term];
  if (term.kind === 'number') return [];
  return term.kind === 'operation' ? [term.left, term.right].flatMap(poolsIn) : poolsIn(term.inner);
}

/** The dice that a term ends in, which would take any rule that is written after it. */
export function lastPool(term: Term): Pool | undefined {
  if (term.kind === 'operation') return lastPool(term.right);
  if (term.kind === 'minus') return lastPool(term.inner);
  return term.kind === 'pool' ? term : undefined;
}

/** How many dice are kept, out of so many. */
export function keptOf(keep: KeepRule | undefined, dice: number): number {
  if (!keep) return dice;
  return keep.how.startsWith('k') ? Math.min(keep.count, dice) : dice - keep.count;
}

export function keepsHighest({ how }: KeepRule): boolean {
  return how === 'kh' || how === 'dl';
}

/** What a kept die adds to its pool's total. */
export function worthOf({ success, failure }: Pool, value: number): number {
  return success ? Number(matches(success, value)) - Number(matches(failure, value)) : value;
}

export function isDivision(name: string): name is Division {
  return name === 'floor' || name === 'ceil' || name === 'round';
}

export function isComparison(operator: Operator): operator is Comparison {
  const first = operator[0];
  return first === '<' || first === '=' || first === '>';
}

export function operate(operator: Operator, a: number, b: number): number {
  // Adding 0 turns -0 into 0.
  switch (operator) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b + 0;
    case 'floor':
      return Math.floor(a / b) + 0;
    case 'ceil':
      return Math.ceil(a / b) + 0;
    case 'round':
      return Math.round(a / b) + 0;
    case 'max':
      return Math.max(a, b);
    case 'min':
      return Math.min(a, b);
    case '<':
    case '<=':
    case '=':
    case '>=':
    case '>':
      return Number(operator.includes(a < b ? '<' : a > b ? '>' : '='));
  }
}

/** Bounds on `operate`. They lie at the corners, given that a divisor keeps to one side of 0. */
export function operateOnRanges(operator: Operator, a: Bounds, b: Bounds): Bounds {
  if (isComparison(operator)) return { from: 0, to: 1 };
  const w = operate(operator, a.from, b.from);
  const x = operate(operator, a.from, b.to);
  const y = operate(operator, a.to, b.from);
  const z = operate(operator, a.to, b.to);
  return { from: Math.min(w, x, y, z), to: Math.max(w, x, y, z) };
}

/**
 * One die that {@link rollDice} threw.
 *
 * @category Dice notation
 */
export interface Die {
  /** Its number of sides. A Fate die has 3. */
  readonly sides: number;
  /** What it showed: from 1 to `sides`, -1, 0 or 1 on a Fate die, or one of its `faces`. */
  readonly face: number;
  /** `false` if it was dropped or rolled again. */
  readonly kept: boolean;
  /** Only a Fate die has this. */
  readonly fate?: true;
  /** Only a die whose faces were listed, as in `d{0,1,1}`, has this. */
  readonly faces?: readonly number[];
}

/** A roll that is not yet written. */
export interface Thrown {
  readonly total: number;
  readonly dice: readonly Die[];
  /** The same dice, in one list for each pool, from left to right. */
  readonly pools: readonly (readonly Die[])[];
  /** The totals on the two sides of each comparison, in the order in which they end. */
  readonly compared: readonly (readonly [left: number, right: number])[];
  readonly rng: Rng;
}
