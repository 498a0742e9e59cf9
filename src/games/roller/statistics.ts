import { mustBe } from '../../core/check.js';
import { isList, isRecord } from '../../core/json.js';
import type { RollerState } from './rules.js';

/**
 * A summary of the roller's throws. Modifiers play no part in it.
 *
 * @category The dice roller
 */
export interface Statistics {
  /** Throws so far. */
  readonly throws: number;
  /** Dice so far. */
  readonly dice: number;
  /** How many dice showed a 6. */
  readonly sixes: number;
  /** The most frequent face, or all of them in a tie. Empty before the first throw. */
  readonly modes: readonly number[];
  /** The mean face; `null` before the first throw. */
  readonly mean: number | null;
  /** How often each face came up: `counts[0]` is the 1s. */
  readonly counts: readonly number[];
}

/**
 * Sums up a {@link roller}'s state.
 *
 * @throws {@link GameError} `invalid-options` if the state is not a roller's.
 * @example
 * ```ts
 * import { createGame, play, roller, statistics } from 'roll-or-hold';
 *
 * const game = createGame(roller({ count: 3 }), { players: ['Ada'] });
 * const { sixes, mean } = statistics(play(game, 'roll', { faces: [6, 6, 3] }).state); // 2 and 5
 * ```
 * @category The dice roller
 */
export function statistics(state: Pick<RollerState, 'throws' | 'counts'>): Statistics {
  if (!isRecord(state) || !isList(state.counts))
    throw mustBe('The state', "a roller's game.state", state);
  const { throws, counts } = state;
  const dice = counts.reduce((sum, count) => sum + count, 0);
  const pips = counts.reduce((sum, count, i) => sum + count * (i + 1), 0);
  const most = Math.max(1, ...counts);
  return {
    throws,
    dice,
    sixes: counts[5] ?? 0,
    modes: counts.flatMap((count, i) => (count === most ? [i + 1] : [])),
    mean: dice === 0 ? null : pips / dice,
    counts: counts.slice(),
  };
}
