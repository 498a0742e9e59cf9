// `2d6>=7` counts the dice that show 7, and so is always 0. A program may build that on purpose, but
// a person who types it surely means to test the sum.

import { isForegone, poolsIn, type Expression } from './expression.js';
import { refuse } from './refusal.js';

/** The same expression, or a refusal. */
export function withoutSumTest(expression: Expression): Expression {
  const { source, root } = expression;
  const pool = poolsIn(root).find(isForegone);
  const why = 'It tests each die. To test their sum, put the dice in brackets, as in (2d6)>=7.';
  if (pool) throw refuse(source, pool, 'sum-test', why);
  return expression;
}
