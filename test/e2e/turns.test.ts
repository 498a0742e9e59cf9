// The figures of the solver of turns that take seconds. The benchmark has those that take longer.

import { expect, test } from 'vitest';
import { pearlDiver } from '../../examples/pearl-diver.js';
import { pointsKept } from '../../src/games/farkle/scoring.js';
import { farkle, pig, turnGame } from '../../src/entries/index.js';
import { analyse } from '../../src/entries/lab.js';
import { checkRuleset } from '../../src/entries/testing.js';
import { fiveDice } from '../../examples/five-dice.js';
import { SIMPLE } from '../games/farkle/simple.js';

const turnOf = (rules) => rules.model.turns.turn;

test.each([
  ['Farkle to 2,000', farkle({ target: 2000 }), 0.5749882229],
  ['Farkle to 4,000', farkle({ target: 4000 }), 0.5523301979],
  ['Pig with equal turns', pig({ ending: 'equal-turns' }), 0.4564204297],
])('%s', (_, rules, chance) => {
  expect(analyse(rules).winChances()[0]).toBeCloseTo(chance, 9);
});

test.each([
  [{ scoring: SIMPLE }, 446.5714403, 6],
  [{}, 601.5586537, 6],
  [
    { extraDice: 'double', scoring: { ...SIMPLE, lowRun: 500, highRun: 750, straight: 1500 } },
    564.43762,
    4,
  ],
])("the best mean score of Farkle's turn with %j", (options, mean, digits) => {
  const turn = turnOf(farkle(options));
  // Nobody rolls on with 30,000 at stake, and a game of rounds needs a last state.
  const candidates = (state) =>
    state.turnTotal >= 30_000 && state.thrown.length === 0 ? ['hold'] : turn.actions(state);
  const once = turnGame({ id: 'one-turn', rounds: 1, turn: { ...turn, candidates } });
  expect(analyse(once).values()[0]).toBeCloseTo(mean, digits);
});

// With every keep it is 0.5321919084, since a smaller keep can stay under the target.
test('Farkle with a last round, for players who keep the most points of each number of dice', () => {
  const rules = farkle();
  const turn = turnOf(rules);
  const points = ({ keep }) => pointsKept(rules.options, keep);
  function candidates(state) {
    const actions = turn.actions(state);
    const isBeaten = (action) =>
      actions.some(
        (other) => other.keep.length === action.keep.length && points(other) > points(action),
      );
    return state.thrown.length > 0 ? actions.filter((action) => !isBeaten(action)) : actions;
  }
  const greedy = turnGame({
    id: 'greedy',
    target: 10_000,
    ending: 'last-round',
    turn: { ...turn, candidates },
  });
  expect(analyse(greedy).winChances()[0]).toBeCloseTo(0.5321925991, 9);
});

test.each([
  ['Farkle with a penalty', farkle({ target: 50, penalty: 50 }), ({ model }) => model],
  ['Pearl Diver', pearlDiver({ target: 1 }), ({ model }) => model],
])('%s is solved as the general solver solves it', (_, rules, modelOf) => {
  const general = analyse(rules, { model: { ...modelOf(rules), turns: undefined } });
  expect(analyse(rules).winChances()[0]).toBeCloseTo(general.winChances()[0], 9);
});

test.each([fiveDice(), pearlDiver()])('$id keeps the laws', (rules) => {
  checkRuleset(rules, { runs: 5 });
});
