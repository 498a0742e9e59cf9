import { isWhole } from '../../core/check.js';
import type { Model } from '../../core/ruleset.js';
import { diceInPlay, leastCount, type LiarsSettings } from './bids.js';
import type { LiarsDiceRules, LiarsDiceState } from './types.js';

/** A sight is not, since no bid could be settled without the hands that it lacks. */
function isPossible(options: LiarsSettings, state: LiarsDiceState): boolean {
  const { turn, dice, hands, bids, shaken, palifico, out, left } = state;
  const isFace = (face: number): boolean => isWhole(face, 1, options.sides);
  const isSeated = (count: number, seat: number): boolean =>
    isWhole(count, 0, options.dice) &&
    out.filter((gone) => gone === seat).length === (count === 0 ? 1 : 0) &&
    hands[seat]!.length === (shaken ? count : 0) &&
    hands[seat]!.every(isFace);
  return (
    hands.length === dice.length &&
    dice.every(isSeated) &&
    [...out, ...left].every((seat) => dice[seat] === 0) &&
    out.length < dice.length - 1 &&
    dice[turn!]! > 0 &&
    (!palifico || options.ones === 'perudo') &&
    (shaken || bids.length === 0) &&
    bids.every(
      ({ count, face }, made) =>
        isFace(face) && isWhole(count, leastCount(options, state, face, made), diceInPlay(state)),
    )
  );
}

export function liarsDiceModel({ options }: LiarsDiceRules): Model<LiarsDiceRules> {
  return { isPossible: (state) => isPossible(options, state) };
}
