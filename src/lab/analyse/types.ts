import type { ActionOf, Model, Ruleset, StateOf } from '../../core/ruleset.js';
import type { Strategy } from '../strategies/strategy.js';

/**
 * Options of {@link analyse}.
 *
 * @category Exact answers
 */
export interface AnalyseOptions<R extends Ruleset = Ruleset> {
  /** How many play. Default: as many as `strategies` or `from` has, or else the ruleset's least. */
  readonly seats?: number | undefined;
  /** One for each seat. `null` plays best, which is the default for all. */
  readonly strategies?: readonly (Strategy<R> | null)[] | undefined;
  /** The state to start from. Default: the start of the game. */
  readonly from?: StateOf<R> | undefined;
  /** What you know that makes the game smaller. It replaces a built-in game's own model. */
  readonly model?: Model<R> | undefined;
  /** What each seat has so far, in place of the rules' own `payoffs`. Seats then play for its mean at the end. */
  readonly payoffs?: ((state: StateOf<R>) => readonly number[]) | undefined;
  /** Up to 16,000,000. Default 2,000,000. Raising it allows more time and memory too. */
  readonly maxPositions?: number | undefined;
  /**
   * Called many times a second, last with `done` equal to `total`. A position counts once when it is
   * explored and once when it is solved, so `total` grows until all have been found.
   */
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/**
 * What an action is worth, if every seat then plays as in the analysis.
 *
 * @category Exact answers
 */
export interface ActionAdvice<R extends Ruleset = Ruleset> {
  /** The action. */
  readonly action: ActionOf<R>;
  /** Each seat's chance of winning after it. */
  readonly winChances: readonly number[];
  /** The mover's entry in {@link Analysis.values} after it. It is `-Infinity` for a cost without end. */
  readonly value: number;
  /** With hidden dice: how often the analysis plays it, from 0 to 1. */
  readonly chance?: number | undefined;
}

/**
 * What {@link analyse} found. Asked about a state that it does not hold, it solves that one too,
 * and so may throw what `analyse` does. With hidden dice it refuses such a state, and has
 * `winChances` and `values` only where a round starts, with nothing hidden.
 *
 * @category Exact answers
 */
export interface Analysis<R extends Ruleset = Ruleset> {
  /** Each seat's chance of winning from a state; by default, from the start or `from`. */
  readonly winChances: (state?: StateOf<R>) => readonly number[];
  /**
   * What each seat plays for, from a state or from the start. With payoffs it is the mean payoff at the
   * end, which includes what the state already has. Otherwise it is the chance of winning, plus an equal
   * share of the games that nobody wins (none, if alone).
   *
   * @throws `unsupported` for a gain or a cost without end.
   */
  readonly values: (state?: StateOf<R>) => readonly number[];
  /** The rules that were solved. */
  readonly rules: R;
  /** How many play. */
  readonly seats: number;
  /** Whether the seats play for payoffs, and not to win. */
  readonly hasPayoffs: boolean;
  /**
   * The mover's actions, the best first. A seat that plays best has only the model's candidates. With hidden
   * dice, the advice comes from the mover's sight alone, and the likeliest action is first.
   *
   * @throws `game-over` if nobody is to move.
   */
  readonly advise: (state: StateOf<R>) => readonly ActionAdvice<R>[];
  /** Plays the first action of the advice, or each by its `chance`. That of a solitaire of `rounds` can play any seat of a larger game. */
  readonly strategy: Strategy<R>;
  /** How many positions it holds, not counting finished games. A game of turns holds only those between turns. With hidden dice, these are the movers' sights. */
  readonly positions: number;
  /**
   * The most value that a seat which plays best could gain by another strategy, from any position
   * that play can reach. It is under 1e-9 with one seat, or two that play to win. With more, best play may need to
   * mix actions at random, which `strategy` never does. In a game of turns it is an upper bound.
   * With hidden dice `strategy` does mix, and the gap from the start of any round is under 1e-5, or
   * that share of the largest payoff if it is too slow to get there.
   */
  readonly gap: number;
}
