import { isUnchanged } from '../core/genuine.js';
import { marked } from '../core/mark.js';
import type { Ruleset } from '../core/ruleset.js';
import { hashSeed } from '../core/seed.js';

/** Marks a policy: a strategy of the library's own making that is a pure function of the position. */
export const POLICY = /* @__PURE__ */ Symbol.for('roll-or-hold.policy');

export function isPolicy(strategy: unknown): strategy is { readonly label: string } {
  return marked(strategy, POLICY) !== undefined;
}

function fingerprint(text: string): string {
  return (hashSeed(text)[3] >>> 0).toString(16);
}

/** A policy's label, or a fingerprint of a function's source. Captured variables go unseen. */
export function labelOf(strategy: (...args: never[]) => unknown): string {
  if (isPolicy(strategy)) return strategy.label;
  return `function ${fingerprint(String(strategy))}`;
}

/** What tells apart rules with one id and the same options: a fingerprint of their source, or ours. */
export function codeOf(rules: Ruleset): string {
  if (isUnchanged(rules)) return 'built-in';
  const parts = ['start', 'actions', 'dice', 'apply'] as const;
  return fingerprint(parts.map((part) => rules[part].toString()).join());
}
