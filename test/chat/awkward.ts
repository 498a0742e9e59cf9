// Bare rulesets in the shapes that a front end must cope with.

export const NASTY_TEXT = '@everyone <b>*x*</b> /ban evil.example\n\x1b[2J\u202e`y`';

/** Each seat plays `turns` times, and the highest total wins. Equal totals tie. */
function contest(
  id,
  { seats = [2, 4], turns = 2, actions, sides = 4, extra = () => ({}), events = () => [] },
) {
  return {
    id,
    options: null,
    seats: { min: seats[0], max: seats[1], order: 'given' },
    start: (count) => ({
      state: { turn: 0, winner: null, played: 0, pots: Array(count).fill(0), ...extra(0) },
      events: [],
    }),
    actions: () => actions,
    dice: () => [sides],
    apply(state, action, [face]) {
      const pots = state.pots.with(state.turn, state.pots[state.turn] + face);
      const played = state.played + 1;
      const best = pots.flatMap((pot, seat) => (pot === Math.max(...pots) ? seat : []));
      const isOver = played === turns * pots.length;
      const turn = isOver ? null : played % pots.length;
      const winner = isOver && best.length === 1 && pots[best[0]] > turns ? best[0] : null;
      return {
        state: { turn, winner, played, pots, ...extra(played) },
        events: events(state.turn, action),
      };
    },
    ranks: ({ pots }) => pots.map((pot) => 1 + pots.filter((other) => other > pot).length),
  };
}

const nest = (depth, leaf) => (depth === 0 ? leaf : { in: [nest(depth - 1, leaf)] });

export const AWKWARD = {
  /** No scores, no leave and no events, and many draws. */
  ties: contest('ties', { actions: ['go'], sides: 2, turns: 1 }),
  solo: contest('Solo Run!', { seats: [1, 1], actions: [true, false, null] }),
  /** Numbers that are not their places in the list. */
  numbers: contest('numbers', { seats: [3, 3], actions: [2, 1, 0.5, -1, 'x y'] }),
  /** Words that are the chat's own, or that mean the same to it. */
  words: contest('words', { actions: ['help', 'hold', 'bank', 'roll 2d6', '', 'Go', 'go', '7'] }),
  phrases: contest('phrases', {
    actions: ['roll', 'roll again', 'bank now', 'bet pass', 'bet stay', 'go to a', 'p1'],
  }),
  many: contest('many', {
    actions: Array.from({ length: 300 }, (_, i) => ({ pick: { row: i % 20, cells: [i, [i]] } })),
  }),
  deep: contest('deep', {
    actions: [{ say: NASTY_TEXT }, NASTY_TEXT.repeat(9)],
    extra: (played) => ({
      [NASTY_TEXT]: nest(40, played),
      third: (played + 1) / 3,
      wide: Array(300).fill(NASTY_TEXT.slice(0, 20)),
      nothing: null,
      ...Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`field${i}`, []])),
    }),
    events: (seat, action) => [
      { type: NASTY_TEXT, seat, action },
      { type: 'rolled' },
      { type: 'won', seat: 9 },
    ],
  }),
};

export { contest };
