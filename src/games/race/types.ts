import type { BaseState, Ruleset, Step } from '../../core/ruleset.js';

/**
 * Options of {@link race}.
 *
 * @category The race
 */
export interface RaceOptions {
  /** The points to reach, from 1 to 1,000,000. Default 50. */
  readonly target?: number | undefined;
  /** Play until the `first` player finishes (the default), or until `all` have. */
  readonly until?: 'first' | 'all' | undefined;
  /** Starting scores by seat, each under the target. A seat without one starts at 0. With any, players sit as given. */
  readonly headStart?: readonly number[] | undefined;
}

/**
 * Where a race stands. With `until: 'all'`, `winner` is set while the others play on.
 *
 * @category The race
 */
export interface RaceState extends BaseState {
  /** Points, by seat. */
  readonly scores: readonly number[];
  /** Each seat's 1s in a row. At 2, its next turn is skipped. */
  readonly ones: readonly number[];
  /** The seats that have reached the target, in the order that they did. */
  readonly finished: readonly number[];
  /** The seats that have left, in the order that they did. */
  readonly left: readonly number[];
}

/**
 * What happens in the race. `rewarded` is the extra roll for a 6, `penalised` is a second 1 in a
 * row, and `skipped` is the turn that it costs. Types may be added.
 *
 * @category The race
 */
export type RaceEvent =
  | Readonly<{ type: 'rolled'; seat: number; faces: readonly number[]; score: number }>
  | Readonly<{ type: 'rewarded'; seat: number }>
  | Readonly<{ type: 'penalised'; seat: number }>
  | Readonly<{ type: 'skipped'; seat: number }>
  | Readonly<{ type: 'finished'; seat: number; rank: number; score: number }>
  | Readonly<{ type: 'left'; seat: number }>
  | Readonly<{ type: 'won'; seat: number; score: number }>;

/**
 * The rules that {@link race} makes.
 *
 * @category The race
 */
export interface RaceRules extends Ruleset<
  RaceState,
  'roll',
  RaceEvent,
  Readonly<{ target: number; until: 'first' | 'all'; headStart?: readonly number[] }>
> {
  /** Names the rules in a save. */
  readonly id: 'race';
  /** Takes a seat out of the game. A finisher cannot leave. */
  leave(state: RaceState, seat: number): Step<RaceState, RaceEvent>;
}
