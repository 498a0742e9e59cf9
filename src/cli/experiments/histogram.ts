// Histograms side by side, on one scale so that they can be compared.

import { oneLine } from '../../kit/safe-text.js';
import type { Measure } from '../../lab/simulate/measure.js';
import { bar, roundUp } from '../bars.js';
import { percent } from '../figures.js';
import { colour, LINE } from '../terminal.js';

export interface Series {
  readonly name: string;
  readonly measure: Measure;
}

const MOST_ROWS = 16;
const NARROWEST = 20;
const SHARE = '100.0% ';

interface Rows {
  readonly labels: readonly string[];
  readonly rowOf: (value: number) => number;
}

function rowsFor(measures: readonly Measure[]): Rows {
  const values = [...new Set(measures.flatMap(({ histogram }) => histogram.map(([from]) => from)))];
  values.sort((a, b) => a - b);
  const binWidth = Math.max(...measures.map((measure) => measure.binWidth));
  const text = (value: number): string => String(Number(value.toPrecision(12)));
  if (binWidth === 0 && values.length <= MOST_ROWS)
    return { labels: values.map(text), rowOf: (value) => values.indexOf(value) };

  const least = (values.at(-1)! - values[0]!) / MOST_ROWS;
  // A row must hold whole bins, and their widths are powers of two.
  const width =
    binWidth > 0 ? Math.max(binWidth, 2 ** Math.ceil(Math.log2(least))) : roundUp(least);
  const first = Math.floor(values[0]! / width);
  const rowOf = (value: number): number => Math.floor(value / width) - first;
  const step = values.every(Number.isInteger) ? 1 : 0;
  const labels = Array.from({ length: rowOf(values.at(-1)!) + 1 }, (_, row) => {
    const from = (first + row) * width;
    return width === step ? text(from) : `${text(from)} to ${text(from + width - step)}`;
  });
  return { labels, rowOf };
}

/** Each series is a column of shares and bars. Those that do not fit across go below, `together` at a time. */
export function histograms(title: string, series: readonly Series[], together = 1): string[] {
  if (series.length === 0) return [];
  const { labels, rowOf } = rowsFor(series.map(({ measure }) => measure));
  const columns = series.map(({ name, measure: { histogram, count } }) => {
    const shares = labels.map(() => 0);
    for (const [value, games] of histogram) shares[rowOf(value)]! += games / count;
    return { name, shares };
  });
  const most = Math.max(...columns.map(({ shares }) => Math.max(...shares)));
  const margin = Math.max(title.length, ...labels.map(({ length }) => length));
  const widest = Math.max(NARROWEST, ...columns.map(({ name }) => name.length));
  const fit = Math.max(1, Math.floor((LINE - margin) / (widest + 2)));
  const across = Math.min(columns.length, fit - (fit % together) || fit);
  const width = Math.max(NARROWEST, Math.floor((LINE - margin) / across) - 2);
  const longest = width - SHARE.length;

  function cell(share: number): string {
    const figure = share === 0 ? '' : share < 0.0005 ? '<0.1%' : percent(share);
    const drawn = bar(share / most, longest);
    return (
      `${figure} `.padStart(SHARE.length) + colour.cyan(drawn) + ' '.repeat(longest - drawn.length)
    );
  }
  const line = (label: string, cells: readonly string[]): string =>
    [label.padStart(margin), ...cells].join('  ').trimEnd();

  const lines: string[] = [];
  for (let start = 0; start < columns.length; start += across) {
    const shown = columns.slice(start, start + across);
    const names = shown.map(({ name }) => oneLine(name).padEnd(width));
    const rows = labels.map((label, row) =>
      line(
        label,
        shown.map(({ shares }) => cell(shares[row]!)),
      ),
    );
    const end = labels.findLastIndex((_, row) => shown.some(({ shares }) => shares[row])) + 1;
    lines.push('', colour.bold(line(title, names)), ...rows.slice(0, end));
  }
  return lines;
}
