// The one way to call on rules for a step. Play, the log, the lab and the front ends all come here.

import { mustBe } from './check.js';
import { isList } from './json.js';
import type { BaseState, GameEvent, Ruleset, Step } from './ruleset.js';

export type AnyStep = Step<BaseState, GameEvent>;

/** The error for rules that gave something of the wrong shape. */
export function broken(what: string, wanted: string, found: unknown, data?: object): Error {
  return mustBe(what, wanted, found, 'invalid-options', { reason: 'broken-rules', ...data });
}

/** Rules may leave out a `winner` of `null`, and `events` that are `[]`. No error quotes either: they may be secret. */
function mendStep(method: string, step: unknown, seats: number): AnyStep {
  const { state, events = [] } = (step ?? {}) as { state?: Partial<BaseState>; events?: unknown };
  const brokenField = (field: string, wanted: string, found: unknown): Error =>
    broken(`The "${field}" that "${method}" returns`, wanted, found, { field });
  if (!state)
    throw broken(`What "${method}" returns`, '{ state, events }', step && Object.keys(step));
  if (!isList(events)) throw brokenField('events', 'a list', typeof events);
  const { turn, winner = null } = state;
  for (const [field, seat] of Object.entries({ turn, winner }))
    if (!isSeatOrNull(seat, seats))
      throw brokenField(field, `null or a seat from 0 to ${seats - 1}`, seat);
  return { state: state.winner === undefined ? { ...state, winner } : state, events } as AnyStep;
}

function isSeatOrNull(seat: unknown, seats: number): boolean {
  // Not isWhole: this runs twice in every move, and V8 does better with the test written out.
  return seat === null || (typeof seat === 'number' && seat >>> 0 === seat && seat < seats);
}

/** A step of the right shape, whose `turn` and `winner` are real seats. */
function checkStep(method: string, step: AnyStep | undefined, seats: number): AnyStep {
  const state = step?.state;
  const isSound =
    state &&
    isSeatOrNull(state.turn, seats) &&
    isSeatOrNull(state.winner, seats) &&
    Array.isArray(step.events);
  return isSound ? step : mendStep(method, step, seats);
}

export function openingStep(rules: Ruleset, seats: number): AnyStep {
  return checkStep('start', rules.start(seats), seats);
}

/** The sides of the dice that a legal action throws. */
export function diceFor(
  rules: Pick<Ruleset, 'dice'>,
  state: BaseState,
  action: unknown,
): readonly number[] {
  const dice = rules.dice(state, action) as readonly number[] | undefined;
  if (dice?.length !== undefined) return dice;
  throw broken('What "dice" returns', 'a list of sides, such as [6] or []', dice);
}

/** The action must be a legal one. The rules may keep or reorder `faces`. */
export function moveStep(
  rules: Ruleset,
  seats: number,
  state: BaseState,
  action: unknown,
  faces: number[],
): AnyStep {
  return checkStep('apply', rules.apply(state, action, faces), seats);
}

/** The rules must have a `leave`. */
export function leavingStep(
  rules: Ruleset,
  seats: number,
  state: BaseState,
  seat: number,
): AnyStep {
  return checkStep('leave', rules.leave!(state, seat), seats);
}
