import { GameError } from '../../../core/error.js';
import { sameJson } from '../../../core/json.js';
import type { PigAction, PigRules, PigSettings } from '../rules/types.js';
import { remember } from '../../../lab/strategies/remember.js';
import { isOurPig, pig } from '../rules/rules.js';
import { oddsOf, type Odds } from '../odds/odds.js';
import { makePolicy, type Holds, type PigPolicy } from '../strategies/policy.js';
import { prospectsIn } from './prospects.js';
import { situationOf, winnerOf, type PigPosition } from './position.js';
import { checkSolvable, exactHolds, exactOdds, twoPlayersOnly, unsupported } from './scope.js';
import { solveFor } from './solver.js';
import { turnsOf } from './turn.js';

/**
 * The better action, and the mover's chance of winning after each.
 *
 * @category Exact answers
 */
export interface Advice {
  /** A tie advises `roll`, except that a winning total is always banked, and that play hurries on against an opponent who can no longer win. */
  readonly action: PigAction;
  /** The chance after rolling. */
  readonly roll: number;
  /** The chance after holding. It is `null` where `opening` or `mustRoll` forbids one. */
  readonly hold: number | null;
}

/**
 * A solved game: ask it about any position.
 *
 * @category Exact answers
 */
export interface Solution {
  /** Each seat's chance of winning from here. They add up to less than 1 if play may never end. */
  readonly winChances: (position: PigPosition) => readonly [number, number];
  /** What the seat to move should do. A finished game is `game-over`. */
  readonly advise: (position: PigPosition) => Advice;
  /** Plays the solution, from either seat. */
  readonly policy: PigPolicy;
}

function solution(rules: PigRules, label: string, odds: Odds, fixed?: Holds): Solution {
  const solved = solveFor(odds, fixed && turnsOf(odds, fixed));
  const choose = prospectsIn(odds, solved, fixed);

  return Object.freeze<Solution>({
    winChances(position) {
      const winner = winnerOf(rules, position);
      if (winner !== undefined) return [1 - winner, winner];
      const situation = situationOf(rules, odds, position);
      const { played, after } = choose(situation);
      const [mover, other] = after(played);
      return situation.seat === 0 ? [mover, other] : [other, mover];
    },
    advise(position) {
      if (winnerOf(rules, position) !== undefined)
        throw new GameError('game-over', 'The game is over.');
      const situation = situationOf(rules, odds, position);
      const { best, after } = choose(situation);
      return {
        action: best,
        roll: after('roll')[0],
        hold: situation.mayHold ? after('hold')[0] : null,
      };
    },
    policy: makePolicy(label, (played, seats) => {
      if (seats !== 2) throw twoPlayersOnly(seats);
      if (isOurPig(played) && sameJson(rules.options, played.options)) return solved.holds;
      throw unsupported(
        'This policy was solved for other rules. Solve these ones, or use optimal.',
        { reason: 'solved-for-other-rules' },
      );
    }),
  });
}

const solutions = /* @__PURE__ */ remember(8, (options: PigSettings) =>
  solution(pig(options), 'optimal', oddsOf(options)),
);

/**
 * Solves two-player Pig exactly. The last eight solutions are kept, so asking again is free.
 *
 * @throws `unsupported` for `equal-turns`, or rules that `pig()` did not make.
 * @throws `limit-exceeded` for a target past the largest that these dice can be solved to.
 * @throws `invalid-options` if nobody can ever win.
 * @example
 * ```ts
 * import { pig } from 'roll-or-hold';
 * import { solve } from 'roll-or-hold/lab';
 *
 * const { advise, winChances } = solve(pig());
 * console.log(winChances({ scores: [0, 0], turn: 0, turnTotal: 0 })); // 0.5306 and 0.4694
 * console.log(advise({ scores: [41, 49], turn: 0, turnTotal: 22 }).action); // hold
 * ```
 * @category Exact answers
 */
export function solve(rules: PigRules): Solution {
  checkSolvable(rules);
  return solutions(rules.options);
}

/**
 * The best play against one known policy. The responder is in seat 0 and the policy in seat 1, so
 * a position with `turn: 1` is the responder's chance when moving second.
 *
 * @throws `unsupported` for `equal-turns`, rules that `pig()` did not make, or
 * a strategy that is not a policy.
 * @throws `limit-exceeded` for a target past the largest that these dice can be solved to.
 * @throws `invalid-options` if nobody can ever win.
 * @example
 * ```ts
 * import { pig } from 'roll-or-hold';
 * import { bestResponse, holdAt } from 'roll-or-hold/lab';
 *
 * const { winChances } = bestResponse(pig(), holdAt(20));
 * console.log(winChances({ scores: [0, 0], turn: 0, turnTotal: 0 })); // 0.5874 and 0.4126
 * ```
 * @category Exact answers
 */
export function bestResponse(rules: PigRules, policy: PigPolicy): Solution {
  const odds = exactOdds(rules);
  const holds = exactHolds(rules, policy);
  return solution(rules, `bestResponse(${policy.label})`, odds, holds);
}

/**
 * The policy that no other can beat, for whichever two-player rules it is given. It solves them on
 * its first move. {@link pigLevels} has a `hard` that also plays games that cannot be solved.
 *
 * @throws `unsupported` for `equal-turns`, rules that `pig()` did not make, or
 * more than two seats.
 * @throws `limit-exceeded` for a target past the largest that these dice can be solved to.
 * @throws `invalid-options` if nobody can ever win.
 * @example
 * ```ts
 * import { createGame, pig } from 'roll-or-hold';
 * import { decide, optimal } from 'roll-or-hold/lab';
 *
 * console.log(decide(createGame(pig(), { players: ['Ada', 'Bo'] }), optimal)); // roll
 * ```
 * @category Strategies
 */
export const optimal: PigPolicy = /* @__PURE__ */ makePolicy('optimal', (rules, seats) => {
  if (seats !== 2) throw twoPlayersOnly(seats);
  return exactHolds(rules, solve(rules).policy);
});
