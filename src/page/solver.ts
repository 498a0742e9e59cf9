// The page's side of the worker. Until a game is solved, and if it never is, the presenter's quick
// computer stands in, so play never waits.

import { save } from 'roll-or-hold';
import { byId } from './dom.js';
import { presenterOf } from './kind.js';
import { percent, tongue, words } from './language.js';
import type { Session } from './session.js';
import type { Answer, News, Outcome, Question } from './worker/messages.js';
import type { Review } from './worker/review.js';

interface Solver {
  /** The rules and seats that it has solved, or is solving. */
  readonly problem: string;
  readonly worker: Worker;
  readonly finished: Promise<Outcome>;
  /** Settles if the worker fails, at any time. */
  readonly failed: Promise<undefined>;
  outcome?: Outcome;
}

let solver: Solver | undefined;

function drawStatus(text: string, share?: number): void {
  byId('status').textContent = share === undefined ? text : `${text}: ${percent(share, 0)}`;
  const progress = byId('progress') as HTMLProgressElement;
  progress.hidden = text !== words.solving;
  if (share === undefined) progress.removeAttribute('value');
  else progress.value = share;
}

function drawOutcome(outcome?: Outcome): void {
  drawStatus(outcome === 'solved' ? words.solved : '');
}

/** A game is not plain data, so it travels as a save. */
const saved = ({ game }: Session): string => save(game, { rng: false });

function startSolver(session: Session, problem: string): Solver {
  const worker = new Worker(new URL('./worker/main.ts', import.meta.url), { type: 'module' });
  const failed = new Promise<undefined>((resolve) => {
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(undefined);
    };
  });
  const told = new Promise<Outcome>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<News>) => {
      if ('outcome' in data) resolve(data.outcome);
      else if (solver?.worker === worker) drawStatus(words.solving, data.share);
    };
  });
  worker.postMessage({ kind: session.kind.id, save: saved(session) });
  const finished = Promise.race([told, failed.then((): Outcome => 'noSolver')]);
  const started: Solver = { problem, worker, failed, finished };
  void finished.then((outcome) => {
    started.outcome = outcome;
    if (solver === started) drawOutcome(outcome);
  });
  return started;
}

/** Solves a game from its first move on, so that a visitor who only looks pays for no solver. */
export function solve(session: Session): void {
  const { rules, players, moveCount } = session.game;
  const problem = JSON.stringify([session.kind.id, rules.options, players.length]);
  if (solver?.problem !== problem) {
    solver?.worker.terminate();
    solver = moveCount > 0 ? startSolver(session, problem) : undefined;
    drawOutcome();
  }
  if (solver?.outcome) drawOutcome(solver.outcome);
}

/** Undefined if the game is not solved, or the worker fails. */
async function ask<Q extends Question>(
  question: Q,
  session: Session,
): Promise<Answer<Q> | undefined> {
  if (solver?.outcome !== 'solved') return undefined;
  const { port1, port2 } = new MessageChannel();
  const replied = new Promise<MessageEvent<Answer<Q> | undefined>>((resolve) => {
    port1.onmessage = resolve;
  });
  solver.worker.postMessage({ question, tongue, save: saved(session) }, [port2]);
  const reply = await Promise.race([replied, solver.failed]);
  port1.close();
  return reply?.data;
}

export async function computerMove(session: Session, level: string): Promise<unknown> {
  const perfect = level === 'hard' ? await ask('hard', session) : undefined;
  return perfect ? perfect.action : presenterOf(session.kind).computer(session.game, level);
}

export async function hintFor(session: Session): Promise<Answer<'hint'>> {
  return (await ask('hint', session)) ?? presenterOf(session.kind).hint(session.game);
}

export async function reviewOf(session: Session): Promise<Review | 'tooLarge' | 'noSolver'> {
  if ((await solver?.finished) === 'tooLarge') return 'tooLarge';
  return (await ask('review', session)) ?? 'noSolver';
}
