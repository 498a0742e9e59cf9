import { planCompound } from './compound-odds.js';
import { dieOf } from './die.js';
import { operate, operateOnRanges } from './expression.js';
import type { Expression, Operator, Pool, Bounds, Term } from './expression.js';
import { parseOne } from './parse.js';
import { planPool } from './pool-odds.js';
import { refuse, tooLarge, type Span } from './refusal.js';
import type { Sums } from './sums.js';

/**
 * What {@link distribution} returns.
 *
 * @category Dice notation
 */
export interface Distribution {
  /** Each total that can come up, from the lowest, unless its chance is too small for a double. */
  readonly chances: readonly { readonly total: number; readonly chance: number }[];
  /** The mean total. */
  readonly mean: number;
  /** The standard deviation of the total. */
  readonly deviation: number;
  /** The chance that was cut from the endless tail of exploding dice: under 1e-12, and otherwise 0. */
  readonly leftOut: number;
}

type TotalChances = Distribution['chances'];

/** The odds of a term, not yet worked out. It has at most `size` totals, all within the range. */
interface Recipe extends Bounds {
  readonly size: number;
  readonly run: () => TotalChances;
}

/** The steps that it takes to list one total, and to add to one that is held in a Map. */
const LISTING = 100;
const MAPPING = 100;

function list({ from, chances }: Sums): TotalChances {
  const listed = [];
  for (let i = 0; i < chances.length; i++)
    if (chances[i]! > 0) listed.push({ total: from + i, chance: Math.min(1, chances[i]!) });
  return listed;
}

function listFound(found: ReadonlyMap<number, number>): TotalChances {
  return Array.from(found, ([total, chance]) => ({ total, chance: Math.min(1, chance) }))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => a.total - b.total);
}

function combineClose(
  operator: Operator,
  left: TotalChances,
  right: TotalChances,
  { from, to }: Bounds,
): TotalChances {
  const chances = new Float64Array(to - from + 1);
  for (const a of left)
    for (const b of right)
      chances[operate(operator, a.total, b.total) - from]! += a.chance * b.chance;
  return list({ from, chances });
}

/** For totals that lie far apart, as those of `d6*1000000` do. */
function combineApart(operator: Operator, left: TotalChances, right: TotalChances): TotalChances {
  const found = new Map<number, number>();
  for (const a of left) {
    for (const b of right) {
      const total = operate(operator, a.total, b.total);
      found.set(total, (found.get(total) ?? 0) + a.chance * b.chance);
    }
  }
  return listFound(found);
}

/** Going up from the worst total, each one wins against all that the other side has had so far. */
function combineBest(operator: Operator, left: TotalChances, right: TotalChances): TotalChances {
  const sign = operator === 'max' ? 1 : -1;
  const both = [left, right]
    .flatMap((chances, side) => chances.map(({ total, chance }) => ({ total, chance, side })))
    .sort((a, b) => sign * (a.total - b.total));
  const passed = [0, 0];
  const found = new Map<number, number>();
  for (const { total, chance, side } of both) {
    found.set(total, (found.get(total) ?? 0) + chance * passed[1 - side]!);
    passed[side]! += chance;
  }
  return listFound(found);
}

function constant(total: number): Recipe {
  return { from: total, to: total, size: 1, run: () => [{ total, chance: 1 }] };
}

