export { race } from './rules.js';
export type { RaceEvent, RaceOptions, RaceRules, RaceState } from './types.js';
