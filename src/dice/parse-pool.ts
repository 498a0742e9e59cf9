import { facesOf, type KeepRule, type Pool, type Test } from './expression.js';
import type { Scanner } from './scanner.js';

// d, and what stands for it in other languages. In `d6+2 damage`, it starts a label instead. `3d`
// is dice that lack their sides, but `2k` may be a number.
const DIE = /[dwktкд](?=\s*[\d%f{[])|(?<=\d)[dwкд](?!\p{L})/uy;
// No letter may follow, or `2d6 damage` would drop a die. A lone k or d may be a word too, and
// `8d6 d6` more likely means another die than that six are dropped.
const KEEP = /(?:[kd][hl]|-\s*[hl]|k(?=\s*\d)|d(?=\s*[0-3](?!\d))|(?<!\s)[kd])(?!\p{L})/uy;
const REROLL = /ro?(?=\s*[-\d<=>])/y;
const FAILURE = /f(?=[-\s<=>]*\d)/y;
const EXPLODE = /!!?/y;
export const COMPARISON = /[<>]=?|=/y;
const ADVANTAGE = /(?:adv|dis|advantage|disadvantage)(?!\p{L})/uy;

type PoolDraft = { -readonly [Key in keyof Pool]: Pool[Key] };

function plainPool(
  start: number,
  end: number,
  count: number,
  sides: number,
  fate = false,
): PoolDraft {
  return {
    kind: 'pool',
    start,
    end,
    count,
    sides,
    fate,
    faces: undefined,
    reroll: undefined,
    once: false,
    explode: undefined,
    compound: false,
    keep: undefined,
    success: undefined,
    failure: undefined,
  };
}

/** Reads the number that must follow the last part. */
function readFace(scanner: Scanner, isSigned: boolean): number {
  const start = scanner.last;
  const negative = isSigned && scanner.take('-');
  const size = scanner.number();
  if (size === undefined) throw scanner.unreadable(start);
  return negative ? 0 - size : size;
}

/** `{0,1,1}` or `[0,1,1]`, if that comes next. */
function readFaces(scanner: Scanner): number[] | undefined {
  const { at: start } = scanner;
  const closing = scanner.take('{') ? '}' : scanner.take('[') && ']';
  if (!closing) return undefined;
  const faces = [];
  do faces.push(readFace(scanner, true));
  while (scanner.take(','));
  if (scanner.take(closing)) return faces;
  throw scanner.unreadable(scanner.next ? scanner.at : start, 'List faces like 2d{0,1,1,2}.');
}

function readTest(scanner: Scanner, { fate, faces }: Pool, comparison: string): Test {
  const face = readFace(scanner, fate || faces !== undefined);
  const strict = comparison.endsWith('=') ? 0 : 1;
  return {
    from: comparison.startsWith('<') ? -Infinity : face + strict,
    to: comparison.startsWith('>') ? Infinity : face - strict,
    written: comparison + String(face),
  };
}

function readKeep(scanner: Scanner, written: string): KeepRule {
  const verb = written.startsWith('k') ? 'k' : 'd';
  const highest = written === 'k' || written.endsWith('h');
  return { how: `${verb}${highest ? 'h' : 'l'}`, count: scanner.number() ?? 1 };
}

/** Reads one thing that is done with the dice, if there is one. None may be given twice. */
function readRule(scanner: Scanner, pool: PoolDraft): boolean {
  if (scanner.next === '+') return false;
  let written: string | undefined;
  if (!pool.keep && (written = scanner.match(KEEP))) {
    pool.keep = readKeep(scanner, written);
  } else if (!pool.reroll && (written = scanner.match(REROLL))) {
    pool.once = written === 'ro';
    pool.reroll = readTest(scanner, pool, scanner.match(COMPARISON) ?? '=');
  } else if (!pool.explode && (written = scanner.match(EXPLODE))) {
    pool.compound = written === '!!';
    const { to } = facesOf(pool);
    written = scanner.match(COMPARISON);
    pool.explode = written ? readTest(scanner, pool, written) : { from: to, to, written: '' };
  } else if (!pool.success && (written = scanner.match(COMPARISON))) {
    pool.success = readTest(scanner, pool, written);
  } else if (pool.success && !pool.failure && scanner.match(FAILURE)) {
    pool.failure = readTest(scanner, pool, scanner.match(COMPARISON) ?? '=');
  } else {
    return false;
  }
  pool.end = scanner.end;
  return true;
}

export function takeStartOfDice(scanner: Scanner): boolean {
  return (scanner.match(ADVANTAGE) ?? scanner.match(DIE)) !== undefined;
}

/** Reads a pool whose count, if it has one, was read from `start`. With no dice here, reads nothing. */
export function readPool(scanner: Scanner, start: number, count?: number): Pool | undefined {
  const word = count === undefined && scanner.match(ADVANTAGE);
  if (word) {
    const keep: KeepRule = { how: word.startsWith('adv') ? 'kh' : 'kl', count: 1 };
    return { ...plainPool(start, scanner.end, 2, 20), keep };
  }

  if (!scanner.match(DIE)) return undefined;
  const faces = readFaces(scanner);
  const fate = !faces && scanner.take('f');
  let sides = faces?.length ?? (fate ? 3 : scanner.take('%') ? 100 : scanner.number());
  if (sides === undefined) throw scanner.unreadable(start);
  if (sides === 0 && scanner.end - scanner.last === 2) sides = 100;

  const pool = plainPool(start, scanner.end, count ?? 1, sides, fate);
  pool.faces = faces;
  while (readRule(scanner, pool));
  return pool;
}
