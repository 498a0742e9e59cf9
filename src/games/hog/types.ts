import type { BaseState, Ruleset, Step } from '../../core/ruleset.js';

/**
 * Options of {@link hog}.
 *
 * @category Hog
 */
export interface HogOptions {
  /** The points to reach, from 1 to 1,000,000. Default 100. */
  readonly target?: number | undefined;
  /** The most dice in one throw, from 1 to 100. Default 10. */
  readonly maxDice?: number | undefined;
  /** Starting scores by seat, each under the target. A seat without one starts at 0. */
  readonly headStart?: readonly number[] | undefined;
}

/**
 * Where a game of Hog stands.
 *
 * @category Hog
 */
export interface HogState extends BaseState {
  /** Points, by seat. */
  readonly scores: readonly number[];
  /** The seats that have left, in the order that they did. */
  readonly left: readonly number[];
}

/**
 * What happens in Hog. Each throw is either `scored` or `busted`, and `score` is what the seat has
 * afterwards. Types may be added.
 *
 * @category Hog
 */
export type HogEvent =
  | Readonly<{
      type: 'scored';
      seat: number;
      faces: readonly number[];
      points: number;
      score: number;
    }>
  | Readonly<{ type: 'busted'; seat: number; faces: readonly number[]; score: number }>
  | Readonly<{ type: 'left'; seat: number }>
  | Readonly<{ type: 'won'; seat: number; score: number }>;

/**
 * The rules that {@link hog} makes. An action is the number of dice to throw.
 *
 * @category Hog
 */
export interface HogRules extends Ruleset<
  HogState,
  number,
  HogEvent,
  Readonly<{ target: number; maxDice: number; headStart?: readonly number[] }>
> {
  /** Names the rules in a save. */
  readonly id: 'hog';
  /** Takes a seat out of the game. */
  leave(state: HogState, seat: number): Step<HogState, HogEvent>;
}
