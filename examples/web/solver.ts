// The page's side of the worker.

import { save, type Game, type PigRules } from 'roll-or-hold';
import type { Advice, ReviewedMove } from 'roll-or-hold/lab';

const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
const broken = new Promise<{ error: string }>((resolve) => {
  worker.onerror = () => {
    resolve({ error: 'The solver did not load.' });
  };
});

async function ask(question: 'advise' | 'review', game: Game<PigRules>): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  const replied = new Promise<{ answer: unknown } | { error: string }>((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Awaited<typeof replied>>) => {
      port1.close();
      resolve(data);
    };
  });
  // A game is not plain data, so it travels as a save.
  worker.postMessage({ question, save: save(game, { rng: false }) }, [port2]);
  const reply = await Promise.race([replied, broken]);
  if ('error' in reply) throw new Error(reply.error);
  return reply.answer;
}

export const advise = (game: Game<PigRules>): Promise<Advice> =>
  ask('advise', game) as Promise<Advice>;
export const review = (game: Game<PigRules>): Promise<ReviewedMove[]> =>
  ask('review', game) as Promise<ReviewedMove[]>;
