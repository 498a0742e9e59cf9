// The fast solver and the tuned simulator against the plain ways, for any one set of rules.

import fc from 'fast-check';
import { expect } from 'vitest';
import {
  analyse,
  bestResponse,
  evaluate,
  holdAt,
  keepPace,
  pigLevels,
  randomPlay,
  simulate,
  simulatedGame,
  solve,
} from '../../../src/entries/lab.js';
import { bestReply, scrambledPolicy, valueIteration } from './value-iteration.js';

export const policies = fc.oneof(
  fc.tuple(fc.nat(), fc.nat(7)).map((args) => scrambledPolicy(...args)),
  fc.integer({ min: 1, max: 9 }).map(holdAt),
  fc.constantFrom(keepPace, pigLevels.easy),
);

export const anySeats = fc.array(
  fc.oneof({ weight: 6, arbitrary: policies }, fc.constant(randomPlay)),
  { minLength: 2, maxLength: 4 },
);

/** Pairs of chances that should be equal. One assertion for them all is far quicker. */
function expectEqual(pairs) {
  expect(pairs.length).toBeGreaterThan(0);
  expect(pairs.filter(([a, b]) => !(Math.abs(a - b) < 1e-9)).slice(0, 3)).toEqual([]);
}

function expectChances({ winChances, advise }, states) {
  expectEqual(
    states.flatMap(({ state, value, ...after }) => [
      ...winChances(state).map((chance, seat) => [chance, value[seat], state]),
      ...['roll', 'hold']
        .filter((action) => after[action])
        .map((action) => [advise(state)[action], after[action][state.turn], action, state]),
    ]),
  );
}

/** Its chances are those of its policy, and from no state can either seat do better against that. */
export function checkSolve(rules) {
  const solution = solve(rules);
  const { winChances, policy } = solution;
  expectChances(solution, valueIteration(rules, [policy, policy]));
  for (const seat of [0, 1]) {
    expectEqual(
      bestReply(rules, policy, seat, 0.5).map(({ state, value }) => {
        const chances = winChances(state);
        return [(1 + chances[seat] - chances[1 - seat]) / 2, value, state];
      }),
    );
  }
}

export function checkBestResponse(rules, policy) {
  const response = bestResponse(rules, policy);
  expectChances(response, valueIteration(rules, [response.policy, policy]));
  expectEqual(
    bestReply(rules, policy, 0, 0).map(({ state, value }) => [
      response.winChances(state)[0],
      value,
      state,
    ]),
  );
}

export function checkEvaluate(rules, a, b) {
  const states = valueIteration(rules, [a, b]);
  const some = states.filter((_, i) => i % Math.ceil(states.length / 12) === 0);
  expectEqual(
    some.flatMap(({ state, value }, i) => {
      const { winChances, unfinished } = evaluate(rules, [a, b], i === 0 ? {} : { from: state });
      return [
        ...winChances.map((chance, seat) => [chance, value[seat], state]),
        [unfinished, 1 - value[0] - value[1], state],
      ];
    }),
  );
}

/** The two solvers give one value, and simulated games come out at the fast one's chances. */
export function checkAnalyse(rules) {
  const { winChances, policy } = solve(rules);
  const [a, b] = winChances(rules.start(2).state);
  const best = analyse(rules).winChances();
  const played = analyse(rules, { strategies: [policy, policy] }).winChances();
  expectEqual([
    [a - b, best[0] - best[1]],
    [a, played[0]],
    [b, played[1]],
  ]);

  const games = 400;
  const { wins, unfinished } = simulate(rules, [policy, policy], {
    games,
    seed: 1,
    maxMoves: 2000,
  });
  // Four and a half standard errors. A game that was cut short might have gone either way.
  const margin = 4.5 * Math.sqrt(games * a * (1 - a)) + 2;
  expect(wins[0]).toBeLessThan(games * a + margin);
  expect(wins[0] + unfinished).toBeGreaterThan(games * a - margin);
}

export function checkSimulate(rules, strategies, seed, limit) {
  const { moveCount } = simulatedGame(rules, strategies, { seed, index: 0, maxMoves: limit });
  // The last two stop a game on its final move, and just before it.
  for (const maxMoves of [limit, moveCount, Math.max(1, moveCount - 1)]) {
    const options = { games: 3, seed, maxMoves };
    const games = [0, 1, 2].map((index) =>
      simulatedGame(rules, strategies, { seed, index, maxMoves }),
    );
    expect(simulate(rules, strategies, options)).toMatchObject({
      wins: strategies.map((_, seat) => games.filter(({ state }) => state.winner === seat).length),
      totalMoves: games.reduce((sum, game) => sum + game.moveCount, 0),
    });
  }
}
