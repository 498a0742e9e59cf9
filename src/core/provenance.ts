// Our models, solvers, hints and opponents are true of our rules, and need not be of a copy.

import { checkSeats } from './game.js';
import { sameJson } from './json.js';
import type { Model, Ruleset } from './ruleset.js';

// Registered, so that the ESM and CJS builds know each other's rules.
const ORIGINAL = /* @__PURE__ */ Symbol.for('roll-or-hold.rules');

const models = /* @__PURE__ */ new WeakMap<Ruleset, () => Model | undefined>();

/** One getter for all rules keeps them quick to read, and gives an object that inherits from them nothing. */
function ourModel(this: Ruleset): Model | undefined {
  return isOurs(this) ? models.get(originalOf(this)!)?.() : undefined;
}

/**
 * Finishes and freezes the rules that one of our own factories has made. Their `model` is made when
 * it is first read. Not being enumerable, it stays out of a copy and of JSON.
 */
export function asOurs<R extends Ruleset>(given: R, modelOf?: (rules: R) => Model<R>): R {
  function start(seats: number): ReturnType<Ruleset['start']> {
    checkSeats(given, seats);
    return given.start(seats);
  }
  const rules = { ...given, omitsDefaults: true, seats: Object.freeze(given.seats), start };
  for (const owner of [rules, Reflect.get(rules, 'apply')])
    Object.defineProperty(owner, ORIGINAL, { value: rules });
  let model: Model | undefined;
  models.set(rules, () => (model ??= modelOf?.(rules)));
  return Object.freeze(Object.defineProperty(rules, 'model', { get: ourModel }));
}

/** The rules of ours that these are, or that this `apply` was made for. */
export function originalOf(part: unknown): Ruleset | undefined {
  return (part as { [ORIGINAL]?: Ruleset } | null | undefined)?.[ORIGINAL];
}

/** Whether these are the very rules that one of our factories made, or a store's proxy of them. */
export function isOurs(rules: unknown): boolean {
  const original = originalOf(rules);
  if (original === undefined) return false;
  return (
    original === rules || (Object.hasOwn(rules as object, ORIGINAL) && sameJson(original, rules))
  );
}
