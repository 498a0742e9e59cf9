// Splitting games over threads. Each game has its own dice, so the parts merge to the very same result.

import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { GameError } from '../../core/error.js';
import { saveAnalysis } from '../../lab/analyse/saved.js';
import { mergeResults, type SimulationResult } from '../../lab/simulate/results.js';
import { strayFault } from '../modules.js';
import { Mistake } from '../terminal.js';
import { playPart, type Experiment, type Part } from './experiment.js';
import { JOB, type Order, type JobNews, type Setup } from './job.js';

export const MOST_JOBS = 256;

const GRACE_MS = 1000;

type OnProgress = (done: number) => void;

export interface Jobs {
  play(experiment: Experiment, whole: Part, onProgress: OnProgress): Promise<SimulationResult>;
  stop(): void;
}

class Thread {
  // The build puts all of the command in one file, whose start knows a job when it is one.
  readonly #worker = new Worker(new URL(import.meta.url), { workerData: JOB });
  /** It can fail between two parts too. */
  readonly #failed = new Promise<never>((_, reject) => {
    this.#worker.on('error', (error) => {
      reject(new Mistake(strayFault(error)));
    });
    this.#worker.on('exit', (status) => {
      reject(new Mistake(strayFault(new Error(`It exited with status ${status}.`))));
    });
  });
  #setup: Setup | undefined;

  play(setup: Setup, part: Part, onProgress: OnProgress): Promise<SimulationResult> {
    const played = new Promise<SimulationResult>((resolve, reject) => {
      this.#worker.removeAllListeners('message').on('message', (report: JobNews) => {
        if ('done' in report) onProgress(report.done);
        else if ('result' in report) resolve(report.result);
        else if ('fault' in report) reject(report.fault);
        else reject(new GameError(report.refusal.code, report.refusal.message, report.refusal));
      });
    });
    const order: Order = { setup: setup === this.#setup ? undefined : setup, part };
    this.#worker.postMessage(order);
    this.#setup = setup;
    return Promise.race([played, this.#failed]);
  }

  stop(): void {
    this.#worker.removeAllListeners('message');
    void this.#worker.terminate();
  }
}

function split(whole: Part, jobs: number): Part[] {
  const count = Math.min(jobs, whole.games);
  const startOf = (i: number): number => Math.floor(whole.games * (i / count));
  return Array.from({ length: count }, (_, i) => ({
    ...whole,
    firstGame: (whole.firstGame ?? 0) + startOf(i),
    games: startOf(i + 1) - startOf(i),
  }));
}

/** One job would stop at the earliest game that fails, so earlier parts get a moment to fail too. */
function allInOrder<T>(parts: readonly Promise<T>[]): Promise<T[]> {
  return Promise.all(parts).catch(async (error: unknown) => {
    const grace = sleep(GRACE_MS, undefined, { ref: false });
    for (const part of parts) await Promise.race([part, grace]);
    throw error;
  });
}

/** A thread starts when it first has games to play. One job needs none. */
export function startJobs(jobs: number): Jobs {
  const threads: Thread[] = [];
  const setups = new WeakMap<Experiment, Setup>();
  return {
    async play(experiment, whole, onProgress) {
      if (jobs === 1) return playPart(experiment, whole, onProgress);
      const { kit, lineup, analysis } = experiment;
      const setup = setups.get(experiment) ?? {
        game: kit.file ?? kit.name,
        lineup,
        solution: analysis && saveAnalysis(analysis),
      };
      setups.set(experiment, setup);
      const parts = split(whole, jobs);
      const progress = parts.map(() => 0);
      const playing = parts.map((part, i) =>
        (threads[i] ??= new Thread()).play(setup, part, (done) => {
          progress[i] = done;
          onProgress(progress.reduce((sum, each) => sum + each));
        }),
      );
      return mergeResults(await allInOrder(playing));
    },
    stop() {
      for (const thread of threads) thread.stop();
    },
  };
}
