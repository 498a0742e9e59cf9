/**
 * Marks a value as the library's own, and attaches some data to it. The mark names its owner, so a
 * copy or a child of the value, which may behave differently, does not pass for it. Keys are
 * registered symbols, so the ESM and CJS builds read each other's marks.
 */
export function mark<T extends object>(owner: T, key: symbol, data: unknown): T {
  return Object.freeze(Object.defineProperty(owner, key, { value: { owner, data } }));
}

/** The data that `mark` attached to this very value. */
export function marked(value: unknown, key: symbol): unknown {
  const found = (
    value as Partial<Record<symbol, { owner: unknown; data: unknown }>> | null | undefined
  )?.[key];
  return found && found.owner === value ? found.data : undefined;
}
