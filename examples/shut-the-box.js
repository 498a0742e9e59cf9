// Shut the Box, for one. Nine tiles, numbered 1 to 9, start open. Roll two dice, and shut any open
// tiles that add up to their sum. Shut them all to win. A sum that you cannot make ends the game.

/**
 * @typedef {object} State
 * @property {number | null} turn
 * @property {number | null} winner
 * @property {readonly number[]} open The tiles still open, rising.
 * @property {number} sum What the tiles to shut must add up to, or 0 when it is time to roll.
 *
 * @typedef {'roll' | { shut: readonly number[] }} Action
 *
 * @typedef {{ type: 'rolled', seat: number, faces: readonly number[], sum: number }
 *   | { type: 'shut', seat: number, tiles: readonly number[] }
 *   | { type: 'stuck', seat: number, open: readonly number[] }
 *   | { type: 'won', seat: number }} Event
 *
 * @typedef {import('roll-or-hold').Step<State, Event>} Step
 */

/**
 * Every choice of tiles that adds up to the sum.
 *
 * @param {readonly number[]} tiles
 * @param {number} sum
 * @returns {number[][]}
 */
function waysToMake(tiles, sum) {
  if (sum === 0) return [[]];
  return tiles.flatMap((tile, i) =>
    tile > sum ? [] : waysToMake(tiles.slice(i + 1), sum - tile).map((rest) => [tile, ...rest]),
  );
}

/** @type {(state: State, faces: readonly number[]) => Step} */
function roll(state, faces) {
  const sum = faces[0] + faces[1];
  /** @type {Event} */
  const rolled = { type: 'rolled', seat: 0, faces, sum };
  if (waysToMake(state.open, sum).length > 0) return { state: { ...state, sum }, events: [rolled] };
  return {
    state: { ...state, turn: null },
    events: [rolled, { type: 'stuck', seat: 0, open: state.open }],
  };
}

/** @type {(state: State, tiles: readonly number[]) => Step} */
function shut(state, tiles) {
  const open = state.open.filter((tile) => !tiles.includes(tile));
  /** @type {Event} */
  const event = { type: 'shut', seat: 0, tiles };
  if (open.length > 0) return { state: { ...state, open, sum: 0 }, events: [event] };
  return {
    state: { turn: null, winner: 0, open, sum: 0 },
    events: [event, { type: 'won', seat: 0 }],
  };
}

/** @type {import('roll-or-hold').Ruleset<State, Action, Event>} */
export const shutTheBox = {
  id: 'shut-the-box',
  options: {},
  seats: { min: 1, max: 1, order: 'given' },
  start: () => ({
    state: { turn: 0, winner: null, open: [1, 2, 3, 4, 5, 6, 7, 8, 9], sum: 0 },
    events: [],
  }),
  actions: ({ open, sum }) =>
    sum === 0 ? ['roll'] : waysToMake(open, sum).map((tiles) => ({ shut: tiles })),
  dice: (_state, action) => (action === 'roll' ? [6, 6] : []),
  // The engine has already checked the turn, the action and the faces.
  apply: (state, action, faces) =>
    action === 'roll' ? roll(state, faces) : shut(state, action.shut),
  ranks: () => [1],
};

export default shutTheBox;
