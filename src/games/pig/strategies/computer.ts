// The computer and the hint, as the front ends use them.

import type { Hint } from '../../../kit/hint.js';
import { remember } from '../../../lab/strategies/remember.js';
import { level, type Strategy, type StrategyContext } from '../../../lab/strategies/strategy.js';
import { plannerWith } from '../../../lab/strategies/planner.js';
import { obstacle, workOf } from '../exact/scope.js';
import { solve, type Solution } from '../exact/solve.js';
import { pigTurns } from '../model.js';
import { pig } from '../rules/rules.js';
import type { PigAction, PigRules, PigSettings, PigState } from '../rules/types.js';
import { VARIANTS } from '../rules/variants.js';
import { pigEasy, pigLevels, pigNormal, withoutPasses, type Level } from './levels.js';
import { makePolicy } from './policy.js';
import { ruleOfThumb } from './rule-of-thumb.js';

/** Whether solving takes less than about 20 ms, so that doing it for every message is no harm. */
function isCheap(options: PigSettings): boolean {
  const { outcomes, wipes } = workOf(options);
  const { target, overshoot } = options;
  return target ** 3 * (outcomes + 5) * (overshoot ? 2 : 1) <= (wipes ? 1.2e5 : 1e7);
}

/** A variant or a house rule with nothing else changed. Typing cannot make more of these. */
function isStandard({
  variant,
  target,
  sides,
  opening,
  overshoot,
  headStart,
}: PigSettings): boolean {
  const { defaults = { target: 100, sides: 6 } } = VARIANTS[variant];
  return (
    target === defaults.target && sides === defaults.sides && !(opening ?? overshoot ?? headStart)
  );
}

/** Apart from those that `solve` keeps, so that cheap problems cannot push them out. */
const standardSolutions = /* @__PURE__ */ remember(32, (options: PigSettings) =>
  solve(pig(options)),
);

function solutionFor(rules: PigRules): Solution {
  return isStandard(rules.options) ? standardSolutions(rules.options) : solve(rules);
}

/** Whether `hard` and the hint use the solver. It depends on the rules alone, not on any cache. */
export function playsExactly(rules: PigRules, seats: number, quick: boolean): boolean {
  return !obstacle(rules, seats) && (!quick || isStandard(rules.options) || isCheap(rules.options));
}

const byThumb = /* @__PURE__ */ makePolicy('ruleOfThumb', ruleOfThumb);

const quickHard = /* @__PURE__ */ makePolicy('quickHard', (rules, seats) =>
  playsExactly(rules, seats, true)
    ? withoutPasses(rules, solutionFor(rules).policy)
    : ruleOfThumb(rules),
);

const turnsOf = /* @__PURE__ */ remember(8, pigTurns);
const planner = /* @__PURE__ */ plannerWith(({ options }) => turnsOf(options as PigSettings), {});

/** A rule of thumb stops at the target, where a last round calls for a lead. */
function withoutSolver({ options }: PigRules): Strategy<PigRules> {
  return options.ending === 'last-round' && turnsOf(options) ? planner : byThumb;
}

/** `pigLevels`, with a `hard` that honours `context.quick`, and that plans for a last round. */
export const pigOpponents: Readonly<Record<Level, Strategy<PigRules>>> = {
  easy: pigEasy,
  normal: pigNormal,
  hard: /* @__PURE__ */ level<PigRules>('pigLevels.hard', (state, context) => {
    if (context.rules.options.ending === 'last-round')
      return withoutSolver(context.rules)(state, context);
    return (context.quick ? quickHard : pigLevels.hard)(state, context);
  }),
};

/** The solver's advice with its chances where `hard` plays exactly, and elsewhere what `hard` plays. */
export function pigHint(state: PigState, context: StrategyContext<PigRules>): Hint<PigAction> {
  const { rules, quick = false } = context;
  if (!playsExactly(rules, state.scores.length, quick))
    return { action: withoutSolver(rules)(state, context) };
  const { action, roll, hold } = solutionFor(rules).advise(state);
  const chances = [
    { action: 'roll', chance: roll } as const,
    ...(hold === null ? [] : [{ action: 'hold', chance: hold } as const]),
  ];
  return { action, chances: action === 'roll' ? chances : chances.reverse() };
}
