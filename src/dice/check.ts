// Refuses what is well written but cannot be rolled, before any die is drawn.

import { facesOf, isDivision, keptOf, matches, matching, operateOnRanges } from './expression.js';
import type { Expression, Pool, Bounds, Term } from './expression.js';
import { HOW_TO_WRITE, misplaced, refuse, tooLarge } from './refusal.js';

/** The mean number of dice that a pool throws, which is `Infinity` if it cannot end. */
function meanThrows(pool: Pool): number {
  const { count, sides, reroll, explode } = pool;
  const rerolled = matching(pool, reroll, reroll);
  const exploding = matching(pool, explode, explode);
  // The faces that neither roll again nor explode. After `ro`, any that does not explode will do.
  const stopping = sides - rerolled - exploding + matching(pool, reroll, explode);
  return pool.once
    ? (count * (sides + rerolled)) / (stopping + (rerolled * (sides - exploding)) / sides)
    : (count * sides) / stopping;
}

/** Fair dice pass this less than once in 10^17 rolls, so an RNG that does is taken to be stuck. */
export function mostThrows(pool: Pool): number {
  return 100 + 40 * Math.ceil(meanThrows(pool));
}

/** The first of a pool's rules that no die can ever match. */
function idleRule(pool: Pool): string | undefined {
  const { reroll, once, explode, compound, failure } = pool;
  const canEndOn = (test: Bounds): boolean =>
    matching(pool, test, test) > (once ? 0 : matching(pool, test, reroll));
  if (reroll && matching(pool, reroll, reroll) === 0) return 'be rolled again';
  if (explode && !canEndOn(explode)) return 'explode';
  // A compounded die can come to more than its faces.
  return failure && !compound && !canEndOn(failure) ? 'fail' : undefined;
}

/** The lowest and the highest face that a die can end on. */
function endsOf(pool: Pool): Bounds {
  const never = pool.once ? undefined : pool.reroll;
  const faces = pool.faces?.filter((face) => !matches(never, face));
  const { from, to } = facesOf(faces ? { ...pool, faces } : pool);
  return {
    from: matches(never, from) ? never!.to + 1 : from,
    to: matches(never, to) ? never!.from - 1 : to,
  };
}

type Unchecked = Pick<Expression, 'source' | 'root' | 'repeats' | 'limits'>;

/** Returns bounds on the total. */
export function checkExpression({ source, root, repeats, limits }: Unchecked): Bounds {
  let dice = 0;

  function checkPool(pool: Pool): Bounds {
    const { count, sides, keep, explode, compound } = pool;
    // `2d20+5 d1` is read as five dice of one side, but was meant to drop one of the two.
    if (dice > repeats && /^\d+\s*[dk]\s*1$/i.test(source.slice(pool.start, pool.end)))
      throw misplaced(source, pool);
    if (count < 1 || sides < 2)
      throw refuse(source, pool, 'impossible', 'Throw at least 1 die of at least 2 sides.');
    if (sides > limits.sides) throw tooLarge(source, pool, limits, 'sides');
    const throws = meanThrows(pool);
    if (throws === Infinity) throw refuse(source, pool, 'endless', 'It would never stop rolling.');
    const idle = idleRule(pool);
    if (idle) {
      const why = `No die can ever ${idle}. To test a sum, write it like (3d6!)>15.`;
      throw refuse(source, pool, 'pointless', why);
    }
    dice += throws * repeats;
    if (Math.round(dice) > limits.dice)
      throw tooLarge(source, pool, limits, 'dice', 'dice, with re-rolls and explosions');

    const most = explode && !compound ? mostThrows(pool) : count;
    if (keep && (keep.count < 1 || keep.count > most || keptOf(keep, count) < 1))
      throw refuse(source, pool, 'impossible', 'Keep or drop some of the dice thrown.');
    const kept = { from: keptOf(keep, count), to: keptOf(keep, most) };
    if (pool.success) return { from: pool.failure ? -kept.to : 0, to: kept.to };
    // One compounded die may hold all of the throws.
    const added = compound ? { from: kept.from, to: mostThrows(pool) } : kept;
    return operateOnRanges('*', added, endsOf(pool));
  }

  function bounds(term: Term): Bounds {
    switch (term.kind) {
      case 'pool':
        return checkPool(term);
      case 'number':
        return { from: term.value, to: term.value };
      case 'brackets':
        return check(term.inner);
      case 'minus':
        return operateOnRanges('-', { from: 0, to: 0 }, check(term.inner));
      case 'operation': {
        const left = check(term.left);
        const right = check(term.right);
        if (isDivision(term.operator) && matches(right, 0))
          throw refuse(source, term.right, 'zero-divisor', 'A divisor must stay on one side of 0.');
        return operateOnRanges(term.operator, left, right);
      }
    }
  }

  function check(term: Term): Bounds {
    const range = bounds(term);
    if (Math.max(-range.from, range.to) > limits.total)
      throw tooLarge(source, term, limits, 'total', 'for a total');
    return range;
  }

  const range = check(root);
  if (dice === 0)
    throw refuse(source, { start: root.start, end: source.length }, 'unreadable', HOW_TO_WRITE);
  return range;
}
