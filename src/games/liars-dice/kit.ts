import { capitalise, capitalWord } from '../../kit/json-in-words.js';
import type { BuiltInKit } from '../../kit/types.js';
import { bidders, diceInPlay, matching, onesAreWild } from './bids.js';
import { liarsDiceLevels } from './levels.js';
import { LIARS_DE, LIARS_EN, LIARS_ES } from './phrases.js';
import { liarsDice, MOST_DICE, MOST_SIDES, ONES, SPOT_ON } from './rules.js';
import type { LiarsDiceEvent, LiarsDiceOptions, LiarsDiceRules } from './types.js';
import { bidInWords, readAction, whyNot, type Context } from './words.js';

/** Who called, what everybody held, and how the bid stood. */
function tellCall(event: Extract<LiarsDiceEvent, { type: 'called' }>, context: Context): string {
  const { say, players, rules } = context;
  const { seat, call, bid, hands, found, right } = event;
  const shown = hands.flatMap((hand, owner) =>
    hand.length > 0 ? say('liars-dice.shown', { seat: owner, hand: hand.join(' ') }) : [],
  );
  const onesCounted = found > matching(hands.flat(), bid.face, false);
  const winsNothing = call === 'spot-on' && right && hands[seat]!.length === rules.options.dice;
  return [
    say(`liars-dice.${call}`, { seat, bidder: players[event.bidder] }),
    `${shown.join('; ')}.`,
    say(onesCounted ? 'liars-dice.foundWild' : 'liars-dice.found', {
      bid: bidInWords(bid, context),
      count: found,
    }),
    ...(winsNothing ? [say('liars-dice.exact', { seat })] : []),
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
    default:
      return say(`liars-dice.${event.type}`, event);
  }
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
  board(state, context) {
    const { say, rules, recap } = context;
    if (state.turn === null) return [];
    const wild = onesAreWild(rules.options, state);
    const inPlay = state.palifico ? 'inPalifico' : wild ? 'inPlayWild' : 'inPlay';
    const last = state.bids.at(-1);
    const hand = state.hands.flat().join(' ');
    const lines = [say(`liars-dice.${inPlay}`, { count: diceInPlay(state) })];
    if (last && recap) {
      const facts = { seat: bidders(state).at(-1), bid: bidInWords(last, context) };
      lines.push(say('liars-dice.lastBid', facts));
    }
    return hand ? [...lines, say('liars-dice.hand', { hand })] : lines;
  },
  score: (state, seat) => state.dice[seat]!,
  status: (state, seat, { say }) => (state.dice[seat] === 0 ? say('liars-dice.out') : undefined),
  label: (action, _state, context) =>
    typeof action === 'string'
      ? capitalWord(action, context)
      : capitalise(bidInWords(action, context)),
  whyNot,
  diceOnTable: ({ hands }, _events, { rules: { options } }) =>
    hands.flat().map((face) => ({ face, sides: options.sides })),
  read: (words, _state, context) => readAction(words, context),

  opponents: liarsDiceLevels,
  idle: liarsDiceLevels.normal,
};
