// The computer's three levels. None of them ever passes, or banks a score that cannot finish.

import { obstacle } from './exact/scope.js';
import { optimal } from './exact/solve.js';
import { breakEven, oddsOf, stakesOf, type Odds } from './odds.js';
import { makePolicy, policyOf, type Holds, type PigPolicy } from './policy.js';
import { canFinishFrom } from './reach.js';
import type { PigRules } from './types.js';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

function holdAtShare(level: Level, share: number): PigPolicy {
  return makePolicy(`pigLevels.${level}`, ({ options }) => {
    const points = Math.ceil(share * breakEven(oddsOf(options)));
    const canFinish = canFinishFrom(options);
    // With equal turns, a player who has reached the target must be passed, not just matched.
    return (score, opponent, turnTotal) =>
      opponent < options.target && turnTotal >= points && canFinish(score + turnTotal);
  });
}

/** By the points needed, up to 1,000: the chance of scoring just that many in one turn. */
function hitChances({ target, rows, mustRoll }: Odds): Float64Array {
  const { spots, chances } = rows[0]!;
  const hits = new Float64Array(Math.min(target, 1000) + 1);
  for (let need = 1; need < hits.length; need++) {
    for (let i = 0; i < spots.length; i++) {
      const rest = need - Math.floor(spots[i]! / rows.length);
      if (rest > 0) hits[need]! += chances[i]! * hits[rest]!;
      else if (rest === 0 && !(mustRoll && spots[i]! % 2 === 1)) hits[need]! += chances[i]!;
    }
  }
  return hits;
}

/** Keep pace and end race, scaled to the dice. With one plain die and a target of 100, it is `keepPace`. */
export function ruleOfThumb({ options }: PigRules): Holds {
  const odds = oddsOf(options);
  const { target, exact, longest, rows } = odds;
  const { gain, risk } = stakesOf(odds);
  const { wipe } = rows[0]!;
  const scale = breakEven(odds) / 20;
  const canFinish = canFinishFrom(options);
  const hits = exact ? hitChances(odds) : [];
  const hit = (need: number): number => hits[Math.min(need, hits.length - 1)]!;

  function enough(score: number, opponent: number): number {
    // A hold guards only against a bust, since a wipe takes banked points too.
    if (risk === wipe) return Infinity;
    const behind = Math.max(-9 * scale, Math.min(9 * scale, (opponent - score) / 8));
    // With more to be wiped, there are fewer throws to waste on turns that bust.
    const caution = Math.max(0, 1 - (wipe * score) / gain / 2);
    return Math.max(1, Math.round((21 * scale + behind) * caution));
  }

  return (score, opponent, turnTotal) => {
    const need = target - score;
    const rest = need - turnTotal;
    if (turnTotal === 0 || opponent >= target || !canFinish(score + turnTotal)) return false;
    // Near an exact target, bank a place from which it takes fewer turns to hit.
    if (exact && rest <= Math.min(2 * longest, 500)) return hit(need) < hit(rest) * (1 - hit(rest));
    const race = need <= 29 * scale || (target - opponent <= 29 * scale && need <= 100 * scale);
    return (exact || !race) && turnTotal >= enough(score, opponent);
  };
}

/**
 * The computer's levels, as policies for any Pig rules and any number of seats. `normal` holds where
 * one more roll stops paying, which is 20 in classic Pig, and `easy` at half of that. `hard` is
 * {@link optimal} where the game can be solved, and elsewhere {@link keepPace} fitted to the dice.
 *
 * @example
 * ```ts
 * import { pig } from 'roll-or-hold';
 * import { pigLevels, simulate } from 'roll-or-hold/lab';
 *
 * const { easy, normal, hard } = pigLevels;
 * const rules = pig({ variant: 'piglet' });
 * console.log(simulate(rules, [easy, normal, hard], { games: 1000, seed: 1 }).winRates);
 * ```
 * @category Strategies
 */
export const pigLevels: Readonly<Record<'easy' | 'normal' | 'hard', PigPolicy>> =
  /* @__PURE__ */ Object.freeze({
    easy: /* @__PURE__ */ holdAtShare('easy', 0.5),
    normal: /* @__PURE__ */ holdAtShare('normal', 1),
    hard: /* @__PURE__ */ makePolicy('pigLevels.hard', (rules, seats) =>
      obstacle(rules, seats) ? ruleOfThumb(rules) : policyOf(optimal)!.plan(rules, seats),
    ),
  });
