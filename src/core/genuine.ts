import { mark, marked } from './mark.js';
import type { Ruleset } from './ruleset.js';

const GENUINE = /* @__PURE__ */ Symbol.for('roll-or-hold.rules');
const ORIGINAL = /* @__PURE__ */ Symbol.for('roll-or-hold.original');

interface Parts {
  readonly apply: object & { readonly [ORIGINAL]?: object };
}

/** Freezes rules that one of our own factories has made. `inner` is for that game's own tools. */
export function genuine<R extends Ruleset>(rules: R, inner: object = {}): R {
  // A spread copy takes `apply` along, and with it the way back to these rules.
  Object.assign((rules as Parts).apply, { [ORIGINAL]: rules });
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

/** Whether these are our own rules, or a copy of them in which nothing was changed. */
export function isUnchanged(rules: Ruleset): boolean {
  const original = (rules as Parts).apply[ORIGINAL];
  return (
    original !== undefined &&
    Object.keys({ ...original, ...rules }).every(
      (key) => Reflect.get(rules, key) === Reflect.get(original, key),
    )
  );
}
