// What tells one run's rules and strategies from another's.

import { originalOf } from '../../core/provenance.js';
import type { Ruleset } from '../../core/ruleset.js';
import { hashSeed } from '../../core/seed.js';
import { asWritten } from '../../turns/named-dice.js';

export function fingerprint(text: string): string {
  return (hashSeed(text)[3] >>> 0).toString(16);
}

/** A function's `label`, or a fingerprint of its source, in which captured variables go unseen. */
export function labelOf(strategy: ((...args: never[]) => unknown) & { label?: unknown }): string {
  const { label } = strategy;
  return typeof label === 'string' ? label : `function ${fingerprint(String(strategy))}`;
}

/** What tells apart rules with one id and the same options. The source of ours varies with the build. */
export function codeOf(rules: Ruleset): string {
  const parts = ['start', 'actions', 'dice', 'apply'] as const;
  const payoffs = rules.payoffs ? [rules.payoffs.toString()] : [];
  const ours = originalOf(Reflect.get(rules, 'apply'));
  if (ours?.options === rules.options && parts.every((part) => ours?.[part] === rules[part]))
    return ['built-in', ...payoffs.map(fingerprint)].join(' ');
  // All that `turnGame` makes share their source, and differ in their turns.
  const turns = rules.model?.turns;
  const own = turns && [
    turns.target,
    turns.rounds,
    turns.ending,
    JSON.stringify([turns.turn.start, turns.card]),
    Reflect.get(turns, 'bank'),
    ...parts.slice(1).map((part) => Reflect.get(asWritten(turns.turn), part) as unknown),
    ...(turns.kinds ? [JSON.stringify(turns.kinds)] : []),
  ];
  const source = parts.map((part) => rules[part].toString());
  return fingerprint([...source, ...payoffs, ...(own ?? [])].join());
}
