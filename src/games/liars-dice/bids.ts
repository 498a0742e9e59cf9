// Which bid may follow which, and what counts for one.

import type { Bid, LiarsDiceRules, LiarsDiceState } from './types.js';

export type Options = LiarsDiceRules['options'];

export function diceInPlay({ dice }: LiarsDiceState): number {
  return dice.reduce((total, count) => total + count, 0);
}

export function onesAreWild({ ones }: Options, state: LiarsDiceState): boolean {
  return ones !== 'plain' && !state.palifico;
}

/** How many of these dice count for a bid on this face. */
export function matching(hand: readonly number[], face: number, wild: boolean): number {
  let found = 0;
  for (const shown of hand) if (shown === face || (wild && shown === 1)) found++;
  return found;
}

/** The least count at which this face may be bid now, or `Infinity` if it may not be. */
export function leastCount(options: Options, state: LiarsDiceState, face: number): number {
  const last = state.bids.at(-1);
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
export function legalBids(options: Options, state: LiarsDiceState): Bid[] {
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