/** The odds of one roll. What would pass the expression's limits is refused before work starts. */
export function distributionOf({ source, root, limits }: Expression): Distribution {
  let work = 0;
  let leftOut = 0;

  function spend(span: Span, size: number, steps: number): void {
    if (size > limits.totals) throw tooLarge(source, span, limits, 'totals', 'different totals');
    work += steps + LISTING * size;
    if (work > limits.work)
      throw tooLarge(source, span, limits, 'work', 'steps to work out the odds');
  }

  function combine(span: Span, operator: Operator, left: Recipe, right: Recipe): Recipe {
    const range = operateOnRanges(operator, left, right);
    const width = range.to - range.from + 1;
    if (operator === 'max' || operator === 'min') {
      const both = left.size + right.size;
      const size = Math.min(width, both);
      spend(span, size, 3 * MAPPING * both);
      return { ...range, size, run: () => combineBest(operator, left.run(), right.run()) };
    }
    const pairs = left.size * right.size;
    const size = Math.min(width, pairs);
    const close = width <= 10 * size;
    spend(span, size, close ? 4 * pairs + width : MAPPING * (pairs + 2 * size));
    const method = close ? combineClose : combineApart;
    return { ...range, size, run: () => method(operator, left.run(), right.run(), range) };
  }

  /** Faces that lie far apart, as in `3d{0,1000000}`, have few totals in a wide range. */
  function addOneByOne(pool: Pool): Recipe {
    const chances = dieOf(pool).map(({ from, chance }) => ({ total: from, chance }));
    const range = { from: chances[0]!.total, to: chances.at(-1)!.total };
    const die = { ...range, size: chances.length, run: () => chances };
    let sum: Recipe = die;
    for (let dice = 1; dice < pool.count; dice++) sum = combine(pool, '+', sum, die);
    return sum;
  }

  function plan(term: Term): Recipe {
    switch (term.kind) {
      case 'pool': {
        const pool = term.compound ? planCompound(term) : planPool(term);
        const why = 'There are no exact odds for keeping or dropping after !, only after !!.';
        if (!pool) throw refuse(source, term, 'no-odds', why);
        const size = pool.to - pool.from + 1;
        const isSum = !(term.keep ?? term.explode ?? term.success);
        if (term.faces && isSum && size > limits.totals) return addOneByOne(term);
        spend(term, size, pool.work);
        leftOut += pool.leftOut;
        return { from: pool.from, to: pool.to, size, run: () => list(pool.run()) };
      }
      case 'number':
        return constant(term.value);
      case 'brackets':
        return plan(term.inner);
      case 'minus':
        return combine(term, '-', constant(0), plan(term.inner));
      case 'operation':
        return combine(term, term.operator, plan(term.left), plan(term.right));
    }
  }

  const chances = plan(root).run();
  // Measured from the likeliest total, so that adding a large number costs no precision.
  const mode = chances.reduce((best, each) => (each.chance > best.chance ? each : best)).total;
  const offset = chances.reduce((sum, { total, chance }) => sum + (total - mode) * chance, 0);
  const variance = chances.reduce(
    (sum, { total, chance }) => sum + (total - mode - offset) ** 2 * chance,
    0,
  );
  return { chances, mean: mode + offset, deviation: Math.sqrt(variance), leftOut };
}

/** For each of the chances, that of its total or a higher one. */
export function atLeast(chances: TotalChances): number[] {
  const sums = new Array<number>(chances.length).fill(1);
  // From the top, so that a small chance is never what is left of a large one.
  for (let i = chances.length - 1, sum = 0; i > 0; i--)
    sums[i] = Math.min(1, (sum += chances[i]!.chance));
  return sums;
}

/**
 * The exact chance of each total of an expression that {@link rollDice} reads. Unless dice explode,
 * each chance has a relative error under 1e-9, however small it is.
 *
 * @throws {@link GameError} `invalid-dice` if a part cannot be read, cannot end or might divide by
 * zero. The error's `data` has the `part` and its `position`.
 * @throws {@link GameError} `limit-exceeded`, at once, if the expression is past a limit or its odds
 * would take too long.
 * @throws {@link GameError} `unsupported` if it keeps or drops among dice that explode with `!`, not `!!`.
 * @example
 * ```ts
 * import { distribution } from 'roll-or-hold/dice';
 *
 * const { chances, mean } = distribution('4d6kh3');
 * console.log(mean); // 12.2446
 * console.log(chances.at(-1)); // { total: 18, chance: 0.0162 }
 * ```
 * @category Dice notation
 */
export function distribution(expression: string): Distribution {
  return distributionOf(parseOne(expression));
}
