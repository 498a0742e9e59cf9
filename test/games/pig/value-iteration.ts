import fc from 'fast-check';
import { mix } from '../../../src/core/seed.js';
import { holdWhen } from '../../../src/entries/lab.js';

/** Every state that these seats can reach, and where each action leads, by the rules' own `apply`. */
function explore(rules, seats) {
  const { target, variant } = rules.options;
  const start = rules.start(2).state;
  const throws = rules
    .dice(start, 'roll')
    .reduce(
      (all, sides) =>
        all.flatMap((first) => Array.from({ length: sides }, (_, i) => [...first, i + 1])),
      [[]],
    );
  const nodes = new Map();
  function nodeOf(state) {
    const { turn, winner, scores, turnTotal } = state;
    const total = Math.min(turnTotal, target - scores[turn]);
    const afterSix = variant === 'two-sixes' && state.throws.at(-1)?.[0] === 6;
    const key = `${turn} ${winner} ${scores} ${total} ${afterSix} ${rules.actions(state)}`;
    if (!nodes.has(key)) nodes.set(key, { state, next: {} });
    return nodes.get(key);
  }

  nodeOf(start);
  for (const node of nodes.values()) {
    const { state } = node;
    if (state.turn === null) continue;
    const seat = seats[state.turn];
    let actions =
      seat === 'best-rolling' && state.turnTotal === 0 ? ['roll'] : rules.actions(state);
    if (typeof seat === 'function') actions = [seat(state, { rules })];
    if (state.scores[state.turn] + state.turnTotal >= target) actions = actions.slice(-1);
    for (const action of actions)
      node.next[action] = (action === 'roll' ? throws : [[]]).map((faces) =>
        nodeOf(rules.apply(state, action, faces).state),
      );
    node.choices = Object.values(node.next);
  }
  return [...nodes.values()];
}

function mean(next) {
  let [a, b] = [0, 0];
  for (const { value } of next) {
    a += value[0];
    b += value[1];
  }
  return [a / next.length, b / next.length];
}

/** Sweeps up from 0. Where a node has an `offer`, its mover may take that instead. */
function iterate(nodes, chooser) {
  for (const node of nodes) node.value = [0, 1].map((seat) => Number(node.state.winner === seat));
  const live = nodes.filter(({ state }) => state.turn !== null).reverse();
  for (let change = 1, sweeps = 0; change > 1e-14; sweeps++) {
    // Where wins are very rare, plain iteration would take hours, so the case is passed over.
    fc.pre(sweeps < 3000);
    change = 0;
    for (const node of live) {
      const seat = chooser ?? node.state.turn;
      let value = node.offer;
      for (const next of node.choices) {
        const after = mean(next);
        if (!value || after[seat] > value[seat]) value = after;
      }
      // Only the chooser's value must settle: the other's may flip between actions that tie.
      for (const each of chooser === undefined ? [0, 1] : [chooser])
        change = Math.max(change, Math.abs(value[each] - node.value[each]));
      node.value = value;
    }
  }
  return nodes.map(({ state, value, next }) => ({
    state,
    value,
    roll: next.roll && mean(next.roll),
    hold: next.hold && mean(next.hold),
  }));
}

/**
 * Seat 0's and seat 1's chances from every state, by plain value iteration. A seat is a policy,
 * `'best'`, or `'best-rolling'`, which never passes.
 */
export function valueIteration(rules, seats) {
  return iterate(explore(rules, seats));
}

/**
 * The most that `seat` can get against a policy from every state, when a game that never ends is
 * worth `endless` to it. Wherever it can stall for ever, it is offered that much to stop.
 */
export function bestReply(rules, policy, seat, endless) {
  const nodes = explore(rules, seat === 0 ? ['best', policy] : [policy, 'best']);
  const stalling = new Set(nodes.filter(({ state }) => state.turn !== null));
  for (let before; before !== stalling.size;) {
    before = stalling.size;
    for (const node of stalling)
      if (!node.choices.some((next) => next.every((to) => stalling.has(to)))) stalling.delete(node);
  }
  for (const node of stalling) node.offer = [endless, endless];
  return iterate(nodes, seat).map(({ state, value }) => ({ state, value: value[seat] }));
}

/** An arbitrary but pure policy, which holds in about `tenths` of positions, passes included. */
export function scrambledPolicy(salt, tenths) {
  return holdWhen(
    ({ score, opponent, turnTotal }) =>
      (mix(mix(mix(salt + score) + opponent) + turnTotal) >>> 0) % 10 < tenths,
  );
}
