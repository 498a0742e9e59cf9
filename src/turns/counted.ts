// Only a shortcut: a `throws` from the other build is checked as a user's is, to the same result.
const counted = /* @__PURE__ */ new WeakSet<object>();

/** Marks a `throws` that the library has worked out from the dice themselves. */
export function asCounted<Hook extends object>(throws: Hook): Hook {
  counted.add(throws);
  return throws;
}

/** Whether a model's or a turn's `throws` is true by construction, and so needs no check. */
export function isCounted({ throws }: { readonly throws?: object }): boolean {
  return throws !== undefined && counted.has(throws);
}
