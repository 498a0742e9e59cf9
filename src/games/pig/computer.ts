// The computer's levels and the hint, shared by the command line and the chat.

import type { PigAction, PigRules, PigState } from './types.js';
import { obstacle } from './exact/scope.js';
import { optimal, solve, type Advice } from './exact/solve.js';
import { oddsOf } from './odds.js';
import { makePolicy, paceHolds, type PigPolicy } from './policy.js';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** The turn total where one more roll stops paying: 20 in classic Pig, and 1 with a coin. */
function breakEven({ options }: PigRules): number {
  const { throws } = oddsOf(options);
  const { bust, wipe, spots, chances } = throws[0]!;
  const gain = spots.reduce(
    (sum, spot, i) => sum + Math.floor(spot / throws.length) * chances[i]!,
    0,
  );
  return Math.round(gain / (bust + wipe));
}

function holdAtShare(share: number): PigPolicy {
  return makePolicy(`holdAtShare(${share})`, (rules) => {
    const points = Math.ceil(share * breakEven(rules));
    // With equal turns, holding short of a player who has reached the target gives up the game.
    return (_score, opponent, turnTotal) => opponent < rules.options.target && turnTotal >= points;
  });
}

const easy = /* @__PURE__ */ holdAtShare(0.5);
const normal = /* @__PURE__ */ holdAtShare(1);

/** `keepPace` itself with one six-sided die. With other dice its numbers would lose to `easy`. */
const scaledPace = /* @__PURE__ */ makePolicy('scaledPace', (rules) =>
  paceHolds(rules.options.target, breakEven(rules) / 20),
);

export function isSolvable(rules: PigRules, seats: number): boolean {
  return !obstacle(rules, seats);
}

/** Anyone in a channel can choose the target, so the solver is kept to what it does in a second or two. */
export function isQuickToSolve(rules: PigRules, seats: number): boolean {
  return (
    isSolvable(rules, seats) && rules.options.target <= (oddsOf(rules.options).wipes ? 100 : 300)
  );
}

/** `exact` says whether the solver may be used. */
export function computer(level: Level, exact: boolean): PigPolicy {
  if (level === 'hard') return exact ? optimal : scaledPace;
  return level === 'easy' ? easy : normal;
}

/** The solver's advice, or only keep-pace's action. */
export function hint(
  rules: PigRules,
  state: PigState,
  exact: boolean,
): Advice | { readonly action: PigAction } {
  return exact
    ? solve(rules).advise(state)
    : { action: scaledPace(state, { rules, random: () => 0 }) };
}
