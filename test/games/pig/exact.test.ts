import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { leave, pig, race } from '../../../src/entries/index.js';
import {
  bestResponse,
  decide,
  evaluate,
  expectedTurns,
  holdAt,
  holdWhen,
  keepPace,
  optimal,
  review,
  simulate,
  solve,
  turnOutcomes,
} from '../../../src/entries/lab.js';
import { cases, expectRefusal, pigRules, played, slowTest } from '../../helpers.js';
import { scrambledPolicy, valueIteration } from './value-iteration.js';

const at = (score, opponent, turnTotal, turn = 0) => ({
  scores: [score, opponent],
  turn,
  turnTotal,
});
const START = at(0, 0, 0);
const near = (actual, expected, tolerance = 1e-9) =>
  expect(Math.abs(actual - expected), `${actual} against ${expected}`).toBeLessThan(tolerance);
const passes = holdWhen(() => true);

describe('the known figures', () => {
  function firstWins(options, chance) {
    near(solve(pig(options)).winChances(START)[0], chance);
    near(evaluate(pig(options), [optimal, optimal]).winChances[0], chance);
  }

  test.each([
    [{}, 0.5305927253],
    [{ target: 10 }, 0.7094243226],
    [{ target: 50 }, 0.5461508442],
    [{ target: 200 }, 0.5215293242],
    [{ variant: 'big' }, 0.5359630705],
  ])('with %j the first player wins %d', firstWins);

  slowTest.each([
    [{ variant: 'two-dice' }, 0.5195588939],
    [{ variant: 'two-sixes' }, 0.5287840789],
  ])('with the wipes of %j the first player wins %d', firstWins);

  test('Piglet to 2', () => {
    const { winChances } = solve(pig({ variant: 'piglet', target: 2 }));
    const known = {
      '000': 4 / 7,
      '001': 5 / 7,
      '010': 2 / 5,
      '011': 3 / 5,
      100: 4 / 5,
      110: 2 / 3,
    };
    for (const [digits, chance] of Object.entries(known))
      near(winChances(at(...[...digits].map(Number)))[0], chance);
  });

  test('against hold at 20', () => {
    const { winChances, policy } = bestResponse(pig(), holdAt(20));
    near(winChances(START)[0], 0.5873676212);
    near(winChances(at(0, 0, 0, 1))[1], 0.4776180276);
    near(evaluate(pig(), [holdAt(20), policy]).winChances[0], 0.4776180276);
    near(evaluate(pig(), [optimal, holdAt(20)]).winChances[0], 0.5714984303);
    near(evaluate(pig(), [holdAt(20), holdAt(20)]).winChances[0], 0.5346983262);
  });

  test.each([
    ['hold at 20', holdAt(20), 0.0798404948],
    ['hold at 25', holdAt(25), 0.0421385588],
    ['keep pace', keepPace, 0.0092194038],
  ])("optimal's advantage over %s", (_, policy, advantage) => {
    near(
      evaluate(pig(), [optimal, policy]).winChances[0] -
        evaluate(pig(), [policy, optimal]).winChances[0],
      advantage,
    );
  });

  test('a turn, and a game alone, at hold at 20', () => {
    const outcomes = turnOutcomes(pig(), holdAt(20));
    expect(outcomes.map(({ points }) => points)).toEqual([0, 20, 21, 22, 23, 24, 25]);
    [0.624541, 0.099713, 0.094991, 0.074189, 0.054196, 0.035198, 0.017173].forEach((chance, i) =>
      near(outcomes[i].chance, chance, 1e-6),
    );
    near(expectedTurns(pig(), holdAt(20)), 12.6367694905);
  });

  test('the optimal policy is not one threshold', () => {
    const actions = (score, opponent, totals) =>
      totals.map((total) => solve(pig()).advise(at(score, opponent, total)).action[0]).join('');
    expect(actions(41, 49, [21, 22, 23, 24, 25, 26, 27, 28])).toBe('rhhhhhrh');
    expect(actions(0, 0, [...Array(22).keys()])).toBe(`${'r'.repeat(21)}h`);
  });
});

