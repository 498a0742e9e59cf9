import { isUnchanged } from '../core/genuine.js';
import { mark, marked } from '../core/mark.js';
import type { Ruleset } from '../core/ruleset.js';
import { hashSeed } from '../core/seed.js';

/** Marks a policy: a strategy of the library's own making that is a pure function of the position. */
export const POLICY = /* @__PURE__ */ Symbol.for('roll-or-hold.policy');

function isPolicy(strategy: unknown): strategy is { readonly label: string } {
  return marked(strategy, POLICY) !== undefined;
}

/** Marks any other strategy of ours that is made to order, since all of a kind share their source. */
const MADE = /* @__PURE__ */ Symbol.for('roll-or-hold.strategy');

interface Making {
  readonly label: () => string;
  /** Whether it reads only what a built-in game's key holds, as a policy does. */
  readonly byPosition?: boolean;
}

export function labelled<S extends object>(making: Making, strategy: S): S {
  return mark(strategy, MADE, making);
}

function makingOf(strategy: unknown): Making | undefined {
  return marked(strategy, MADE) as Making | undefined;
}

export function playsByPosition(strategy: unknown): boolean {
  return isPolicy(strategy) || makingOf(strategy)?.byPosition === true;
}

export function fingerprint(text: string): string {
  return (hashSeed(text)[3] >>> 0).toString(16);
}

/** Our own label, or a fingerprint of a function's source. Captured variables go unseen. */
export function labelOf(strategy: (...args: never[]) => unknown): string {
  if (isPolicy(strategy)) return strategy.label;
  return makingOf(strategy)?.label() ?? `function ${fingerprint(String(strategy))}`;
}

/** What tells apart rules with one id and the same options: a fingerprint of their source, or ours. */
export function codeOf(rules: Ruleset): string {
  if (isUnchanged(rules)) return 'built-in';
  const parts = ['start', 'actions', 'dice', 'apply'] as const;
  return fingerprint(parts.map((part) => rules[part].toString()).join());
}
