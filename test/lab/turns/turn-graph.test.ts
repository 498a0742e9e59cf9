import { expect, test } from 'vitest';
import { TurnGraph } from '../../../src/lab/solvers/turns/turn-graph.js';
import { myPig } from '../my-pig.js';

test('questions do not add up to the limit on moves, which a long run would then meet', () => {
  let most = Infinity;
  const check = ({ moves }) => expect(moves).toBeLessThan(most);
  const reach = { stakeOf: (result) => result, bound: 20, check };
  const graph = new TurnGraph(myPig({ target: 20 }).model.turns, reach);
  most = graph.explorer.moves + 100;
  for (let i = 0; i < 500; i++)
    expect(graph.optionsAt({ total: 5 }, ['roll', 'hold']).terms).toHaveLength(2);
});
