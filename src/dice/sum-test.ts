// `2d6>=7` counts the dice that show 7, and so is always 0. A program may build that on purpose, but
// a person who types it surely means to test the sum.

import {
  isForegone,
  lastPool,
  poolsIn,
  type Expression,
  type Pool,
  type Term,
} from './expression.js';
import { refuse } from './refusal.js';

/** The last dice of `5+1d20>=15` or `1d20+2d4>=4`, where a count is unlikely to be what was meant. */
function doubtfulCount(root: Term): Pool | undefined {
  const [last, pools] = [lastPool(root), poolsIn(root)];
  if (!last?.success || last === root || pools.some((pool) => pool.success && pool !== last))
    return undefined;
  return last.count === 1 || pools.length > 1 ? last : undefined;
}

/** The same expression, or a refusal. */
export function withoutSumTest(expression: Expression): Expression {
  const { source, root } = expression;
  const pool = poolsIn(root).find(isForegone) ?? doubtfulCount(root);
  const why = 'It tests each die. To test their sum, put the dice in brackets, as in (2d6)>=7.';
  if (pool) throw refuse(source, pool, 'sum-test', why);
  return expression;
}
