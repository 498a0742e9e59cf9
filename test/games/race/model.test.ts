import { expect, test } from 'vitest';
import { race } from '../../../src/entries/index.js';
import { analyse } from '../../../src/entries/lab.js';
import { checkRuleset } from '../../../src/entries/testing.js';

const near = (chances) => chances.map((chance) => expect.closeTo(chance, 9));

test('the race to 50', () => {
  const analysis = analyse(race());
  expect(analysis.winChances()).toEqual(near([0.548838756, 0.451161244]));
  expect(analysis.positions).toBe(27_064);
});

test.each(['first', 'all'])('the model is true until %s, leavers included', (until) => {
  const rules = race({ target: 8, until });
  const options = { runs: 15, maxMoves: 30 };
  expect(() => checkRuleset(rules, options)).not.toThrow();
});

test('playing on until all have finished changes nobody’s chance', () => {
  const rules = race({ target: 5, until: 'all' });
  const all = analyse(rules, { seats: 3 });
  const first = analyse(race({ target: 5 }), { seats: 3, model: {} });
  expect(all.winChances()).toEqual(near(first.winChances()));
  const { state } = rules.apply(rules.start(3).state, 'roll', [5]);
  expect([state.turn, ...all.winChances(state)]).toEqual([1, ...near([1, 0, 0])]);
});
