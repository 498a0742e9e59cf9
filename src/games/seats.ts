import { whole } from '../core/check.js';
import { GameError } from '../core/error.js';
import type { BaseState } from '../core/ruleset.js';
import { mover } from '../core/step.js';

/** What our games for several players have in common: a score for each seat, and leavers. */
export interface Scored extends BaseState {
  readonly scores: readonly number[];
  readonly left: readonly number[];
}

export const HIGHEST_TARGET = 1_000_000;

/** A copy with one seat's value changed. */
export function withSeat(
  values: readonly number[],
  seat: number,
  value: number,
): readonly number[] {
  const copy = values.slice();
  copy[seat] = value;
  return copy;
}

/** The seats that have not left. */
export function staying({ scores, left }: Scored): number[] {
  return [...scores.keys()].filter((seat) => !left.includes(seat));
}

/** The seats that have not left, besides the mover's. */
export function rivals(state: Scored): number[] {
  return staying(state).filter((seat) => seat !== state.turn);
}

/** The leavers, with this seat as the latest. */
export function addLeaver(state: Scored, seat: number): readonly number[] {
  mover(state);
  whole('The seat', seat, 0, state.scores.length - 1, 'unknown-player');
  if (state.left.includes(seat))
    throw new GameError('illegal-action', `Seat ${seat} has already left.`);
  return [...state.left, seat];
}

/** Ranks by seat: `first` in order, the rest by score and then seat, and leavers, latest highest. */
export function rankSeats(state: Scored, first: readonly number[]): readonly number[] {
  const { scores, left } = state;
  const rest = staying(state)
    .filter((seat) => !first.includes(seat))
    .sort((a, b) => scores[b]! - scores[a]!);
  const order = [...first, ...rest, ...[...left].reverse()];
  return scores.map((_, seat) => order.indexOf(seat) + 1);
}
