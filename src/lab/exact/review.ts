import { open, type Game } from '../../core/game.js';
import { replay, type Move } from '../../core/log.js';
import type { PigAction, PigRules, PigState } from '../../rulesets/pig-types.js';
import { obstacle } from './scope.js';
import { solve } from './solve.js';

/**
 * One move, set against the best play.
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

/**
 * Goes over a two-player game, finished or not, with one entry for each move.
 *
 * @example
 * ```ts
 * import { createGame, pig, play } from 'roll-or-hold';
 * import { review } from 'roll-or-hold/lab';
 *
 * const game = createGame(pig(), { players: ['Ada', 'Bo'] });
 * const timid = play(play(game, 'roll', { faces: [4] }), 'hold');
 * for (const { best, cost } of review(timid)) console.log(best, cost);
 * ```
 * @category Exact answers
 */
export function review(game: Game<PigRules>): readonly ReviewedMove[] {
  const { rules, players } = open(game);
  const refusal = obstacle(rules, players.length);
  if (refusal) throw refusal;
  const { advise, winChances: chancesAt } = solve(rules);

  const reviewed: ReviewedMove[] = [];
  let { state } = rules.start(2);
  let winChances = chancesAt(state);
  for (const { move, state: after } of replay(game)) {
    if (!move) continue;
    const advice = move.type === 'played' ? advise(state) : null;
    const kept = move.type === 'played' ? (advice?.[move.action] ?? 1) : 0;
    const cost = Math.max(0, (advice?.[advice.action] ?? winChances[move.seat]!) - kept);
    const winChancesAfter = chancesAt(after);
    reviewed.push({ move, state, winChances, winChancesAfter, best: advice?.action ?? null, cost });
    [state, winChances] = [after, winChancesAfter];
  }
  return reviewed;
}
