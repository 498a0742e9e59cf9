// What is refused, and how soon.

import { GameError } from '../../../core/error.js';
import type { BaseState } from '../../../core/ruleset.js';
import { allowance, mostBytes, TooLarge } from '../limits.js';

/** What each thing takes, with what solving and advising add to it. */
export const BYTES = { leaf: 80, move: 100, sight: 200, blanked: 60, round: 2500 } as const;
/** Moves that may be tried, for each position allowed. */
const WORK = 3;
/** The moves between two looks at the limits. */
const STRIDE = 2048;
/** Less work than this says little about the work to come. */
const FAIR_SAMPLE = 400_000;
/** A state this long takes about as long as one more move. */
const STATE_IN_A_MOVE = 400;

export function unsolvable(reason: string, why: string): GameError {
  return new GameError('unsupported', `This game of hidden dice cannot be solved: ${why}`, {
    data: { reason },
  });
}

export function tooLarge(
  reason: string,
  why: string,
  most: number,
  first = 'Make it smaller, raise maxPositions',
): TooLarge {
  const cure = `${first}, or use simulate.`;
  return new TooLarge(`This game of hidden dice is too large: ${why}.`, cure, { reason, most });
}

export const bytesOf = (state: BaseState): number => 100 + 3 * JSON.stringify(state).length;

export class Budget {
  bytes = 0;
  sights = 0;
  /** The outermost throw that is being followed: the work before it, and the share of it that has been begun. */
  spread: { readonly work: number; share: number } | undefined;
  work = 0;

  readonly #maxPositions: number;
  readonly #report: (sights: number) => void;
  #moves = 0;

  constructor(maxPositions: number, report: (sights: number) => void) {
    this.#maxPositions = maxPositions;
    this.#report = report;
  }

  addSight(moves: number): void {
    const most = this.#maxPositions;
    this.bytes += BYTES.sight + BYTES.move * moves;
    if (++this.sights > most)
      throw tooLarge('too-many-positions', `it has more than ${most} sights`, most);
  }

  addMove(after: BaseState): void {
    const bytes = mostBytes(this.#maxPositions);
    if (this.bytes > bytes)
      throw tooLarge('too-much-memory', `it needs more than ${Math.round(bytes / 1e6)} MB`, bytes);
    if (++this.#moves % STRIDE > 0) return;
    this.work += STRIDE * Math.ceil(JSON.stringify(after).length / STATE_IN_A_MOVE);
    const { work, spread } = this;
    const sample = work - (spread?.work ?? work);
    const most = allowance(WORK, this.#maxPositions);
    if (Math.max(work, sample < FAIR_SAMPLE ? 0 : sample / spread!.share) > most)
      throw tooLarge('too-much-work', 'its rounds can go in too many ways', most);
    this.#report(this.sights);
  }
}
