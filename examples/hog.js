// Hog. On your turn, choose a number of dice and throw them once. If any shows a 1 you score
// nothing; otherwise you score their sum. The first to reach the target wins.

import { GameError } from 'roll-or-hold';

/**
 * @typedef {{ turn: number | null, winner: number | null, scores: readonly number[] }} State
 * @typedef {{ type: 'threw', seat: number, faces: readonly number[], points: number }
 *   | { type: 'won', seat: number }} Event
 */

const MOST_DICE = 10;

/**
 * @param {{ target?: number }} options
 * @returns {import('roll-or-hold').Ruleset<State, number, Event, { target: number }>}
 */
export function hog({ target = 100, ...unknown } = {}) {
  // A save's options come through here too, so this is the one place to check them.
  if (!Number.isInteger(target) || target < 1 || Object.keys(unknown).length > 0) {
    throw new GameError('invalid-options', 'The one option is target, a whole number from 1 up.');
  }
  return {
    id: hog.id,
    options: { target },
    seats: { min: 2, max: 10, order: 'given' },

    start: (seats) => ({
      state: { turn: 0, winner: null, scores: Array(seats).fill(0) },
      events: [],
    }),

    // An action is a number of dice.
    actions: ({ turn }) =>
      turn === null ? [] : Array.from({ length: MOST_DICE }, (_, i) => i + 1),

    dice: (_state, count) => Array(count).fill(6),

    // The engine has already checked the turn, the action and the faces.
    apply(state, _count, faces) {
      const seat = /** @type {number} */ (state.turn);
      const points = faces.includes(1) ? 0 : faces.reduce((sum, face) => sum + face);
      const scores = state.scores.with(seat, state.scores[seat] + points);
      /** @type {Event} */
      const threw = { type: 'threw', seat, faces, points };
      if (scores[seat] >= target) {
        return {
          state: { turn: null, winner: seat, scores },
          events: [threw, { type: 'won', seat }],
        };
      }
      return { state: { turn: (seat + 1) % scores.length, winner: null, scores }, events: [threw] };
    },

    ranks: ({ scores }) =>
      scores.map((score) => 1 + scores.filter((other) => other > score).length),
  };
}

// With an id, the factory can be given to load.
hog.id = 'hog';
