// How `hard` plays. It weighs each hand that a rival may hold by how well it explains
// their bids, and prices a bid by the next player's answer to it. Losing a die is worth -1.

import { mover } from '../../core/step.js';
import { pickWeighted } from '../../lab/strategies/pick.js';
import { zeros } from '../../turns/seats.js';
import { bidders, diceInPlay, onesAreWild, seatAfter, type LiarsSettings } from './bids.js';
import { addUp, atLeast, heldIn, possibleHands, type Held, type PossibleHand } from './hands.js';
import { judgeAt, likeliest, lowestBids } from './plain-play.js';
import type { Bid, LiarsDiceAction, LiarsDiceState } from './types.js';

interface Priced {
  readonly action: LiarsDiceAction;
  readonly value: number;
}

/** With few dice in play, a rival can see through `hard`, so it trusts less and bluffs more. 1 at most. */
const wariness = (state: LiarsDiceState): number => (2 / diceInPlay(state)) ** 2;

// These were tuned against `normal`, a rival who bluffs at random, and the best response at one die each.
/** Moves within this much of the best are mixed, so that a bid does not give the hand away. */
const closeAt = (state: LiarsDiceState): number => 0.15 + 0.6 * wariness(state);
/** How many of a rival's latest bids are read. */
const BIDS_READ = 3;
/** How often a rival bids another face than the likeliest: one that they hold as many of, or fewer. */
const AS_GOOD = 0.35;
const bluffAt = (state: LiarsDiceState): number => 0.12 + 0.2 * wariness(state);
/** How often a rival doubts whatever they hold, and over what spread of odds they come to doubt. */
const ALWAYS_DOUBTS = 0.15;
const WAVERING = 0.1;
/** What it is worth to have to raise again. */
const RAISING_AGAIN = -0.4;
/** Bids that anybody can see are this likely only waste a large table's time. */
const SAFE = 0.95;

/** The hands that a rival may hold, given their bids. */
function handsOf(options: LiarsSettings, state: LiarsDiceState, seat: number): PossibleHand[] {
  const judge = judgeAt(options, state, seat);
  const evidence = bidders(state)
    .flatMap((bidder, made) => (bidder === seat ? [made] : []))
    .slice(-BIDS_READ)
    .map((made) => ({ face: state.bids[made]!.face, bids: lowestBids(options, state, made) }));
  const hands = possibleHands(state.dice[seat]!, options.sides, onesAreWild(options, state));
  const bluff = bluffAt(state);
  const weights = hands.map(({ held, chance }) =>
    evidence.reduce((weight, { face, bids }) => {
      const best = likeliest(bids, held, judge)!.face;
      if (best === face) return weight;
      return weight * (held[face]! >= held[best]! ? AS_GOOD : bluff);
    }, chance),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  return hands.map(({ held }, i) => ({ held, chance: weights[i]! / total }));
}

/** By face, the chance that these seats hold at least so many. */
function oddsAmong(
  options: LiarsSettings,
  state: LiarsDiceState,
  seats: readonly number[],
): ((count: number) => number)[] {
  let byFace = zeros(options.sides + 1).map(() => [1]);
  for (const seat of seats) {
    const hands = handsOf(options, state, seat);
    byFace = byFace.map((soFar, face) => {
      const chances = zeros(state.dice[seat]! + 1);
      for (const { held, chance } of hands) chances[held[face]!]! += chance;
      return addUp(soFar, chances);
    });
  }
  return byFace.map(atLeast);
}

/** The two lowest bids on each face that are worth making. */
function bidsToTry(options: LiarsSettings, state: LiarsDiceState): Bid[] {
  const judge = judgeAt(options, state, null);
  const none = zeros(options.sides + 1);
  return lowestBids(options, state)
    .flatMap(({ count, face }) => {
      while (judge({ count: count + 1, face }, none) > SAFE) count++;
      return [
        { count, face },
        { count: count + 1, face },
      ];
    })
    .filter(({ count }) => count <= diceInPlay(state));
}

function priceActions(options: LiarsSettings, state: LiarsDiceState): Priced[] {
  const seat = mover(state);
  const next = seatAfter(state, seat);
  const others = [...state.dice.keys()].filter(
    (other) => other !== seat && other !== next && state.dice[other]! > 0,
  );
  const own = heldIn(state.hands[seat]!, options.sides, onesAreWild(options, state));
  const nextHands = handsOf(options, state, next);
  const nextJudge = judgeAt(options, state, next);
  const amongOthers = oddsAmong(options, state, others);

  const truthWith = ({ count, face }: Bid, nextHeld: Held): number =>
    amongOthers[face]!(count - own[face]! - nextHeld[face]!);
  const truthOf = (bid: Bid): number =>
    nextHands.reduce((sum, { held, chance }) => sum + chance * truthWith(bid, held), 0);
  // A die that one rival loses helps the other rivals too.
  const staked = (right: number, prize = 1 / (others.length + 1)): number =>
    right * prize - (1 - right);

  function priceBid(bid: Bid): number {
    const raises = lowestBids(options, { ...state, bids: [bid] });
    // By the face of the next player's raise: what it is then worth to doubt, and to raise again.
    const [doubting, raising] = [zeros(own.length), zeros(own.length)];
    let value = 0;
    for (const { held, chance } of nextHands) {
      const raise = likeliest(raises, held, nextJudge);
      const leaning = raise ? 1 - nextJudge(bid, held) - nextJudge(raise, held) : Infinity;
      const raised = (chance * (1 - ALWAYS_DOUBTS)) / (1 + Math.exp(leaning / WAVERING));
      value += (chance - raised) * staked(truthWith(bid, held));
      // Only against one rival does the raise come straight back.
      if (!raise || others.length > 0) continue;
      doubting[raise.face]! += raised * staked(1 - truthWith(raise, held));
      raising[raise.face]! += raised * RAISING_AGAIN;
    }
    return doubting.reduce((sum, doubt, face) => sum + Math.max(doubt, raising[face]!), value);
  }

  const priced = bidsToTry(options, state).map((bid): Priced => ({
    action: bid,
    value: priceBid(bid),
  }));
  const last = state.bids.at(-1);
  if (!last) return priced;
  priced.push({ action: 'liar', value: staked(1 - truthOf(last)) });
  if (options.spotOn === 'off') return priced;
  const exact = truthOf(last) - truthOf({ ...last, count: last.count + 1 });
  const regained = state.dice[seat]! < options.dice ? 1 : 0;
  return [...priced, { action: 'spot-on', value: staked(exact, regained) }];
}

export function lookAhead(
  options: LiarsSettings,
  state: LiarsDiceState,
  random: () => number,
): LiarsDiceAction {
  const priced = priceActions(options, state);
  const least = Math.max(...priced.map(({ value }) => value)) - closeAt(state);
  const weights = priced.map(({ value }) => Math.max(0, value - least));
  return priced[pickWeighted(random, weights)]!.action;
}
