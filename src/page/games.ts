// The games on offer. Each is loaded when it is chosen.

import type { Kind } from './kind.js';

/** To add a game, add a line for its kit, such as `'pearl-diver': () => import('../../examples/pearl-diver-kit.js')`. */
const GAMES: Record<string, () => Promise<Omit<Kind, 'id'>>> = {
  pig: () => import('./games/pig.js'),
  hog: () => import('./games/hog.js'),
  farkle: () => import('./games/farkle.js'),
  race: () => import('./games/race.js'),
  'shut-the-box': () => import('./games/shut-the-box.js'),
  'five-dice': () => import('./games/five-dice.js'),
};

export const GAME_IDS = Object.keys(GAMES);

export async function loadKind(id: string): Promise<Kind> {
  return { ...(await GAMES[id]()), id };
}
