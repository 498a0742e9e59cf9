// The report's charts, as SVG that needs no script. They are drawn for a phone, and grow from there.

import * as Plot from '@observablehq/plot';
import { Document, XMLSerializer, type Element } from 'slimdom';
import { roundUp } from '../bars.js';
import type { ScoreCell, ScoreGrid } from './race.js';
import type { Figure } from './subject.js';

/** How values are written, and what an axis of them is called. */
export interface Unit {
  readonly label: string;
  readonly text: (value: number) => string;
  readonly isChance?: true;
}

/** A figure in a chart. `group` is a row of bars, or a setting. */
export interface Point extends Figure {
  readonly group: string;
  readonly series: string;
}

/** Okabe and Ito's colours, which people who are colour-blind can tell apart. */
const COLOURS = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#777777'];
const WIDTH = 340;
const ROW = 26;
/** About how wide a letter is. */
const LETTER = 6.5;
const MOST_BINS = 30;

export const colourOf = (index: number): string => COLOURS[index % COLOURS.length]!;

export const distinct = <T>(values: readonly T[]): T[] => [...new Set(values)];

function draw(options: Plot.PlotOptions): string {
  const document = new Document();
  document.appendChild(document.createElement('html'));
  // Plot's types are those of a browser's DOM.
  const svg = Plot.plot({ width: WIDTH, document: document as never, ...options }) as Element;
  svg.setAttribute('font-size', '12');
  svg.setAttribute('overflow', 'visible');
  return new XMLSerializer().serializeToString(svg);
}

function coloursFor(names: readonly string[]): Plot.ScaleOptions {
  const domain = distinct(names);
  return { type: 'ordinal', domain, range: domain.map((_, i) => colourOf(i)) };
}

const percentTick = (chance: number): string => `${Number((100 * chance).toFixed(2))}%`;

function axisFor({ label, isChance }: Unit): Plot.ScaleOptions {
  return {
    label,
    labelArrow: false,
    grid: true,
    nice: true,
    ticks: 4,
    ...(isChance && { tickFormat: percentTick }),
  };
}

const low = ({ value, interval }: Figure): number => interval?.[0] ?? value;
const high = ({ value, interval }: Figure): number => interval?.[1] ?? value;
const longest = (texts: readonly string[]): number =>
  LETTER * Math.max(...texts.map(({ length }) => length));

/** A bar for each point, with its value and any interval. */
export function barChart(points: readonly Point[], unit: Unit): string {
  const groups = distinct(points.map(({ group }) => group));
  const series = points.map((point) => point.series);
  const place = { y: 'series', fy: 'group' };
  const simulated = points.filter(({ interval }) => interval);
  return draw({
    height: 50 + ROW * groups.length * distinct(series).length,
    marginTop: 4,
    marginBottom: 40,
    marginLeft: Math.min(WIDTH / 3, 14 + longest(groups)),
    marginRight: 12 + longest(points.map(({ value }) => unit.text(value))),
    x: { ...axisFor(unit), labelAnchor: 'center', nice: false },
    y: { axis: null, domain: distinct(series) },
    fy: { label: null, domain: groups, padding: 0.15 },
    color: coloursFor(series),
    marks: [
      Plot.axisFy({ anchor: 'left', lineWidth: 9, tickSize: 0 }),
      Plot.barX(points, { ...place, x: 'value', fill: 'series' }),
      Plot.ruleY(simulated, { ...place, x1: low, x2: high, marker: 'tick' }),
      Plot.text(points, {
        ...place,
        x: (point: Point) => Math.max(0, high(point)),
        text: ({ value }: Point) => unit.text(value),
        textAnchor: 'start',
        dx: 5,
      }),
    ],
  });
}

