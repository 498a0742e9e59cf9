// A saved game. A flag that contradicts it is refused rather than ignored.

import { existsSync } from 'node:fs';
import { quote } from '../../core/check.js';
import type { Game } from '../../core/game.js';
import { sameJson } from '../../core/json.js';
import { usualLevel } from '../../kit/check-kit.js';
import { rulesFor, type Chosen } from '../../kit/options.js';
import { chosenIn, flagOf } from '../option-flags.js';
import { readGame } from '../save-file.js';
import type { TerminalKit } from '../terminal-kit.js';
import { Mistake } from '../terminal.js';
import { levelOf, namesIn, withComputers } from './players.js';
import type { PlayFlags } from './setup.js';

const differs = (flag: string, saved: unknown, given: unknown): string =>
  `has ${flag} ${quote(saved)}, not ${quote(given)}`;

function otherOption(kit: TerminalKit, { rules }: Game, chosen: Chosen): string | undefined {
  const saved = chosenIn(kit, rules.options);
  // A factory may leave an option out at its default, as Pig does `--opening 0`.
  function changes(key: string): boolean {
    try {
      return !sameJson(rulesFor(kit, { ...saved, [key]: chosen[key] }).options, rules.options);
    } catch {
      return true;
    }
  }
  const key = Object.keys(chosen).find((key) => !sameJson(saved[key], chosen[key]) && changes(key));
  if (key === undefined) return undefined;
  return saved[key] === undefined || kit.options[key]!.type === 'file'
    ? `was not started with that ${flagOf(kit, key)}`
    : differs(flagOf(kit, key), saved[key], chosen[key]);
}

function otherPlayers(
  kit: TerminalKit,
  { rules, players }: Game,
  flags: PlayFlags,
): string | undefined {
  const levels = players.flatMap((name) => levelOf(kit, name) ?? []);
  const wanted = flags.computer === true ? (levels[0] ?? usualLevel(kit)) : flags.computer;
  if (wanted !== undefined && !levels.includes(wanted))
    return differs('--computer', levels[0] ?? 'none', wanted);
  if (flags.players === undefined) return undefined;

  const people = players.filter((name) => !levelOf(kit, name));
  const isDrawn = rules.seats.order === 'random';
  // After one name in the flag, the others may have been typed at the prompt.
  if ((isDrawn ? people : people.slice(0, 1)).includes(flags.players.trim())) return undefined;
  const text = (names: readonly string[]): string => (isDrawn ? names.toSorted() : names).join();
  const given = namesIn(kit, flags.players, rules, levels.length > 0);
  // A person in an older save may be called "computer".
  if (text(given) === text(people)) return undefined;
  const added = flags.computer === undefined ? [] : [`computer ${wanted!}`];
  const usual = levels[0] ?? usualLevel(kit);
  return text(withComputers({ kit, rules, usual }, [...given, ...added])) === text(players)
    ? undefined
    : differs('--players', text(people), text(given));
}

/** The game in the file that `--save` names, if there is one. */
export function resume(kit: TerminalKit, chosen: Chosen, flags: PlayFlags): Game | undefined {
  if (flags.save === undefined || !existsSync(flags.save)) return undefined;
  const game = readGame(flags.save, kit.source);
  const conflict = otherOption(kit, game, chosen) ?? otherPlayers(kit, game, flags);
  if (conflict === undefined) return game;
  throw new Mistake(`The game in ${flags.save} ${conflict}. Drop the flag, or use another file.`);
}
