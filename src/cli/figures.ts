// Counts, chances and means, as the commands write them.

import type { Measure } from '../lab/simulate/measure.js';

export function plural(count: number, thing: string): string {
  return `${count.toLocaleString('en')} ${thing}${count === 1 ? '' : 's'}`;
}

export function percent(chance: number, digits = 1): string {
  return `${(100 * chance).toFixed(digits)}%`;
}

/** With the margin of its 95% interval. */
export function rateText(rate: number, interval: readonly [number, number] | undefined): string {
  return percent(rate, 2) + (interval ? ` ±${(50 * (interval[1] - interval[0])).toFixed(2)}` : '');
}

/** Empty if there is no such measure, or no game finished. */
export function meanText(measure: Measure | undefined): string {
  if (!measure?.count) return '';
  const { mean, interval } = measure;
  const digits = Math.abs(mean) < 10 ? 2 : Math.abs(mean) < 1000 ? 1 : 0;
  return `${mean.toFixed(digits)} ±${(interval[1] - mean).toFixed(digits)}`;
}
