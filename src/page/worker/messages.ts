// What the page and a worker say to each other.

import type { Tongue } from '../language.js';
import type { Review } from './review.js';

/** A game of rounds is solved alone: for one player's best score, whatever the others have. */
export type SolveOutcome = 'solved' | 'solvedAlone' | 'tooLarge' | 'noSolver';

export interface WorkerAnswers {
  readonly solve: SolveOutcome;
  readonly move: { readonly action: unknown };
  readonly hint: { readonly action: unknown; readonly text: string };
  readonly review: Review;
}

export type WorkerQuestion = keyof WorkerAnswers;

/** Each comes with a port for its reply. */
export interface Asked {
  readonly question: WorkerQuestion;
  readonly level: string | undefined;
  readonly tongue: Tongue;
  readonly save: string;
}

export interface WorkerReply<Q extends WorkerQuestion> {
  readonly answer?: WorkerAnswers[Q];
  readonly fault?: string;
  readonly stack?: string | undefined;
}

/** What a worker says unasked: that it has loaded, and the share that is solved, if that is known. */
export type WorkerNews = 'ready' | { readonly share: number | undefined };
