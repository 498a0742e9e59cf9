/** A cache of the `size` values that were last asked for. */
export function recent<T>(size: number): (key: string, make: () => T) => T {
  const oldestFirst = new Map<string, T>();
  return (key, make) => {
    const value = oldestFirst.get(key) ?? make();
    oldestFirst.delete(key);
    oldestFirst.set(key, value);
    if (oldestFirst.size > size) oldestFirst.delete(oldestFirst.keys().next().value!);
    return value;
  };
}
