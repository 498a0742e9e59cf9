// The computer's turn, the hint, and several moves at once: the same for a page, a chat and a terminal.

import { isGameError } from '../core/error.js';
import type { BaseState } from '../core/ruleset.js';
import { seatsAt } from '../core/step.js';
import type { Analysis } from '../lab/analyse/types.js';
import {
  answerOf,
  askStrategy,
  chosenAction,
  randomPlay,
  type Strategy,
  type StrategyContext,
} from '../lab/strategies/strategy.js';
import type { Scored } from '../turns/seats.js';
import { attempt, type Scene } from './call-hooks.js';
import { usualLevel } from './check-kit.js';
import type { CheckedKit } from './checked-kit.js';
import { hintText, type Choice } from './choices.js';
import type { Hint } from './hint.js';
import type { OnFault } from './languages/translator.js';

/** The most moves that a plan such as `roll until 20` plays before the player is asked again. */
const LONGEST_PLAN = 500;

/** The answer of the first strategy that works, or else any legal action. `failed` ones are not asked again. */
export function firstAnswer(
  strategies: readonly (Strategy | undefined)[],
  state: BaseState,
  context: StrategyContext,
  onFault: OnFault,
  failed = new Set<Strategy>(),
): unknown {
  for (const strategy of strategies) {
    if (!strategy || failed.has(strategy)) continue;
    try {
      return askStrategy(strategy, state, context);
    } catch (error) {
      failed.add(strategy);
      onFault(error);
    }
  }
  return askStrategy(randomPlay, state, context);
}

/** Who plays for a level, and who stands in if that fails or is gone. With no level, the player is away. */
export function playersFor(kit: CheckedKit, level?: string): (Strategy | undefined)[] {
  if (level === undefined) return [kit.idle];
  return [
    Object.hasOwn(kit.opponents, level) ? kit.opponents[level] : undefined,
    kit.standIn,
    kit.idle,
  ];
}

/** The kit's hint, or what its usual level would play if that fails. `spell` gives a choice as it is shown. */
export function hintFor(
  scene: Scene,
  state: BaseState,
  context: StrategyContext,
  choices: readonly Choice[],
  spell: (choice: Choice) => string,
): Hint & { readonly text: string } {
  const { kit, onFault } = scene;
  const worded = (hint: Hint): Hint & { text: string } => ({
    ...hint,
    text: hintText(scene, choices, hint, spell),
  });
  return (
    attempt(scene, () => worded(answerOf(kit.hint, state, context))) ??
    worded({ action: firstAnswer([kit.standIn], state, context, onFault) })
  );
}

/** A game that moves can be made in. */
export interface MovingGame {
  /** The state and a context for it, or undefined once play has stopped. */
  now(): { state: BaseState; context: StrategyContext } | undefined;
  play(action: unknown): void;
}

/** Plays for the mover until the turn ends, or the plan gives `undefined`. */
export function playPlan(game: MovingGame, plan: Strategy, most = LONGEST_PLAN): void {
  const seat = game.now()?.state.turn;
  for (let moves = 0; moves < most; moves++) {
    const now = game.now();
    if (!now || now.state.turn !== seat) return;
    const action = answerOf(plan, now.state, now.context);
    if (action === undefined) return;
    game.play(chosenAction(now.context.rules.actions(now.state), action));
  }
}

/** Makes a kit's `hard` and its hint perfect, wherever the analysis is of the game being played. */
export function withAnalysis<Kit extends CheckedKit>(kit: Kit, analysis: Analysis): Kit {
  function perfect(state: BaseState, context: StrategyContext): unknown {
    // A solitaire's strategy plays for its score, and in the last round at a table that can be a sure loss.
    const { rounds } = context.rules.model?.turns ?? {};
    const isLastRound = rounds !== undefined && (state as Scored).roundsPlayed === rounds - 1;
    if (isLastRound && seatsAt(context.rules, state) !== analysis.seats) return undefined;
    try {
      return analysis.strategy(state, context);
    } catch (error) {
      if (
        isGameError(error) &&
        ['unsupported', 'invalid-players', 'limit-exceeded'].includes(error.code)
      )
        return undefined;
      throw error;
    }
  }
  const { hard = kit.opponents[usualLevel(kit) ?? ''] ?? kit.idle } = kit.opponents;
  const best: Strategy = (state, context) => {
    const action = perfect(state, context);
    return action === undefined ? hard(state, context) : action;
  };
  function hint(state: BaseState, context: StrategyContext): Hint {
    const action = perfect(state, context);
    if (action === undefined) return kit.hint(state, context);
    // A solitaire's strategy can play at a larger table, where its figures do not hold.
    if (seatsAt(context.rules, state) !== analysis.seats) return { action };
    const advice = [...analysis.advise(state)];
    // With secrets, the likeliest action comes first, and not the best.
    if (context.rules.sight) advice.sort((a, b) => b.value - a.value);
    return analysis.hasPayoffs
      ? { action, values: advice.map(({ action, value }) => ({ action, value })) }
      : {
          action,
          chances: advice.map(({ action, winChances }) => ({
            action,
            chance: winChances[state.turn!]!,
          })),
        };
  }
  return {
    ...kit,
    opponents: { ...kit.opponents, hard: Object.assign(best, { label: analysis.strategy.label }) },
    hint,
  };
}
