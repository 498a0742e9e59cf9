/**
 * Property tests for rulesets of your own. Start with {@link checkRuleset}. This entry needs
 * `fast-check`, an optional peer dependency.
 *
 * @module roll-or-hold/testing
 */

export { checkRuleset, type CheckOptions, type Law, type Transition } from './check-ruleset.js';
export { gameArbitrary } from './script.js';
