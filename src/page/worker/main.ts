// The worker solves one game, which can take half a minute, and then answers questions about it.

import { rewind, type Game } from 'roll-or-hold';
import { present, type Presenter } from 'roll-or-hold/kit';
import type { Analysis } from 'roll-or-hold/lab';
import { loadKind } from '../games.js';
import { loadGame, type Kind } from '../kind.js';
import { language, speak } from '../language.js';
import { analysisOf } from './analysis.js';
import type { Answer, Asked, News, Outcome, Problem, Question } from './messages.js';
import { reviewGame } from './review.js';

let kind: Kind;
let analysis: Analysis | undefined;

const presenter = (): Presenter => present(kind.default, { language, analysis, quick: false });

const ANSWERS: { [Q in Question]: (game: Game) => Answer<Q> } = {
  hard: (game) => ({ action: presenter().computer(game, 'hard') }),
  hint: (game) => presenter().hint(game),
  review: (game) => reviewGame(game, analysis),
};

function tell(news: News): void {
  self.postMessage(news);
}

async function solve(problem: Problem): Promise<Outcome> {
  kind = await loadKind(problem.kind);
  const game = loadGame(kind, problem.save);
  analysis = await analysisOf(game, (share) => {
    tell({ share });
  });
  if (analysis) return 'solved';
  if (game.rules.id !== 'pig') return 'tooLarge';
  // Pig has a solver of its own, which reaches further with an exact finish, but tells no progress.
  tell({ share: undefined });
  return presenter().hint(rewind(game, 0)).chances ? 'solved' : 'tooLarge';
}

async function answer({ question, tongue, save }: Asked): Promise<Answer<Question>> {
  await speak(tongue);
  return ANSWERS[question](loadGame(kind, save));
}

// The page plays on without a worker that fails, so it must always hear back.
self.onmessage = async ({ data, ports }: MessageEvent<Problem | Asked>) => {
  if ('question' in data) ports[0].postMessage(await answer(data).catch(console.error));
  else tell({ outcome: (await solve(data).catch(console.error)) ?? 'noSolver' });
};
