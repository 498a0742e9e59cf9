// Who bids, which bid may follow which, and what counts for one.

import { mover } from '../../core/step.js';
import type { Bid, LiarsDiceRules, LiarsDiceState } from './types.js';

export type LiarsSettings = LiarsDiceRules['options'];

export function diceInPlay({ dice }: LiarsDiceState): number {
  return dice.reduce((total, count) => total + count, 0);
}

/** The next seat with dice, or with a `step` of -1 the one before. */
export function seatAfter({ dice }: LiarsDiceState, from: number, step = 1): number {
  let seat = from;
  do seat = (seat + step + dice.length) % dice.length;
  while (dice[seat] === 0);
  return seat;
}

/** The seat that made each of this round's bids. */
export function bidders(state: LiarsDiceState): number[] {
  let seat = mover(state);
  return state.bids.map(() => (seat = seatAfter(state, seat, -1))).reverse();
}

export function onesAreWild({ ones }: LiarsSettings, state: LiarsDiceState): boolean {
  return ones !== 'plain' && !state.palifico;
}

/** How many of these dice count for a bid on this face. */
export function matching(hand: readonly number[], face: number, wild: boolean): number {
  let found = 0;
  for (const shown of hand) if (shown === face || (wild && shown === 1)) found++;
  return found;
}

/** The least count at which this face may follow the first `made` bids, or `Infinity` if it may not. */
export function leastCount(
  options: LiarsSettings,
  state: LiarsDiceState,
  face: number,
  made = state.bids.length,
): number {
  const last = made > 0 ? state.bids[made - 1] : undefined;
  const wild = onesAreWild(options, state);
  if (wild && face === 1 && (options.ones === 'wild' || !last)) return Infinity;
  if (!last) return 1;
  if (face === last.face) return last.count + 1;
  if (state.palifico) return Infinity;
  if (wild && face === 1) return Math.ceil(last.count / 2);
  if (wild && last.face === 1) return 2 * last.count + 1;
  return face > last.face ? last.count : last.count + 1;
}

/** The bids that may be made now, from the lowest. */
export function legalBids(options: LiarsSettings, state: LiarsDiceState): Bid[] {
  const most = diceInPlay(state);
  const wild = onesAreWild(options, state);
  const least = Array.from({ length: options.sides }, (_, i) => leastCount(options, state, i + 1));
  const bids: Bid[] = [];
  const offer = (count: number, face: number): void => {
    if (count >= least[face - 1]! && count <= most) bids.push({ count, face });
  };
  for (let count = 1; count <= (wild ? 2 * most : most); count++) {
    for (let face = wild ? 2 : 1; face <= options.sides; face++) offer(count, face);
    // Wild 1s rank just above twice as many of any other face.
    if (wild && count % 2 === 0) offer(count / 2, 1);
  }
  return bids;
}
