import type { ActionOf, Ruleset, StateOf } from '../core/ruleset.js';

/**
 * One throw that stands for all the throws with the same effect, and their chance together.
 *
 * @category Exact answers
 */
export interface Throw {
  /** One face for each die. */
  readonly faces: readonly number[];
  /** From 0 to 1. */
  readonly chance: number;
}

/**
 * What you know about a game that makes it smaller to analyse. Every part is optional, and the
 * answers are exact as long as what it says is true.
 *
 * @category Exact answers
 */
export interface Model<R extends Ruleset = Ruleset> {
  /** States with equal keys have the same future. Default: the state's JSON. */
  positionKey?(state: StateOf<R>): string | number;
  /** One throw for each effect that the action can have. Default: every throw. */
  throws?(state: StateOf<R>, action: ActionOf<R>): readonly Throw[];
  /** The actions worth trying. They can bound a game that has no last position. Default: all. */
  candidates?(state: StateOf<R>): readonly ActionOf<R>[];
}
