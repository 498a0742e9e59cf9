// The lab tries many moves from one state, so it must not be handed rules that spoil the state.

import { quote } from '../../core/check.js';
import { GameError } from '../../core/error.js';
import { isList, isRecord } from '../../core/json.js';
import { moveStep } from '../../core/move.js';
import type { BaseState, Ruleset } from '../../core/ruleset.js';
import { checkFields, hasNaN } from '../../core/state.js';

/** Given rules that have secrets, it leaves the state out, since a player may read it. */
function brokenRules(fault: string, state: BaseState, rules?: Ruleset): GameError {
  const where = rules?.sight ? '' : `: ${quote(state)}`;
  return new GameError('invalid-options', `The rules ${fault}${where}.`, {
    data: { reason: 'broken-rules', ...(where && { state }) },
  });
}

/** The legal actions in a game that is not over. */
export function someActions(rules: Ruleset, state: BaseState): readonly unknown[] {
  const legal = rules.actions(state);
  if (legal.length === 0)
    throw brokenRules('give no action in a game that is not over', state, rules);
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
export function watch(state: BaseState, others = '', rules?: Ruleset): () => void {
  const before = JSON.stringify(state);
  return () => {
    if (JSON.stringify(state) === before) return;
    throw brokenRules(
      `${others}change the state that they are given, where "apply" must return a new one and leave this as it was`,
      JSON.parse(before) as BaseState,
      rules,
    );
  };
}

/** Lends `use` a copy of a state, and refuses rules that change it. */
export function onCopy<T>(state: BaseState, use: (copy: BaseState) => T, rules?: Ruleset): T {
  const copy = copyOf(state) as BaseState;
  const checkUnchanged = watch(copy, '', rules);
  const result = use(copy);
  checkUnchanged();
  return result;
}

/** A move with every check. It is too slow for more than a sample of moves. */
export const watchedStep: typeof moveStep = (rules, seats, state, action, faces) => {
  const step = onCopy(state, (copy) => moveStep(rules, seats, copy, action, faces), rules);
  // A missing list throws, but a missing number only spoils the sums.
  if (hasNaN(step.state)) checkFields(rules, state);
  return step;
};
