// The computer's levels and the hint, shared by the command line and the chat.

import type { PigAction, PigRules, PigState } from '../rulesets/pig-types.js';
import { obstacle } from './exact/scope.js';
import { optimal, solve, type Advice } from './exact/solve.js';
import { oddsOf } from './odds.js';
import { keepPace, makePolicy, type PigPolicy } from './policy.js';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** Holds at a share of the total where one more roll stops paying: 20 in classic Pig, 1 with a coin. */
function breakEven(share: number): PigPolicy {
  return makePolicy(`breakEven(${share})`, ({ options }) => {
    const { throws } = oddsOf(options);
    const { bust, wipe, spots, chances } = throws[0]!;
    const gain = spots.reduce(
      (sum, spot, i) => sum + Math.floor(spot / throws.length) * chances[i]!,
      0,
    );
    const points = Math.max(1, Math.round((share * gain) / (bust + wipe)));
    // With equal turns, holding short of a player who has reached the target gives up the game.
    return (_score, opponent, turnTotal) => opponent < options.target && turnTotal >= points;
  });
}

export function isSolvable(rules: PigRules, seats: number): boolean {
  return !obstacle(rules, seats);
}

/** `exact` says whether the solver may be used. */
export function computer(level: Level, exact: boolean): PigPolicy {
  if (level === 'hard') return exact ? optimal : keepPace;
  return breakEven(level === 'easy' ? 0.5 : 1);
}

/** The solver's advice, or only keep-pace's action. */
export function hint(
  rules: PigRules,
  state: PigState,
  exact: boolean,
): Advice | { readonly action: PigAction } {
  return exact
    ? solve(rules).advise(state)
    : { action: keepPace(state, { rules, random: () => 0 }) };
}
