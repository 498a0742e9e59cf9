// The lab tries many moves from one state, so it must not be handed rules that spoil the state.

import { quote } from '../../core/check.js';
import { GameError } from '../../core/error.js';
import { isList, isRecord } from '../../core/json.js';
import { moveStep } from '../../core/move.js';
import type { BaseState, Ruleset } from '../../core/ruleset.js';
import { checkFields, hasNaN } from '../../core/state.js';

function brokenRules(fault: string, state: BaseState): GameError {
  return new GameError('invalid-options', `The rules ${fault}: ${quote(state)}.`, {
    data: { reason: 'broken-rules', state },
  });
}

/** The legal actions in a game that is not over. */
export function someActions(rules: Ruleset, state: BaseState): readonly unknown[] {
  const legal = rules.actions(state);
  if (legal.length === 0) throw brokenRules('give no action in a game that is not over', state);
  return legal;
}

function copyOf(value: unknown): unknown {
  if (isList(value)) return value.map(copyOf);
  if (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const copy = { ...value };
  for (const key in copy) copy[key] = copyOf(copy[key]);
  return copy;
}

/** Gives a check, for later, that the rules, or `others`, have not changed this state. */
export function watch(state: BaseState, others = ''): () => void {
  const before = JSON.stringify(state);
  return () => {
    if (JSON.stringify(state) === before) return;
    throw brokenRules(
      `${others}change the state that they are given, where "apply" must return a new one and leave this as it was`,
      JSON.parse(before) as BaseState,
    );
  };
}

/** Lends `use` a copy of a state, and refuses rules that change it. */
export function onCopy<T>(state: BaseState, use: (copy: BaseState) => T): T {
  const copy = copyOf(state) as BaseState;
  const checkUnchanged = watch(copy);
  const result = use(copy);
  checkUnchanged();
  return result;
}

/** A move with every check. It is too slow for more than a sample of moves. */
export const watchedStep: typeof moveStep = (rules, seats, state, action, faces) => {
  const step = onCopy(state, (copy) => moveStep(rules, seats, copy, action, faces));
  // A missing list throws, but a missing number only spoils the sums.
  if (hasNaN(step.state)) checkFields(rules, state);
  return step;
};
