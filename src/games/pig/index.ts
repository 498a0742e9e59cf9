export {
  houseRule,
  weightedFaces,
  type HouseDie,
  type HouseRule,
  type ThrowWorth,
} from './house.js';
export { pig } from './rules.js';
export type { PigAction, PigEvent, PigOptions, PigRules, PigState } from './types.js';
export type { PigVariant } from './variants.js';
