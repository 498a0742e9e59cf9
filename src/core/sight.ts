// The one place that says what a seat may see. Seat `null` is a watcher.

import { isList } from './json.js';
import { broken } from './move.js';
import type { BaseState, GameEvent, Ruleset } from './ruleset.js';

/** `state` must be a whole one: rules need not give the same sight when they are asked twice over. */
export function sightOf<S extends BaseState>(
  rules: Pick<Ruleset, 'sight'>,
  state: S,
  seat: number | null,
): S {
  if (!rules.sight) return state;
  const sight = rules.sight(state, seat) as S | undefined;
  if (sight?.turn === state.turn) return sight;
  throw broken('The "turn" that "sight" returns', `${state.turn}`, sight?.turn);
}

/** An event whose `seenBy` is not a list is seen by nobody. */
export function eventsSeen<E extends GameEvent>(events: readonly E[], seat: number | null): E[] {
  return events.filter((event) => {
    const seenBy = (event as GameEvent | null | undefined)?.seenBy;
    return seenBy === undefined || (seat !== null && isList(seenBy) && seenBy.includes(seat));
  });
}
