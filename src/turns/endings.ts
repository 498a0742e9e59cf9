// How a turn ends: it passes round the seats that stay, until the game's ending stops it.

import type { Step } from '../core/ruleset.js';
import type { Ending } from '../core/turn.js';
import { addLeaver, leader, rankSeats, staying, type Scored } from './seats.js';

export interface Goal<S> {
  /** Infinity in a game of rounds. */
  readonly target: number;
  readonly ending: Ending;
  readonly rounds?: number | undefined;
  /** Adds a game's own fields to a state in which no turn is under way. */
  readonly betweenTurns: (state: Scored, before: S) => S;
}

/**
 * What a state has in a race with the ending `last-round`.
 *
 * @category Games of turns
 */
export interface LastRound {
  /** Set once the last round has begun, `by` the seat that banked the target. */
  readonly lastRound?: { readonly by: number };
  /** The seats in the order that they reached their scores, which settles a tie. Other endings leave it out. */
  readonly reached?: readonly number[];
}

interface SeatEvent {
  readonly seat: number;
}
type EndingEvent =
  | Readonly<{ type: 'last-round'; seat: number }>
  | Readonly<{ type: 'won'; seat: number; score: number }>;

/** Why a race that does not stop at the target has no last position. */
export function whyEndless(ending: Ending): string | undefined {
  if (ending === 'first') return undefined;
  return ending === 'last-round'
    ? 'with a last round no lead is safe, so a turn can grow for ever'
    : 'with equal turns a tie plays another round, so the scores can grow for ever';
}

export function firstTurn<S>({ ending }: Goal<S>, state: S & Scored): Step<S, never> {
  const reached = ending === 'last-round' && { reached: [...state.scores.keys()] };
  return { state: reached ? { ...state, ...reached } : state, events: [] };
}

function finish<S extends Scored, E>(
  goal: Goal<S>,
  before: S,
  scores: readonly number[],
  winner: number | undefined,
  event: E,
): Step<S, E | EndingEvent> {
  const state = goal.betweenTurns(
    { turn: null, winner: winner ?? null, scores, left: before.left },
    before,
  );
  if (winner === undefined) return { state, events: [event] };
  return { state, events: [event, { type: 'won', seat: winner, score: scores[winner]! }] };
}

function withLastRound<S extends Scored, E extends SeatEvent>(
  goal: Goal<S>,
  before: S,
  next: S,
  event: E,
): Step<S, E | EndingEvent> {
  const { seat } = event;
  const { scores, left } = next;
  const { reached: earlier = [...scores.keys()] } = before;
  const isChanged = scores[seat] !== before.scores[seat];
  const reached = isChanged ? [...earlier.filter((other) => other !== seat), seat] : earlier;
  const begins = !before.lastRound && scores[seat]! >= goal.target;
  const lastRound = begins ? { by: seat } : before.lastRound;
  if (!lastRound) return { state: { ...next, reached }, events: [event] };

  const afterBeginner = (other: number): number =>
    (other - lastRound.by + scores.length) % scores.length;
  if (afterBeginner(next.turn!) > afterBeginner(seat)) {
    const events = begins ? [event, { type: 'last-round', seat } as const] : [event];
    return { state: { ...next, reached, lastRound }, events };
  }
  const winner = reached
    .filter((other) => !left.includes(other))
    .reduce((best, other) => (scores[other]! > scores[best]! ? other : best));
  return finish(goal, before, scores, winner, event);
}

/** Ends the turn of the event's seat. `scores` already has what it banked. */
export function endTurn<S extends Scored, E extends SeatEvent>(
  goal: Goal<S>,
  before: S,
  scores: readonly number[],
  event: E,
): Step<S, E | EndingEvent> {
  const { seat } = event;
  const { left } = before;
  const { target, ending, rounds } = goal;
  if (ending === 'first' && scores[seat]! >= target)
    return finish(goal, before, scores, seat, event);

  let turn = seat;
  do turn = (turn + 1) % scores.length;
  while (left.length > 0 && left.includes(turn));
  const state = goal.betweenTurns({ turn, winner: null, scores, left }, before);
  if (ending === 'last-round') return withLastRound(goal, before, state, event);
  if (rounds !== undefined && state.roundsPlayed === rounds)
    return finish(goal, before, scores, leader(state, -Infinity), event);
  const winner = ending === 'equal-turns' && turn <= seat ? leader(state, target) : undefined;
  return winner === undefined
    ? { state, events: [event] }
    : finish(goal, before, scores, winner, event);
}

/** Takes the event's seat out of the game. */
export function leaveGame<S extends Scored, E extends SeatEvent>(
  goal: Goal<S>,
  before: S,
  event: E,
): Step<S, E | EndingEvent> {
  const state = { ...before, left: addLeaver(before, event.seat) };
  const [first, ...others] = staying(state);
  if (others.length === 0) return finish(goal, state, state.scores, first, event);
  return event.seat === state.turn
    ? endTurn(goal, state, state.scores, event)
    : { state, events: [event] };
}

export function winnerFirst(state: Scored): readonly number[] {
  return rankSeats(state, state.winner === null ? [] : [state.winner]);
}
