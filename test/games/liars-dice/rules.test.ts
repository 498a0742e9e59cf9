import { expect, test } from 'vitest';
import {
  createGame,
  leave,
  liarsDice,
  load,
  play,
  save,
  tryPlay,
} from '../../../src/entries/index.js';
import { checkRuleset } from '../../../src/entries/testing.js';
import { expectRefusal, fixture } from '../../helpers.js';
import { asAction, dealt, playAll, round } from './tables.js';

const PERUDO = { ones: 'perudo' };
const FULL = new Array(3).fill([2, 3, 4, 5, 6]);

const allows = (game, move) => tryPlay(game, asAction(move)).ok;
const typesOf = ({ events }) => events.map(({ type }) => type);

test('the opener shakes all the dice, and each seat is told only its own', () => {
  const game = createGame(liarsDice({ dice: 2 }), { players: ['Ada', 'Bo'] });
  expect(game.rules.actions(game.state)).toEqual(['shake']);
  const { rules, state, events } = play(game, 'shake', { faces: [5, 1, 6, 2] });
  expect(state).toMatchObject({ turn: 0, dice: [2, 2], bids: [], shaken: true });
  expect(events).toEqual([
    { type: 'opened', seat: 0, dice: 4 },
    { type: 'shook', seat: 0, hand: [1, 5], seenBy: [0] },
    { type: 'shook', seat: 1, hand: [2, 6], seenBy: [1] },
  ]);
  expect(rules.sight(state, 1)).toEqual({ ...state, hands: [[], [2, 6]] });
  expect(rules.sight(state, null)).toEqual({ ...state, hands: [[], []] });
  expect(rules.guess(rules.sight(state, 1), () => 0.99).hands).toEqual([
    [6, 6],
    [2, 6],
  ]);
});

test('a bid needs a higher count, or the same count and a higher face, within the dice in play', () => {
  const game = dealt({ ones: 'plain' }, [[1, 2], [3]]);
  expect(
    [[1, 1], [3, 6], [4, 1], [1, 7], [0, 3], 'liar', 'shake'].filter((move) => allows(game, move)),
  ).toEqual([
    [1, 1],
    [3, 6],
  ]);
  const { rules, state, events } = playAll(game, [1, 3], [2, 5]);
  expect(events).toEqual([{ type: 'bid', seat: 1, count: 2, face: 5 }]);
  expect(state).toMatchObject({
    turn: 0,
    bids: [
      [1, 3],
      [2, 5],
    ].map(asAction),
  });
  expect(rules.actions(state)).toEqual(
    ['liar', [2, 6], ...[1, 2, 3, 4, 5, 6].map((face) => [3, face])].map(asAction),
  );
  const top = playAll(game, [3, 6]);
  expect(rules.actions(top.state)).toEqual(['liar']);
});

test.each([
  ['wild', 4, 4],
  ['wild', 5, 3],
  ['wild', 6, 2],
  ['plain', 4, 2],
  ['plain', 1, 2],
  ['perudo', 4, 4],
])('with ones %s, 4 4 1 1 5 has so many %is: %i', (ones, face, found) => {
  const hands = [
    [4, 4, 1],
    [1, 5],
  ];
  const doubted = (count) => dealt({ ones }, hands, [count, face], 'liar');
  expect(doubted(found).events[0]).toMatchObject({ found, right: false });
  expect(doubted(found).state).toMatchObject({ dice: [3, 1], turn: 1 });
  expect(doubted(found + 1).state).toMatchObject({ dice: [2, 2], turn: 0 });
});

test('a doubt shows every hand, and then nothing is hidden', () => {
  const { rules, state, events } = dealt(
    {},
    [
      [2, 3],
      [3, 6],
    ],
    [3, 3],
    'liar',
  );
  expect(events).toEqual([
    {
      type: 'called',
      seat: 1,
      call: 'liar',
      bidder: 0,
      bid: { count: 3, face: 3 },
      hands: [
        [2, 3],
        [3, 6],
      ],
      found: 2,
      right: true,
    },
    { type: 'lost-die', seat: 0, dice: 1 },
  ]);
  expect(state).toMatchObject({ hands: [[], []], bids: [], shaken: false });
  expect(rules.sight(state, null)).toEqual(state);
});

test('a wild 1 cannot be bid', () => {
  expect(allows(dealt({}, FULL), [1, 1])).toBe(false);
  expect(allows(dealt({}, FULL, [2, 4]), [15, 1])).toBe(false);
});

