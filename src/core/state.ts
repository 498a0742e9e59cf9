// The one check of a state that a caller gives: to start from, or to ask about.

import { isWhole, mustBe, quote } from './check.js';
import { GameError } from './error.js';
import { asJson, isList, isRecord } from './json.js';
import { diceFor, moveStep, openingStep } from './move.js';
import type { BaseState, Model, Ruleset } from './ruleset.js';

export function hasNaN(record: object): boolean {
  for (const key in record) if (Number.isNaN(record[key as never])) return true;
  return false;
}

/**
 * After a move has gone wrong, blames the fields that an opening state has and this one lacks. It
 * cannot be asked beforehand, since rules may do without some of them.
 */
export function checkFields(rules: Ruleset, state: object): void {
  let opening: object;
  try {
    opening = rules.start(rules.seats.min).state;
  } catch {
    return;
  }
  const missing = Object.keys(opening).filter((field) => Reflect.get(state, field) === undefined);
  if (missing.length === 0) return;
  throw new GameError(
    'invalid-options',
    `The state lacks ${missing.map(quote).join(', ')}. Build it on the state that rules.start returns.`,
  );
}

/** If `use` fails on a caller's state that lacks a field, that is blamed. */
export function blamingFields<T>(rules: Ruleset, state: BaseState, use: () => T): T {
  try {
    return use();
  } catch (error) {
    const reason = (error as Partial<GameError> | null | undefined)?.data?.reason;
    if (error instanceof TypeError || reason === 'untrue-model' || reason === 'impossible-state')
      checkFields(rules, state);
    throw error;
  }
}

/** It does not quote the state, which the caller has, and a player may not be meant to. */
function impossible(why: string): GameError {
  return new GameError('invalid-options', `No game of these rules reaches that state: ${why}.`, {
    data: { reason: 'impossible-state' },
  });
}

/** Only the shape that every state has. It may leave out a `winner` of `null`. */
export function asState(name: string, state: unknown): BaseState {
  if (!isRecord(state) || !('turn' in state))
    throw mustBe(name, 'a state with a "turn", such as game.state', state);
  return (state.winner === undefined ? { ...state, winner: null } : state) as unknown as BaseState;
}

/** A state that these rules could be in, with this many seats. By default, the state says how many. */
export function checkState(
  rules: Ruleset,
  name: string,
  given: unknown,
  seats?: number,
  model: Model | undefined = rules.model,
): BaseState {
  const state = asState(name, given);
  const { turn, winner, left } = state as BaseState & { left?: unknown };
  blamingFields(rules, state, () => {
    // Play itself needs no `ranks`.
    const ranks = (rules as Partial<Ruleset>).ranks?.(state);
    const found = ranks?.length ?? seats ?? rules.seats.max;
    seats ??= found;
    const isSeat = (seat: unknown): boolean => isWhole(seat, 0, found - 1);
    if (found !== seats || !(turn === null || isSeat(turn))) {
      const fault = `${name} is not one of ${seats} seat${seats === 1 ? '' : 's'}.`;
      throw new GameError('invalid-players', fault, {
        data: { reason: 'other-seats', seats, found },
      });
    }
    if (winner !== null && !isSeat(winner)) throw impossible('the winner is not a seat');
    if (turn === null) return;
    // Some games play on for the other places, but no game of turns does.
    const isAhead = ranks?.every((rank, seat) => (rank === 1) === (seat === winner)) ?? true;
    if (winner !== null && (model?.turns || !isAhead))
      throw impossible('it has a winner, but the game is on');
    // In other rules, `left` may be something else, such as a count for each seat.
    if (isList(left) && (model?.turns ?? (rules.leave && left.length < found))) {
      if (left.includes(turn)) throw impossible('the mover has left');
      const areSeats = left.every(isSeat) && new Set(left).size === left.length;
      if (model?.turns && !(areSeats && left.length < Math.max(1, found - 1)))
        throw impossible('its leavers are not distinct seats, or are too many');
    }
    if (model?.isPossible?.(state) === false)
      throw impossible('something in it is out of range, or not a whole number');
  });
  return state;
}

/** The path to something else, where the opening state has a number. */
function misfit(opening: unknown, given: unknown, path: string): string | undefined {
  if (typeof opening === 'number')
    return typeof given === 'string' || Number.isNaN(given) ? path : undefined;
  if (typeof opening !== 'object' || typeof given !== 'object' || !given) return undefined;
  for (const key in opening) {
    const found = misfit(opening[key as never], given[key as never], `${path}.${key}`);
    if (found) return found;
  }
  return undefined;
}

/** A checked copy of a state that play is to start from. */
export function checkStart(rules: Ruleset, from: unknown, seats: number, model?: Model): BaseState {
  const state = asState('from', asJson(from) ?? from);
  const path = misfit(openingStep(rules, seats).state, from, 'from');
  if (path) throw impossible(`${path} is not a number`);
  checkState(rules, 'from', state, seats, model);
  if (state.turn === null) return state;
  blamingFields(rules, state, () => {
    const actions = rules.actions(state);
    if (actions.length === 0) throw impossible('the mover has no action');
    for (const action of actions) {
      const highest = [...diceFor(rules, state, action)];
      const after = moveStep(rules, seats, asJson(state) as BaseState, action, highest).state;
      // A missing list throws, but a missing number only spoils the sums.
      JSON.stringify(after, (key, value: unknown) => {
        if (Number.isNaN(value)) throw impossible(`a move makes its "${key}" NaN`);
        return value;
      });
    }
  });
  return state;
}