describe('plain value iteration agrees, at every state', () => {
  const rules = pigRules({ target: 13, sides: 5, endings: ['first'] });
  const policies = fc.oneof(
    fc.tuple(fc.nat(), fc.nat(9)).map((args) => scrambledPolicy(...args)),
    fc.integer({ min: 1, max: 9 }).map(holdAt),
  );

  function compare({ winChances, advise }, states) {
    let worst = 0;
    for (const { state, value, ...after } of states) {
      worst = Math.max(
        worst,
        ...winChances(state).map((chance, seat) => Math.abs(chance - value[seat])),
      );
      for (const action of ['roll', 'hold'])
        if (after[action])
          worst = Math.max(worst, Math.abs(advise(state)[action] - after[action][state.turn]));
    }
    expect(worst).toBeLessThan(1e-9);
  }

  test('with solve', () => {
    fc.assert(
      fc.property(rules, (given) =>
        compare(solve(given), valueIteration(given, ['best-rolling', 'best-rolling'])),
      ),
      { numRuns: cases(10) },
    );
  });

  slowTest('with solve, in a game long enough to hold in', () => {
    const given = pig({ variant: 'two-sixes', target: 24 });
    compare(solve(given), valueIteration(given, ['best-rolling', 'best-rolling']));
  });

  test('with bestResponse, whose policy earns what it claims', () => {
    fc.assert(
      fc.property(rules, policies, (given, policy) => {
        const response = bestResponse(given, policy);
        // Plain iteration gives the policy nothing for a game that the responder stalls, so compare one seat.
        const states = valueIteration(given, ['best', policy]).map(({ state, ...chances }) => ({
          state,
          ...Object.fromEntries(
            Object.entries(chances).map(([key, value]) => [key, value && [value[0], 1 - value[0]]]),
          ),
        }));
        compare(response, states);
        near(evaluate(given, [response.policy, policy]).winChances[0], states[0].value[0]);
      }),
      { numRuns: cases(15) },
    );
  });

  test('with evaluate', () => {
    fc.assert(
      fc.property(rules, policies, policies, (given, a, b) => {
        const [{ value }] = valueIteration(given, [a, b]);
        const { winChances, unfinished } = evaluate(given, [a, b]);
        [...winChances, 1 - unfinished].forEach((chance, i) =>
          near(chance, value[i] ?? value[0] + value[1]),
        );
      }),
      { numRuns: cases(25) },
    );
  });
});

