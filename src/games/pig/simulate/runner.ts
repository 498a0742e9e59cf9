// The tuned paths for Pig. Policies play on a few numbers, with no states and no events. A property
// test holds each path to the very games that `play` gives.

import type { Run, Runner } from '../../../lab/simulate/run.js';
import { isOurPig } from '../rules/rules.js';
import { tableOf } from '../rules/table.js';
import { isPolicy } from '../strategies/policy.js';
import { LARGEST_PAIR_TARGET, pairRunner } from './pair.js';
import { flatten, policyRunner, WIPE } from './policies.js';

/** The fastest way to play this run, if it is of policies and Pig's own rules. */
export function pigRunner(run: Run): Runner | undefined {
  const { rules, strategies } = run;
  if (!isOurPig(rules)) return undefined;
  const seated = (strategies as readonly unknown[]).filter(isPolicy);
  if (seated.length < strategies.length || rules.options.ending === 'last-round') return undefined;

  const { target, ending, opening, overshoot, headStart } = rules.options;
  const table = flatten(tableOf(rules.options));
  const { points, nextRow, plainSides } = table;
  const policies = seated.map(({ holdsFor }) => holdsFor(rules, seated.length));
  const oneDie = plainSides > 0 && tableOf(rules.options).dice.length === 1;
  const plainDie = oneDie && !points.includes(WIPE) && !nextRow.includes(1);
  const plainGame = ending === 'first' && !(opening ?? overshoot ?? headStart);
  if (seated.length === 2 && plainDie && plainGame && target <= LARGEST_PAIR_TARGET)
    return pairRunner(run, points.slice(0, plainSides), target, policies);
  return policyRunner(run, rules.options, table, policies);
}
