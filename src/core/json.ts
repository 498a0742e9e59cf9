export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `Array.isArray`, without its `any`. */
export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

/** Equality by value, whatever the order of keys. It goes no deeper than `trusted` does. */
export function sameJson(trusted: unknown, other: unknown): boolean {
  if (trusted === other) return true;
  if (isList(trusted)) {
    return (
      isList(other) &&
      trusted.length === other.length &&
      trusted.every((item, i) => sameJson(item, other[i]))
    );
  }
  if (!isRecord(trusted) || !isRecord(other)) return false;
  const keys = Object.keys(trusted);
  return (
    keys.length === Object.keys(other).length &&
    keys.every((key) => Object.hasOwn(other, key) && sameJson(trusted[key], other[key]))
  );
}

/** A value as it comes back from JSON; undefined if it cannot go in. */
export function asJson(value: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(value));
  } catch {
    return undefined;
  }
}
