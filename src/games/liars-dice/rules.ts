// Liar's Dice. Everybody throws their dice, and sees only their own. In turn, each bids that at
// least so many of all the dice show some face, always higher than the last bid, or doubts that
// bid. The hands are then shown, and whoever was wrong loses a die. The last with dice wins.

import { checkOptions, isWhole, oneOf, whole } from '../../core/check.js';
import { GameError } from '../../core/error.js';
import { asOurs } from '../../core/provenance.js';
import type { RulesetFactory, Step } from '../../core/ruleset.js';
import { checkFaces, legalAction, mover } from '../../core/step.js';
import { addLeaver, withSeat, zeros } from '../../turns/seats.js';
import {
  bidders,
  diceInPlay,
  leastCount,
  legalBids,
  matching,
  onesAreWild,
  seatAfter,
  type LiarsSettings,
} from './bids.js';
import { liarsDiceModel } from './model.js';
import type {
  Bid,
  LiarsDiceAction,
  LiarsDiceEvent,
  LiarsDiceOptions,
  LiarsDiceRules,
  LiarsDiceState,
} from './types.js';

type LiarsStep = Step<LiarsDiceState, LiarsDiceEvent>;

export const MOST_DICE = 10;
export const MOST_SIDES = 20;
export const ONES = ['wild', 'plain', 'perudo'] as const;
export const SPOT_ON = ['off', 'on'] as const;

const sorted = (hand: number[]): number[] => hand.sort((a, b) => a - b);

/** Puts the hands away, and ends the game if one player has all the dice. */
function nextRound(before: LiarsDiceState, opener: number, events: LiarsDiceEvent[]): LiarsStep {
  const { dice, out } = before;
  const turn = dice[opener] === 0 ? seatAfter(before, opener) : opener;
  const state = { ...before, turn, hands: dice.map(() => []), bids: [], shaken: false };
  if (out.length < dice.length - 1) return { state, events };
  return {
    state: { ...state, turn: null, winner: turn },
    events: [...events, { type: 'won', seat: turn }],
  };
}

function shake(state: LiarsDiceState, faces: number[]): LiarsStep {
  const events: LiarsDiceEvent[] = [{ type: 'opened', seat: mover(state), dice: faces.length }];
  const hands = state.dice.map((count) => sorted(faces.splice(0, count)));
  for (const [seat, hand] of hands.entries())
    if (hand.length > 0) events.push({ type: 'shook', seat, hand, seenBy: [seat] });
  return { state: { ...state, hands, shaken: true }, events };
}

function raise(state: LiarsDiceState, { count, face }: Bid): LiarsStep {
  const seat = mover(state);
  return {
    state: { ...state, turn: seatAfter(state, seat), bids: [...state.bids, { count, face }] },
    events: [{ type: 'bid', seat, count, face }],
  };
}

function loseDie(
  { ones }: LiarsSettings,
  before: LiarsDiceState,
  seat: number,
  called: LiarsDiceEvent,
): LiarsStep {
  const dice = before.dice[seat]! - 1;
  const events: LiarsDiceEvent[] = [called, { type: 'lost-die', seat, dice }];
  const out = dice === 0 ? [...before.out, seat] : before.out;
  const playersIn = before.dice.length - out.length;
  const palifico =
    ones === 'perudo' && dice === 1 && playersIn >= 3 && !before.hadPalifico.includes(seat);
  if (palifico) events.push({ type: 'palifico', seat });
  const hadPalifico = palifico ? [...before.hadPalifico, seat] : before.hadPalifico;
  const state = { ...before, dice: withSeat(before.dice, seat, dice), palifico, hadPalifico, out };
  return nextRound(state, seat, events);
}

function showHands(
  options: LiarsSettings,
  state: LiarsDiceState,
  call: 'liar' | 'spot-on',
): LiarsStep {
  const seat = mover(state);
  const bidder = seatAfter(state, seat, -1);
  const bid = state.bids.at(-1)!;
  const { hands } = state;
  if (hands.some((hand, owner) => hand.length !== state.dice[owner]))
    throw new GameError('invalid-options', 'A sight lacks the hands to settle a bid. See "guess".');
  const wild = onesAreWild(options, state);
  const found = hands.reduce((total, hand) => total + matching(hand, bid.face, wild), 0);
  const right = call === 'liar' ? found < bid.count : found === bid.count;
  const called = { type: 'called', seat, call, bidder, bid, hands, found, right } as const;
  if (!right) return loseDie(options, state, seat, called);
  if (call === 'liar') return loseDie(options, state, bidder, called);

  const dice = Math.min(state.dice[seat]! + 1, options.dice);
  const reward: LiarsDiceEvent =
    dice > state.dice[seat]!
      ? { type: 'regained-die', seat, dice }
      : { type: 'none-to-regain', seat };
  const after = { ...state, dice: withSeat(state.dice, seat, dice), palifico: false };
  return nextRound(after, seat, [called, reward]);
}

