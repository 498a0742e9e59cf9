import { resolve } from 'node:path';
import type { Game } from '../core/game.js';
import { load } from '../core/saves/load.js';
import { MOST_CHARACTERS } from '../core/saves/size.js';
import { save } from '../core/saves/save.js';
import type { GameKit } from '../kit/types.js';
import { decode, readBytes, reason, replaceFile } from './files.js';
import { Mistake } from './terminal.js';

/** Each file as this command last read or wrote it. Anything else there is another's work. */
const lastSeen = new Map<string, Buffer>();

export function readGame(file: string, kits: GameKit | readonly GameKit[]): Game {
  try {
    const bytes = readBytes(file, 2 * MOST_CHARACTERS);
    const game = load(decode(bytes), kits);
    lastSeen.set(resolve(file), bytes);
    return game;
  } catch (error) {
    throw new Mistake(`Cannot open ${file}: ${reason(error)}`);
  }
}

/** Saves over nothing but what this command read or wrote. If it fails, the file is as it was. */
export async function writeGame(file: string | undefined, game: Game): Promise<void> {
  if (file === undefined) return;
  const path = resolve(file);
  try {
    const bytes = Buffer.from(`${save(game)}\n`);
    if (!(await replaceFile(path, lastSeen.get(path), bytes))) {
      throw new Mistake(
        'Something else has written to it, and it is left as it is. Run the command again to go on from there.',
      );
    }
    lastSeen.set(path, bytes);
  } catch (error) {
    throw new Mistake(`Cannot save to ${file}: ${reason(error)}`);
  }
}
