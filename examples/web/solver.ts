// The page's side of the worker.

import { save, type Game, type PigRules } from 'roll-or-hold';
import { ANSWERS, type Answer, type Question } from './answers.js';

const LONGEST_LOAD_MS = 5000;

interface Solver {
  /** The options that it has solved, or is solving, as JSON. */
  readonly options: string;
  readonly worker: Worker;
  /** Settles if the worker fails, or does not load in time. */
  readonly failed: Promise<undefined>;
}

let solver: Solver | undefined;

/** Other rules get a new worker, so that they need not wait for a solve that nobody wants now. */
function solverFor(rules: PigRules): Solver {
  const options = JSON.stringify(rules.options);
  if (solver?.options === options) return solver;
  solver?.worker.terminate();
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failed = new Promise<undefined>((resolve) => {
    const fail = (): void => {
      worker.terminate();
      if (solver?.worker === worker) resolve(undefined);
    };
    const timer = setTimeout(fail, LONGEST_LOAD_MS);
    worker.onerror = fail;
    worker.onmessage = () => {
      clearTimeout(timer);
    };
  });
  return (solver = { options, worker, failed });
}

export async function ask<Q extends Question>(
  question: Q,
  game: Game<PigRules>,
): Promise<Answer<Q>> {
  const { worker, failed } = solverFor(game.rules);
  const { port1, port2 } = new MessageChannel();
  const replied = new Promise<MessageEvent<{ answer: Answer<Q> }>>((resolve) => {
    port1.onmessage = resolve;
  });
  // A game is not plain data, so it travels as a save.
  worker.postMessage({ question, save: save(game, { rng: false }) }, [port2]);
  const reply = await Promise.race([replied, failed]);
  port1.close();
  // Without a worker the page does the work itself, and stands still meanwhile.
  return reply ? reply.data.answer : (ANSWERS[question](game) as Answer<Q>);
}