function leave(before: LiarsDiceState, seat: number): LiarsStep {
  const state = { ...before, left: addLeaver({ ...before, scores: before.dice }, seat) };
  const events: LiarsDiceEvent[] = [{ type: 'left', seat }];
  if (state.dice[seat] === 0) return { state, events };
  const opener = bidders(state)[0] ?? mover(state);
  const without = { ...state, dice: withSeat(state.dice, seat, 0), out: [...state.out, seat] };
  return nextRound(without, opener, events);
}

/** Those still in rank by their dice, and the others by how long they lasted. */
function ranks({ dice, out }: LiarsDiceState): number[] {
  return dice.map((count, seat) =>
    count === 0 ? dice.length - out.indexOf(seat) : dice.filter((more) => more > count).length + 1,
  );
}

function isLegalBid(options: LiarsSettings, state: LiarsDiceState, action: unknown): action is Bid {
  const { count, face } = (action ?? {}) as Partial<Bid>;
  if (!state.shaken || !isWhole(face, 1, options.sides)) return false;
  return isWhole(count, leastCount(options, state, face), diceInPlay(state));
}

function makeLiarsDice(given: LiarsDiceOptions = {}): LiarsDiceRules {
  checkOptions(given, ['dice', 'sides', 'ones', 'spotOn']);
  const { dice = 5, sides = 6, ones = 'wild', spotOn = 'off' } = given;
  const options = Object.freeze({
    dice: whole('dice', dice, 1, MOST_DICE),
    sides: whole('sides', sides, 2, MOST_SIDES),
    ones: oneOf('ones', ones, ONES),
    spotOn: oneOf('spotOn', spotOn, SPOT_ON),
  });
  const calls: readonly LiarsDiceAction[] = spotOn === 'on' ? ['liar', 'spot-on'] : ['liar'];

  const rules: LiarsDiceRules = {
    id: 'liars-dice',
    options,
    seats: { min: 2, max: 10, order: 'given' },
    start: (seats) => ({
      state: {
        turn: 0,
        winner: null,
        dice: zeros(seats).fill(dice),
        hands: zeros(seats).map(() => []),
        bids: [],
        shaken: false,
        palifico: false,
        hadPalifico: [],
        out: [],
        left: [],
      },
      events: [],
    }),
    actions(state) {
      if (state.turn === null) return [];
      if (!state.shaken) return ['shake'];
      const bids = legalBids(options, state);
      return state.bids.length === 0 ? bids : calls.concat(bids);
    },
    dice: (state, action) => (action === 'shake' ? zeros(diceInPlay(state)).fill(sides) : []),
    apply(state, action, thrown) {
      mover(state);
      const faces = checkFaces(rules.dice(state, action), thrown);
      // A table can have 2,000 legal bids, so they are listed only to word a refusal.
      if (isLegalBid(options, state, action)) return raise(state, action);
      if (state.bids.length === 0 || !calls.includes(action))
        legalAction(rules.actions(state), action);
      return action === 'shake' ? shake(state, faces) : showHands(options, state, action);
    },
    leave,
    ranks,
    sight: (state, seat) => ({
      ...state,
      hands: state.hands.map((hand, owner) => (owner === seat ? hand : [])),
    }),
    guess(sight, random) {
      if (!sight.shaken) return sight;
      const thrown = (count: number): number[] =>
        sorted(zeros(count).map(() => 1 + Math.floor(random() * sides)));
      const hands = sight.hands.map((hand, seat) => (hand[0] ? hand : thrown(sight.dice[seat]!)));
      return { ...sight, hands };
    },
  };
  return asOurs(rules, liarsDiceModel);
}

/**
 * Liar's Dice, for 2 to 10 players who each see only their own dice: bid on how many of them all
 * show a face, or doubt the last bid.
 *
 * @throws {@link GameError} `invalid-options` if an option is unknown or out of range.
 * @example
 * ```ts
 * import { createGame, liarsDice, play } from 'roll-or-hold';
 *
 * let game = createGame(liarsDice({ dice: 2 }), { players: ['Ada', 'Bo'] });
 * game = play(game, 'shake', { faces: [4, 1, 6, 2] });
 * game = play(game, { count: 2, face: 4 });
 * game = play(game, 'liar');
 * console.log(game.state.dice); // [ 2, 1 ]
 * ```
 * @function
 * @category Liar's Dice
 */
export const liarsDice: RulesetFactory<LiarsDiceRules, LiarsDiceOptions> =
  /* @__PURE__ */ Object.assign(makeLiarsDice, { id: 'liars-dice' as const });
