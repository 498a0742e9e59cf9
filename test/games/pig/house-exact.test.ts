import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { houseRule, pig, race } from '../../../src/entries/index.js';
import {
  analyse,
  evaluate,
  expectedTurns,
  holdAt,
  optimal,
  review,
  simulate,
  solve,
  turnOutcomes,
} from '../../../src/entries/lab.js';
import { expectRefusal, played, refusal, slowTest } from '../../helpers.js';
import {
  anySeats,
  checkAnalyse,
  checkBestResponse,
  checkEvaluate,
  checkSimulate,
  checkSolve,
  policies,
} from './agreement.js';
import { die, doublesRollOn, forced, houseRules, loaded, pigShaped } from './houses.js';

const at = (score, opponent, turnTotal = 0) => ({ scores: [score, opponent], turn: 0, turnTotal });

test.each([
  ['a head start', { target: 100, headStart: [0, 4] }, 0.501594743],
  ['1s and 2s that bust', { house: die('bust', 'bust', 3, 4, 5, 6) }, 0.5300664072],
  ['a 2 worth 0', { house: die('bust', 0, 3, 4, 5, 6) }, 0.5413680463],
  ['a weighted die', { house: loaded }, 0.5442178052],
  ['an opening', { opening: 30 }, 0.5393911158],
  ['an exact target', { overshoot: 'busts' }, 0.5309873488],
  ['doubles that must roll', { house: doublesRollOn }, 0.5356104915],
  ['pig-shaped dice', { house: pigShaped }, 0.543098361],
])("the first player's known chance with %s", (_, options, chance) => {
  const rules = pig({ target: 50, ...options });
  expect(solve(rules).winChances(rules.start(2).state)[0]).toBeCloseTo(chance, 9);
});

// test/e2e/house-rules.test.ts tries many more.
describe('over random house rules', () => {
  const small = houseRules({ target: 6 });
  const check = (numRuns, ...args) => fc.assert(fc.property(...args), { numRuns });

  test('solve is best play at every state', () => check(15, small, checkSolve));
  test('so is bestResponse', () => check(15, small, policies, checkBestResponse));
  test('evaluate is right from any state', () =>
    check(15, small, policies, policies, checkEvaluate));
  test('solve, analyse and simulation agree', () => check(10, small, checkAnalyse));
  test('simulate gives the very games that play does', () => {
    const rules = houseRules({ target: 30, endings: ['first', 'equal-turns'] });
    check(30, rules, anySeats, fc.nat(), fc.integer({ min: 1, max: 100 }), checkSimulate);
  });
});

test('simulate also follows play with very large weights', () => {
  const house = houseRule(
    [
      [300_000, 1_000_000, 500_000],
      [400, 100],
    ],
    ([a, b]) => (a === 1 ? 'bust' : a * b),
  );
  checkSimulate(pig({ house }), [holdAt(8), holdAt(12)], 1, 1000);
});

describe('games that may never end', () => {
  const risky = (wipes) => houseRule([[1, wipes, 2]], ([face]) => ['bust', 'wipe', 1][face - 1]);

  slowTest('where wipes are common, best play can pass, or settle for a draw', () => {
    for (const [rules, scores, ends] of [
      [pig({ house: risky(2), target: 8 }), [5, 6], 1],
      [pig({ house: risky(6), target: 6 }), [4, 4], 0],
    ]) {
      const from = { ...rules.start(2).state, scores };
      const { advise, winChances } = solve(rules);
      const [a, b] = winChances(from);
      expect(advise(from).action).toBe('hold');
      expect(a + b).toBeCloseTo(ends, 9);
      expect(a).toBeCloseTo(analyse(rules, { from }).winChances()[0], 9);
      checkAnalyse(rules);
    }
  });

  test('one short of an exact target, nobody can win', () => {
    const rules = pig({ overshoot: 'busts' });
    const { advise, winChances } = solve(rules);
    expect(winChances(at(99, 99))).toEqual([0, 0]);
    expect(winChances(at(99, 0))[1]).toBeCloseTo(1, 12);
    expect(advise(at(70, 99, 29))).toMatchObject({ action: 'roll', hold: 0 });
    expect(evaluate(rules, [optimal, optimal], { from: at(99, 99) }).unfinished).toBeCloseTo(1, 12);
    expectRefusal(() => winChances(at(90, 0, 11)), 'invalid-options');
  });

  test('against a player who is stuck, optimal does not dawdle', () => {
    const rules = pig({ overshoot: 'busts', headStart: [0, 99] });
    expect(
      simulate(rules, [optimal, optimal], { games: 200, seed: 1, maxMoves: 1000 }).wins,
    ).toEqual([200, 0]);
  });
});

