import { mix } from '../../../src/core/seed.js';
import { holdWhen } from '../../../src/lab/index.js';

/**
 * Seat 0's and seat 1's chances from every state, by plain value iteration over the rules' own
 * `apply`. A seat is a policy, `'best'`, or `'best-rolling'`, which never passes.
 */
export function valueIteration(rules, seats) {
  const { target, sides } = rules.options;
  const die = Array.from({ length: sides }, (_, i) => i + 1);
  const throws =
    rules.dice(rules.start(2).state, 'roll').length === 1
      ? die.map((a) => [a])
      : die.flatMap((a) => die.map((b) => [a, b]));
  const nodes = new Map();
  function nodeOf(state) {
    const key = `${state.turn} ${state.winner} ${state.scores} ${state.turnTotal} ${state.throws.at(-1)?.[0] === 6}`;
    if (!nodes.has(key))
      nodes.set(key, {
        state,
        value: [0, 1].map((seat) => Number(state.winner === seat)),
        next: {},
      });
    return nodes.get(key);
  }

  nodeOf(rules.start(2).state);
  for (const node of nodes.values()) {
    const { state } = node;
    if (state.turn === null) continue;
    const seat = seats[state.turn];
    let actions = seat === 'best-rolling' && state.turnTotal === 0 ? ['roll'] : ['roll', 'hold'];
    if (typeof seat === 'function') actions = [seat(state, { rules })];
    if (state.scores[state.turn] + state.turnTotal >= target) actions = ['hold'];
    for (const action of actions)
      node.next[action] = (action === 'roll' ? throws : [[]]).map((faces) =>
        nodeOf(rules.apply(state, action, faces).state),
      );
  }

  const live = [...nodes.values()].filter(({ state }) => state.turn !== null).reverse();
  const mean = (next) =>
    [0, 1].map((seat) => next.reduce((sum, { value }) => sum + value[seat], 0) / next.length);
  for (let change = 1; change > 1e-14;) {
    change = 0;
    for (const node of live) {
      const value = Object.values(node.next)
        .map(mean)
        .reduce((a, b) => (b[node.state.turn] > a[node.state.turn] ? b : a));
      change = Math.max(
        change,
        Math.abs(value[0] - node.value[0]),
        Math.abs(value[1] - node.value[1]),
      );
      node.value = value;
    }
  }
  return [...nodes.values()].map(({ state, value, next }) => ({
    state,
    value,
    roll: next.roll && mean(next.roll),
    hold: next.hold && mean(next.hold),
  }));
}

/** An arbitrary but pure policy, which holds in about `tenths` of positions, passes included. */
export function scrambledPolicy(salt, tenths) {
  return holdWhen(
    ({ score, opponent, turnTotal }) =>
      (mix(mix(mix(salt + score) + opponent) + turnTotal) >>> 0) % 10 < tenths,
  );
}
