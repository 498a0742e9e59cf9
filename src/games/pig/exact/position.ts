import { mustBe, whole } from '../../../core/check.js';
import { isList, isRecord } from '../../../core/json.js';
import { checkFaces } from '../../../core/step.js';
import type { PigRules } from '../types.js';
import { isPrimed, VARIANTS } from '../variants.js';
import { twoPlayersOnly } from './scope.js';

/**
 * A moment in two-player Pig. Every Pig state is one, finished or not.
 *
 * @category Exact answers
 */
export interface PigPosition {
  /** Banked points, by seat. */
  readonly scores: readonly number[];
  /** The seat to move, or `null` when the game is over. */
  readonly turn: number | null;
  /** The points at stake in this turn. */
  readonly turnTotal: number;
  /** This turn's throws, as in `[[6]]`. Only `two-sixes` needs them, and only the last. */
  readonly throws?: readonly (readonly number[])[] | undefined;
  /** Who won a finished game. Default: the seat that has reached the target. */
  readonly winner?: number | null | undefined;
}

/** A checked position, as the seat to move sees it. */
export interface Situation {
  readonly seat: number;
  readonly score: number;
  readonly opponent: number;
  readonly turnTotal: number;
  readonly primed: number;
}

function checkScores(position: PigPosition): readonly number[] {
  if (!isRecord(position) || !isList(position.scores))
    throw mustBe('A position', '{ scores, turn, turnTotal }', position);
  if (position.scores.length !== 2) throw twoPlayersOnly(position.scores.length);
  return position.scores;
}

/** The winning seat if the game is over. */
export function winnerOf({ options }: PigRules, position: PigPosition): number | undefined {
  const scores = checkScores(position);
  if (position.turn !== null) return undefined;
  const reached = scores.flatMap((score, seat) => (score >= options.target ? [seat] : []));
  return whole(
    'The winner of a finished game',
    position.winner ?? (reached.length === 1 ? reached[0] : null),
    0,
    1,
  );
}

export function situationOf({ options }: PigRules, position: PigPosition): Situation {
  const scores = checkScores(position);
  const seat = whole('turn', position.turn, 0, 1);
  const score = (of: number): number => whole('A score', scores[of], 0, options.target - 1);
  const { throws = [] } = position;
  if (!isList(throws)) throw mustBe('throws', 'a list such as [[6], [5]]', throws);
  const variant = VARIANTS[options.variant];
  if (variant.primes && throws.length > 0) checkFaces([options.sides], throws.at(-1));
  const turnTotal = whole('turnTotal', position.turnTotal, 0);
  const primed = turnTotal > 0 && isPrimed(variant, throws) ? 1 : 0;
  return { seat, score: score(seat), opponent: score(1 - seat), turnTotal, primed };
}
