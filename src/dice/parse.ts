import { checkExpression } from './check.js';
import {
  isDivision,
  isForegone,
  lastPool,
  poolsIn,
  type Comparison,
  type Division,
  type Expression,
  type Operator,
  type Term,
} from './expression.js';
import { readLabel, type Translate } from './label.js';
import { LIMITS, type Limits } from './limits.js';
import { COMPARISON, readPool, takeStartOfDice } from './parse-pool.js';
import { refuse, tooLarge } from './refusal.js';
import { Scanner } from './scanner.js';
import { writeNotation } from './write.js';

const REPEATS = /\d+(?=\s*#)/y;

const BRACKET = /(?:(?:max|min|floor|ceil|round)\s*)?\(/y;
// After a space, an x may start a label, as in `d100 xp` and `d20 x-ray`.
const TIMES = /\*|(?<!\s)x|x(?=\s|\S*\d)/y;

const DIGIT_OR_SIGN = /[-+*/÷),#<=>\d]/y;

/** What the brackets round a term have settled. */
interface Place {
  readonly depth: number;
  readonly division: Division;
}

function operation(operator: Operator, left: Term, right: Term): Term {
  return { kind: 'operation', operator, start: left.start, end: right.end, left, right };
}

/** `max(a, b, c)` is read as the better of `c` and the better of `a` and `b`. */
function readList(scanner: Scanner, place: Place, name: 'max' | 'min', start: number): Term {
  let list = readComparison(scanner, place);
  // Alone, `max(2d6)` might mean the higher die, or 12.
  if (scanner.next === ')') throw scanner.unreadable(start, `Give ${name} two or more totals.`);
  while (scanner.take(',')) list = operation(name, list, readComparison(scanner, place));
  return list;
}

/** Reads on from an opening bracket, whose name may be empty. */
function readBrackets(scanner: Scanner, outer: Place, name: string): Term {
  const { source, limits, last: start, end } = scanner;
  if (outer.depth === limits.nesting)
    throw tooLarge(source, { start, end }, limits, 'nesting', 'levels of brackets');
  const place = { depth: outer.depth + 1, division: isDivision(name) ? name : outer.division };
  const isList = name === 'max' || name === 'min';
  const inner = isList ? readList(scanner, place, name, start) : readComparison(scanner, place);
  if (!scanner.take(')'))
    throw scanner.unreadable(scanner.next ? scanner.at : start, 'A bracket is still open.');
  return { kind: 'brackets', name, start, end: scanner.end, inner };
}

function readFactor(scanner: Scanner, place: Place): Term {
  const start = scanner.at;
  if (scanner.take('-')) {
    if (scanner.next === '-') throw scanner.unreadable();
    const inner = readFactor(scanner, place);
    return { kind: 'minus', start, end: inner.end, inner };
  }
  const value = scanner.number();
  const pool = readPool(scanner, start, value);
  if (pool) return pool;
  if (value !== undefined) return { kind: 'number', start, end: scanner.end, value };
  const bracket = scanner.match(BRACKET);
  if (!bracket) throw scanner.unreadable();
  return readBrackets(scanner, place, bracket.slice(0, -1).trim());
}

function readProduct(scanner: Scanner, place: Place): Term {
  let left = readFactor(scanner, place);
  for (;;) {
    const divides = scanner.take('/') || scanner.take('÷');
    if (!divides && !scanner.match(TIMES)) return left;
    left = operation(divides ? place.division : '*', left, readFactor(scanner, place));
  }
}

function readSum(scanner: Scanner, place: Place): Term {
  let left = readProduct(scanner, place);
  for (let sign = scanner.next; sign === '+' || sign === '-'; sign = scanner.next) {
    scanner.skip(1);
    left = operation(sign, left, readProduct(scanner, place));
  }
  return left;
}

function comparison(operator: Comparison, sum: Term, right: Term): Term {
  const { start, end } = sum;
  // Written with no brackets, it would be read as a count of the last dice.
  const left: Term = lastPool(sum) ? { kind: 'brackets', name: '', start, end, inner: sum } : sum;
  return operation(operator, left, right);
}

function readComparison(scanner: Scanner, place: Place): Term {
  const sum = readSum(scanner, place);
  const pool = lastPool(sum);
  const operator = !pool?.success && scanner.match(COMPARISON);
  if (operator) return comparison(operator as Comparison, sum, readSum(scanner, place));

  // The d4 of `1d20+1d4>=15` has taken the test for its own, but cannot be counted by it.
  if (!pool || pool === sum || !isForegone(pool)) return sum;
  if (poolsIn(sum).some((other) => other.success && other !== pool)) return sum;
  const [, sign, value] = /([<=>]+)(.*)/.exec(pool.success!.written)!;
  Object.assign(pool, { success: undefined });
  const { start, end } = pool;
  return comparison(sign as Comparison, sum, { kind: 'number', start, end, value: Number(value) });
}

function readRepeats(scanner: Scanner): number {
  const { source, limits } = scanner;
  const written = scanner.match(REPEATS);
  if (written === undefined) return 1;
  const repeats = Number(written);
  const span = { start: scanner.last, end: scanner.at + 1 };
  if (limits.repeats === 0)
    throw refuse(source, span, 'repeated', 'This is for one roll, so leave that out.');
  if (repeats < 1) throw refuse(source, span, 'impossible', 'Roll at least once.');
  if (repeats > limits.repeats) throw tooLarge(source, span, limits, 'repeats');
  scanner.skip(1);
  return repeats;
}

/**
 * Reads and checks what was typed, `N#` included, for `rollExpression` and `distributionOf`. The
 * `data` of each refusal is a `DiceRefusal`.
 */
export function parseExpression(
  source: string,
  limits: Limits = LIMITS,
  translate: Translate = (text) => text,
): Expression {
  const scanner = new Scanner(source, limits);
  const repeats = readRepeats(scanner);
  const root = readComparison(scanner, { depth: 0, division: 'floor' });
  const label = readLabel(scanner, root, translate);
  const range = checkExpression({ source, root, repeats, limits });
  return { source, root, notation: writeNotation(root), label, repeats, limits, range };
}

/** One roll, with no `N#`. */
export function parseOne(source: string): Expression {
  return parseExpression(source, { ...LIMITS, repeats: 0 });
}

/**
 * Whether text opens as dice do, and so should be thrown or refused as dice: `2d6`, `d20 to hit`,
 * `adv+5`, `6#4d6`, `3d` and `5+d0`, but not `pls`, `dice`, `2` or `2 times`.
 */
export function looksLikeDice(text: string): boolean {
  const scanner = new Scanner(text.slice(0, LIMITS.length), LIMITS);
  // Whatever may stand before the first dice, in any order, so that a slip there is refused as dice.
  while (scanner.match(DIGIT_OR_SIGN) ?? scanner.match(BRACKET)) scanner.match(TIMES);
  return takeStartOfDice(scanner);
}
