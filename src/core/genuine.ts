import { mark, marked } from './mark.js';
import type { Ruleset } from './ruleset.js';

const GENUINE = /* @__PURE__ */ Symbol.for('roll-or-hold.rules');

/** Freezes rules that one of our own factories has made. `inner` is for that game's own tools. */
export function genuine<R extends Ruleset>(rules: R, inner: object = {}): R {
  return mark(rules, GENUINE, inner);
}

/** What was given to `genuine`; undefined for any other rules, a spread copy of ours included. */
export function innerOf(rules: unknown): unknown {
  return marked(rules, GENUINE);
}

/** Whether these are rules just as our factory made them, so that their options say all that they do. */
export function isGenuine<R extends Ruleset>(rules: unknown, id: R['id']): rules is R {
  return innerOf(rules) !== undefined && (rules as Ruleset).id === id;
}
