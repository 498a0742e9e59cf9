// A shortcut to the state that a turnGame's `apply` leads to, for a caller that wants no events. It
// belongs to that very function, so rules with another `apply` do not get it.

import type { BaseState, Ruleset } from '../core/ruleset.js';

type QuietMove<S> = (state: S, action: unknown, faces: readonly number[]) => S;

const byApply = /* @__PURE__ */ new WeakMap<object, unknown>();

export function setQuietMove<S extends BaseState>(rules: Ruleset<S>, move: QuietMove<S>): void {
  byApply.set(Reflect.get(rules, 'apply'), move);
}

export function quietMoveOf(rules: Ruleset): QuietMove<BaseState> | undefined {
  return byApply.get(Reflect.get(rules, 'apply')) as QuietMove<BaseState> | undefined;
}
