import { mover } from '../../core/step.js';
import type { Ruleset } from '../../core/ruleset.js';
import { remember } from '../../lab/strategies/remember.js';
import { level, type Strategy } from '../../lab/strategies/strategy.js';
import { plannerWith } from '../../lab/strategies/planner.js';
import { bestRival } from '../../turns/seats.js';
import { cardOf, leastToHold } from './banking.js';
import { farkleTurns } from './model.js';
import type { FarkleRules } from './types.js';

/**
 * Keeps the most points, and holds at a turn total that depends on the dice left, from 1 to 6. It reads
 * the scores only where they could matter, since the solver must ask again wherever they are read.
 */
export function holdsAt(totals: readonly number[]): Strategy<FarkleRules> {
  return (state, { rules }) => {
    const { turnTotal, diceLeft, thrown } = state;
    if (thrown.length > 0) return rules.actions(state)[0]!;
    const { target, ending, opening, leastBank = 1 } = rules.options;
    const usual = totals[diceLeft - 1]!;
    if (turnTotal < leastBank) return 'roll';
    if (ending === 'first' && turnTotal >= Math.max(usual, opening)) return 'hold';
    const score = state.scores[mover(state)]!;
    const best = ending === 'first' ? 0 : bestRival(state);
    const toLead = Math.max(target, best + 1) - score;
    // Holding short of a rival past the target gives up the game. In a last round a tie does too.
    const toStayIn = best < target ? 0 : ending === 'last-round' ? toLead : best - score;
    const least = leastToHold(rules.options, { score, card: cardOf(state, mover(state)) });
    return turnTotal >= Math.max(Math.min(usual, toLead), toStayIn, least) ? 'hold' : 'roll';
  };
}

/** A chat makes its rules afresh, so the turns, and with them the plans, are kept by the options. */
const turnsOf = /* @__PURE__ */ remember(8, farkleTurns);

/**
 * The computer's levels in Farkle, for any options and any number of seats. `easy` banks at 300,
 * `normal` at a total that suits the dice left, and `hard` is {@link turnPlanner}.
 *
 * @example
 * ```ts
 * import { farkle } from 'roll-or-hold';
 * import { farkleLevels, simulate } from 'roll-or-hold/lab';
 *
 * const { easy, normal } = farkleLevels;
 * console.log(simulate(farkle(), [easy, normal], { games: 1000, seed: 1 }).winRates);
 * ```
 * @category Strategies
 */
export const farkleLevels: Readonly<Record<'easy' | 'normal' | 'hard', Strategy<FarkleRules>>> = {
  easy: /* @__PURE__ */ level(
    'farkleLevels.easy',
    /* @__PURE__ */ holdsAt([300, 300, 300, 300, 300, 300]),
  ),
  normal: /* @__PURE__ */ level(
    'farkleLevels.normal',
    /* @__PURE__ */ holdsAt([300, 300, 300, 600, 1000, 3000]),
  ),
  hard: /* @__PURE__ */ level(
    'farkleLevels.hard',
    /* @__PURE__ */ plannerWith(
      ({ options }: Ruleset) => turnsOf(options as FarkleRules['options']),
      {},
    ) as Strategy<FarkleRules>,
  ),
};
