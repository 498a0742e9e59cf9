import { mover } from '../../core/step.js';
import { pickWeighted } from '../../lab/strategies/pick.js';
import type { Strategy } from '../../lab/strategies/strategy.js';
import { legalBids, onesAreWild, type LiarsSettings } from './bids.js';
import { heldIn } from './hands.js';
import { lookAhead } from './look-ahead.js';
import { judgeAt, likeliest, lowestBids } from './plain-play.js';
import type { LiarsDiceAction, LiarsDiceRules, LiarsDiceState } from './types.js';

type Bidder = (
  options: LiarsSettings,
  state: LiarsDiceState,
  random: () => number,
) => LiarsDiceAction;

const NEXT_FEW = 4;

const anyNextBid: Bidder = (options, state, random) => {
  const actions: LiarsDiceAction[] = legalBids(options, state).slice(0, NEXT_FEW);
  if (state.bids.length > 0) actions.push('liar');
  const weights = actions.map(() => 1);
  return actions[pickWeighted(random, weights)]!;
};

const byOwnHand: Bidder = (options, state) => {
  const seat = mover(state);
  const held = heldIn(state.hands[seat]!, options.sides, onesAreWild(options, state));
  const judge = judgeAt(options, state, seat);
  const bid = likeliest(lowestBids(options, state), held, judge);
  const last = state.bids.at(-1);
  return !bid || (last && 1 - judge(last, held) > judge(bid, held)) ? 'liar' : bid;
};

function levelOf(name: string, bidder: Bidder): Strategy<LiarsDiceRules> {
  const strategy: Strategy<LiarsDiceRules> = (state, { rules, random }) =>
    state.shaken ? bidder(rules.options, state, random) : 'shake';
  return Object.assign(strategy, { label: `liarsDiceLevels.${name}` });
}

/**
 * The computer's levels in Liar's Dice. `easy` picks at random among the next few bids and a doubt.
 * `normal` makes the bid or the doubt that its own hand makes likeliest. `hard` reads the others'
 * bids as evidence of their hands, looks ahead, and sometimes bluffs.
 *
 * @example
 * ```ts
 * import { liarsDice } from 'roll-or-hold';
 * import { liarsDiceLevels, tournament } from 'roll-or-hold/lab';
 *
 * console.table(tournament(liarsDice({ dice: 3 }), liarsDiceLevels, { games: 50 }).standings);
 * ```
 * @category Strategies
 */
export const liarsDiceLevels: Readonly<
  Record<'easy' | 'normal' | 'hard', Strategy<LiarsDiceRules>>
> = {
  easy: /* @__PURE__ */ levelOf('easy', anyNextBid),
  normal: /* @__PURE__ */ levelOf('normal', byOwnHand),
  hard: /* @__PURE__ */ levelOf('hard', lookAhead),
};
