// What the page and a worker say to each other.

import type { Tongue } from '../language.js';
import type { Review } from './review.js';

/** A game of rounds is solved alone: for one player's best score, whatever the others have. */
export type Outcome = 'solved' | 'solvedAlone' | 'tooLarge' | 'noSolver';

export interface Answers {
  readonly solve: Outcome;
  readonly move: { readonly action: unknown };
  readonly hint: { readonly action: unknown; readonly text: string };
  readonly review: Review;
}

export type Question = keyof Answers;

/** Each comes with a port for its reply. */
export interface Asked {
  readonly question: Question;
  readonly level: string | undefined;
  readonly tongue: Tongue;
  readonly save: string;
}

export interface Reply<Q extends Question> {
  readonly answer?: Answers[Q];
  readonly fault?: string;
  readonly stack?: string | undefined;
}

/** What a worker says unasked: that it has loaded, and the share that is solved, if that is known. */
export type News = 'ready' | { readonly share: number | undefined };
