/**
 * Strategies, exact answers and simulation for any ruleset, and a fast solver for Pig. Start with
 * {@link analyse}, {@link simulate} and {@link solve}.
 *
 * @module roll-or-hold/lab
 */

export { review, simulate, simulateAsync, tournament, tournamentAsync } from '../built-in/lab.js';
export type { Model } from '../core/ruleset.js';
export type { Throw } from '../core/turn.js';
export { farkleLevels } from '../games/farkle/levels.js';
export { hogLevels } from '../games/hog/levels.js';
export { liarsDiceLevels } from '../games/liars-dice/levels.js';
export * from '../games/pig/lab.js';
export { pickWeighted } from '../lab/strategies/pick.js';
export { type ActionAdvice, type AnalyseOptions, type Analysis } from '../lab/analyse/types.js';
export { analyse } from '../lab/analyse/analyse.js';
export { loadAnalysis, saveAnalysis } from '../lab/analyse/saved.js';
export { groupFaces, groupThrows } from '../lab/model/group-throws.js';
export type { Measure } from '../lab/simulate/measure.js';
export { outcomes, type Outcome } from '../lab/model/outcomes.js';
export {
  mergeResults,
  type MeasuredResult,
  type SimulationResult,
} from '../lab/simulate/results.js';
export type { MoveReview } from '../lab/analyse/review.js';
export type { SimulatedGameEnd, SimulatedMove } from '../lab/simulate/run.js';
export type { AsyncOptions, AsyncStrategy } from '../lab/simulate/simulate-async.js';
export { simulatedGame, type SimulateOptions } from '../lab/simulate/simulate.js';
export {
  decide,
  randomPlay,
  type Strategy,
  type StrategyContext,
} from '../lab/strategies/strategy.js';
export {
  type TournamentMatch,
  type TournamentOptions,
  type TournamentResult,
} from '../lab/simulate/tournament.js';
export { treeSearch, type TreeSearchOptions } from '../lab/strategies/tree-search.js';
export { turnPlanner, type TurnPlannerOptions } from '../lab/strategies/planner.js';
