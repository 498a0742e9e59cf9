import { checkOptions, mustBe } from '../../../core/check.js';
import { isList } from '../../../core/json.js';
import { startingScores } from '../../../turns/head-start.js';
import { withBlanks } from '../odds/odds.js';
import type { PigRules } from '../rules/types.js';
import type { PigPolicy } from '../strategies/policy.js';
import { playOut } from './play-out.js';
import { situationOf, winnerOf, type PigPosition } from './position.js';
import { exactHolds, exactOdds, twoPlayersOnly } from './scope.js';
import { turnsOf } from './turn.js';

/**
 * The exact result of one policy against another.
 *
 * @category Exact answers
 */
export interface Evaluation {
  /** By seat. */
  readonly winChances: readonly [number, number];
  /** The chance that the game never ends, because neither policy will bank, or can win. */
  readonly unfinished: number;
}

/**
 * The exact chances of two policies against each other, by seat.
 *
 * @param options - `from` is the position to play on from. Default: the start.
 * @throws `unsupported` for `equal-turns`, rules that `pig()` did not make, or
 * anything but two policies.
 * @throws `limit-exceeded` for a target past the largest that these dice can be solved to.
 * @throws `invalid-options` for a bad option or position, or if nobody can ever win.
 * @throws `invalid-faces` if the position's last throw does not fit the dice.
 * @example
 * ```ts
 * import { pig } from 'roll-or-hold';
 * import { evaluate, holdAt, optimal } from 'roll-or-hold/lab';
 *
 * console.log(evaluate(pig(), [optimal, holdAt(20)]).winChances); // 0.5715 and 0.4285
 * ```
 * @category Exact answers
 */
export function evaluate(
  rules: PigRules,
  policies: readonly PigPolicy[],
  options: { readonly from?: PigPosition | undefined } = {},
): Evaluation {
  const odds = exactOdds(rules);
  checkOptions(options, ['from']);
  if (!isList(policies)) throw mustBe('The policies', 'a list of two', policies);
  if (policies.length !== 2) throw twoPlayersOnly(policies.length);
  const [a, b] = [exactHolds(rules, policies[0]), exactHolds(rules, policies[1])];
  const { from = { scores: startingScores(rules.options, 2), turn: 0, turnTotal: 0 } } = options;
  const winner = winnerOf(rules, from);
  if (winner !== undefined) return { winChances: [1 - winner, winner], unfinished: 0 };

  const situation = situationOf(rules, odds, from);
  const { seat, score, opponent, spot, mayHold } = situation;
  const seated = [turnsOf(odds, a), turnsOf(odds, b)] as const;
  const match = playOut(odds, seated);
  const after = (first?: 'roll'): readonly number[] =>
    match.from(situation, seated[seat]!(score, opponent, spot, first));
  const free = after();
  const [first, second, unfinished] =
    mayHold || (score === 0 && situation.turnTotal < odds.opening)
      ? free
      : after('roll').map((chance, i) => withBlanks(odds, chance, free[i]!));
  return { winChances: [first!, second!], unfinished: unfinished! };
}

/**
 * The mean number of turns that a policy takes to reach the target alone, with `opponent` always 0.
 * It starts from seat 0's head start, and is `Infinity` if the policy can get stuck.
 *
 * @throws `unsupported` for `equal-turns`, rules that `pig()` did not make, or
 * a strategy that is not a policy.
 * @throws `limit-exceeded` for a target past the largest that these dice can be solved to.
 * @throws `invalid-options` if nobody can ever win.
 * @example
 * ```ts
 * import { pig } from 'roll-or-hold';
 * import { expectedTurns, holdAt } from 'roll-or-hold/lab';
 *
 * console.log(expectedTurns(pig(), holdAt(20))); // 12.6368
 * ```
 * @category Exact answers
 */
export function expectedTurns(rules: PigRules, policy: PigPolicy): number {
  const odds = exactOdds(rules);
  const turnAt = turnsOf(odds, exactHolds(rules, policy));

  /** Play from a score up to a wipe or a win: its mean turns, and the chance of each end. */
  function attempt(from: number): { turns: number; wiped: number; won: number } {
    // The last cell collects the wins.
    const arriving = new Float64Array(odds.target + 1);
    arriving[from] = 1;
    let turns = 0;
    let wiped = 0;
    for (let score = from; score < odds.target; score++) {
      if (arriving[score] === 0) continue;
      const { leave, wipe, points, chances } = turnAt(score, 0);
      if (leave === 0) return { turns: Infinity, wiped: 0, won: 0 };
      const visits = arriving[score]! / leave;
      turns += visits;
      wiped += visits * wipe;
      points.forEach((total, i) => {
        arriving[score + total]! += visits * chances[i]!;
      });
    }
    return { turns, wiped, won: arriving[odds.target]! };
  }

  const first = attempt(startingScores(rules.options, 1)[0]!);
  if (first.wiped === 0) return first.turns;
  const later = attempt(0);
  return first.turns + (first.wiped * later.turns) / later.won;
}
