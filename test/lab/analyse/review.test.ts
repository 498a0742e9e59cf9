import { expect, test } from 'vitest';
import { hog, leave, pig, play } from '../../../src/entries/index.js';
import { analyse, hogLevels, review } from '../../../src/entries/lab.js';
import { expectRefusal, played } from '../../helpers.js';
import { myPig } from '../my-pig.js';

const near = (values) => values.map((value) => expect.closeTo(value, 9));

test("it agrees with Pig's own solver, on moves past the target and on leaving too", () => {
  const rules = pig({ target: 15 });
  const game = leave(played(rules, '4 h 6 6 6 2 1 3'), 'Bo');
  const expected = review(game).map(({ cost, winChances, winChancesAfter, ...rest }) => ({
    ...rest,
    cost: expect.closeTo(cost, 9),
    winChances: near(winChances),
    values: near(winChances),
    winChancesAfter: near(winChancesAfter),
    valuesAfter: near(winChancesAfter),
  }));
  expect(review(game, analyse(rules))).toEqual(expected);
});

test('with payoffs, a move costs points', () => {
  // In the last turn, a roll at 24 gains 20/6 and risks 24/6. At 30 the model does not even try it.
  const rules = myPig({ rounds: 1 });
  const reviewed = review(played(rules, '6 6 6 6 6 6 h', 1), analyse(rules));
  expect(reviewed.map(({ best }) => best).join()).toBe('roll,roll,roll,roll,hold,hold,hold');
  expect(reviewed.map(({ cost }) => cost)).toEqual(near([0, 0, 0, 0, 4 / 6, 10 / 6, 0]));
  expect(reviewed.at(-1)).toMatchObject({ values: [36], valuesAfter: [36] });
});

test('against a fixed strategy, the best move is the best reply', () => {
  const rules = hog({ target: 12 });
  const analysis = analyse(rules, { strategies: [null, hogLevels.easy] });
  const start = played(rules, '');
  const advice = analysis.advise(start.state);
  const [{ best, cost }] = review(play(start, 1, { faces: [3] }), analysis);
  expect(best).toBe(advice[0].action);
  expect(cost).toBeCloseTo(advice[0].value - advice.find(({ action }) => action === 1).value, 12);
  expect(review(start, analysis)).toEqual([]);
});

test('it refuses an analysis that is missing, or of another game', () => {
  const rules = hog({ target: 5 });
  const analysis = analyse(rules);
  expectRefusal(() => review(played(rules, '')), 'unsupported', /review\(game, analyse\(rules\)\)/);
  expectRefusal(() => review(played(rules, ''), {}), 'invalid-options', /analyse/);
  expectRefusal(() => review(played(hog(), ''), analysis), 'unsupported', /"target":5/);
  expectRefusal(() => review(played(rules, '', 3), analysis), 'invalid-players', /2 seats/);
  expectRefusal(() => review({}, analysis), 'invalid-options');
  expectRefusal(() => review({}), 'invalid-options');
});
