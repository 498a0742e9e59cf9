import { isWhole } from '../../core/check.js';
import type { Model } from '../../core/ruleset.js';
import type { RaceRules, RaceState } from './types.js';

/** The race leaves nothing to choose. What no longer matters is how the finishers and leavers did. */
export function raceModel({ options: { target } }: RaceRules): Model<RaceRules> {
  const out = 3 * target;
  const isPossible = ({ winner, scores, ones, finished }: RaceState): boolean =>
    winner === (finished[0] ?? null) &&
    scores.every(
      (score, seat) =>
        finished.includes(seat) || (isWhole(score, 0, target - 1) && isWhole(ones[seat], 0, 2)),
    );
  return {
    isPossible,
    positionKey({ turn, winner, scores, ones, finished, left }) {
      const places = scores.map((score, seat) =>
        finished.includes(seat) || left.includes(seat) ? out : 3 * score + ones[seat]!,
      );
      const seats = (turn ?? scores.length) * (scores.length + 1) + (winner ?? scores.length);
      // A number is much quicker to look up, where one can hold the position.
      const key = places.reduce((digits, place) => digits * (out + 1) + place, seats);
      return Number.isSafeInteger(key) ? key : `${seats} ${places.join()}`;
    },
  };
}
