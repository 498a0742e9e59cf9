// How a turn ends in Hog and Farkle, which is how it ends in Pig: the turn passes round the seats
// that stay, and the game ends when one of them leads alone with the target or more.

import type { Step } from '../core/ruleset.js';
import { addLeaver, leader, rankSeats, staying, type ENDINGS, type Scored } from './seats.js';

interface Goal {
  readonly target: number;
  readonly ending: (typeof ENDINGS)[number];
}

interface SeatEvent {
  readonly seat: number;
}
type Won = Readonly<{ type: 'won'; seat: number; score: number }>;

interface Turns<S> {
  readonly start: (seats: number) => Step<S, never>;
  /** Ends the turn of the event's seat. `scores` already has what it banked. */
  readonly end: <E extends SeatEvent>(
    scores: readonly number[],
    left: readonly number[],
    event: E,
  ) => Step<S, E | Won>;
  /** Takes the event's seat out of the game. */
  readonly leave: <E extends SeatEvent>(state: S, event: E) => Step<S, E | Won>;
  readonly ranks: (state: S) => readonly number[];
}

/** `betweenTurns` adds a game's own fields to a state in which no turn is under way. */
export function turns<S extends Scored>(
  { target, ending }: Goal,
  betweenTurns: (state: Scored) => S,
): Turns<S> {
  function win<E>(seat: number, { scores, left }: Scored, event: E): Step<S, E | Won> {
    return {
      state: betweenTurns({ turn: null, winner: seat, scores, left }),
      events: [event, { type: 'won', seat, score: scores[seat]! }],
    };
  }

  const end: Turns<S>['end'] = (scores, left, event) => {
    const { seat } = event;
    let turn = seat;
    do turn = (turn + 1) % scores.length;
    while (left.includes(turn));
    const state = betweenTurns({ turn, winner: null, scores, left });

    const mayEnd = ending === 'first' ? scores[seat]! >= target : turn < seat;
    const winner = mayEnd && leader(state, target);
    return winner === false ? { state, events: [event] } : win(winner, state, event);
  };

  return {
    start(seats) {
      const scores = new Array<number>(seats).fill(0);
      return { state: betweenTurns({ turn: 0, winner: null, scores, left: [] }), events: [] };
    },
    end,
    leave(before, event) {
      const state = { ...before, left: addLeaver(before, event.seat) };
      const [first, ...others] = staying(state);
      if (others.length === 0) return win(first!, state, event);
      return event.seat === state.turn
        ? end(state.scores, state.left, event)
        : { state, events: [event] };
    },
    ranks: (state) => rankSeats(state, state.winner === null ? [] : [state.winner]),
  };
}
