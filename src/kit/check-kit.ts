// The one door from a user's kit, factory or ruleset to what the front ends work with.

import { checkOptions, mustBe, oneOf, quote } from '../core/check.js';
import { GameError } from '../core/error.js';
import { isList, isRecord } from '../core/json.js';
import { isOurs } from '../core/provenance.js';
import type { Ruleset } from '../core/ruleset.js';
import { checkRules } from '../core/step.js';
import { ownModel } from '../lab/model/model.js';
import { checkStrategy, randomPlay, type Strategy } from '../lab/strategies/strategy.js';
import { treeSearch } from '../lab/strategies/tree-search.js';
import type { CheckedKit } from './checked-kit.js';
import { checkLanguage, WORD } from './languages/language.js';
import { optionIn } from './options.js';
import { goalOptions } from './scored/goal-options.js';
import { turnKit } from './scored/turn-kit.js';
import type { GameKit, KitOption, Playable } from './types.js';

const HOOKS = [
  ...['title', 'explain', 'tell', 'tellRun', 'board', 'prompt', 'score', 'status'],
  ...['label', 'detail', 'whyNot', 'read', 'hint', 'idle', 'ranks', 'check'],
  ...['diceOnTable', 'diceUsed', 'sheet'],
] as const;
const FIELDS = ['rules', 'name', 'options', 'languages', 'opponents', 'model', ...HOOKS];
const MOST_LEVELS = 8;

/** A class's methods would be lost in a spread, and its other fields are its own business. */
function fromInstance(kit: Readonly<Record<string, unknown>>): unknown {
  const own = (field: string, value = kit[field]): unknown =>
    typeof value === 'function' && !Object.hasOwn(kit, field) ? value.bind(kit) : value;
  return Object.fromEntries(
    FIELDS.filter((field) => field in kit).map((field) => [field, own(field)]),
  );
}

/** A factory or a ruleset, as the kit that has nothing else. */
export function asKit(game: Playable): GameKit {
  if (isRecord(game) && 'rules' in game && !('apply' in game)) {
    const isPlain = Object.getPrototypeOf(Object.getPrototypeOf(game) ?? Object.prototype) === null;
    return (isPlain ? game : fromInstance(game)) as GameKit;
  }
  if (isRecord(game) || typeof game === 'function') return { rules: game as Ruleset };
  throw mustBe('A game', 'a kit, a factory such as pig, or a ruleset', game);
}

export function makerOf({ rules }: GameKit): CheckedKit['rules'] {
  return (options) => {
    const made = typeof rules === 'function' ? rules(options as never) : rules;
    checkRules(made);
    return made;
  };
}

function checkOpponents(opponents: unknown): CheckedKit['opponents'] {
  if (!isRecord(opponents) || Object.keys(opponents).length > MOST_LEVELS)
    throw mustBe('opponents', `an object of at most ${MOST_LEVELS} strategies`, opponents);
  return Object.fromEntries(
    Object.entries(opponents).map(([level, strategy]) => {
      if (!WORD.test(level) || !/^\p{L}/u.test(level))
        throw mustBe("A level's name", 'one word of at most 32 letters', level);
      checkStrategy(`The opponent ${level}`, strategy);
      return [level.toLowerCase(), strategy as Strategy];
    }),
  );
}

function checkOption(key: string, option: KitOption, usual: Ruleset): void {
  const name = `The option ${quote(key)}`;
  if (!isRecord(option) || !/^[a-z][a-z\d]*(\.[a-z][a-z\d]*)?$/i.test(key))
    throw mustBe(name, "one word, with a value such as { type: 'number' }", option);
  checkOptions(option, ['type', 'help', 'min', 'max', 'choices', 'question']);
  oneOf(`${name}'s type`, option.type, ['number', 'numbers', 'choice', 'file']);
  if (option.type === 'choice' && !(isList(option.choices) && option.choices.length > 0))
    throw mustBe(`${name}'s choices`, 'a list', option.choices);
  // It would be lost from a table or a save.
  if (option.type !== 'file' && !usual.omitsDefaults && optionIn(usual.options, key) === undefined)
    throw new GameError(
      'invalid-options',
      `${name} is missing from the ruleset's own options. If it is left out only at its default, set the ruleset's omitsDefaults.`,
    );
  for (const bound of [option.min, option.max]) {
    if (bound !== undefined && !Number.isSafeInteger(bound))
      throw mustBe(`${name}'s min and max`, 'whole numbers', bound);
  }
}

/** An id may be any text, and a command must be one word. */
function nameFrom(id: string): string {
  const words = id.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['game'];
  return Array.from(words.join('-')).slice(0, 32).join('');
}

/** Tree search cannot imagine a game with secrets unless the rules can guess them. */
function defaultLevels(rules: Ruleset): CheckedKit['opponents'] {
  if (rules.sight && !rules.guess) return { easy: randomPlay };
  return { easy: randomPlay, normal: treeSearch({ rollouts: 50 }), hard: treeSearch() };
}

export function checkKit(given: GameKit): CheckedKit {
  checkOptions(given, FIELDS);
  for (const [hook, value] of Object.entries(given)) {
    if (HOOKS.includes(hook as never) && value !== undefined && typeof value !== 'function')
      throw mustBe(`A kit's ${hook}`, 'a function', value);
  }
  const rules = makerOf(given);
  const usual = rules({});
  // Our own games of turns have whole kits.
  const isOfTurns = !isOurs(usual) && ownModel(usual)?.turns !== undefined;
  const ofTurns: Partial<GameKit> = isOfTurns ? turnKit() : {};
  // The planner would take a sight for the whole state.
  const unplanned = usual.sight && { opponents: undefined, idle: undefined };
  const kit = { ...ofTurns, ...unplanned, ...given };
  const {
    name = nameFrom(usual.id),
    options = {},
    languages = [],
    opponents: levels = defaultLevels(usual),
  } = kit;
  if (typeof name !== 'string' || !WORD.test(name))
    throw mustBe("A game's name", 'one word of at most 32 letters', name);
  if (!isRecord(options)) throw mustBe("A kit's options", 'an object', options);
  for (const [key, option] of Object.entries(options)) checkOption(key, option, usual);
  if (!isList(languages)) throw mustBe("A kit's languages", 'a list', languages);
  const opponents = checkOpponents(levels);
  const adviser = Object.values(opponents).at(-1) ?? Object.values(defaultLevels(usual)).at(-1)!;

  const idle = kit.idle?.bind(kit) ?? randomPlay;

  return {
    ...kit,
    name,
    rules,
    usual,
    options: isOfTurns && !given.options ? goalOptions(rules, usual) : options,
    languages: [...new Set([...languages.map(checkLanguage), ...(ofTurns.languages ?? [])])],
    opponents,
    hint: kit.hint?.bind(kit) ?? ((state, context) => ({ action: adviser(state, context) })),
    idle,
    standIn: opponents[usualLevel({ opponents }) ?? ''] ?? idle,
  };
}

/** The level that plays when none is named. */
export function usualLevel({ opponents }: Pick<CheckedKit, 'opponents'>): string | undefined {
  return Object.hasOwn(opponents, 'normal') ? 'normal' : Object.keys(opponents)[0];
}