test('the next seat opens for a loser who is out, and ranks follow how long each lasted', () => {
  const second = dealt({}, [[2], [3], [4]], [1, 2], 'liar');
  expect(second.state).toMatchObject({ turn: 2, dice: [1, 0, 1], out: [1] });
  const bid = round(second, [[5], [6]], [1, 6]);
  expect(bid.state).toMatchObject({ turn: 0, hands: [[5], [], [6]] });
  const { rules, state, events } = play(bid, 'liar');
  expect(events.at(-1)).toEqual({ type: 'won', seat: 2 });
  expect([state.turn, state.winner, rules.ranks(state)]).toEqual([null, 2, [2, 3, 1]]);
  expect(rules.actions(state)).toEqual([]);
});

test("Perudo's 1s cannot open, need half the count, and are left at double and one more", () => {
  expect(allows(dealt(PERUDO, FULL), [1, 1])).toBe(false);
  const nine = dealt(PERUDO, FULL, [9, 4]);
  expect([allows(nine, [5, 1]), allows(nine, [4, 1])]).toEqual([true, false]);
  const five = playAll(nine, [5, 1]);
  expect(
    [
      [11, 3],
      [10, 6],
      [6, 1],
      [5, 1],
      [15, 1],
      [16, 1],
    ].filter((bid) => allows(five, bid)),
  ).toEqual([
    [11, 3],
    [6, 1],
    [15, 1],
  ]);
  const doubted = dealt(
    PERUDO,
    [
      [1, 2],
      [1, 2],
    ],
    [1, 2],
    [2, 1],
    'liar',
  );
  expect(doubted.events[0]).toMatchObject({ found: 2, right: false });
});

test('in a palifico 1s are not wild and may open, and nobody may change the face', () => {
  const fallen = dealt(PERUDO, [[2, 3], [2, 3], [2]], [5, 6], 'liar');
  expect(fallen.events.at(-1)).toEqual({ type: 'palifico', seat: 0 });
  const hands = [[1], [1, 4], [4]];
  expect(allows(round(fallen, hands), [1, 1])).toBe(true);
  const bid = round(fallen, hands, [2, 4]);
  expect(bid.rules.actions(bid.state)).toEqual(['liar', [3, 4], [4, 4]].map(asAction));
  // Not even a player with one die may change it.
  expect(allows(playAll(bid, [3, 4]), [4, 5])).toBe(false);
  const ended = playAll(bid, [3, 4], [4, 4], 'liar');
  expect(ended.events[0].found).toBe(2);
  expect(ended.state.palifico).toBe(false);
});

test('a palifico takes Perudo, three players in, and a first fall to one die', () => {
  const fall = (options, hands) => dealt(options, hands, [3, 6], 'liar');
  expect(fall({}, [[2, 3], [2], [2]]).state.palifico).toBe(false);
  expect(fall(PERUDO, [[2, 3], [2]]).state.palifico).toBe(false);
  const once = fall({ ...PERUDO, spotOn: 'on' }, [[2, 3], [2], [2]]);
  const regained = round(once, [[4], [4], [4]], [1, 4], [2, 4], [3, 4], 'spot-on');
  expect(regained.state).toMatchObject({ dice: [2, 1, 1], palifico: false });
  const twice = round(regained, [[2, 3], [2], [2]], [3, 6], 'liar');
  expect(twice.state).toMatchObject({ dice: [1, 1, 1], palifico: false });
});

test('spot-on regains a die up to the starting number, or loses one, and its caller opens', () => {
  const call = (hands, count) => dealt({ dice: 2, spotOn: 'on' }, hands, [count, 4], 'spot-on');
  const short = [[4, 2], [1]];
  expect(call(short, 2).events.at(-1)).toEqual({ type: 'regained-die', seat: 1, dice: 2 });
  expect(call(short, 2).state).toMatchObject({ dice: [2, 2], turn: 1 });
  const full = [
    [4, 2],
    [1, 3],
  ];
  expect(typesOf(call(full, 2))).toEqual(['called', 'none-to-regain']);
  expect(call(full, 2).state).toMatchObject({ dice: [2, 2], turn: 1 });
  for (const count of [1, 3])
    expect(call(full, count).state).toMatchObject({ dice: [2, 1], turn: 1 });
  expect(allows(dealt({}, full, [2, 4]), 'spot-on')).toBe(false);
  expect(allows(dealt({ spotOn: 'on' }, full), 'spot-on')).toBe(false);
});

test('when somebody with dice leaves, the same opener starts again, and no hand is shown', () => {
  const game = dealt({}, FULL, [1, 2], [1, 3]);
  const again = leave(game, 'Bo');
  expect(again.events).toEqual([{ type: 'left', seat: 1 }]);
  expect(again.state).toMatchObject({ turn: 0, dice: [5, 0, 5], bids: [], shaken: false });
  expect(leave(game, 'Ada').state.turn).toBe(1);
  const { rules, state } = leave(again, 'Ada');
  expect([state.winner, rules.ranks(state)]).toEqual([2, [2, 3, 1]]);
  expectRefusal(() => leave(again, 'Bo'), 'illegal-action');
});

