// A number for each game, summed up so that the parts of a run merge to the very same result.

import { isWhole } from '../../core/check.js';
import { isList, isRecord } from '../../core/json.js';

/**
 * A number that each game gave, summed up. If none gave one, `count` and all the rest are 0.
 *
 * @category Simulation
 */
export interface Measure {
  /** How many games gave it. */
  readonly count: number;
  /** Their mean. */
  readonly mean: number;
  /** The 95% interval of the mean, by the normal approximation, so it needs some dozens of games. */
  readonly interval: readonly [low: number, high: number];
  /** How many games gave each value, rising. Past 200 values, they are put in bins. */
  readonly histogram: readonly (readonly [from: number, games: number])[];
  /** How far each bin of the histogram reaches from its value: a power of two, or 0 for single values. */
  readonly binWidth: number;
  /** The sums of the values and of their squares, in whole units, for {@link mergeResults}. */
  readonly sums: readonly [string, string];
}

/** The 97.5th percentile of the normal distribution. */
export const Z = 1.959963984540054;
export const LARGEST_MEASURE = 1e30;
const MOST_BINS = 200;
const MOST_WAITING = 10_000;
/** Sums of doubles depend on their order, so they are kept as whole numbers of this many to 1. */
const UNITS = 2 ** 100;

type Bin = Measure['histogram'][number];

function gamesIn(histogram: readonly Bin[]): number {
  return histogram.reduce((sum, [, games]) => sum + games, 0);
}

/** Whether a value that came back as JSON is a measure of so many games. */
export function isMeasure(value: unknown, games: number): boolean {
  const isBin = (bin: unknown): bin is Bin =>
    isList(bin) && Number.isFinite(bin[0]) && isWhole(bin[1], 1);
  return (
    isRecord(value) &&
    Number.isFinite(value.binWidth) &&
    isList(value.histogram) &&
    value.histogram.every(isBin) &&
    gamesIn(value.histogram) === games &&
    isList(value.sums) &&
    /^\["-?\d{1,200}","\d{1,200}"]$/.test(JSON.stringify(value.sums))
  );
}

export class Measuring {
  /** Values that are not yet in the sums. Most games repeat one, which is then quick to count. */
  readonly #waiting = new Map<number, number>();
  #bins = new Map<number, number>();
  #binWidth = 0;
  #sum = 0n;
  #squares = 0n;

  add(value: number): void {
    this.#waiting.set(value, (this.#waiting.get(value) ?? 0) + 1);
    if (this.#waiting.size > MOST_WAITING) this.#flush();
  }

  merge({ histogram, binWidth, sums }: Measure): void {
    this.#sum += BigInt(sums[0]);
    this.#squares += BigInt(sums[1]);
    this.#addBins(histogram, binWidth);
  }

  result(): Measure {
    this.#flush();
    const histogram = [...this.#bins].sort((a, b) => a[0] - b[0]);
    const count = gamesIn(histogram);
    const mean = Number(this.#sum) / UNITS / Math.max(1, count);
    const spread = Number(BigInt(count) * this.#squares - this.#sum ** 2n) / UNITS ** 2;
    const error = count > 1 ? (Z * Math.sqrt(spread / (count - 1))) / count : 0;
    const sums = [String(this.#sum), String(this.#squares)] as const;
    const binWidth = this.#binWidth;
    return { count, mean, interval: [mean - error, mean + error], histogram, binWidth, sums };
  }

  #flush(): void {
    for (const [value, games] of this.#waiting) {
      const units = BigInt(Math.round(value * UNITS));
      this.#sum += BigInt(games) * units;
      this.#squares += BigInt(games) * units * units;
    }
    this.#addBins([...this.#waiting], 0);
    this.#waiting.clear();
  }

  /** Finds the narrowest bins that are few enough, which are the same however the games were split. */
  #addBins(more: readonly Bin[], leastWidth: number): void {
    const all = [...this.#bins, ...more];
    for (let width = Math.max(this.#binWidth, leastWidth); ; width = 2 * width || 1 / UNITS) {
      const bins = new Map<number, number>();
      for (const [value, games] of all) {
        const from = width > 0 ? Math.floor(value / width) * width : value;
        if (bins.set(from, (bins.get(from) ?? 0) + games).size > MOST_BINS) break;
      }
      [this.#bins, this.#binWidth] = [bins, width];
      if (bins.size <= MOST_BINS) return;
    }
  }
}
