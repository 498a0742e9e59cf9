// Small games with secrets, and best responses by brute force.

import { isDeepStrictEqual } from 'node:util';

/**
 * Seat 0 seals a row of `table`, seat 1 names a column, and seat 0 gains what stands there. `blank` is
 * what an unseen row looks like.
 */
export function sealedChoice(table, { rounds = 1, blank = null } = {}) {
  return {
    id: 'sealed',
    options: { rounds },
    seats: { min: 2, max: 2, order: 'given' },
    start: () => ({ state: { turn: 0, winner: null, row: blank, round: 0, gain: 0 }, events: [] }),
    actions: ({ turn }) => [...(turn === 0 ? table : table[0]).keys()],
    dice: () => [],
    apply(state, action) {
      if (state.turn === 0) return { state: { ...state, turn: 1, row: action }, events: [] };
      const [round, gain] = [state.round + 1, state.gain + table[state.row][action]];
      const turn = round < rounds ? 0 : null;
      return { state: { turn, winner: null, row: blank, round, gain }, events: [] };
    },
    ranks: () => [1, 1],
    payoffs: ({ gain }) => [gain, -gain],
    sight: (state, seat) => (seat === 0 ? state : { ...state, row: blank }),
  };
}

export const hidesNothing = (rules, state) =>
  [0, 1].every((seat) => isDeepStrictEqual(rules.sight(state, seat), state));

function statesAfter(rules, state, action) {
  const throws = rules
    .dice(state, action)
    .reduce(
      (lists, sides) =>
        lists.flatMap((list) => Array.from({ length: sides }, (_, i) => [...list, i + 1])),
      [[]],
    );
  return throws.map((faces) => rules.apply(state, action, faces).state);
}

/** Every state that play can reach, but for the ends. */
export function everyState(rules) {
  const { state } = rules.start(2);
  const found = new Map([[JSON.stringify(state), state]]);
  for (const before of found.values())
    for (const action of rules.actions(before))
      for (const after of statesAfter(rules, before, action))
        if (after.turn !== null) found.set(JSON.stringify(after), after);
  return [...found.values()];
}

/**
 * A seat's value over the rest of the match. `chanceOf(sight, action)` is how the seats play, but with
 * `responds`, this one tries every action at each of its sights.
 */
export function bruteValue(rules, start, seat, chanceOf, responds) {
  const weighed = (state, action, weight) =>
    statesAfter(rules, state, action).map((after, _, all) => [after, weight / all.length]);
  // Without this, the games of a match are too many.
  const known = new Map();
  function valueFrom(state) {
    const key = JSON.stringify(state);
    if (!known.has(key)) known.set(key, valueOf([[state, 1]], state));
    return known.get(key);
  }
  function valueOf(waiting, first) {
    const bySight = new Map();
    let value = 0;
    for (const [state, weight] of waiting) {
      if (state.turn === null) {
        const share = state.winner === null ? 0.5 : Number(state.winner === seat);
        value += weight * (rules.payoffs?.(state)[seat] ?? share);
        continue;
      }
      if (state !== first && hidesNothing(rules, state)) {
        value += weight * valueFrom(state);
        continue;
      }
      const sight = rules.sight(state, state.turn);
      const key = JSON.stringify(sight);
      if (responds && state.turn === seat)
        bySight.set(key, [...(bySight.get(key) ?? []), [state, weight]]);
      else
        for (const action of rules.actions(state))
          waiting.push(...weighed(state, action, weight * chanceOf(sight, action)));
    }
    for (const alike of bySight.values()) {
      const tried = (action) =>
        valueOf(alike.flatMap(([state, weight]) => weighed(state, action, weight)));
      value += Math.max(...rules.actions(alike[0][0]).map(tried));
    }
    return value;
  }
  return valueFrom(start);
}
