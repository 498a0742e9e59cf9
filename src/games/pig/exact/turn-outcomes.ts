import { GameError } from '../../../core/error.js';
import { startingScores } from '../../../turns/head-start.js';
import { groupsOf } from '../odds/groups.js';
import { chanceThat, isLive } from '../odds/odds.js';
import { pointsAdded } from '../rules/house.js';
import { tableOf } from '../rules/table.js';
import type { PigRules } from '../rules/types.js';
import type { PigPolicy } from '../strategies/policy.js';
import { exactHolds, exactOdds } from './scope.js';

/** With `mustRoll` a winning total has no ceiling, so ways that are rarer than this are left out. */
const NEGLIGIBLE = 1e-18;
const MOST_TOTALS = 100_000;

function add(chances: Map<number, number>, key: number, chance: number): void {
  if (chance > 0) chances.set(key, (chances.get(key) ?? 0) + chance);
}

/**
 * What a policy banks in the opening turn: each possible total, ascending, with its chance.
 *
 * @throws `unsupported` for `equal-turns`, rules that `pig()` did not make, or
 * a strategy that is not a policy.
 * @throws `limit-exceeded` for too large a target, or a turn with more than 100,000 totals.
 * @throws `invalid-options` if nobody can ever win.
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
  const { target, opening, exact, mustRoll, blank } = exactOdds(rules);
  const holds = exactHolds(rules, policy);
  const [score, opponent] = startingScores(rules.options, 2) as [number, number];
  const need = target - score;
  // The solver's odds count all winning totals as one, so this reads the table's own points.
  const groups = groupsOf(tableOf(rules.options));
  const banked = new Map([[0, 0]]);

  /** From the chance of each turn total before a throw, by row, to the same after it. */
  function throwOnce(before: readonly Map<number, number>[]): Map<number, number>[] {
    const after = [0, 1].map(() => new Map<number, number>());
    groups.forEach((thrown, row) => {
      const live = thrown.filter(isLive);
      const share = 1 / chanceThat(live, () => true);
      for (const [total, reach] of before[row]!) {
        const mayHold = !(mustRoll && row === 1) && (score > 0 || total >= opening);
        if (mayHold && (total >= need || holds(score, opponent, total, row))) {
          add(banked, total, reach);
        } else if (total < need || reach > NEGLIGIBLE) {
          for (const { effect, chance } of live) {
            const next = total + pointsAdded(effect);
            const way = reach * chance * share;
            const lifted = typeof effect === 'object' ? blank : 1;
            if (next === total || (exact && next > need)) {
              add(banked, 0, way);
            } else {
              add(after[0]!, next, way * lifted);
              add(after[1]!, next, way * (1 - lifted));
            }
          }
        }
        if (banked.size + after[1]!.size > MOST_TOTALS)
          throw new GameError('limit-exceeded', `A turn has more than ${MOST_TOTALS} totals.`, {
            data: { reason: 'too-many-totals', most: MOST_TOTALS },
          });
      }
    });
    return after;
  }

  let rows = [new Map([[0, 1]]), new Map<number, number>()];
  while (rows.some(({ size }) => size > 0)) rows = throwOnce(rows);
  return Array.from(banked, ([points, chance]) => ({ points, chance })).sort(
    (a, b) => a.points - b.points,
  );
}
