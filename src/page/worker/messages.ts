// What the page and the worker say to each other.

import type { Tongue } from '../language.js';
import type { Review } from './review.js';

/** The page's first message: a game, whose rules are to be solved for its seats. */
export interface Problem {
  readonly kind: string;
  readonly save: string;
}

export type Outcome = 'solved' | 'tooLarge' | 'noSolver';

/** The worker's messages: the share that is solved, where that is known, and at last the outcome. */
export type News = { readonly share: number | undefined } | { readonly outcome: Outcome };

export interface Answers {
  readonly hard: { readonly action: unknown };
  readonly hint: { readonly action: unknown; readonly text: string };
  readonly review: Review;
}

export type Question = keyof Answers;
export type Answer<Q extends Question> = Answers[Q];

/** The page's later messages. Each comes with a port for its answer. */
export interface Asked {
  readonly question: Question;
  readonly tongue: Tongue;
  readonly save: string;
}
