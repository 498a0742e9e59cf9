import { expect, test } from 'vitest';
import { liarsDice } from '../../../src/entries/index.js';
import { analyse, pickWeighted } from '../../../src/entries/lab.js';
import { expectRefusal, slowTest } from '../../helpers.js';
import { sealedChoice } from './small-games.js';

const sealed = sealedChoice([
  [2, -1],
  [-1, 1],
]);
const small = liarsDice({ dice: 1, sides: 3 });
const shaken = small.apply(small.start(2).state, 'shake', [2, 3]).state;
const seeing = (change) => ({
  ...small,
  sight: (state, seat) => ({ ...small.sight(state, seat), ...change(state, seat) }),
});

test.each([
  ['three seats', /two seats, not 3/, small, { seats: 3 }],
  ['spot-on', /can come back/, liarsDice({ dice: 1, sides: 3, spotOn: 'on' })],
  ['payoffs whose sum varies', /add up to the same/, sealed, { payoffs: ({ gain }) => [gain, 0] }],
  [
    'a sight of only the last bid',
    /forgets.*Keep the round/,
    seeing(({ bids }) => ({ bids: bids.slice(-1) })),
  ],
  [
    "a sight that showed the rival's hand for a moment",
    /forgets/,
    seeing(({ hands, bids }, seat) => seat === 1 && bids.length === 0 && { hands }),
  ],
  [
    'a sight that does not show its round',
    /forgets/,
    {
      ...sealedChoice(
        [
          [1, 0],
          [0, 1],
        ],
        { rounds: 2 },
      ),
      sight: (state) => (state.turn === 1 ? { ...state, row: null, gain: null } : state),
    },
  ],
  [
    'a round without end',
    /over 500 moves/,
    { ...sealed, apply: (state) => ({ state: { ...state, row: 1, round: state.round + 1 } }) },
  ],
  ['a start within a round', /must hide nothing/, small, { from: shaken }],
  ['a sight for a start', /must hide nothing/, { ...small }, { from: small.sight(shaken, null) }],
  [
    'a bare random number',
    /pickWeighted/,
    sealed,
    { strategies: [null, (_, { random }) => Math.round(random())] },
  ],
  [
    'a coin of its own',
    /two answers/,
    sealed,
    { strategies: [null, () => Math.round(Math.random())] },
  ],
  [
    'picks without end',
    /a few calls/,
    sealed,
    {
      strategies: [
        null,
        (_, { random }) => {
          while (pickWeighted(random, [1, 1]) === 1);
          return 0;
        },
      ],
    },
  ],
])('%s is refused by name', (_, message, rules, options = {}) => {
  expectRefusal(() => analyse(rules, options), 'unsupported', message);
});

test.each([
  [
    'an apply that changes its state',
    /left as it was/,
    {
      ...sealed,
      apply: (state, action) => ({
        state: Object.assign(state, sealed.apply(state, action).state),
      }),
    },
  ],
  [
    'a sight that blanks the state itself',
    /left as it was/,
    { ...sealed, sight: (state, seat) => (seat === 0 ? state : Object.assign(state, { row: 0 })) },
  ],
  [
    'actions that tell a secret',
    /actions of the sight/,
    { ...sealed, actions: ({ row }) => (row === 1 ? [0] : [0, 1]) },
  ],
  [
    'a state that is not JSON',
    /plain JSON/,
    { ...sealed, start: () => ({ state: { ...sealed.start().state, seen: new Set() } }) },
  ],
])('%s gives no number', (_, message, rules) => {
  expectRefusal(() => analyse(rules), 'invalid-options', message);
});

test('odds within a round, and advice on a sight that no game has, are refused without telling a secret', () => {
  const { winChances, advise, strategy } = analyse(small);
  expectRefusal(() => winChances(shaken), 'unsupported', /only where a round/);
  expectRefusal(() => winChances(small.sight(shaken, null)), 'unsupported', /only where a round/);
  expectRefusal(
    () => advise({ ...shaken, hands: [[9], [3]] }),
    'invalid-options',
    /\[\[9\],\[\]\]/,
  );
  expectRefusal(() => strategy(shaken), 'invalid-options', /context/);
});

test('too many sights, or throws, are refused', () => {
  expectRefusal(
    () => analyse(small, { maxPositions: 20 }),
    'limit-exceeded',
    /more than 20 sights/,
  );
  expectRefusal(() => analyse(liarsDice()), 'limit-exceeded', /more than 300000 throws/);
});

slowTest('two six-sided dice each are refused from an estimate', { timeout: 60_000 }, () => {
  let sights = 0;
  const onProgress = (done) => (sights = done);
  expectRefusal(
    () => analyse(liarsDice({ dice: 2 }), { onProgress }),
    'limit-exceeded',
    /too many ways/,
  );
  expect(sights).toBeLessThan(500_000);
});

test('weights must be some numbers from 0 up', () => {
  for (const weights of [[], [0], [-1, 2], [NaN], [Infinity], ['1'], null])
    expectRefusal(() => pickWeighted(() => 0, weights), 'invalid-options', /weights/);
  expect([0, 1 - 2 ** -53].map((number) => pickWeighted(() => number, [0, 0.1, 0.2, 0]))).toEqual([
    1, 2,
  ]);
});

/** Seat 0 throws two dice, which are kept sorted, and wins by naming the lower. */
const naming = (eventsOf, sight = (state) => ({ ...state, hand: null })) => ({
  id: 'naming',
  options: null,
  seats: { min: 2, max: 2, order: 'given' },
  start: () => ({ state: { turn: 0, winner: null, thrown: false, hand: null }, events: [] }),
  actions: ({ turn, thrown }) => (turn === null ? [] : thrown ? [1, 2] : ['roll']),
  dice: ({ thrown }) => (thrown ? [] : [2, 2]),
  apply: (state, action, faces) =>
    state.thrown
      ? { state: { ...state, turn: null, winner: action === state.hand[0] ? 0 : 1 }, events: [] }
      : { state: { ...state, thrown: true, hand: faces.toSorted() }, events: eventsOf(faces) },
  ranks: ({ winner }) => (winner ? [2, 1] : [1, 2]),
  sight,
});

test.each([
  ['its own event', (faces) => [{ type: 'peek', faces, seenBy: [0] }]],
  ['a public event', (faces) => [{ type: 'peek', faces }]],
  ['an event about one die', ([face]) => [{ type: 'peek', face }]],
  ['the lack of an event', ([a, b]) => (a + b === 4 ? [{ type: 'high' }] : [])],
])('refuses a sight that forgets what %s told the seat', (_, eventsOf) => {
  expect(() => analyse(naming(eventsOf))).toThrow(/forgets.*Keep the round/);
});

test('solves a game whose events tell a seat no more of the state than its sight does', () => {
  const toRival = naming((faces) => [{ type: 'peek', faces, seenBy: [1] }]);
  expect(analyse(toRival).winChances()[0]).toBeCloseTo(0.75, 4);
  const inOrderThrown = naming(
    (faces) => [{ type: 'peek', faces, seenBy: [0] }],
    (state, seat) => (seat === 0 ? state : { ...state, hand: null }),
  );
  expect(analyse(inOrderThrown).winChances()[0]).toBeCloseTo(1, 4);
});
