// The computer's levels and the hint, shared by the command line and the chat.

import { isOurs } from '../../core/provenance.js';
import { mover } from '../../core/step.js';
import type { Hint } from '../../kit/hint.js';
import { remember } from '../../lab/strategies/remember.js';
import { level, type Strategy, type StrategyContext } from '../../lab/strategies/strategy.js';
import { bestRival, rivals } from '../../turns/seats.js';
import { solveDuel } from './duel.js';
import type { HogRules, HogState } from './types.js';

/** The edges to price: some ten milliseconds in chat, and otherwise about a second. */
const QUICK_WORK = 2.5e6;
const FULL_WORK = 1.2e8;
/** Five dice and six have the same mean score, which is the best. */
const STEADY_DICE = 5;

/** How far from the target two players may be for their end of the game to be solved. */
function reachOf({ target, maxDice }: HogRules['options'], quick = false): number {
  const edges = maxDice * (2 * maxDice + 3) + 20;
  return Math.min(target, 1000, Math.floor(Math.sqrt((quick ? QUICK_WORK : FULL_WORK) / edges)));
}

/** Only the points that each needs matter, so one solution serves the end of a game to any target. */
const duelOf = /* @__PURE__ */ remember(4, solveDuel);

/** Throws up to `most` dice, and no more than usually reach the target: a die that scores averages 4. */
function upTo(most: number): Strategy<HogRules> {
  return (state, { rules: { options } }) => {
    const need = options.target - state.scores[mover(state)]!;
    return Math.min(most, options.maxDice, Math.ceil(need / 4));
  };
}

const steady = /* @__PURE__ */ upTo(STEADY_DICE);

/**
 * Plays best against the leading rival once the end is within the solver's reach, and for the best
 * mean score until then. The chances are given where they are exact, which takes two players and our own rules.
 */
export function hogHint(state: HogState, context: StrategyContext<HogRules>): Hint<number> {
  const { target, maxDice } = context.rules.options;
  const need = target - state.scores[mover(state)]!;
  const rivalNeed = target - bestRival(state);
  const reach = reachOf(context.rules.options, context.quick);
  if (Math.max(need, rivalNeed) > reach) return { action: steady(state, context) };

  const duel = duelOf(reach, maxDice);
  const chances = duel(need, rivalNeed)
    .map((chance, i) => ({ action: i + 1, chance }))
    .sort((a, b) => b.chance - a.chance);
  const { action } = chances[0]!;
  return rivals(state).length === 1 && isOurs(context.rules) ? { action, chances } : { action };
}

/**
 * The computer's levels in Hog. `easy` throws two dice and `normal` four, or fewer near the target.
 * `hard` plays best against the leading rival once the end is in the solver's reach, as all of Hog to 100 is.
 *
 * @example
 * ```ts
 * import { hog } from 'roll-or-hold';
 * import { hogLevels, tournament } from 'roll-or-hold/lab';
 *
 * console.table(tournament(hog(), hogLevels, { games: 200 }).standings);
 * ```
 * @category Strategies
 */
export const hogLevels: Readonly<Record<'easy' | 'normal' | 'hard', Strategy<HogRules>>> = {
  easy: /* @__PURE__ */ level('hogLevels.easy', /* @__PURE__ */ upTo(2)),
  normal: /* @__PURE__ */ level('hogLevels.normal', /* @__PURE__ */ upTo(4)),
  hard: /* @__PURE__ */ level<HogRules>(
    'hogLevels.hard',
    (state, context) => hogHint(state, context).action,
  ),
};
