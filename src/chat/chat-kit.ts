// The games that a chat offers, and the rules of the one in a table.

import { kitOf } from '../built-in/find-kit.js';
import { mustBe, quote } from '../core/check.js';
import { GameError } from '../core/error.js';
import { isList, sameJson } from '../core/json.js';
import type { Ruleset } from '../core/ruleset.js';
import type { CheckedKit } from '../kit/checked-kit.js';
import type { Language } from '../kit/languages/language.js';
import { translatorOf, type Translator } from '../kit/languages/translator.js';
import { fold } from '../kit/typed-text.js';
import type { Playable } from '../kit/types.js';
import { remember } from '../lab/strategies/remember.js';
import type { Packed, StoredRules } from './table/channel.js';
import { pack, unpack } from './table/table.js';

/** A kit, with what one chat adds to it. */
export interface ChatKit extends CheckedKit {
  /** The chat's language, with this game's own phrases. */
  readonly translator: Translator;
  /** The same rules for the same options, since strategies keep their plans by the rules. */
  readonly rulesWith: (options: Packed) => { readonly rules: Ruleset; readonly setup: StoredRules };
}

const MOST_GAMES = 50;
const RULES_KEPT = 50;

export function chatKitsOf(games: unknown, language: Language, quiet: boolean): ChatKit[] {
  if (!isList(games) || games.length === 0 || games.length > MOST_GAMES)
    throw mustBe('games', `a list of 1 to ${MOST_GAMES} kits, factories or rulesets`, games);
  return games.map((game) => {
    const kit = kitOf(game as Playable);
    // Options too large for a table are the host's to mend, so say so now.
    setupOf(kit, kit.usual);
    return {
      ...kit,
      translator: translatorOf(language, kit.languages, quiet),
      rulesWith: remember(RULES_KEPT, (options: Packed) => {
        const rules = kit.rules(unpack(options) ?? {});
        return { rules, setup: setupOf(kit, rules) };
      }),
    };
  });
}

export function setupOf({ name }: CheckedKit, { id, version = 1, options }: Ruleset): StoredRules {
  return { name, id, version, options: pack('options', options) };
}

/** The game and the rules that a table was written with. It throws if the host no longer has them. */
export function findRules(
  kits: readonly ChatKit[],
  setup: StoredRules,
): { kit: ChatKit; rules: Ruleset } {
  const kit = kits.find((kit) => kit.name === setup.name);
  const { rules, setup: found } = kit?.rulesWith(setup.options) ?? {};
  const isSame =
    found?.id === setup.id &&
    found.version === setup.version &&
    (found.options === setup.options || sameJson(unpack(found.options), unpack(setup.options)));
  if (isSame) return { kit: kit!, rules: rules! };
  throw new GameError(
    'invalid-save',
    `A table holds a game of ${quote(setup.name)} (version ${setup.version}), which this chat ${kit ? 'now plays by other rules' : 'does not offer'}.`,
  );
}

/** The game that a folded word names, in the chat's language or in English. */
export function kitCalled(kits: readonly ChatKit[], word: string): ChatKit | undefined {
  return kits.find(({ name, translator }) => translator.means(word, name));
}

/** `isCommand` knows the words that the chat keeps for itself. */
export function checkNames(kits: readonly ChatKit[], isCommand: (word: string) => boolean): void {
  for (const kit of kits) {
    const { name, translator } = kit;
    for (const word of [name, translator.word(name)].map(fold)) {
      const isShared = kits.some(
        (other) => other !== kit && other.translator.means(word, other.name),
      );
      if (!isShared && !isCommand(word)) continue;
      throw new GameError(
        'invalid-options',
        `A game cannot be called ${quote(word)}, since ${isShared ? 'another game' : 'a command'} is. Rename it: { rules, name }.`,
      );
    }
  }
}
