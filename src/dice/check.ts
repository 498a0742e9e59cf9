// Refuses what is well written but cannot be rolled, before any die is drawn.

import { meanThrows, mostThrows, settle } from './die.js';
import { keptOf, matches, operateOnRanges } from './expression.js';
import type { Expression, Pool, Range, Term } from './expression.js';
import { refuse, tooLarge } from './refusal.js';

export function checkExpression({ source, root, repeats, limits }: Expression): void {
  let dice = 0;

  function checkPool(pool: Pool): Range {
    const { count, sides, keep, explode } = pool;
    if (count < 1 || sides < 2)
      throw refuse(source, pool, 'impossible', 'Throw at least 1 die of at least 2 sides.');
    if (sides > limits.sides) throw tooLarge(source, pool, limits, 'sides');
    if (count > limits.dice) throw tooLarge(source, pool, limits, 'dice');
    const throws = meanThrows(pool);
    if (throws === Infinity) throw refuse(source, pool, 'endless', 'It would never stop rolling.');
    dice += throws * repeats;
    if (Math.round(dice) > limits.dice) throw tooLarge(source, pool, limits, 'dice');

    const most = explode ? mostThrows(pool) : count;
    if (keep && (keep.count < 1 || keep.count > most || keptOf(keep, count) < 1))
      throw refuse(source, pool, 'impossible', 'Keep or drop some of the dice that are thrown.');
    const kept = { from: keptOf(keep, count), to: keptOf(keep, most) };
    if (pool.success) return { from: 0, to: kept.to };
    const { die } = settle(pool);
    return operateOnRanges('*', kept, { from: die[0]!.from, to: die.at(-1)!.to });
  }

  function bounds(term: Term): Range {
    switch (term.kind) {
      case 'pool':
        return checkPool(term);
      case 'number':
        return { from: term.value, to: term.value };
      case 'brackets':
        return check(term.inner);
      case 'minus':
        return operateOnRanges('-', { from: 0, to: 0 }, check(term.inner));
      case '+':
      case '-':
      case '*':
      case '/': {
        const left = check(term.left);
        const right = check(term.right);
        if (term.kind === '/' && matches(right, 0))
          throw refuse(source, term.right, 'zero-divisor', 'A divisor must stay on one side of 0.');
        return operateOnRanges(term.kind, left, right);
      }
    }
  }

  function check(term: Term): Range {
    const range = bounds(term);
    if (Math.max(-range.from, range.to) > limits.total)
      throw tooLarge(source, term, limits, 'total');
    return range;
  }

  check(root);
  if (dice === 0) throw refuse(source, root, 'unreadable', 'Write dice like 3d6 or d20+5.');
}
