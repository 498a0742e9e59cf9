import type { BaseState, Ruleset, Step } from '../../core/ruleset.js';
import type { Ending } from '../../core/turn.js';
import type { LastRound } from '../../turns/endings.js';

/**
 * The points of each combination in Farkle, from 0 to 1,000,000. With 0 it does not count. A 1 is
 * always 100, a 5 is 50, and three 2s to three 6s are 100 times the face.
 *
 * @category Farkle
 */
export interface FarkleScoring {
  /** Three 1s. Default 1,000. */
  readonly threeOnes: number;
  /** Four of a kind. Default 1,000. */
  readonly four: number;
  /** Five of a kind. Default 2,000. */
  readonly five: number;
  /** Six of a kind. Default 3,000. */
  readonly six: number;
  /** One of each face. Default 1,500. */
  readonly straight: number;
  /** Three pairs, or four of a kind with a pair. Default 1,500. */
  readonly threePairs: number;
  /** Three of one face and three of another. Default 2,500. */
  readonly twoTriples: number;
  /** 1 to 5. A sixth die may score beside it. Default 0. */
  readonly lowRun?: number;
  /** 2 to 6. A sixth die may score beside it. Default 0. */
  readonly highRun?: number;
}

/**
 * Options of {@link farkle}.
 *
 * @category Farkle
 */
export interface FarkleOptions {
  /** The points to bank, from 1 to 1,000,000. Default 10,000. */
  readonly target?: number | undefined;
  /** The least that a player with no score may bank, from 0 (the default) to the target. */
  readonly opening?: number | undefined;
  /** How the game ends once somebody banks the target. Default `first`, though most people play `last-round`. */
  readonly ending?: Ending | undefined;
  /**
   * What four, five and six alike score: as `scoring` says (`fixed`, the default), the triple's points
   * again for each extra die (`add`), or twice as much for each (`double`).
   */
  readonly extraDice?: 'fixed' | 'add' | 'double' | undefined;
  /** The least that any turn may be held at, from 0 (the default) to the target. */
  readonly leastBank?: number | undefined;
  /** What a third bust in a row costs, up to 1,000,000. A score never falls below minus five of these. Default 0. */
  readonly penalty?: number | undefined;
  /** Starting scores by seat, each under the target. A seat without one starts at 0. A player with one has opened. */
  readonly headStart?: readonly number[] | undefined;
  /** The combinations whose points differ from the default. */
  readonly scoring?: { readonly [Name in keyof FarkleScoring]?: number | undefined } | undefined;
}

/**
 * Where a game of Farkle stands.
 *
 * @category Farkle
 */
export interface FarkleState extends BaseState, LastRound {
  /** Banked points, by seat. */
  readonly scores: readonly number[];
  /** The points at stake in this turn. */
  readonly turnTotal: number;
  /** The dice not set aside, from 1 to 6. It is 6 again once all have been. */
  readonly diceLeft: number;
  /** The faces to keep from, as they fell. Empty when the player is to roll or hold. */
  readonly thrown: readonly number[];
  /** The seats that have left, in the order that they did. */
  readonly left: readonly number[];
  /** With a `penalty`: each seat's busts in a row, from 0 to 2. */
  readonly busts?: readonly number[];
  /** With a `penalty` and an `opening`: whether each seat has banked, which its score then cannot show. */
  readonly opened?: readonly boolean[];
}

/**
 * What a Farkle player can do. The faces to keep are in rising order: `{ keep: [1, 1, 5] }`.
 *
 * @category Farkle
 */
export type FarkleAction = 'roll' | 'hold' | { readonly keep: readonly number[] };

/**
 * What happens in Farkle. Each throw is either `rolled` or `busted`. `kept` has the faces set aside,
 * and `diceLeft` is 6 when those were the last. `lost` is a turn total, and `score` is what the seat
 * has banked afterwards. Types may be added.
 *
 * @category Farkle
 */
export type FarkleEvent =
  | Readonly<{ type: 'rolled'; seat: number; faces: readonly number[]; turnTotal: number }>
  | Readonly<{
      type: 'kept';
      seat: number;
      faces: readonly number[];
      points: number;
      turnTotal: number;
      diceLeft: number;
    }>
  | Readonly<{
      type: 'busted';
      seat: number;
      faces: readonly number[];
      lost: number;
      score: number;
      /** Set for a third bust in a row: the banked points that it cost. */
      penalty?: number;
    }>
  | Readonly<{ type: 'held'; seat: number; points: number; score: number }>
  | Readonly<{ type: 'left'; seat: number; lost: number }>
  | Readonly<{ type: 'last-round'; seat: number }>
  | Readonly<{ type: 'won'; seat: number; score: number }>;

/**
 * The rules that {@link farkle} makes. `actions` lists the keeps with the best-scoring first. Their `options`
 * leave out `extraDice`, `leastBank`, `penalty`, `headStart` and the runs unless they change the game.
 *
 * @category Farkle
 */
export interface FarkleRules extends Ruleset<
  FarkleState,
  FarkleAction,
  FarkleEvent,
  Readonly<{
    target: number;
    opening: number;
    ending: Ending;
    scoring: FarkleScoring;
    extraDice?: 'add' | 'double';
    leastBank?: number;
    penalty?: number;
    headStart?: readonly number[];
  }>
> {
  /** Names the rules in a save. */
  readonly id: 'farkle';
  /** Takes a seat out of the game. */
  leave(state: FarkleState, seat: number): Step<FarkleState, FarkleEvent>;
}

/** The options, checked and with their defaults. */
export type FarkleSettings = FarkleRules['options'];
