// Modules for `roll-or-hold play`, in the shapes that a front end might not expect.

/** Two seats take turns until three moves are made. `changes` is the source of other fields. */
export const ruleset = (changes = '') => `{
  id: 'mine',
  options: {},
  seats: { min: 2, max: 2, order: 'given' },
  start: (seats) => ({ state: { turn: 0, winner: null, seats, made: 0 }, events: [] }),
  actions: () => ['left', 'right'],
  dice: () => [6],
  apply(state, action) {
    const made = state.made + 1;
    const end = made === 3 && { turn: null, winner: this.drawn ? null : state.turn };
    const next = { ...state, turn: made % state.seats, made, ...end };
    return { state: next, events: [{ type: this.type ?? 'went', seat: state.turn, action }] };
  },
  ranks: ({ seats, winner }) =>
    Array.from({ length: seats }, (_, seat) => (winner === null || seat === winner ? 1 : 2)),
  ${changes}
}`;

export const exporting = (source) => `export default ${source};`;

/** A solitaire of one move, which pays a die's face or the option `safe`. */
export const BOLD = `({ safe = -2 }) => (${ruleset(`options: { safe },
  seats: { min: 1, max: 1, order: 'given' },
  actions: () => ['timid', 'bold'],
  apply: (state, action, [face]) => ({
    state: { ...state, turn: null, winner: 0, made: action === 'bold' ? face : safe },
    events: [],
  }),
  payoffs: ({ made }) => [made]`)})`;

const seats = (min, max, order = 'given') =>
  `seats: { min: ${min}, max: ${max}, order: '${order}' }`;
const startWith = (fields, events = '[]') =>
  `start: (seats) => ({ state: { turn: 0, winner: null, seats, made: 0, ${fields} }, events: ${events} })`;

export const CONTROLS = String.raw`'\x1b[2J\x9b\r\u202e'`;

/** Each with its players' flags, and what its game must show. */
export const SHAPES = [
  ['one seat', seats(1, 1), '', /^Player wins/m],
  ['one seat for the computer', seats(1, 1), '--computer', /Computer \(normal\) wins/],
  ['one of many seats', seats(1, 'Infinity', 'random'), '--players 1', /Player 1 wins/],
  ['three seats to fill', seats(3, 4), '--players Ada --computer', /Computer 2 \(normal\) wins/],
  ['a draw', 'drawn: true', '--players 2', /in a draw.*1\. +Player 1.*1\. +Player 2/s],
  [
    'object actions',
    `actions: () => [{ to: [1, { x: null }] }, {}, null, [], '', false, 'q', 'help']`,
    '--players Ada --computer hard',
    /1 +To 1, x none.*8 +Help/s,
  ],
  [
    'hundreds of actions',
    'actions: () => Array.from({ length: 500 }, (_, bid) => ({ bid, on: bid % 7 }))',
    '--players Ada --computer',
    /and 490 more.* 500 +Bid 499/s,
  ],
  [
    'numbers for actions',
    'actions: () => [10, 1, -3, 0.5]',
    '--players 2 --seed 2',
    /Player 1 plays 1 /,
  ],
  [
    'deep state',
    startWith(
      'deep: Array.from({ length: 200 }).reduce((inner) => ({ inner }), 1), gone: undefined',
    ),
    '--players Ada --computer',
    /Deep: inner inner/,
  ],
  [
    'controls in every text',
    `id: ${CONTROLS}, type: ${CONTROLS}, options: { [${CONTROLS}]: ${CONTROLS} },
     actions: () => [${CONTROLS}, { [${CONTROLS}]: 1 }],
     ${startWith(`[${CONTROLS}]: ${CONTROLS}`, `[{ type: ${CONTROLS} }]`)}`,
    '--players Ada --computer',
    /\[2J.*Ada wins/s,
  ],
];
