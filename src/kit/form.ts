// A kit's options as the fields of a form, and a form's values as rules.

import { checkOptions } from '../core/check.js';
import { GameError } from '../core/error.js';
import { isList, isRecord } from '../core/json.js';
import type { Ruleset } from '../core/ruleset.js';
import type { CheckedKit } from './checked-kit.js';
import { capitalise, spaced } from './json-in-words.js';
import type { Translator } from './languages/translator.js';
import { optionIn, optionWord, readOptionText, rulesFor } from './options.js';
import { readNumber } from './typed-text.js';

/**
 * One of a game's options, ready for a form.
 *
 * @category Presenting
 */
export interface FormOption {
  /** What {@link Presenter.rules} knows it by. */
  readonly key: string;
  /** In the reader's language. */
  readonly label: string;
  /** A whole `number`, a list of whole `numbers`, or a `choice`. */
  readonly type: 'number' | 'numbers' | 'choice';
  /** The least that a number may be, if there is a least. */
  readonly min?: number;
  /** The most that a number may be, if there is a most. */
  readonly max?: number;
  /** What a choice may be. It is empty for the other types. */
  readonly choices: readonly { readonly value: string | boolean; readonly label: string }[];
  /** Its value when nothing is chosen. */
  readonly default: number | readonly number[] | string | boolean;
}

/** An option's phrase if the language has one, and otherwise its word. */
export function optionLabel(
  { has, say, word }: Translator,
  option: string,
  choice?: string | boolean,
): string {
  const phrase = choice === undefined ? `option.${option}` : `option.${option}.${String(choice)}`;
  if (has(phrase)) return say(phrase);
  return capitalise(
    typeof choice === 'boolean' ? say(choice ? 'yes' : 'no') : spaced(word(choice ?? option)),
  );
}

/** A file has no field. An option that the rules leave out is at its first choice, or its least. */
export function formOf(kit: CheckedKit, translator: Translator, rules: Ruleset): FormOption[] {
  return Object.entries(kit.options).flatMap(([key, { type, min, max, choices = [] }]) => {
    if (type === 'file') return [];
    const word = optionWord(key);
    const omitted = { number: min ?? 0, numbers: [], choice: choices[0]! }[type];
    return {
      key,
      label: optionLabel(translator, word),
      type,
      ...(min !== undefined && { min }),
      ...(max !== undefined && { max }),
      choices: choices.map((value) => ({ value, label: optionLabel(translator, word, value) })),
      default: (optionIn(rules.options, key) ?? omitted) as FormOption['default'],
    };
  });
}

/** A form gives its values as texts, and an empty one is the default. */
export function rulesOfForm(kit: CheckedKit, values: Readonly<Record<string, unknown>>): Ruleset {
  const keys = Object.keys(kit.options);
  if (keys.length === 0 && isRecord(values) && Object.keys(values).length > 0)
    throw new GameError('invalid-options', 'This game offers no options until a kit lists them.');
  checkOptions(values, keys);
  const read = ([key, value]: [string, unknown]): [string, unknown] => {
    // A list may have a field for each number.
    if (isList(value))
      return [
        key,
        value.map((item) => (typeof item === 'string' ? readNumber(item.trim() || '0') : item)),
      ];
    if (typeof value !== 'string') return [key, value];
    return [key, value.trim() ? readOptionText(kit.options[key]!, value) : undefined];
  };
  return rulesFor(kit, Object.fromEntries(Object.entries(values).map(read)));
}
