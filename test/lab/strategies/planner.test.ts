import { expect, test } from 'vitest';
import { createGame, race } from '../../../src/entries/index.js';
import { analyse, decide, simulate, turnPlanner } from '../../../src/entries/lab.js';
import { expectRefusal, played } from '../../helpers.js';
import { myPig } from '../turns/small-turns.js';

test('it comes within a point of perfect Pig, from either seat', () => {
  const rules = myPig({ target: 30 });
  const best = analyse(rules).winChances();
  for (const seat of [0, 1]) {
    const strategies = [null, null].with(seat, turnPlanner());
    expect(best[seat] - analyse(rules, { strategies }).winChances()[seat]).toBeLessThan(0.01);
  }
});

test("it plays for the user's worth: for the mean score, it holds past 20", () => {
  const planner = turnPlanner({ worth: ({ score }) => score });
  const at = (moves) => decide(played(myPig(), moves), planner);
  expect([at('6 6 5 2'), at('6 6 6 3')]).toEqual(['roll', 'hold']);
});

test('it never stops short in a last turn, however far behind', () => {
  const game = played(myPig({ ending: 'last-round' }), `${'6 '.repeat(3000)} h 6 6 6 6 6`);
  expect(decide(game, turnPlanner())).toBe('roll');
});

test.each([
  [{ ending: 'last-round' }, 3],
  [{ ending: 'equal-turns' }, 4],
  [{ seats: { min: 1 } }, 1],
  [{ rounds: 3 }, 2],
])('it finishes games of %j for %i', (goal, seats) => {
  const strategies = Array(seats).fill(turnPlanner());
  expect(simulate(myPig(goal), strategies, { games: 3, seed: 1 }).games).toBe(3);
});

test('what it cannot use is refused by name', () => {
  const game = createGame(race(), { players: ['Ada', 'Bo'] });
  expectRefusal(() => decide(game, turnPlanner()), 'unsupported', /treeSearch/);
  expectRefusal(() => turnPlanner({ worth: 1 }), 'invalid-options', /worth/);
  expect(() => decide(played(myPig(), '4'), turnPlanner({ worth: () => NaN }))).toThrow(/worth/);
});