/** A line for each series, over the settings of a sweep. */
export function lineChart(points: readonly Point[], unit: Unit, option: string): string {
  const groups = distinct(points.map(({ group }) => group));
  const isCrowded = longest(groups) * groups.length > WIDTH - 80;
  const place = { x: 'group', stroke: 'series' };
  return draw({
    height: 240 + (isCrowded ? longest(groups) : 0),
    marginTop: 28,
    marginLeft: 52,
    marginBottom: 40 + (isCrowded ? longest(groups) : 0),
    x: { type: 'point', domain: groups, label: option, tickRotate: isCrowded ? -90 : 0 },
    y: axisFor(unit),
    color: coloursFor(points.map(({ series }) => series)),
    marks: [
      Plot.ruleX(points, { ...place, y1: low, y2: high }),
      Plot.line(points, { ...place, y: 'value', strokeWidth: 2, z: 'series' }),
      Plot.dot(points, { x: 'group', y: 'value', fill: 'series', r: 3.5 }),
    ],
  });
}

/** How often each value came up: a chart for each series, all with the same bins. */
export function histograms(series: readonly (readonly number[])[], label: string): string[] {
  const values = distinct(series.flat()).sort((a, b) => a - b);
  // A bin holds a whole number of the steps between values, or some would stand out for no reason.
  const step = values
    .slice(1)
    .reduce((least, value, i) => Math.min(least, value - values[i]!), Infinity);
  const range = values.at(-1)! - values[0]!;
  const width = range === 0 ? 1 : step * roundUp(Math.max(1, range / step / MOST_BINS));
  const shift = width > step ? 0 : width / 2;
  const binOf = (value: number): number => Math.floor((value + shift) / width) * width - shift;
  const domain = [binOf(values[0]!), binOf(values.at(-1)!) + width];
  const isWhole = values.every(Number.isInteger);
  const tickFormat = (value: number): string =>
    isWhole && !Number.isInteger(value) ? '' : value.toLocaleString('en');
  return series.map((all, i) => {
    const shares = new Map<number, number>();
    for (const from of all.map(binOf)) shares.set(from, (shares.get(from) ?? 0) + 1 / all.length);
    const bins = Array.from(shares, ([from, share]) => ({ from, to: from + width, share }));
    return draw({
      height: 170,
      marginTop: 28,
      marginLeft: 44,
      marginBottom: 42,
      x: { label, labelAnchor: 'center', labelArrow: false, ticks: 5, domain, tickFormat },
      y: { ...axisFor({ label: 'How often', text: String, isChance: true }), ticks: 3 },
      marks: [
        Plot.rectY(bins, { x1: 'from', x2: 'to', y: 'share', fill: colourOf(i), insetRight: 1 }),
        Plot.ruleY([0]),
      ],
    });
  });
}

/** The chance in each cell as a percentage, which rounding never makes 0 or 100. */
export function gridChart({ width, cells }: ScoreGrid): string {
  const scores = distinct(cells.flatMap(({ own, rival }) => [own, rival])).sort((a, b) => a - b);
  const isRanged = width > 1 && cells[0]!.interval !== undefined;
  const tickFormat = (score: number): string => score.toLocaleString('en') + (isRanged ? '+' : '');
  const room = longest(scores.map(tickFormat));
  const isCrowded = room * scores.length > WIDTH - 60;
  const place = { x: 'own', y: 'rival' };
  function text({ value, interval }: ScoreCell): string {
    const rounded =
      value > 0 && value < 1 ? Math.min(99, Math.max(1, Math.round(100 * value))) : 100 * value;
    return `${rounded}${interval ? `\n±${Math.round(50 * (interval[1] - interval[0]))}` : ''}`;
  }
  const axis = { type: 'band', tickFormat, tickSize: 0, padding: 0.04 } as const;
  return draw({
    height: WIDTH + (isCrowded ? room : 0),
    marginTop: 0,
    marginRight: 0,
    marginLeft: 30 + room,
    marginBottom: 38 + (isCrowded ? room : 0),
    x: { ...axis, domain: scores, label: "Player 1's score", tickRotate: isCrowded ? -90 : 0 },
    y: { ...axis, domain: scores.toReversed(), label: "Player 2's score" },
    color: { type: 'linear', domain: [0, 0.5, 1], range: ['#f0b040', '#f6f6f6', '#5aa9dc'] },
    marks: [
      Plot.cell(cells, { ...place, fill: 'value' }),
      Plot.text(cells, { ...place, text, fontSize: 11 }),
    ],
  });
}
