// The scores that a race starts from, by seat.

import { mustBe, whole } from '../core/check.js';
import { isList } from '../core/json.js';
import { zeros } from './seats.js';

interface HeadStartOption {
  readonly headStart?: readonly number[];
}

/** To spread into a game's options. It is left out at its default, since `load` compares them. */
export function checkHeadStart(given: unknown, target: number): HeadStartOption {
  if (given === undefined) return {};
  if (!isList(given)) throw mustBe('headStart', 'a list', given);
  const scores = Array.from(given, (score) => whole('headStart', score, 0, target - 1));
  return scores.some(Boolean) ? { headStart: Object.freeze(scores) } : {};
}

export function startingScores({ headStart }: HeadStartOption, seats: number): number[] {
  return headStart ? zeros(seats).map((_, seat) => headStart[seat] ?? 0) : zeros(seats);
}
