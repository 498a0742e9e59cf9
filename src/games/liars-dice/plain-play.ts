// A player who goes by their own hand alone. `normal` is one, and `hard` expects its rivals to be like one.

import { zeros } from '../../turns/seats.js';
import { diceInPlay, leastCount, onesAreWild, type LiarsSettings } from './bids.js';
import { unseenOdds, type Held } from './hands.js';
import type { Bid, LiarsDiceState } from './types.js';

/** How likely a bid is to be true, to one who holds these dice. */
type Judge = (bid: Bid, held: Held) => number;

export function judgeAt(options: LiarsSettings, state: LiarsDiceState, seat: number | null): Judge {
  const unseen = diceInPlay(state) - (seat === null ? 0 : state.dice[seat]!);
  const forOnes = unseenOdds(unseen, 1, options.sides);
  const forOthers = unseenOdds(unseen, onesAreWild(options, state) ? 2 : 1, options.sides);
  return ({ count, face }, held) => (face === 1 ? forOnes : forOthers)(count - held[face]!);
}

/** The lowest bid on each face that could follow the first `made` bids. */
export function lowestBids(options: LiarsSettings, state: LiarsDiceState, made?: number): Bid[] {
  const most = diceInPlay(state);
  return zeros(options.sides)
    .map((_, i) => ({ count: leastCount(options, state, i + 1, made), face: i + 1 }))
    .filter(({ count }) => count <= most);
}

/** Of bids that are as likely as each other, the one with most dice behind it. */
export function likeliest(bids: readonly Bid[], held: Held, judge: Judge): Bid | undefined {
  let best: Bid | undefined;
  let most = -1;
  for (const bid of bids) {
    const chance = judge(bid, held) + 1e-12 * held[bid.face]!;
    if (chance > most) [best, most] = [bid, chance];
  }
  return best;
}
