// The lab tries many moves from one state, so it must not be handed rules that spoil the state, or
// a state that the rules cannot read.

import { mustBe, quote } from '../../core/check.js';
import { GameError, isGameError } from '../../core/error.js';
import { isList, isRecord } from '../../core/json.js';
import { moveStep } from '../../core/move.js';
import type { BaseState, Ruleset } from '../../core/ruleset.js';
import { checkFields, hasNaN } from '../../core/step.js';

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

export function checkState(name: string, state: unknown): BaseState {
  if (!isRecord(state) || !('turn' in state))
    throw mustBe(name, 'a state of these rules, such as game.state', state);
  return (state.winner === undefined ? { ...state, winner: null } : state) as unknown as BaseState;
}

/** If `use` fails on a caller's state that lacks a field, that is blamed, as `step` blames it. */
export function blamingFields<T>(rules: Ruleset, state: BaseState, use: () => T): T {
  try {
    return use();
  } catch (error) {
    const reason = isGameError(error) ? error.data?.reason : undefined;
    if (error instanceof TypeError || reason === 'untrue-model' || reason === 'impossible-state')
      checkFields(rules, { ...state });
    throw error;
  }
}

function copyOf(value: unknown): unknown {
  if (isList(value)) return value.map(copyOf);
  if (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const copy = { ...value };
  for (const key in copy) copy[key] = copyOf(copy[key]);
  return copy;
}

/** Lends `use` a copy of a state, and refuses rules that change it. */
export function onCopy<T>(state: BaseState, use: (copy: BaseState) => T): T {
  const copy = copyOf(state) as BaseState;
  const result = use(copy);
  if (JSON.stringify(copy) === JSON.stringify(state)) return result;
  throw brokenRules(
    'change the state that they are given, where "apply" must return a new one and leave this as it was',
    state,
  );
}

/** A move with every check. It is too slow for more than a sample of moves. */
export const watchedStep: typeof moveStep = (rules, seats, state, action, faces) => {
  const step = onCopy(state, (copy) => moveStep(rules, seats, copy, action, faces));
  // A missing list throws, but a missing number only spoils the sums.
  if (hasNaN(step.state)) checkFields(rules, { ...state });
  return step;
};
