import { checkOptions, mustBe, quote } from '../core/check.js';
import { GameError, messageOf } from '../core/error.js';
import { isList, isRecord } from '../core/json.js';
import { mark, marked } from '../core/mark.js';
import type { ActionOf, BaseState, Ruleset, StateOf } from '../core/ruleset.js';
import { legalAction } from '../core/step.js';

/**
 * One throw that stands for all the throws with the same effect, and their chance together.
 *
 * @category Exact answers
 */
export interface Throw {
  /** One face for each die. */
  readonly faces: readonly number[];
  /** From 0 to 1. */
  readonly chance: number;
}

/**
 * What you know about a game that makes it smaller to analyse. Every part is optional, and the
 * answers are exact as long as what it says is true.
 *
 * @category Exact answers
 */
export interface Model<R extends Ruleset = Ruleset> {
  /** States with equal keys have the same future. Default: the state's JSON. */
  positionKey?(state: StateOf<R>): string | number;
  /** One throw for each effect that an action with dice can have. Default: every throw. */
  throws?(state: StateOf<R>, action: ActionOf<R>): readonly Throw[];
  /** The actions worth trying. They can bound a game that has no last position. Default: all. */
  candidates?(state: StateOf<R>): readonly ActionOf<R>[];
}

/** What a built-in model says of itself, besides its hooks. */
export interface Traits<R extends Ruleset = Ruleset> {
  /** It leaves out nothing that could change what a strategy does, so it is true of them all. */
  readonly anyStrategy?: boolean;
  /** Why the game has no last position, if no true model can give it one. */
  readonly endless?: string | undefined;
  /** Whether the numbers of an unfinished game are in the ranges that the key has room for. */
  isPossible?(state: StateOf<R>): boolean;
}

const TRAITS = /* @__PURE__ */ Symbol.for('roll-or-hold.model');

export function withTraits<R extends Ruleset>(traits: Traits<R>, model: Model<R>): Model<R> {
  return mark(model, TRAITS, traits);
}

/** A user's model has none, even if it began as a copy of ours. */
export function traitsOf(model: Model | undefined): Traits {
  return marked(model, TRAITS) ?? {};
}

export const HOOKS = ['positionKey', 'throws', 'candidates'] as const;
export type Hook = (typeof HOOKS)[number];

export function checkModel(model: unknown): Model {
  if (!isRecord(model)) throw mustBe('The model', 'an object', model);
  checkOptions(model, HOOKS);
  for (const hook of HOOKS) {
    if (model[hook] !== undefined && typeof model[hook] !== 'function')
      throw mustBe(`The model's ${hook}`, 'a function', model[hook]);
  }
  return model;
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
