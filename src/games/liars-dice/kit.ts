import { capitalise, capitalWord } from '../../kit/json-in-words.js';
import type { BuiltInKit } from '../../kit/types.js';
import { bidders, diceInPlay, matching, onesAreWild } from './bids.js';
import { liarsDiceLevels } from './levels.js';
import { LIARS_DE, LIARS_EN, LIARS_ES } from './phrases.js';
import { liarsDice, MOST_DICE, MOST_SIDES, ONES, SPOT_ON } from './rules.js';
import type { LiarsDiceEvent, LiarsDiceOptions, LiarsDiceRules, LiarsDiceState } from './types.js';
import { bidInWords, readAction, whyNot, type Context } from './words.js';

/** Who called, what everybody held, and how the bid stood. */
function tellCall(event: Extract<LiarsDiceEvent, { type: 'called' }>, context: Context): string {
  const { say, players } = context;
  const { seat, call, bid, hands, found } = event;
  const shown = hands.flatMap((hand, owner) =>
    hand.length > 0 ? say('liars-dice.shown', { seat: owner, hand: hand.join(' ') }) : [],
  );
  const onesCounted = found > matching(hands.flat(), bid.face, false);
  return [
    say(`liars-dice.${call}`, { seat, bidder: players[event.bidder] }),
    say('liars-dice.hands', { hands: shown.join('; ') }),
    say(onesCounted ? 'liars-dice.foundWild' : 'liars-dice.found', {
      bid: bidInWords(bid, context),
      count: found,
    }),
  ].join(' ');
}

function tell(event: LiarsDiceEvent, context: Context): string {
  const { say } = context;
  switch (event.type) {
    case 'shook':
      return say('liars-dice.hand', { hand: event.hand.join(' ') });
    case 'bid':
      return say('liars-dice.bids', { seat: event.seat, bid: bidInWords(event, context) });
    case 'called':
      return tellCall(event, context);
    case 'lost-die':
      return say(event.dice === 0 ? 'liars-dice.lostLast' : 'liars-dice.lost-die', event);
    case 'left':
      return say('quits', event);
    case 'won':
      return say('wins', event);
    case 'opened':
    case 'regained-die':
    case 'none-to-regain':
    case 'palifico':
      return say(`liars-dice.${event.type}`, event);
  }
}

/** The viewer's hand has the last line to itself, since a chat whispers it. */
function board(sight: LiarsDiceState, context: Context): string[] {
  const { say, rules } = context;
  if (!sight.shaken) return [];
  const last = sight.bids.at(-1);
  const wild = onesAreWild(rules.options, sight);
  const inPlay = sight.palifico ? 'inPalifico' : wild ? 'inPlayWild' : 'inPlay';
  const hand = sight.hands.flat().join(' ');
  return [
    last
      ? say('liars-dice.lastBid', { seat: bidders(sight).at(-1), bid: bidInWords(last, context) })
      : say('liars-dice.noBid'),
    say(`liars-dice.${inPlay}`, { count: diceInPlay(sight) }),
    ...(hand ? [say('liars-dice.hand', { hand })] : []),
  ];
}

/**
 * Liar's Dice for a page, a chat or a terminal. Spread it to adapt it.
 *
 * @example
 * ```ts
 * import { createChat, liarsDiceKit } from 'roll-or-hold/chat';
 *
 * createChat({ games: [{ ...liarsDiceKit, name: 'dudo' }] });
 * ```
 * @category Kits
 */
export const liarsDiceKit: BuiltInKit<LiarsDiceRules, LiarsDiceOptions> = {
  rules: liarsDice,
  options: {
    dice: { type: 'number', help: 'the dice that each player starts with', min: 1, max: MOST_DICE },
    sides: { type: 'number', help: 'the sides of each die', min: 2, max: MOST_SIDES },
    ones: { type: 'choice', help: 'what a 1 counts as', choices: ONES },
    spotOn: { type: 'choice', help: 'whether a bid may be called exactly right', choices: SPOT_ON },
  },
  languages: [LIARS_EN, LIARS_ES, LIARS_DE],

  explain: ({ say, rules: { options } }) => [
    say('liars-dice.rules'),
    say('liars-dice.doubting'),
    say(`liars-dice.${options.ones}`),
    ...(options.spotOn === 'on' ? [say('liars-dice.spotOn')] : []),
  ],
  tell,
  board,
  score: (state, seat) => state.dice[seat]!,
  status(state, seat, context) {
    if (state.dice[seat] === 0) return context.say('liars-dice.out');
    const bid = state.shaken ? state.bids[bidders(state).lastIndexOf(seat)] : undefined;
    return bid && context.say('liars-dice.hasBid', { bid: bidInWords(bid, context) });
  },
  label: (action, _state, context) =>
    typeof action === 'string'
      ? capitalWord(action, context)
      : capitalise(bidInWords(action, context)),
  whyNot,
  diceOnTable: ({ hands }, _events, { rules: { options } }) =>
    hands.flat().map((face) => ({ face, sides: options.sides })),
  read: (words, _state, context) => readAction(words, context),

  opponents: liarsDiceLevels,
  // Reading `normal` here would keep this kit in every game's bundle.
  idle: (sight, context) => liarsDiceLevels.normal(sight, context),
};
