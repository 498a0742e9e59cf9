// Who answers for the computer. One worker solves the game, which can take half a minute. Until
// then, and if it never does, a second one gives quick answers, so play never waits.

import { byId } from './dom.js';
import { presenterOf } from './games.js';
import { startHelper, type Helper } from './helper.js';
import { percent, words } from './language.js';
import type { Session } from './session.js';
import type { WorkerAnswers, SolveOutcome } from './worker/messages.js';
import type { NoReview, Review } from './worker/review.js';

/** If a worker takes longer than this to load, the page works out the answer itself. */
const PATIENCE_MS = 3000;

/** The work on one game's rules and seats. */
interface Work {
  readonly problem: string;
  /** Whether the game has the one level that plays by its solution. */
  readonly hasHard?: boolean;
  solver?: Helper;
  standIn?: Helper;
  finished?: Promise<void>;
  outcome?: SolveOutcome;
}

let work: Work = { problem: '' };

const isSolved = (): boolean => work.outcome === 'solved' || work.outcome === 'solvedAlone';

function drawShare(share: number | undefined): void {
  byId('status').textContent =
    words.solving + (share === undefined ? '' : `: ${percent(share, 0)}`);
  const progress = byId('progress') as HTMLProgressElement;
  progress.hidden = false;
  if (share === undefined) progress.removeAttribute('value');
  else progress.value = share;
}

function drawOutcome({ outcome, hasHard }: Work): void {
  const said = outcome === 'solved' && !hasHard ? 'solvedForHints' : outcome;
  byId('status').textContent = said ? words.outcomes[said] : '';
  byId('progress').hidden = true;
}

/** Solves a game once somebody plays, so that a visitor who only looks pays for no solver. */
export function solve(session: Session): void {
  const { kind, game, levels } = session;
  const problem = JSON.stringify([kind.id, game.rules.options, game.players.length]);
  if (work.problem !== problem) {
    work.solver?.stop();
    work.standIn?.stop();
    work = { problem, hasHard: presenterOf(kind).levels.includes('hard') };
  }
  if (!work.solver || work.outcome) drawOutcome(work);
  if (work.solver || (game.moveCount === 0 && !levels[game.state.turn ?? 0])) return;
  const started = work;
  work.solver = startHelper(kind.id, (share) => {
    // Progress and the outcome come by two channels, so the last of one can arrive after the other.
    if (!started.outcome) drawShare(share);
  });
  work.finished = work.solver.ask('solve', session).then((outcome = 'noSolver') => {
    started.outcome = outcome;
    drawOutcome(work);
  });
}

/** Undefined if no worker can answer. */
async function ask<Q extends 'move' | 'hint'>(
  question: Q,
  session: Session,
  level?: string,
): Promise<WorkerAnswers[Q] | undefined> {
  const wantsBest = level === undefined || level === 'hard';
  const helper =
    wantsBest && isSolved() ? work.solver! : (work.standIn ??= startHelper(session.kind.id));
  const late = new Promise((done) => setTimeout(done, PATIENCE_MS));
  const isLoaded = await Promise.race([helper.loaded, late]);
  return isLoaded ? helper.ask(question, session, level) : undefined;
}

export async function computerMove(session: Session, level: string): Promise<unknown> {
  const answer = await ask('move', session, level);
  return answer ? answer.action : presenterOf(session.kind).computer(session.game, level);
}

export async function hintFor(session: Session): Promise<WorkerAnswers['hint']> {
  return (await ask('hint', session)) ?? presenterOf(session.kind).hint(session.game);
}

export async function reviewOf(session: Session): Promise<Review | NoReview> {
  if (session.game.rules.sight) return 'hiddenDice';
  await work.finished;
  if (work.outcome === 'tooLarge') return 'tooLarge';
  return (isSolved() ? await work.solver!.ask('review', session) : undefined) ?? 'noSolver';
}