test('with no bust, the first player rolls to the target', () => {
  const rules = pig({ house: die(0, 1, forced(2)) });
  expect(solve(rules).winChances(at(0, 99))[0]).toBeCloseTo(1, 12);
  expect(expectedTurns(rules, optimal)).toBeCloseTo(1, 12);
});

test('a turn and a game alone follow the house rule', () => {
  // A forced roll banks 1 more, busts or is forced again, each a third of the time.
  const outcomes = turnOutcomes(pig({ house: die('bust', 1, forced(1)), target: 2 }), holdAt(1));
  [1 / 2, 1 / 3, 1 / 9, 1 / 27, 1 / 81].forEach((chance, points) =>
    expect(outcomes[points]).toEqual({ points, chance: expect.closeTo(chance, 12) }),
  );
  // With a blank, a throw still scores or wipes evenly. From 1, half the turns win and half start afresh, which takes 6.
  const rules = pig({ house: die('wipe', 1, 0), target: 2, headStart: [1] });
  expect(expectedTurns(rules, holdAt(1))).toBeCloseTo(1 + 6 / 2, 12);
  expect(turnOutcomes(pig({ opening: 3, target: 3, variant: 'piglet' }), holdAt(1))).toEqual([
    { points: 0, chance: 7 / 8 },
    { points: 3, chance: 1 / 8 },
  ]);
});

test('a forced roll costs nothing in a review, and has no hold', () => {
  const game = played(pig({ house: doublesRollOn, target: 10, headStart: [0, 3] }), '6+6 1+2');
  const [first, second] = review(game);
  expect(first.winChances).toEqual(solve(game.rules).winChances(at(0, 3)));
  expect(second).toMatchObject({ best: 'roll', cost: 0 });
  expect(solve(game.rules).advise(second.state).hold).toBeNull();
});

test('evaluate takes a finished game, and refuses a bad position or option', () => {
  const from = (position) => evaluate(pig(), [optimal, optimal], { from: position });
  expect(from({ ...at(3, 100), turn: null })).toEqual({ winChances: [0, 1], unfinished: 0 });
  for (const bad of [null, at(100, 0)]) expectRefusal(() => from(bad), 'invalid-options');
  expectRefusal(() => evaluate(pig(), [optimal, optimal], { form: 1 }), 'invalid-options');
});

test('a refusal carries its facts', () => {
  const other = solve(pig({ target: 5 })).policy;
  expect(
    [
      () => solve(race()),
      () => review(played(pig(), '', 3)),
      () => solve(pig({ ending: 'equal-turns' })),
      () => solve(pig({ house: die('wipe', 1) })),
      () => evaluate(pig(), [optimal, () => 'roll']),
      () => evaluate(pig(), [optimal, other]),
    ].map((use) => refusal(use).data),
  ).toEqual([
    { reason: 'not-pig' },
    { reason: 'two-players-only', seats: 3 },
    { reason: 'first-ending-only', ending: 'equal-turns' },
    { reason: 'target-too-large', target: 100, largest: 25 },
    { reason: 'not-a-policy' },
    { reason: 'solved-for-other-rules' },
  ]);
});
