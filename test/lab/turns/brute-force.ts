// A game's value by plain value iteration over whole states and every throw, with no hook of a model.

import { outcomes } from '../../../src/entries/lab.js';

/**
 * The first seat's chance of winning, or alone its mean payoff. `keyOf` may drop only what nobody
 * reads, and `isFar` counts a state as lost to both. Every game must be sure to end.
 */
export function bruteForce(rules, strategies, keyOf = JSON.stringify, isFar = () => false) {
  const start = rules.start(strategies.length).state;
  const payoff = (state) => rules.payoffs(state)?.[0] ?? Number(state.winner === 0);
  const nodes = new Map();
  function nodeOf(state) {
    const key = keyOf(state);
    if (!nodes.has(key)) nodes.set(key, { state, value: 0, choices: [] });
    return nodes.get(key);
  }
  nodeOf(start);
  for (const node of nodes.values()) {
    const { state } = node;
    if (state.turn === null || isFar(state)) continue;
    const strategy = strategies[state.turn];
    const isOne = strategy && !strategy.uniform;
    node.choices = (isOne ? [strategy(state, { rules })] : rules.actions(state)).map((action) =>
      outcomes(rules, structuredClone(state), action, { model: {} }).map(
        ({ chance, state: after }) => ({
          chance,
          gain: payoff(after) - payoff(state),
          node: nodeOf(after),
        }),
      ),
    );
  }
  const open = [...nodes.values()].filter(({ choices }) => choices.length > 0).reverse();
  for (let change = 1; change > 1e-13;) {
    change = 0;
    for (const node of open) {
      const values = node.choices.map((edges) =>
        edges.reduce((sum, { chance, gain, node }) => sum + chance * (gain + node.value), 0),
      );
      const value = strategies[node.state.turn]
        ? values.reduce((a, b) => a + b) / values.length
        : (node.state.turn === 0 ? Math.max : Math.min)(...values);
      change = Math.max(change, Math.abs(value - node.value));
      node.value = value;
    }
  }
  return payoff(start) + nodeOf(start).value;
}
