// One thread of --jobs: it plays the parts that it is sent.

import type { MessagePort } from 'node:worker_threads';
import { isGameError, type GameError } from '../../core/error.js';
import type { SimulationResult } from '../../lab/simulate/results.js';
import { findGame } from '../games.js';
import { readChosen } from '../option-flags.js';
import { analysisIn, rulesAsSolved } from '../solution-file.js';
import { experimentOf, playPart, type Experiment, type Part, type Lineup } from './experiment.js';

/** The `workerData` of such a thread. */
export const JOB = 'roll-or-hold job';

export interface Setup {
  readonly game: string;
  readonly lineup: Lineup;
  /** The saved analysis, so that only the main thread has to solve. */
  readonly solution: Uint8Array | undefined;
}

export interface Order {
  /** Left out while it stays the same. */
  readonly setup: Setup | undefined;
  readonly part: Part;
}

export type JobNews =
  | { readonly done: number }
  | { readonly result: SimulationResult }
  | { readonly refusal: ReturnType<GameError['toJSON']> }
  | { readonly fault: Error };

async function setUp({ game, lineup, solution }: Setup): Promise<Experiment> {
  const kit = await findGame(game);
  const rules = rulesAsSolved(kit, await readChosen(kit, lineup.typed), lineup.solved);
  return experimentOf(kit, rules, lineup, () => analysisIn(solution!, kit, rules));
}

export function serve(port: MessagePort): void {
  const send = (report: JobNews): void => {
    port.postMessage(report);
  };
  let experiment: Experiment;
  async function obey({ setup, part }: Order): Promise<void> {
    try {
      if (setup) experiment = await setUp(setup);
      const result = playPart(experiment, part, (done) => {
        send({ done });
      });
      send({ result });
    } catch (error) {
      // Sent as an error, a refusal would lose its code and its data.
      if (isGameError(error)) send({ refusal: error.toJSON() });
      else send({ fault: error as Error });
    }
  }
  port.on('message', (order: Order) => void obey(order));
}
