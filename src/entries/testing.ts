/**
 * Property tests for rulesets of your own. Start with {@link checkRuleset}. This entry needs
 * `fast-check`, an optional peer dependency.
 *
 * @module roll-or-hold/testing
 */

export {
  checkRuleset,
  type CheckOptions,
  type Law,
  type Transition,
} from '../testing/check-ruleset.js';
export { gameArbitrary } from '../testing/script.js';
