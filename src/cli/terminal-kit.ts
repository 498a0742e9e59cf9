// A game as the command line offers it, whether it is ours or comes from a user's module.

import { mustBe } from '../core/check.js';
import { isOurs } from '../core/provenance.js';
import type { Ruleset } from '../core/ruleset.js';
import { kitOf } from '../built-in/find-kit.js';
import { asKit, makerOf } from '../kit/check-kit.js';
import type { CheckedKit } from '../kit/checked-kit.js';
import { showNames } from '../kit/names.js';
import { sceneOf, type Scene } from '../kit/call-hooks.js';
import { translatorOf } from '../kit/languages/translator.js';
import type { GameKit, Playable } from '../kit/types.js';
import type { Strategy } from '../lab/strategies/strategy.js';
import { withInferredOptions } from './infer.js';
import { faultText, importFrom } from './modules.js';
import { complain, Mistake } from './terminal.js';

export interface TerminalKit extends CheckedKit {
  /** The kit as it was given, for `load`, which holds a save to the options of a ready-made ruleset. */
  readonly source: GameKit;
  /** The user's module, if it came from one. */
  readonly file: string | undefined;
  /** Whether a number after `--players` is a name, and not a count. */
  readonly numberIsName?: true;
  /** The command's own flags, which the game's options must leave to it. */
  readonly takenFlags?: readonly (string | undefined)[];
  /** Strategies that are named before the kit's levels are, and their names for a list. */
  readonly strategies?: {
    readonly names: readonly string[];
    readonly find: (name: string, rules: Ruleset, seats: number) => Strategy | undefined;
  };
}

export function terminalKitOf(game: Playable, file?: string): TerminalKit {
  const given = asKit(game);
  const { id } = makerOf(given)({});
  if (typeof id !== 'string') throw mustBe('"id" of a ruleset', 'a text', id);
  const kit = kitOf(game);
  // Our own factories have their options from our kits, but a function that wraps one has none.
  const isUndeclared =
    typeof given.rules === 'function' &&
    !given.options &&
    (!isOurs(kit.usual) || Object.keys(kit.options).length === 0);
  return { ...(isUndeclared ? withInferredOptions(kit) : kit), source: given, file };
}

export async function loadGame(file: string): Promise<TerminalKit> {
  const game = await importFrom(file);
  const wanted = `${file} must export a kit, a factory or a ruleset as its default`;
  if (game === undefined) throw new Mistake(`${wanted}, and has no default export.`);
  try {
    return terminalKitOf(game as Playable, file);
  } catch (error) {
    throw new Mistake(`${wanted}. ${faultText(error, file)}`);
  }
}

/** The game in English. A fault in its kit's words is reported once, and stops nothing. */
export function sceneFor(kit: TerminalKit, rules: Ruleset, names: readonly string[] = []): Scene {
  const { file } = kit;
  const translator = translatorOf({}, kit.languages);
  const reported = new Set<string>();
  function onFault(error: unknown): void {
    const text = `A fault in ${file ?? kit.name}: ${faultText(error, file)}`;
    if (!reported.has(text)) complain(text);
    reported.add(text);
  }
  const players = showNames(names, () => translator.say('someone'));
  return sceneOf({ kit, rules, translator, players, onFault });
}
