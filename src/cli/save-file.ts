import { existsSync, readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { quote } from '../core/check.js';
import { messageOf } from '../core/error.js';
import type { Game } from '../core/game.js';
import { load, type RulesOf, type RulesSource } from '../core/load.js';
import { MOST_CHARACTERS, save } from '../core/save.js';
import { Mistake } from './terminal.js';

/** The system's own words, without the call and the temporary file that Node adds to them. */
function reason(error: unknown): string {
  const known = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
  return known ? `${known[1]}.` : messageOf(error);
}

function readText(file: string): string {
  const stats = statSync(file);
  if (!stats.isFile()) throw new Mistake('It is not a file.');
  if (stats.size > 2 * MOST_CHARACTERS)
    throw new Mistake(`A save holds at most ${MOST_CHARACTERS} characters.`);
  const bytes = readFileSync(file);
  // Windows tools write UTF-16, with a byte order mark.
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Mistake(`It is not ${encoding.toUpperCase()} text.`);
  }
}

export function readGame<Source extends RulesSource>(
  file: string,
  rules: Source,
): Game<RulesOf<Source>> {
  try {
    return load(readText(file), rules);
  } catch (error) {
    throw new Mistake(`Cannot open ${file}: ${reason(error)}`);
  }
}

/** The game in `file`, if there is one. A flag that contradicts it is refused rather than ignored. */
export function resume<Source extends RulesSource>(
  file: string | undefined,
  rules: Source,
  flags: (game: Game<RulesOf<Source>>) => Record<string, readonly [given: unknown, saved: unknown]>,
): Game<RulesOf<Source>> | undefined {
  if (file === undefined || !existsSync(file)) return undefined;
  const game = readGame(file, rules);
  for (const [flag, [given, saved]] of Object.entries(flags(game))) {
    if (given === undefined || given === saved) continue;
    throw new Mistake(
      `The game in ${file} has --${flag} ${quote(saved)}, not ${quote(given)}. Drop the flag, or use another file.`,
    );
  }
  return game;
}

export function writeGame(file: string | undefined, game: Game): void {
  if (file === undefined) return;
  try {
    // A full save foretells the dice, so a new one is for its owner's eyes only.
    writeFileAtomic.sync(file, `${save(game)}\n`, existsSync(file) ? {} : { mode: 0o600 });
  } catch (error) {
    throw new Mistake(`Cannot save to ${file}: ${reason(error)}`);
  }
}
