// A worker answers the page's questions about one kind of game, so that the page never freezes.

import type { Game } from 'roll-or-hold';
import type { Presenter } from 'roll-or-hold/kit';
import type { Analysis } from 'roll-or-hold/lab';
import { kindOf, type GameModule, type Kind } from '../kind.js';
import { language, speak, tongue } from '../language.js';
import { analysisOf } from './analysis.js';
import type {
  WorkerAnswers,
  Asked,
  WorkerNews,
  SolveOutcome,
  WorkerQuestion,
  WorkerReply,
} from './messages.js';
import { reviewGame } from './review.js';

let kind: Kind;
let analysis: Analysis | undefined;
/** Only the worker that solves the game may take its time over a move. */
let quick = true;
/** By language. Kept, since a presenter's computer remembers its plans. */
const presenters = new Map<string, Presenter>();

function presenter(): Presenter {
  if (!presenters.has(tongue)) presenters.set(tongue, kind.present({ language, analysis, quick }));
  return presenters.get(tongue)!;
}

function tell(news: WorkerNews): void {
  self.postMessage(news);
}

async function solve(game: Game): Promise<SolveOutcome> {
  quick = false;
  analysis = await analysisOf(game, (share) => {
    tell({ share });
  });
  if (analysis) return analysis.seats === game.players.length ? 'solved' : 'solvedAlone';
  // Size is only one of the reasons why hidden dice are refused.
  if (game.rules.sight) return 'noSolver';
  if (game.rules.id !== 'pig') return 'tooLarge';
  // Pig has a solver of its own, which reaches further with an exact finish, but tells no progress.
  tell({ share: undefined });
  return presenter().hint(kind.rewind(game, 0)).chances ? 'solved' : 'tooLarge';
}

const ANSWERS: {
  [Q in WorkerQuestion]: (
    game: Game,
    level?: string,
  ) => WorkerAnswers[Q] | Promise<WorkerAnswers[Q]>;
} = {
  solve,
  move: (game, level) => ({ action: presenter().computer(game, level) }),
  hint: (game) => presenter().hint(game),
  review: (game) => reviewGame(game, analysis),
};

async function reply({
  question,
  level,
  tongue,
  save,
}: Asked): Promise<WorkerReply<WorkerQuestion>> {
  try {
    await speak(tongue);
    return { answer: await ANSWERS[question](kind.load(save), level) };
  } catch (error) {
    // The page plays on without a worker that fails, so it must always hear back.
    return error instanceof Error ? { fault: error.message, stack: error.stack } : {};
  }
}

export function serve(module: GameModule): void {
  kind = kindOf(module);
  self.onmessage = async ({ data, ports: [port] }: MessageEvent<Asked>) => {
    port.postMessage(await reply(data));
  };
  tell('ready');
}
