/**
 * Strategies, exact answers for Pig, and simulation for any ruleset. Start with {@link solve},
 * {@link evaluate} and {@link simulate}.
 *
 * @module roll-or-hold/lab
 */

export {
  evaluate,
  expectedTurns,
  turnOutcomes,
  type Evaluation,
} from '../games/pig/exact/evaluate.js';
export type { PigPosition } from '../games/pig/exact/position.js';
export { review, type ReviewedMove } from '../games/pig/exact/review.js';
export {
  bestResponse,
  optimal,
  solve,
  type Advice,
  type Solution,
} from '../games/pig/exact/solve.js';
export { holdAt, holdWhen, keepPace, type PigPolicy, type PigView } from '../games/pig/policy.js';
export { mergeResults, type SimulationResult } from './results.js';
export { simulate, simulatedGame, type SimulateOptions } from './simulate.js';
export { decide, randomPlay, type Strategy, type StrategyContext } from './strategy.js';
export {
  tournament,
  type TournamentMatch,
  type TournamentOptions,
  type TournamentResult,
} from './tournament.js';
