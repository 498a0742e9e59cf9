import { mustBe } from '../../core/check.js';
import type { Move } from '../../core/entry.js';
import { GameError } from '../../core/error.js';
import { open, type Game } from '../../core/game.js';
import { sameJson } from '../../core/json.js';
import { replay } from '../../core/log.js';
import type { ActionOf, BaseState, Ruleset, StateOf } from '../../core/ruleset.js';
import { checkSameRules } from './analysis.js';
import type { Analysis } from './types.js';
import { outcomes } from '../model/outcomes.js';

/**
 * One move of any game, set against the best play.
 *
 * @category Exact answers
 */
export interface MoveReview<R extends Ruleset = Ruleset> {
  /** What was played. */
  readonly move: Move<R>;
  /** The state that the player faced. */
  readonly state: StateOf<R>;
  /** Each seat's chance of winning before the move. */
  readonly winChances: readonly number[];
  /** Each seat's chance afterwards, with the luck of the dice. */
  readonly winChancesAfter: readonly number[];
  /** What each seat plays for, as {@link Analysis.values} gives it, before the move. */
  readonly values: readonly number[];
  /** The same afterwards. */
  readonly valuesAfter: readonly number[];
  /** The best action, or `null` when the move was to leave. */
  readonly best: ActionOf<R> | null;
  /** The value that the choice threw away, whatever the dice then did. */
  readonly cost: number;
}

export function checkReviewable({ sight }: Pick<Ruleset, 'sight'>): void {
  if (!sight) return;
  throw new GameError(
    'unsupported',
    'A game with hidden dice cannot be reviewed: its best play mixes its actions, so no one move is right.',
    { data: { reason: 'hidden' } },
  );
}

export function reviewBy(analysis: Analysis, game: Game): MoveReview[] {
  const { rules } = open(game);
  if (typeof (analysis as Partial<Analysis> | null)?.advise !== 'function')
    throw mustBe('An analysis', 'what analyse returned', analysis);
  checkSameRules(analysis.rules, rules);

  function judge(state: BaseState, action: unknown): Pick<MoveReview, 'best' | 'cost'> {
    const advice = analysis.advise(state);
    // An action that the model does not think worth trying is worth what it leads to.
    const played =
      advice.find((each) => sameJson(each.action, action))?.value ??
      outcomes(rules, state, action).reduce(
        (sum, { chance, state: after }) => sum + chance * analysis.values(after)[state.turn!]!,
        0,
      );
    return { best: advice[0]!.action, cost: Math.max(0, advice[0]!.value - played) };
  }

  const reviewed: MoveReview[] = [];
  let before: Pick<MoveReview, 'state' | 'winChances' | 'values'> | undefined;
  for (const { move, state } of replay(game)) {
    const judged = move?.type === 'played' ? judge(before!.state, move.action) : undefined;
    const after = { state, winChances: analysis.winChances(state), values: analysis.values(state) };
    if (move && before) {
      const left = {
        best: null,
        cost: Math.max(0, before.values[move.seat]! - after.values[move.seat]!),
      };
      reviewed.push({
        move,
        ...before,
        winChancesAfter: after.winChances,
        valuesAfter: after.values,
        ...(judged ?? left),
      });
    }
    before = after;
  }
  return reviewed;
}
