import { isComparison, isDivision, matches, operate } from './expression.js';
import type {
  Die,
  Expression,
  Operation,
  Operator,
  Pool,
  Term,
  Test,
  Thrown,
} from './expression.js';

function writeSign(operator: Operator, gap: string): string {
  if (operator === 'max' || operator === 'min') return `,${gap}`;
  return gap + (isDivision(operator) ? '/' : operator) + gap;
}

interface Writer {
  /** What stands on each side of an operator. */
  readonly gap: string;
  readonly pool: (pool: Pool) => string;
  /** Without this, a comparison is written as any other operation is. */
  readonly comparison?: (term: Operation, left: string, right: string) => string;
}

function writeTerm(term: Term, writer: Writer): string {
  switch (term.kind) {
    case 'pool':
      return writer.pool(term);
    case 'number':
      return String(term.value);
    case 'brackets':
      return `${term.name}(${writeTerm(term.inner, writer)})`;
    case 'minus':
      return `-${writeTerm(term.inner, writer)}`;
    case 'operation': {
      const left = writeTerm(term.left, writer);
      const right = writeTerm(term.right, writer);
      if (writer.comparison && isComparison(term.operator))
        return writer.comparison(term, left, right);
      return left + writeSign(term.operator, writer.gap) + right;
    }
  }
}

/** After a letter, a match needs no `=`. */
function afterLetter(letter: string, test: Test | undefined): string {
  return test ? letter + test.written.replace(/^=/, '') : '';
}

function poolNotation(pool: Pool): string {
  const { count, sides, fate, reroll, once, explode, compound, keep, success, failure } = pool;
  const die = pool.faces ? `{${pool.faces.join()}}` : fate ? 'F' : sides;
  const dice = `${count}d${die}${afterLetter(once ? 'ro' : 'r', reroll)}`;
  const exploding = explode ? (compound ? '!!' : '!') + explode.written : '';
  const keeping = keep ? `${keep.how}${keep.count}` : '';
  if (!success) return dice + exploding + keeping;
  // A test straight after the ! would say which faces explode.
  return dice + keeping + success.written + afterLetter('f', failure) + exploding;
}

export function writeNotation(root: Term): string {
  return writeTerm(root, { gap: '', pool: poolNotation });
}

function writeMarks({ success, failure }: Pool, value: number): string {
  return (matches(success, value) ? '✓' : '') + (matches(failure, value) ? '✗' : '');
}

function writeDice(pool: Pool, dice: readonly Die[], most: number): string {
  let text = '[';
  let rerolled = false;
  // Whether a compounded die is still being added to, and what it has come to.
  let adding = false;
  let value = 0;
  for (let i = 0; i < dice.length; i++) {
    if (i > 0) text += rerolled ? '→' : adding ? '+' : ', ';
    if (i >= most) return `${text}…]`;
    const { face, kept } = dice[i]!;
    rerolled = matches(pool.reroll, face) && !(pool.once && rerolled);
    if (rerolled) {
      text += String(face);
      continue;
    }
    const explodes = matches(pool.explode, face);
    if (!kept && !adding) text += '(';
    text += explodes ? `${face}!` : String(face);
    value = adding ? value + face : face;
    adding = explodes && pool.compound;
    if (!adding) text += kept ? writeMarks(pool, value) : ')';
  }
  return `${text}]`;
}

/**
 * A roll with no words, no Markdown and no label: `4d6r1kh3+2: [1→4, (2), 6, 5] + 2 = 17`. Dice
 * after the first `most` are left as `…`.
 */
export function writeRoll(
  { root, notation }: Expression,
  { pools, compared, total }: Thrown,
  most = Infinity,
): string {
  let next = 0;
  function writePool(pool: Pool): string {
    const dice = pools[next++]!;
    const written = writeDice(pool, dice, most);
    most -= dice.length;
    return written;
  }
  let made = 0;
  function writeComparison({ operator }: Operation, left: string, right: string): string {
    const [a, b] = compared[made++]!;
    const side = (text: string, value: number): string =>
      text === String(value) ? text : `${text} = ${value}`;
    return `${side(left, a)} ${operator} ${side(right, b)} ${operate(operator, a, b) ? '✓' : '✗'}`;
  }
  const working = writeTerm(root, { gap: ' ', pool: writePool, comparison: writeComparison });
  const isVerdict = root.kind === 'operation' && isComparison(root.operator);
  const text = `${notation}: ${working}${isVerdict ? '' : ` = ${total}`}`;
  // Two asterisks would be emphasis in Markdown.
  return notation.includes('*') ? text.replaceAll('*', '×') : text;
}
