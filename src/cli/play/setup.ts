// A new game, from the flags and the answers to what they leave out.

import { createGame, type Game } from '../../core/game.js';
import type { Ruleset } from '../../core/ruleset.js';
import { seeded } from '../../core/seeded.js';
import { usualLevel } from '../../kit/check-kit.js';
import { optionIn, rulesFor, type Chosen } from '../../kit/options.js';
import { oneLine } from '../../kit/safe-text.js';
import { readOption, valueText } from '../option-flags.js';
import type { TerminalKit } from '../terminal-kit.js';
import { ask } from '../terminal.js';
import { choosePlayers } from './players.js';

export interface PlayFlags {
  readonly players?: string;
  /** True if no level follows the flag. */
  readonly computer?: string | true;
  readonly seed?: string;
  readonly save?: string;
  readonly solution?: string | undefined;
}

/** `rules` are those of the `flagged` options. */
export async function newGame(
  kit: TerminalKit,
  rules: Ruleset,
  flagged: Chosen,
  flags: PlayFlags,
): Promise<Game> {
  const isSolved = flags.solution !== undefined;
  const usual = isSolved ? 'hard' : usualLevel(kit);
  const level = flags.computer === true ? usual : flags.computer;
  const players = await choosePlayers({ kit, rules, usual }, flags.players, level);

  let chosen = flagged;
  for (const [key, option] of Object.entries(kit.options)) {
    // A solution is for the rules as they are.
    if (!option.question || Object.hasOwn(flagged, key) || isSolved) continue;
    const value = option.type === 'file' ? undefined : optionIn(rules.options, key);
    const choices = option.choices ? ` (${option.choices.join(', ')})` : '';
    const enter = value === undefined ? 'to skip' : `for ${valueText(value)}`;
    await ask(oneLine(`${option.question}${choices} Press Enter ${enter}:`), async (answer) => {
      if (!answer) return;
      const next = { ...chosen, [key]: await readOption(option, answer) };
      [rules, chosen] = [rulesFor(kit, next), next];
    });
  }
  return createGame(rules, {
    players,
    rng: flags.seed === undefined ? undefined : seeded(flags.seed),
  });
}
