// What a hand is worth to its owner, and which hands a rival may hold.

import { hashSeed } from '../../core/seed.js';
import { remember } from '../../lab/strategies/remember.js';
import { randomStream } from '../../lab/strategies/streams.js';
import { zeros } from '../../turns/seats.js';
import { matching } from './bids.js';

/** By face: how many of a hand's dice count for it. */
export type Held = readonly number[];

export interface PossibleHand {
  readonly held: Held;
  readonly chance: number;
}

/** Five dice of six sides make 252 hands. Where there are more, this many throws stand for them. */
const MOST_HANDS = 252;

export function heldIn(hand: readonly number[], sides: number, wild: boolean): Held {
  return zeros(sides + 1).map((_, face) => matching(hand, face, wild));
}

/** The chances of each total, given those of its two parts. */
export function addUp(first: readonly number[], second: readonly number[]): number[] {
  const totals = zeros(first.length + second.length - 1);
  for (let i = 0; i < first.length; i++)
    for (let j = 0; j < second.length; j++) totals[i + j]! += first[i]! * second[j]!;
  return totals;
}

/** From the chances of each total, the chance of at least some total. */
export function atLeast(chances: readonly number[]): (total: number) => number {
  const tails = zeros(chances.length + 1);
  for (let i = chances.length - 1; i > 0; i--) tails[i] = tails[i + 1]! + chances[i]!;
  return (total) => (total <= 0 ? 1 : total < tails.length ? tails[total]! : 0);
}

/** The chance that at least so many unseen dice count, where `ways` of a die's sides do. */
export const unseenOdds = /* @__PURE__ */ remember(
  500,
  (dice: number, ways: number, sides: number) =>
    atLeast(zeros(dice).reduce((sum) => addUp(sum, [1 - ways / sides, ways / sides]), [1])),
);

/** Sorted hands and their chances, or undefined if there are too many. */
function everyHand(dice: number, sides: number): [number[], number][] | undefined {
  let hands: [number[], number][] = [[[], 1]];
  for (let size = 1; size <= dice; size++) {
    hands = hands.flatMap(([hand, chance]) =>
      zeros(hand[0] ?? sides).map((_, i): [number[], number] => [
        [i + 1, ...hand],
        (chance * size) / (matching(hand, i + 1, false) + 1) / sides,
      ]),
    );
    if (hands.length > MOST_HANDS) return undefined;
  }
  return hands;
}

/** Always the same throws, so that a player's chances follow from its sight alone. */
function someHands(dice: number, sides: number): [number[], number][] {
  const random = randomStream(hashSeed('hands'));
  const thrown = (): number[] => zeros(dice).map(() => 1 + Math.floor(random() * sides));
  return zeros(MOST_HANDS).map(() => [thrown(), 1 / MOST_HANDS]);
}

export const possibleHands = /* @__PURE__ */ remember(
  40,
  (dice: number, sides: number, wild: boolean): readonly PossibleHand[] =>
    (everyHand(dice, sides) ?? someHands(dice, sides)).map(([hand, chance]) => ({
      held: heldIn(hand, sides, wild),
      chance,
    })),
);
