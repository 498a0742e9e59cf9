const STEPS_PER_STATE = 100;

/**
 * Copies of some steps that hold few of their states, and work out the others when they are read.
 * `next` gives state `n` from the state before it.
 */
export function withLazyStates<T extends { readonly state: unknown }>(
  steps: Iterable<T>,
  next: (state: T['state'], n: number) => T['state'],
): T[] {
  const kept: T['state'][] = [];
  // The last state that was read, so that reading in order costs one move each.
  let at = -1;
  let current: T['state'];

  // One getter for all of the steps: with one each, they would take several times the memory.
  function get(this: { readonly index: number }): T['state'] {
    const { index } = this;
    const start = index - (index % STEPS_PER_STATE);
    if (at < start || at > index) [at, current] = [start, kept[start / STEPS_PER_STATE]];
    while (at < index) current = next(current, ++at);
    return current;
  }

  return Array.from(steps, ({ state, ...rest }, index) => {
    if (index % STEPS_PER_STATE === 0) kept.push(state);
    const fields = { index: { value: index }, state: { get, enumerable: true } };
    return Object.defineProperties(rest, fields) as T;
  });
}
