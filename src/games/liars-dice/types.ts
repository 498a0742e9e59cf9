import type { BaseState, Ruleset, Step } from '../../core/ruleset.js';

/**
 * Options of {@link liarsDice}.
 *
 * @category Liar's Dice
 */
export interface LiarsDiceOptions {
  /** The dice that each player starts with, from 1 to 10. Default 5. */
  readonly dice?: number | undefined;
  /** The sides of a die, from 2 to 20. Default 6. */
  readonly sides?: number | undefined;
  /** A 1 is `wild` and cannot be bid (the default), is a `plain` face, or follows the rules of `perudo`. */
  readonly ones?: 'wild' | 'plain' | 'perudo' | undefined;
  /** Whether a player may say that the last bid is exactly right. Default `off`. */
  readonly spotOn?: 'off' | 'on' | undefined;
}

/**
 * A claim that at least `count` of all the dice show `face`.
 *
 * @category Liar's Dice
 */
export type Bid = Readonly<{ count: number; face: number }>;

/**
 * A move of Liar's Dice.
 *
 * @category Liar's Dice
 */
export type LiarsDiceAction = 'shake' | Bid | 'liar' | 'spot-on';

/**
 * Where a game of Liar's Dice stands.
 *
 * @category Liar's Dice
 */
export interface LiarsDiceState extends BaseState {
  /** How many dice each seat has. */
  readonly dice: readonly number[];
  /** Each seat's faces, sorted. A hand is empty where it is unseen, and between rounds. */
  readonly hands: readonly (readonly number[])[];
  /** This round's bids, in order. */
  readonly bids: readonly Bid[];
  /** Whether this round's dice have been thrown. */
  readonly shaken: boolean;
  /** Whether this round is a palifico. */
  readonly palifico: boolean;
  /** The seats that have had their palifico. */
  readonly hadPalifico: readonly number[];
  /** The seats with no dice, in the order that they went out. */
  readonly out: readonly number[];
  /** The seats that have left, in the order that they did. */
  readonly left: readonly number[];
}

/**
 * What happens in Liar's Dice. Only its own seat sees a `shook`. `called` ends a round and shows
 * every hand: `found` dice counted for the bid, and `right` says whether the caller was. `dice` is
 * what all have in `opened`, and elsewhere what the seat has now. Types may be added.
 *
 * @category Liar's Dice
 */
export type LiarsDiceEvent =
  | Readonly<{ type: 'opened'; seat: number; dice: number }>
  | Readonly<{ type: 'shook'; seat: number; hand: readonly number[]; seenBy: readonly number[] }>
  | Readonly<{ type: 'bid'; seat: number; count: number; face: number }>
  | Readonly<{
      type: 'called';
      seat: number;
      call: 'liar' | 'spot-on';
      bidder: number;
      bid: Bid;
      hands: readonly (readonly number[])[];
      found: number;
      right: boolean;
    }>
  | Readonly<{ type: 'lost-die'; seat: number; dice: number }>
  | Readonly<{ type: 'regained-die'; seat: number; dice: number }>
  | Readonly<{ type: 'none-to-regain'; seat: number }>
  | Readonly<{ type: 'palifico'; seat: number }>
  | Readonly<{ type: 'left'; seat: number }>
  | Readonly<{ type: 'won'; seat: number }>;

/**
 * The rules that {@link liarsDice} makes.
 *
 * @category Liar's Dice
 */
export interface LiarsDiceRules extends Ruleset<
  LiarsDiceState,
  LiarsDiceAction,
  LiarsDiceEvent,
  Readonly<{ dice: number; sides: number; ones: 'wild' | 'plain' | 'perudo'; spotOn: 'off' | 'on' }>
> {
  /** Names the rules in a save. */
  readonly id: 'liars-dice';
  /** Takes a seat out of the game. If it had dice, the round starts again. */
  leave(state: LiarsDiceState, seat: number): Step<LiarsDiceState, LiarsDiceEvent>;
  /** The state with no hand but this seat's. A watcher, `null`, sees none. */
  sight(state: LiarsDiceState, seat: number | null): LiarsDiceState;
  /** The sight, with the unseen hands thrown afresh. */
  guess(sight: LiarsDiceState, random: () => number): LiarsDiceState;
}