test('a palifico that starts again is still one', () => {
  const fallen = dealt(PERUDO, [[2, 3], [2], [2]], [3, 6], 'liar');
  const { state } = leave(round(fallen, [[1], [2], [3]], [1, 1]), 'Ada');
  expect(state).toMatchObject({ turn: 1, palifico: true, shaken: false });
});

test('a player who is out leaves without disturbing the round, and keeps their rank', () => {
  const game = round(dealt({}, [[2], [3], [4]], [1, 2], 'liar'), [[5], [6]], [1, 6]);
  expect(leave(game, 'Bo').state).toEqual({ ...game.state, left: [1] });
});

test('bad options, a bad start and a call on a sight are refused', () => {
  expect(liarsDice().options).toEqual({ dice: 5, sides: 6, ones: 'wild', spotOn: 'off' });
  for (const options of [
    { dice: 0 },
    { dice: 11 },
    { sides: 1 },
    { sides: 21 },
    { ones: 'x' },
    { spotOn: true },
  ])
    expectRefusal(() => liarsDice(options), 'invalid-options');
  for (const seats of [1, 11]) expectRefusal(() => liarsDice().start(seats), 'invalid-players');

  const { rules, state, players } = dealt({}, [[2], [3]], [1, 2]);
  const sight = rules.sight(state, 1);
  expectRefusal(() => rules.apply(sight, 'liar', []), 'invalid-options', /sight/);
  const slips = [
    { dice: [6, 1] },
    { hands: [[7], [3]] },
    { hands: [[2, 2], [3]] },
    { out: [0] },
    { bids: [{ count: 3, face: 2 }] },
    { shaken: false },
    { palifico: true },
    sight,
  ];
  for (const slip of slips)
    expectRefusal(
      () => createGame(rules, { players, from: { ...state, ...slip } }),
      'invalid-options',
    );
});

test('a stored game opens in the middle of a round', () => {
  const text = fixture('save-v1-liars-dice.json');
  const game = load(text, liarsDice);
  expect(game.rules.options).toEqual({ dice: 2, sides: 6, ones: 'perudo', spotOn: 'on' });
  expect(game.state).toEqual({
    turn: 1,
    winner: null,
    dice: [1, 2, 2, 0],
    hands: [[1], [3, 5], [1, 6], []],
    bids: [{ count: 2, face: 1 }],
    shaken: true,
    palifico: true,
    hadPalifico: [0],
    out: [3],
    left: [3],
  });
  expect(JSON.parse(save(game))).toMatchObject(JSON.parse(text));
});

test.each([
  { dice: 1, sides: 2 },
  { dice: 2, ones: 'plain', spotOn: 'on' },
  { dice: 2, sides: 3, ones: 'perudo', spotOn: 'on' },
])('the laws hold with %j', (options) => {
  const sum = (dice) => dice.reduce((total, count) => total + count);
  const laws = {
    'only a call or a leaver changes the dice, and a call by one at most': ({
      before,
      move,
      after,
    }) =>
      move.type === 'left' ||
      Math.abs(sum(after.dice) - sum(before.dice)) <=
        Number(['liar', 'spot-on'].includes(move.action)),
    'apply takes just the bids that are listed': ({ rules, after }) => {
      if (after.turn === null) return true;
      const count = 1 + (after.bids.at(-1)?.count ?? 0) - (after.bids.length % 3);
      return [0, 1, 2, options.sides ?? 6, 7].every((face) => {
        const isListed = rules
          .actions(after)
          .some((bid) => bid.count === count && bid.face === face);
        try {
          return rules.apply(after, { count, face }, []) && isListed;
        } catch {
          return !isListed;
        }
      });
    },
  };
  checkRuleset(liarsDice(options), { laws, runs: 8, maxMoves: 50 });
});

test('a game starts only from hands that fit the dice', () => {
  const rules = liarsDice({ dice: 2 });
  const { state } = rules.apply(rules.start(2).state, 'shake', [1, 2, 3, 4]);
  const startWith = (change) =>
    createGame(rules, { players: ['Ada', 'Bo'], from: { ...state, ...change } });
  expect(startWith({}).state).toEqual(state);
  for (const change of [
    ...[null, 0, 1].map((seat) => rules.sight(state, seat)),
    { hands: [[1], [3, 4]] },
    { dice: [2, 1] },
    { shaken: false },
  ])
    expect(() => startWith(change)).toThrow(/No game of these rules reaches/);
});
