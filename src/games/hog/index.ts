export { hog } from './rules.js';
export type { HogEvent, HogOptions, HogRules, HogState } from './types.js';
