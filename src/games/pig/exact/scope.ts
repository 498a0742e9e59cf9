// What the exact tools accept. They refuse the rest, rather than give a wrong number.

import { GameError } from '../../../core/error.js';
import type { PigRules } from '../types.js';
import { isGenuinePig } from '../rules.js';
import { oddsOf, type Odds } from '../odds.js';
import { policyOf, type Holds } from '../policy.js';

/** Work grows as the target cubed, times the outcomes of a throw; wipes cost about 100 times more. */
function largestTarget({ throws, wipes }: Odds): number {
  const outcomes = throws.reduce((sum, { spots }) => sum + spots.length, 0);
  // Past 1,000, the chance of a perfect turn with a coin is too small for a double.
  if (!wipes) return Math.min(1000, Math.floor(Math.cbrt(2e10 / outcomes)));
  // With one way to score, wipes are so frequent that longer games drown in rounding error.
  return outcomes === 1 ? 100 : Math.min(200, Math.floor(Math.cbrt(2e8 / outcomes)));
}

export function twoPlayersOnly(seats: number): GameError {
  return new GameError(
    'unsupported',
    `Exact answers are for two players, not ${seats}. Use simulate, with keepPace for strong play.`,
  );
}

/** Why there is no exact answer for these rules, if there is none. */
export function obstacle(rules: unknown, seats = 2): GameError | undefined {
  if (!isGenuinePig(rules)) {
    return new GameError(
      'unsupported',
      'Exact answers need rules just as pig() made them. Use simulate for any others.',
    );
  }
  if (seats !== 2) return twoPlayersOnly(seats);
  const { ending, target, variant, sides } = rules.options;
  if (ending !== 'first') {
    return new GameError(
      'unsupported',
      `Exact answers need the ending "first", not "${ending}". Use simulate, with keepPace for strong play.`,
    );
  }
  const largest = largestTarget(oddsOf(rules.options));
  if (target <= largest) return undefined;
  return new GameError(
    'limit-exceeded',
    `Exact answers for ${variant} Pig with ${sides} sides go up to a target of ${largest}, not ${target}. Use simulate.`,
  );
}

export function checkSolvable(rules: PigRules, seats = 2): void {
  const refusal = obstacle(rules, seats);
  if (refusal) throw refusal;
}

export function exactOdds(rules: PigRules): Odds {
  checkSolvable(rules);
  return oddsOf(rules.options);
}

export function exactHolds(rules: PigRules, policy: unknown): Holds {
  const found = policyOf(policy);
  if (found) return found.plan(rules, 2);
  throw new GameError(
    'unsupported',
    'Exact answers need a policy, not a plain function. Write it with holdWhen, or use simulate.',
  );
}
