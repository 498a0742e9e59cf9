export {
  roller,
  type RollerEvent,
  type RollerOptions,
  type RollerRules,
  type RollerState,
} from './rules.js';
export { statistics, type Statistics } from './statistics.js';
