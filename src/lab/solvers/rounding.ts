/** Values that differ by less are taken to be equal. */
export const CLOSE = 1e-9;

/** Rounding grows with a value, and payoffs can be far larger than chances. */
export function margin(value: number, tolerance: number): number {
  return tolerance * Math.max(1, Math.abs(value));
}

export function isClose(value: number, other: number): boolean {
  return Math.abs(value - other) < margin(value, CLOSE);
}

/**
 * Stands for a gain or a cost without end. It is finite, so that a seat still prefers a smaller
 * chance of it.
 */
export const WITHOUT_END = 1e150;

/** A gain as a user sees it. */
export function realGain(gain: number): number {
  return Math.abs(gain) > Math.sqrt(WITHOUT_END) ? gain * Infinity : gain;
}
