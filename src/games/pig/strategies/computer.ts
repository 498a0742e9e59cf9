// The computer and the hint, as the front ends use them.

import type { Hint } from '../../../kit/hint.js';
import { remember } from '../../../lab/strategies/remember.js';
import { level, type Strategy, type StrategyContext } from '../../../lab/strategies/strategy.js';
import { plannerWith } from '../../../lab/strategies/planner.js';
import { obstacle, workOf } from '../exact/scope.js';
import { solve } from '../exact/solve.js';
import { pigTurns } from '../model.js';
import { breakEven, oddsOf } from '../odds/odds.js';
import type { PigAction, PigRules, PigSettings, PigState } from '../rules/types.js';
import { pigEasy, pigLevels, pigNormal, withoutPasses, type Level } from './levels.js';
import { makePolicy } from './policy.js';
import { ruleOfThumb } from './rule-of-thumb.js';

/** Whether solving takes less than about 20 ms, so that doing it for every message is no harm. */
function isCheap(options: PigSettings): boolean {
  const { outcomes, wipes } = workOf(options);
  const { target, overshoot } = options;
  return target ** 3 * (outcomes + 5) * (overshoot ? 2 : 1) <= (wipes ? 1.2e5 : 2e7);
}

/** Whether `hard` and the hint use the solver. It depends on the rules alone, not on any cache. */
export function playsExactly(rules: PigRules, seats: number, quick: boolean): boolean {
  return !obstacle(rules, seats) && (!quick || isCheap(rules.options));
}

const byThumb = /* @__PURE__ */ makePolicy('ruleOfThumb', ruleOfThumb);

const quickHard = /* @__PURE__ */ makePolicy('quickHard', (rules, seats) =>
  playsExactly(rules, seats, true) ? withoutPasses(rules, solve(rules).policy) : ruleOfThumb(rules),
);

const turnsOf = /* @__PURE__ */ remember(8, pigTurns);
const planner: Strategy<PigRules> = /* @__PURE__ */ plannerWith(
  ({ options }) => turnsOf(options as PigSettings),
  {},
);

/** The throws that a quick plan can weigh: the outcomes of one, times the totals of a usual turn. */
const QUICK_PLAN = 1500;

const turnLengthOf = /* @__PURE__ */ remember(8, (options: PigSettings) => {
  const points = breakEven(oddsOf(options));
  return { points, isQuickToPlan: points * workOf(options).outcomes <= QUICK_PLAN };
});

/** A rule of thumb stops at the target, where a last round calls for a lead. */
const withoutSolver: Strategy<PigRules> = (state, context) => {
  const { options } = context.rules;
  if (options.ending !== 'last-round' || !turnsOf(options)) return byThumb(state, context);
  const { points, isQuickToPlan } = turnLengthOf(options);
  if (isQuickToPlan || !context.quick) return planner(state, context);
  return !state.lastRound && state.turnTotal < points ? 'roll' : byThumb(state, context);
};

/** `pigLevels`, with a `hard` that honours `context.quick`, and that plans for a last round. */
export const pigOpponents: Readonly<Record<Level, Strategy<PigRules>>> = {
  easy: pigEasy,
  normal: pigNormal,
  hard: /* @__PURE__ */ level<PigRules>('pigLevels.hard', (state, context) => {
    if (context.rules.options.ending === 'last-round') return withoutSolver(state, context);
    return (context.quick ? quickHard : pigLevels.hard)(state, context);
  }),
};

/** The solver's advice with its chances where `hard` plays exactly, and elsewhere what `hard` plays. */
export function pigHint(state: PigState, context: StrategyContext<PigRules>): Hint<PigAction> {
  const { rules, quick = false } = context;
  if (!playsExactly(rules, state.scores.length, quick))
    return { action: withoutSolver(state, context) };
  const { action, roll, hold } = solve(rules).advise(state);
  const chances = [
    { action: 'roll', chance: roll } as const,
    ...(hold === null ? [] : [{ action: 'hold', chance: hold } as const]),
  ];
  return { action, chances: action === 'roll' ? chances : chances.reverse() };
}
