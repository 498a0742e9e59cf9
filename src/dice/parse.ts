import { checkExpression } from './check.js';
import type { Expression, Term } from './expression.js';
import { LIMITS, type Limits } from './limits.js';
import { readPool } from './parse-pool.js';
import { HOW_TO_WRITE, refuse, tooLarge } from './refusal.js';
import { Scanner, simplify } from './scanner.js';
import { writeNotation } from './write.js';

const REPEATS = /\d+(?=\s*#)/y;

// A word that may have been meant to change the roll. docs/dice.md lists these.
const LIKE_NOTATION =
  /[\d+]|^[-*/<=>!]|(?:^|\/)\P{L}*(?:(?:adv|disadv)(?:antage)?|dis|drop|keep|(?:high|low)(?:est)?|best|worst|re-?roll|explode|exploding|plus|minus|times|[kd][hl]?|df|ro?|[ehlx])\P{L}*$/u;

const OPENS_AS_DICE =
  /^[-+*/()#\d\s]*(?:[dwktкд]\s*[\d%]|(?:d|\d\s*[wktкд])f|(?:\d[dwкд]|adv|dis)(?!\p{L}))/u;

function readFactor(scanner: Scanner, depth: number): Term {
  const start = scanner.at;
  if (scanner.take('-')) {
    if (scanner.next === '-') throw scanner.unreadable();
    const inner = readFactor(scanner, depth);
    return { kind: 'minus', start, end: inner.end, inner };
  }
  if (scanner.take('(')) {
    if (depth === scanner.limits.nesting)
      throw tooLarge(
        scanner.source,
        { start, end: start + 1 },
        scanner.limits,
        'nesting',
        'levels of brackets',
      );
    const inner = readSum(scanner, depth + 1);
    if (!scanner.take(')'))
      throw scanner.unreadable(scanner.next ? scanner.at : start, 'A bracket is still open.');
    return { kind: 'brackets', start, end: scanner.end, inner };
  }
  const value = scanner.number();
  const pool = readPool(scanner, start, value);
  if (pool) return pool;
  if (value === undefined) throw scanner.unreadable();
  return { kind: 'number', start, end: scanner.end, value };
}

function readProduct(scanner: Scanner, depth: number): Term {
  let left = readFactor(scanner, depth);
  for (let kind = scanner.next; kind === '*' || kind === '/'; kind = scanner.next) {
    scanner.skip(1);
    const right = readFactor(scanner, depth);
    left = { kind, start: left.start, end: right.end, left, right };
  }
  return left;
}

function readSum(scanner: Scanner, depth: number): Term {
  let left = readProduct(scanner, depth);
  for (let kind = scanner.next; kind === '+' || kind === '-'; kind = scanner.next) {
    scanner.skip(1);
    const right = readProduct(scanner, depth);
    left = { kind, start: left.start, end: right.end, left, right };
  }
  return left;
}

function readLabel(scanner: Scanner): string | null {
  if (!scanner.next) return null;
  if (scanner.take('#')) return scanner.source.slice(scanner.at).trim() || null;
  const label = scanner.source.slice(scanner.at).trim();
  const why = `${HOW_TO_WRITE} Any label can follow a #.`;
  if (scanner.at === scanner.end || !/^\p{L}/u.test(label))
    throw scanner.unreadable(scanner.at, why);
  for (const { 0: word, index } of label.matchAll(/\S+/g))
    if (LIKE_NOTATION.test(simplify(word))) throw scanner.unreadable(scanner.at + index, why);
  return label;
}

function readExpression(scanner: Scanner, repeats: number): Expression {
  const { source, limits } = scanner;
  const root = readSum(scanner, 0);
  const label = readLabel(scanner);
  const expression = { source, root, notation: writeNotation(root), label, repeats, limits };
  checkExpression(expression);
  return expression;
}

/** One roll, with no `N#`. */
export function parseOne(source: string): Expression {
  return readExpression(new Scanner(source, LIMITS), 1);
}

/**
 * Reads and checks what was typed, `N#` included, for `rollExpression` and `distributionOf`. The
 * `data` of each refusal is a `DiceRefusal`.
 */
export function parseExpression(source: string, limits: Limits = LIMITS): Expression {
  const scanner = new Scanner(source, limits);
  const repeats = Number(scanner.match(REPEATS) ?? 1);
  if (scanner.end > 0 && scanner.next === '#') {
    const span = { start: scanner.last, end: scanner.at + 1 };
    if (repeats < 1) throw refuse(source, span, 'impossible', 'Roll at least once.');
    if (repeats > limits.repeats) throw tooLarge(source, span, limits, 'repeats');
    scanner.skip(1);
  }
  return readExpression(scanner, repeats);
}

/**
 * Whether text opens as dice do, and so should be thrown or refused as dice: `2d6`, `d20 to hit`,
 * `adv+5`, `6#4d6`, `3d` and `5+d0`, but not `pls`, `dice`, `2` or `2 times`.
 */
export function looksLikeDice(text: string): boolean {
  return OPENS_AS_DICE.test(simplify(text.slice(0, 100)));
}
