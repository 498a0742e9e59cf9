export { farkle } from './rules.js';
export type {
  FarkleAction,
  FarkleEvent,
  FarkleOptions,
  FarkleRules,
  FarkleScoring,
  FarkleState,
} from './types.js';
