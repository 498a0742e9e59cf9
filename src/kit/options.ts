// A kit's options, from what players chose to the rules, and back into words.

import { oneOf, whole } from '../core/check.js';
import { isList, isRecord, sameJson } from '../core/json.js';
import type { Ruleset } from '../core/ruleset.js';
import { unlessItFails } from './call-hooks.js';
import type { CheckedKit } from './checked-kit.js';
import { spaced } from './json-in-words.js';
import { kebab, readNumber } from './typed-text.js';
import type { KitContext, KitOption } from './types.js';

/** Values by the keys of a kit's `options`. */
export type Chosen = Readonly<Record<string, unknown>>;

/** The value of one option in a ruleset's `options`. */
export function optionIn(options: unknown, key: string): unknown {
  return key.split('.').reduce((part, name) => (isRecord(part) ? part[name] : undefined), options);
}

/** An option's flag and chat word: `scoring.threeOnes` is `three-ones`. */
export function optionWord(key: string): string {
  return kebab(key.slice(key.indexOf('.') + 1));
}

function checkValue(key: string, option: KitOption, value: unknown): void {
  if (value === undefined || option.type === 'file') return;
  const { min = -1e9, max = 1e9, choices = [] } = option;
  if (option.type === 'choice') oneOf(optionWord(key), value, choices);
  else for (const item of isList(value) ? value : [value]) whole(optionWord(key), item, min, max);
}

/** The rules for these choices, if they keep within what the kit declares. */
export function rulesFor(kit: CheckedKit, chosen: Chosen): Ruleset {
  const options: Record<string, unknown> = {};
  for (const [key, option] of Object.entries(kit.options)) {
    const value = chosen[key];
    if (value === undefined) continue;
    checkValue(key, option, value);
    const [outer, inner] = key.split('.') as [string, string?];
    options[outer] = inner ? { ...(options[outer] as object), [inner]: value } : value;
  }
  const rules = kit.rules(options);
  // One option can move the default of another out of bounds, as Piglet does the target.
  for (const [key, option] of Object.entries(kit.options))
    checkValue(key, option, optionIn(rules.options, key) ?? undefined);
  kit.check?.(rules);
  return rules;
}

type OptionWords = Pick<KitContext, 'rules' | 'say' | 'word'>;

/** By its phrase for a title, or else by its label in a form, or else by its word. */
function optionInTitle({ say, word }: OptionWords, option: string, given: unknown): string {
  const phrase = (key: string, facts?: object): string | undefined =>
    unlessItFails(() => say(key, facts));
  const label = phrase(`option.${option}`)?.concat(':') ?? spaced(word(option));
  if (typeof given === 'string' || typeof given === 'boolean') {
    const choice = typeof given === 'string' ? spaced(word(given)) : say(given ? 'yes' : 'no');
    const key = `${option}.${String(given)}`;
    return phrase(`title.${key}`) ?? `${label} ${phrase(`option.${key}`) ?? choice}`;
  }
  const value = [given].flat().join('/');
  return phrase(`title.${option}`, { value, count: given }) ?? `${label} ${value}`;
}

/** "Pig (equal turns, 30 to open) to 100". Options that are as in `usual` go unsaid. */
export function titleFrom(
  name: string,
  declared: CheckedKit['options'],
  usual: Ruleset,
  context: OptionWords,
  target: number | undefined,
): string {
  const unusual = Object.entries(declared).flatMap(([key, { type }]) => {
    const value = optionIn(context.rules.options, key);
    const isUsual = value === undefined || sameJson(optionIn(usual.options, key), value);
    const isUnsaid = isUsual || type === 'file' || (key === 'target' && target);
    return isUnsaid ? [] : optionInTitle(context, optionWord(key), value);
  });
  const game = unusual.length > 0 ? `${name} (${unusual.join(', ')})` : name;
  return target ? context.say('scored.title', { game, target }) : game;
}

/** A comma parts two numbers, as in `0,4`, unless spaces do that or a zero follows it, as in `1,000`. */
function readNumbers(text: string): unknown[] {
  const parts = text.trim().split(/\s*,\s+|\s+,?/);
  return parts.flatMap((part) => {
    const number = readNumber(part);
    const isOne = typeof number === 'number' && (parts.length > 1 || /,0\d/.test(part));
    return isOne ? number : part.split(',').map(readNumber);
  });
}

/** What was typed for an option, as its value. What cannot be read is left for `rulesFor` to refuse. */
export function readOptionText({ type, choices = [] }: KitOption, text: string): unknown {
  if (type === 'number') return readNumber(text);
  if (type === 'numbers') return readNumbers(text);
  return choices.find((choice) => String(choice) === text) ?? text;
}
