import { checkOptions, mustBe, quote } from '../../core/check.js';
import { GameError, messageOf } from '../../core/error.js';
import { isList, isRecord } from '../../core/json.js';
import type { BaseState, Model, Ruleset } from '../../core/ruleset.js';
import { legalAction } from '../../core/step.js';
import { asCounted, isCounted } from '../../turns/counted.js';

export const HOOKS = ['positionKey', 'throws', 'candidates'] as const;
export type Hook = (typeof HOOKS)[number];
const FIELDS = [
  'positionKey',
  'throws',
  'candidates',
  'turns',
  'isPossible',
  'byPosition',
  'endless',
];

/** The model that rules bring, unless that field is something else of theirs. */
export function ownModel({ model }: Ruleset): Model | undefined {
  return isRecord(model) && Object.keys(model).every((key) => FIELDS.includes(key))
    ? model
    : undefined;
}

export function checkModel(model: unknown): Model {
  if (!isRecord(model)) throw mustBe('The model', 'an object', model);
  checkOptions(model, FIELDS);
  for (const hook of [...HOOKS, 'isPossible']) {
    if (model[hook] !== undefined && typeof model[hook] !== 'function')
      throw mustBe(`The model's ${hook}`, 'a function', model[hook]);
  }
  return model;
}

/** A model's `throws`, if they lead to the very states that the dice do, and not just to equal keys. */
export function wholeThrows(model: Model): Pick<Model, 'throws'> {
  if (!model.throws) return {};
  const { byPosition, turns } = model;
  if (isCounted(model)) return { throws: asCounted(model.throws.bind(model)) };
  return !byPosition || (turns && !turns.turn.positionKey)
    ? { throws: model.throws.bind(model) }
    : {};
}

/** `fault` follows the hook's name in a sentence. */
export function untrue(hook: Hook, state: BaseState, fault: string): GameError {
  return new GameError('invalid-options', `At ${quote(state)}, the model's ${hook} ${fault}`, {
    data: { reason: 'untrue-model', hook, state },
  });
}

export function keyOf(model: Model, state: BaseState): string | number {
  if (!model.positionKey) return JSON.stringify(state);
  const key: unknown = model.positionKey(state);
  if (typeof key === 'string' || (typeof key === 'number' && Number.isFinite(key))) return key;
  throw untrue('positionKey', state, `gave ${quote(key)}, not a string or a finite number.`);
}

/** The actions that a seat which plays best chooses from, out of the `legal` ones. */
export function candidatesOf(
  model: Model,
  state: BaseState,
  legal: readonly unknown[],
): readonly unknown[] {
  if (!model.candidates) return legal;
  const candidates: unknown = model.candidates(state);
  if (!isList(candidates) || candidates.length === 0)
    throw untrue('candidates', state, `gave ${quote(candidates)}, not a list of some actions.`);
  try {
    for (let i = 0; i < candidates.length; i++) legalAction(legal, candidates[i]);
  } catch (error) {
    throw untrue('candidates', state, `gave an action that is not legal. ${messageOf(error)}`);
  }
  return candidates;
}
