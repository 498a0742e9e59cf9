import { atLeast, distributionOf } from '../../dice/distribution.js';
import { parseExpression } from '../../dice/parse.js';
import { withoutSumTest } from '../../dice/sum-test.js';
import { oneLine } from '../../kit/safe-text.js';
import { bar, roundUp } from '../bars.js';
import { percent } from '../figures.js';
import { colour, say, table, write } from '../terminal.js';

interface Row {
  readonly total: number;
  readonly chance: number;
  readonly atLeast: number;
}

const LONGEST_BAR = 40;
/** A longer chart has each of its thin tails in one row. */
const SHORT_CHART = 40;
/** A d100 still has a row for each total. */
const LONG_CHART = 100;
/** The least chance that the chart can show. */
const THIN = 0.0001;

/** Neighbouring totals that share a line of the chart. */
function group(rows: readonly Row[]): (readonly Row[])[] {
  if (rows.length <= SHORT_CHART) return rows.map((row) => [row]);
  const start = rows.findLastIndex((row) => row.atLeast > 1 - THIN);
  const end = rows.findLastIndex((row) => row.atLeast >= THIN) + 1;
  const middle = rows.slice(start, end);
  const width = middle.at(-1)!.total - middle[0]!.total + 1;
  const span = middle.length > LONG_CHART ? roundUp(width / SHORT_CHART) : 1;
  const groups = new Map<number, Row[]>();
  for (const row of middle) {
    const key = Math.floor(row.total / span);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(row);
  }
  return [rows.slice(0, start), ...groups.values(), rows.slice(end)].filter((g) => g.length > 0);
}

/** Rounding never makes a chance look impossible or certain. */
function chanceText(chance: number, certain: boolean): string {
  if (chance < THIN) return '<0.01%';
  return chance > 1 - THIN && !certain ? '>99.99%' : percent(chance, 2);
}

function chart(rows: readonly Row[], endless: boolean): string[] {
  const groups = group(rows);
  const chances = groups.map((each) => each.reduce((sum, { chance }) => sum + chance, 0));
  const most = Math.max(...chances);
  const cells = groups.map((each, i) => {
    const [first, last] = [each[0]!, each.at(-1)!];
    return [
      first === last ? `${first.total}` : `${first.total} to ${last.total}`,
      chanceText(chances[i]!, groups.length === 1),
      chanceText(first.atLeast, i === 0),
      '',
    ];
  });
  const [head, ...lines] = table(['Total', 'Chance', 'At least', ''], cells).split('\n');
  const notes = [
    ...(groups.length < rows.length ? ['Some totals share a row; --csv lists each one.'] : []),
    ...(endless ? ['Dice can explode further, with a chance under 1 in 10^12.'] : []),
  ];
  return [
    head!,
    ...lines.map((line, i) => `${line} │${colour.cyan(bar(chances[i]! / most, LONGEST_BAR))}`),
    ...(notes.length > 0 ? ['', ...notes] : []),
  ];
}

export async function odds(
  words: readonly string[],
  { json, csv }: { readonly json?: true; readonly csv?: true },
): Promise<void> {
  const expression = withoutSumTest(parseExpression(words.join(' ')));
  const { notation, label } = expression;
  const { chances, mean, deviation, leftOut } = distributionOf(expression);
  const sums = atLeast(chances);
  const rows = chances.map(({ total, chance }, i) => ({ total, chance, atLeast: sums[i]! }));

  if (json) {
    await write(
      `${JSON.stringify({ notation, label, mean, deviation, leftOut, chances: rows })}\n`,
    );
  } else if (csv) {
    const lines = rows.map((row) => `${row.total},${row.chance},${row.atLeast}\n`);
    await write(`total,chance,atLeast\n${lines.join('')}`);
  } else {
    const title = label === null ? notation : `${notation}  ${oneLine(label)}`;
    // Through Number, so that a mean a hair below 0 is not -0.00.
    const figures = `Mean ${Number(mean.toFixed(2))}, standard deviation ${Number(deviation.toFixed(2))}`;
    say(colour.bold(title), figures, '', ...chart(rows, leftOut > 0));
  }
}
