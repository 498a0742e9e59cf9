import { quote } from '../core/check.js';
import { GameError } from '../core/error.js';
import { operate, type Expression } from './expression.js';
import { parseOne } from './parse.js';

/**
 * Some dice and a number to add: `3d6+2` is `{ count: 3, sides: 6, modifier: 2 }`.
 *
 * @category The dice roller
 */
export interface Dice {
  /** How many dice. */
  readonly count: number;
  /** The sides of each. */
  readonly sides: number;
  /** Added to their sum. */
  readonly modifier: number;
}

export const MOST_DICE = 1000;
export const MOST_SIDES = 1000;
export const LARGEST_MODIFIER = 1_000_000;

/** The dice of `NdS+M`, however large. Undefined for anything richer. */
function diceIn({ root, label, repeats }: Expression): Dice | undefined {
  const isSum = root.kind === 'operation' && (root.operator === '+' || root.operator === '-');
  const [pool, added] = isSum ? [root.left, root.right] : [root];
  if (pool.kind !== 'pool' || label !== null || repeats > 1) return undefined;
  const { count, sides, fate, faces, reroll, explode, keep, success } = pool;
  if (fate || (faces ?? reroll ?? explode ?? keep ?? success)) return undefined;
  if (!isSum) return { count, sides, modifier: 0 };
  if (added?.kind !== 'number') return undefined;
  return { count, sides, modifier: operate(root.operator, 0, added.value) };
}

/** The expression as dice that the roller can throw, if it is that plain. */
export function plainDice(expression: Expression): Dice | undefined {
  const dice = diceIn(expression);
  if (!dice || dice.count > MOST_DICE || dice.sides > MOST_SIDES) return undefined;
  return Math.abs(dice.modifier) > LARGEST_MODIFIER ? undefined : dice;
}

/**
 * Reads dice notation: `3d6+2`, `d20`, `2d6-1` or `d%`, in any case and with any spacing. Anything
 * richer, such as `4d6kh3`, is refused rather than half read.
 *
 * @throws {@link GameError} `invalid-dice`, saying what is accepted.
 * @example
 * ```ts
 * import { parseDice } from 'roll-or-hold';
 *
 * console.log(parseDice('3d6+2')); // { count: 3, sides: 6, modifier: 2 }
 * ```
 * @category The dice roller
 */
export function parseDice(text: string): Dice {
  let cause: unknown;
  try {
    const dice = plainDice(parseOne(text));
    if (dice) return dice;
  } catch (error) {
    cause = error;
  }
  throw new GameError(
    'invalid-dice',
    `Cannot roll ${quote(text)}. Write dice like 3d6, d20 or 2d6+1, with 1 to ${MOST_DICE} dice of 2 to ${MOST_SIDES} sides. Add or take away at most ${LARGEST_MODIFIER}.`,
    { cause },
  );
}
