import { quote } from '../core/check.js';
import { GameError, type GameErrorData } from '../core/error.js';
import type { Limits } from './limits.js';

export type DiceReason =
  /** Not notation: the `3` of `2d6 3`, the `+` of `d20+`, or text with no dice. */
  | 'unreadable'
  /** `1d20 ! attack`. */
  | 'ambiguous'
  /** Keeping, dropping or re-rolling that is not next to its dice: `2d20+5 d1`. */
  | 'misplaced'
  /** `N#`, where there is only one roll. */
  | 'repeated'
  /** `2d6>=7`, which the chat and the command line refuse. */
  | 'sum-test'
  /** Notation for dice that cannot be: `0d6`, `d1`, `2d6kh3`. */
  | 'impossible'
  /** A re-roll, an explosion or a failure that no die can match: `3d6!>15`, `d6r7`, `d6r6!`. */
  | 'pointless'
  /** `d6r<7`, `d6!>=1`, or an RNG that is stuck on one face. */
  | 'endless'
  | 'zero-divisor'
  /** Past a limit. Only this one has `limit` and `of`. */
  | 'too-large'
  /** The odds of keeping or dropping among dice that explode with `!`. */
  | 'no-odds';

/** The `data` of every refusal of an expression. */
export interface DiceRefusal extends GameErrorData {
  readonly reason: DiceReason;
  /** What is wrong, as it was typed. It is empty only if the text is blank. */
  readonly part: string;
  /** Where `part` starts in the text, from 0. */
  readonly position: number;
  readonly limit?: number;
  /** Which limit it is. */
  readonly of?: keyof Limits;
}

/** A stretch of the typed text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export function refuse(
  text: string,
  { start, end }: Span,
  reason: DiceReason,
  why: string,
  facts?: Pick<DiceRefusal, 'limit' | 'of'>,
): GameError {
  const part = text.slice(start, end).trimEnd();
  const data: DiceRefusal = { reason, part, position: start, ...facts };
  const code = facts ? 'limit-exceeded' : reason === 'no-odds' ? 'unsupported' : 'invalid-dice';
  const where = part === text.trim() ? '' : ` at character ${start + 1}`;
  const verb = reason === 'unreadable' ? 'read' : 'use';
  return new GameError(code, `Cannot ${verb} ${quote(part)}${where}. ${why}`, { data });
}

export const HOW_TO_WRITE = 'Write dice like 3d6, d20+5 or 4d6kh3.';

export function misplaced(text: string, span: Span): GameError {
  const why = 'Keep, drop or re-roll straight after the dice, as in 2d20kh1+5.';
  return refuse(text, span, 'misplaced', why);
}

export function tooLarge(
  text: string,
  span: Span,
  limits: Limits,
  of: keyof Limits,
  unit: string = of,
): GameError {
  const limit = limits[of];
  return refuse(text, span, 'too-large', `The limit is ${limit} ${unit}.`, { limit, of });
}
