// The page's side of a worker.

import { IS_SERVED, showFault } from './faults.js';
import { workerUrl } from './games.js';
import { tongue } from './language.js';
import type { Session } from './session.js';
import type {
  WorkerAnswers,
  Asked,
  WorkerNews,
  WorkerQuestion,
  WorkerReply,
} from './worker/messages.js';

export interface Helper {
  /** Settles once the worker has loaded, or has failed to. */
  readonly loaded: Promise<unknown>;
  /** Undefined if the worker fails. */
  ask<Q extends WorkerQuestion>(
    question: Q,
    session: Session,
    level?: string,
  ): Promise<WorkerAnswers[Q] | undefined>;
  stop(): void;
}

export function startHelper(id: string, onShare?: (share: number | undefined) => void): Helper {
  const worker = new Worker(workerUrl(id), { type: 'module' });
  const failed = new Promise<undefined>((resolve) => {
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(undefined);
    };
  });
  const ready = new Promise((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<WorkerNews>) => {
      if (data === 'ready') resolve(true);
      else onShare?.(data.share);
    };
  });
  const loaded = Promise.race([ready, failed]);

  async function ask<Q extends WorkerQuestion>(
    question: Q,
    { kind, game }: Session,
    level?: string,
  ): Promise<WorkerAnswers[Q] | undefined> {
    await loaded;
    const { port1, port2 } = new MessageChannel();
    const replied = new Promise<MessageEvent<WorkerReply<Q>>>((resolve) => {
      port1.onmessage = resolve;
    });
    const asked: Asked = { question, level, tongue, save: kind.save(game) };
    worker.postMessage(asked, [port2]);
    const { answer, fault, stack } = (await Promise.race([replied, failed]))?.data ?? {};
    port1.close();
    // A player has a stand-in, but a designer needs to know.
    if (fault && IS_SERVED) void showFault(Object.assign(new Error(fault), { stack }));
    return answer;
  }

  function stop(): void {
    worker.onmessage = null;
    worker.terminate();
  }

  return { loaded, ask, stop };
}
