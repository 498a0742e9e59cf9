import { mustBe } from '../../../core/check.js';
import { isList } from '../../../core/json.js';
import type { PigRules } from '../types.js';
import type { PigPolicy } from '../policy.js';
import { playOut } from './match.js';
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
  /** The chance that the game never ends, because neither policy will bank. */
  readonly unfinished: number;
}

/**
 * The exact chances of two policies against each other. The first moves first.
 *
 * @example
 * ```ts
 * import { pig } from 'roll-or-hold';
 * import { evaluate, holdAt, optimal } from 'roll-or-hold/lab';
 *
 * console.log(evaluate(pig(), [optimal, holdAt(20)]).winChances); // 0.5715 and 0.4285
 * ```
 * @category Exact answers
 */
export function evaluate(rules: PigRules, policies: readonly PigPolicy[]): Evaluation {
  const odds = exactOdds(rules);
  if (!isList(policies)) throw mustBe('The policies', 'a list of two', policies);
  if (policies.length !== 2) throw twoPlayersOnly(policies.length);
  const [a, b] = [exactHolds(rules, policies[0]), exactHolds(rules, policies[1])];
  const [first, second, unfinished] = playOut(odds, [turnsOf(odds, a), turnsOf(odds, b)])[0]!;
  return { winChances: [first, second], unfinished };
}

/**
 * What a policy banks in the opening turn: each possible total, ascending, with its chance.
 *
 * @example
 * ```ts
 * import { pig } from 'roll-or-hold';
 * import { holdAt, turnOutcomes } from 'roll-or-hold/lab';
 *
 * console.table(turnOutcomes(pig(), holdAt(20))); // 0 points with chance 0.6245, and so on
 * ```
 * @category Exact answers
 */
export function turnOutcomes(
  rules: PigRules,
  policy: PigPolicy,
): readonly { readonly points: number; readonly chance: number }[] {
  const { stay, points, chances } = turnsOf(exactOdds(rules), exactHolds(rules, policy))(0, 0);
  return [
    { points: 0, chance: stay },
    ...points.map((total, i) => ({ points: total, chance: chances[i]! })),
  ];
}

/**
 * The mean number of turns that a policy takes to reach the target alone, with `opponent` always 0.
 * It is `Infinity` if the policy can get stuck.
 *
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
  // One attempt runs from 0 to a wipe or a win. The last cell collects the wins.
  const arriving = new Float64Array(odds.target + 1);
  arriving[0] = 1;
  let turns = 0;
  for (let score = 0; score < odds.target; score++) {
    if (arriving[score] === 0) continue;
    const { leave, points, chances } = turnAt(score, 0);
    if (leave === 0) return Infinity;
    const visits = arriving[score]! / leave;
    turns += visits;
    points.forEach((total, i) => {
      arriving[Math.min(score + total, odds.target)]! += visits * chances[i]!;
    });
  }
  return turns / arriving[odds.target]!;
}
