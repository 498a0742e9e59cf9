export { liarsDice } from './rules.js';
export type {
  Bid,
  LiarsDiceAction,
  LiarsDiceEvent,
  LiarsDiceOptions,
  LiarsDiceRules,
  LiarsDiceState,
} from './types.js';
