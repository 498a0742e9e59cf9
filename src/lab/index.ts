/**
 * Strategies, exact answers for Pig, and simulation for any ruleset. Start with {@link solve},
 * {@link evaluate} and {@link simulate}.
 *
 * @module roll-or-hold/lab
 */

export { simulate, tournament } from '../games/lab.js';
export * from '../games/pig/lab.js';
export { groupThrows } from './group-throws.js';
export { type Model, type Throw } from './model.js';
export { mergeResults, type SimulationResult } from './results.js';
export { simulatedGame, type SimulateOptions } from './simulate.js';
export { decide, randomPlay, type Strategy, type StrategyContext } from './strategy.js';
export {
  type TournamentMatch,
  type TournamentOptions,
  type TournamentResult,
} from './tournament.js';
export { treeSearch, type TreeSearchOptions } from './tree-search.js';
