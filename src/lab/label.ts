import { marked } from '../core/mark.js';
import { hashSeed } from '../core/seed.js';

/** Marks a policy: a strategy of the library's own making that is a pure function of the position. */
export const POLICY = /* @__PURE__ */ Symbol.for('roll-or-hold.policy');

export function isPolicy(strategy: unknown): strategy is { readonly label: string } {
  return marked(strategy, POLICY) !== undefined;
}

/** A policy's label, or a fingerprint of a function's source. Captured variables go unseen. */
export function labelOf(strategy: (...args: never[]) => unknown): string {
  if (isPolicy(strategy)) return strategy.label;
  return `function ${(hashSeed(String(strategy))[3] >>> 0).toString(16)}`;
}
