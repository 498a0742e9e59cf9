import type { Move } from '../../../core/entry.js';
import { open, type Game } from '../../../core/game.js';
import { replay } from '../../../core/log.js';
import type { PigAction, PigRules, PigState } from '../rules/types.js';
import { checkSolvable } from './scope.js';
import { solve, type Advice } from './solve.js';

/**
 * One move of two-player Pig, set against the best play.
 *
 * @category Exact answers
 */
export interface ReviewedMove {
  /** What was played. */
  readonly move: Move<PigRules>;
  /** The state that the player faced. */
  readonly state: PigState;
  /** Each seat's chance of winning before the move. */
  readonly winChances: readonly [number, number];
  /** Each seat's chance afterwards, with the luck of the dice. */
  readonly winChancesAfter: readonly [number, number];
  /** The best action, or `null` when the move was to leave. */
  readonly best: PigAction | null;
  /** The chance of winning that the choice threw away, whatever the dice then did. */
  readonly cost: number;
}

function judge(advice: Advice, played: PigAction): Pick<ReviewedMove, 'best' | 'cost'> {
  // Neither chance is null: one action was played, and the other advised.
  return { best: advice.action, cost: Math.max(0, advice[advice.action]! - advice[played]!) };
}

export function reviewPig(game: Game<PigRules>): readonly ReviewedMove[] {
  const { rules, players } = open(game);
  checkSolvable(rules, players.length);
  const { advise, winChances: chancesAt } = solve(rules);

  const reviewed: ReviewedMove[] = [];
  const [opening, ...played] = replay(game);
  let { state } = opening!;
  let winChances = chancesAt(state);
  for (const { move, state: after } of played) {
    if (!move) continue;
    const { best, cost } =
      move.type === 'played'
        ? judge(advise(state), move.action)
        : { best: null, cost: winChances[move.seat]! };
    const winChancesAfter = chancesAt(after);
    reviewed.push({ move, state, winChances, winChancesAfter, best, cost });
    [state, winChances] = [after, winChancesAfter];
  }
  return reviewed;
}
