// A figure with the margin of its 95% interval.

import { percent } from '../kit/safe-text.js';
import type { Measure } from '../lab/simulate/measure.js';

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