describe('hard cases', () => {
  test('policies that never finish are reported', () => {
    expect(evaluate(pig(), [passes, passes])).toEqual({ winChances: [0, 0], unfinished: 1 });
    expect(
      expectedTurns(
        pig(),
        holdWhen(({ score, turnTotal }) => score >= 50 || turnTotal >= 20),
      ),
    ).toBe(Infinity);
    expect(turnOutcomes(pig(), passes)).toEqual([{ points: 0, chance: 1 }]);
    near(bestResponse(pig({ target: 20 }), passes).winChances(START)[0], 1);
  });

  test('policies that almost never score', () => {
    const greedy = holdWhen(() => false);
    for (const variant of ['classic', 'piglet'])
      near(evaluate(pig({ variant, target: 1000 }), [greedy, greedy]).winChances[0], 0.5);
    near(expectedTurns(pig({ variant: 'piglet', target: 1000 }), greedy) / 2 ** 1000, 1);
    const long = pig({ variant: 'piglet', target: 120 });
    near(evaluate(long, [bestResponse(long, greedy).policy, greedy]).winChances[0], 1);
  });

  test('mean turns with wipes', () => {
    // A turn banks 4 or wipes with a chance of 1/4 each, and two banks in a row take 6 such turns.
    near(expectedTurns(pig({ variant: 'two-dice', sides: 2, target: 8 }), holdAt(1)), 12);
  });

  test('where nearly every attempt ends in a wipe, the solver still settles', () => {
    const rules = pig({ variant: 'two-dice', sides: 2 });
    near(solve(rules).winChances(START)[0], evaluate(rules, [optimal, optimal]).winChances[0]);
  });

  test('no reply, not even one that passes, beats optimal', () => {
    fc.assert(
      fc.property(pigRules({ target: 50, sides: 8, endings: ['first'] }), (rules) => {
        near(bestResponse(rules, optimal).winChances(START)[0], solve(rules).winChances(START)[0]);
      }),
      { numRuns: cases(5) },
    );
  });

  test('a tie advises roll, and a winning total is banked', () => {
    const { advise } = bestResponse(pig({ target: 20 }), passes);
    expect(advise(at(0, 0, 10))).toEqual({ action: 'roll', roll: 1, hold: 1 });
    expect(advise(at(0, 0, 500)).action).toBe('hold');
    const { roll } = solve(pig()).advise(at(90, 80, 12));
    near(roll, 5 / 6 + solve(pig()).winChances(at(90, 80, 0, 1))[0] / 6);
    near(bestResponse(pig(), optimal).advise(at(80, 90, 12, 1)).roll, roll);
  });

  test('a finished game is a position', () => {
    const { winChances, advise } = solve(pig());
    expect(winChances(leave(played(pig(), '6 h'), 'Ada').state)).toEqual([0, 1]);
    expect(winChances(at(104, 9, 0, null))).toEqual([1, 0]);
    expectRefusal(() => advise(at(104, 9, 0, null)), 'game-over');
    for (const bad of [at(100, 0, 0), at(0, 0, -1), at(0, 0, 0, 2), at(0.5, 0, 0), null])
      expectRefusal(() => winChances(bad), 'invalid-options');
  });
});

test('what has no exact answer is refused, with what to use instead', () => {
  const two = [holdAt(20), holdAt(20)];
  const cheat = { ...pig(), apply: (state) => ({ state, events: [] }) };
  for (const rules of [race(), pig({ ending: 'equal-turns' }), cheat, Object.create(pig())])
    expectRefusal(() => solve(rules), 'unsupported', /simulate/);
  expectRefusal(() => evaluate(pig(), [...two, holdAt(20)]), 'unsupported', /two players/);
  expectRefusal(
    () => evaluate(pig(), [two[0], Object.assign(() => 'roll', two[1])]),
    'unsupported',
    /holdWhen/,
  );
  expectRefusal(() => solve(pig()).winChances(played(pig(), '', 3).state), 'unsupported');
  expectRefusal(() => decide(played(pig(), '', 3), optimal), 'unsupported', /pigLevels/);
  expectRefusal(() => simulate(pig(), [...two, optimal], { games: 1, seed: 1 }), 'unsupported');
  expectRefusal(
    () => evaluate(pig({ target: 50 }), [two[0], solve(pig()).policy]),
    'unsupported',
    /other rules/,
  );
  expectRefusal(() => review(played(pig(), '', 3)), 'unsupported');
  expectRefusal(() => solve(pig({ target: 1001 })), 'limit-exceeded', /1000/);
  expectRefusal(() => solve(pig({ target: 201, variant: 'two-dice' })), 'limit-exceeded', /200/);
  expectRefusal(
    () => solve(pig({ target: 101, variant: 'two-dice', sides: 100 })),
    'limit-exceeded',
    /100/,
  );
});

test('review charges for the choice and not for the dice', () => {
  const moves = review(leave(played(pig(), '4 h 1 6 6 6 6 2'), 'Bo'));
  const { roll, hold } = solve(pig()).advise(at(0, 0, 4));
  expect(moves.map(({ best }) => best)).toEqual([...Array(7).fill('roll'), 'hold', null]);
  expect(moves.map(({ cost }) => cost > 0)).toEqual([
    false,
    true,
    false,
    false,
    false,
    false,
    false,
    true,
    true,
  ]);
  near(moves[1].cost, roll - hold);
  near(moves[8].cost, moves[8].winChances[1]);
  expect(moves[8].winChancesAfter).toEqual([1, 0]);
  expect(moves[2].winChances).toEqual(moves[1].winChancesAfter);
});
