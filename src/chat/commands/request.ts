// The words after a game's name: its options and the computer, in any order and loosely put.

import { isGameError } from '../../core/error.js';
import type { Ruleset } from '../../core/ruleset.js';
import { usualLevel } from '../../kit/check-kit.js';
import { optionWord, rulesFor } from '../../kit/options.js';
import { wordOptions } from '../../kit/refusals.js';
import { wordsOf } from '../../kit/typed-text.js';
import type { KitOption } from '../../kit/types.js';
import type { ChatKit } from '../chat-kit.js';
import { quoted, Refusal, say, spell, type Draft } from '../replies/draft.js';

type Option = KitOption & { readonly key: string; readonly word: string };

function optionsOf(kit: ChatKit): Option[] {
  return Object.entries(kit.options)
    .filter(([, { type }]) => type !== 'file')
    .map(([key, option]) => ({ ...option, key, word: optionWord(key) }));
}

export function levelsOf(kit: ChatKit): string[] {
  return kit.usual.seats.max > 1 ? Object.keys(kit.opponents) : [];
}

export function usageOf(draft: Draft, kit: ChatKit): string {
  const { word } = kit.translator;
  const among = (name: string, choices: readonly unknown[]): string =>
    `${word(name)} (${choices.map((choice) => word(String(choice))).join(', ')})`;
  const levels = levelsOf(kit);
  const options = optionsOf(kit).map(({ word: name, choices, min, max }) => {
    if (choices) return among(name, choices);
    const isBounded = min !== undefined && max !== undefined && max <= 1000;
    return isBounded
      ? say(draft, 'usageRange', { option: word(name), min, max })
      : `${word(name)} N`;
  });
  if (levels.length > 0) options.unshift(among('computer', levels));
  const command = spell(draft, kit.name, kit.translator);
  return say(draft, options.length > 0 ? 'usage' : 'usageNothing', {
    command,
    options: options.join(', '),
  });
}

const isNumber = (word: string | undefined): word is string => /^-?\d+$/.test(word ?? '');

/** Takes words from the front of a request, for as long as each is understood. */
class Reader {
  readonly chosen: Record<string, unknown> = {};
  computer = false;
  level: string | undefined;
  /** Whether people were named, as in `vs Bo`. */
  hasGuests = false;
  /** What the last words that only join others were: `against`, or any other `with`. */
  #lead: 'against' | 'with' | undefined;
  readonly #capitalised: readonly string[];
  readonly #words: string[];
  readonly #kit: ChatKit;
  readonly #options: Option[];

  constructor(kit: ChatKit, text: string) {
    this.#kit = kit;
    this.#options = optionsOf(kit);
    // 10,000 and 10.000 are one number, but 0,4 is two.
    const plain = text.replace(/\b[1-9]\d{0,2}(?:[,.]\d{3})+\b/g, (number) =>
      number.replace(/\D/g, ''),
    );
    this.#words = wordsOf(plain.replace(/[=:]|(?<!\S)--/g, ' '));
    this.#capitalised = wordsOf(text.match(/(?<!\S)\p{Lu}\p{Ll}\S*/gu)?.join(' ') ?? '');
  }

  /** Takes a name, which may be typed as two words: `two dice`. */
  #take(english: string): boolean {
    const length = [2, 1].find(
      (count) =>
        count <= this.#words.length &&
        this.#kit.translator.means(this.#words.slice(0, count).join('-'), english),
    );
    return this.#words.splice(0, length ?? 0).length > 0;
  }

  #takeLevel(): boolean {
    if (this.level !== undefined) return false;
    this.level = levelsOf(this.#kit).find((level) => this.#take(level));
    return this.level !== undefined;
  }

  #takeValue({ key, type, choices = [] }: Option): boolean {
    const count =
      type === 'number'
        ? Number(isNumber(this.#words[0]))
        : [...this.#words, ''].findIndex((word) => !isNumber(word));
    if (type === 'choice') this.chosen[key] = choices.find((choice) => this.#take(String(choice)));
    else if (count > 0) {
      const numbers = this.#words.splice(0, count).map(Number);
      this.chosen[key] = type === 'number' ? numbers[0] : numbers;
    }
    return this.chosen[key] !== undefined;
  }

  /** `sides 8`. The words are put back if no value follows. */
  #takeNamed(option: Option): boolean {
    const before = [...this.#words];
    if (this.#take(option.word) && this.#takeValue(option)) return true;
    this.#words.splice(0, Infinity, ...before);
    return false;
  }

  /** `8 sides`, or a number alone, which is for the first option that takes one. */
  #takeNumber(open: readonly Option[]): boolean {
    const [number, name = '', next, nextName = '', last] = this.#words;
    const numeric = (option: Option): boolean => option.type === 'number';
    const called = (word: string): Option | undefined =>
      open.find((each) => numeric(each) && this.#kit.translator.means(word, each.word));
    // The name is the next number's in `100 sides 8`, but not in `3 dice 8 sides`.
    const named =
      isNumber(next) && (!called(nextName) || isNumber(last)) ? undefined : called(name);
    const option = named ?? this.#options.find(numeric);
    if (!isNumber(number) || !option || !open.includes(option)) return false;
    this.chosen[option.key] = Number(number);
    return this.#words.splice(0, named ? 2 : 1).length > 0;
  }

  #takeFiller(): boolean {
    if (this.#take('against')) this.#lead = 'against';
    else if (this.#take('with')) this.#lead ??= 'with';
    else return this.#take('please') || this.#take('game');
    return true;
  }

  /** `vs bo`, `with Bo` or `@bo`. Any other unknown word is more likely a mistyped option. */
  #takeGuest(): boolean {
    const [word = ''] = this.#words;
    const isName =
      word.startsWith('@') ||
      this.#lead === 'against' ||
      (this.#lead === 'with' && this.#capitalised.includes(word));
    if (!isName || isNumber(word) || this.#kit.usual.seats.max === 1) return false;
    this.#words.shift();
    return (this.hasGuests = true);
  }

  /** Reads as far as it can, and gives the first word that it does not understand. */
  read(): string | undefined {
    while (this.#words.length > 0) {
      if (this.#takeSetting()) this.#lead = undefined;
      else if (!this.#takeFiller() && !this.#takeGuest()) break;
    }
    return this.#words[0];
  }

  #takeSetting(): boolean {
    const open = this.#options.filter(({ key }) => this.chosen[key] === undefined);
    if (levelsOf(this.#kit).length > 0 && this.#take('computer')) {
      // Straight after this, a word that is both a level and a choice is the level.
      this.#takeLevel();
      return (this.computer = true);
    }
    return (
      open.some((option) => this.#takeNamed(option)) ||
      open.some((option) => option.type === 'choice' && this.#takeValue(option)) ||
      this.#takeLevel() ||
      this.#takeNumber(open)
    );
  }
}

export function isRequest(kit: ChatKit, text: string): boolean {
  return new Reader(kit, text).read() === undefined;
}

/** The level of some words that ask for the computer, and for nothing else. */
export function readLevel(kit: ChatKit, text: string): string | undefined {
  const reader = new Reader(kit, text);
  const isAll = reader.read() === undefined && !reader.hasGuests;
  const hasOptions = Object.values(reader.chosen).some((value) => value !== undefined);
  return isAll && !hasOptions ? (reader.level ?? usualLevel(kit)) : undefined;
}

export function readRequest(
  draft: Draft,
  kit: ChatKit,
  text: string,
): { rules: Ruleset; level: string | undefined; hasGuests: boolean } {
  const reader = new Reader(kit, text);
  const unread = reader.read();
  if (unread !== undefined) {
    const word = quoted(
      draft,
      text.split(/\s+/).find((typed) => wordsOf(typed)[0] === unread) ?? unread,
    );
    throw new Refusal(`${say(draft, 'cannotUse', { word })}\n${usageOf(draft, kit)}`);
  }
  try {
    const level = reader.level ?? (reader.computer ? usualLevel(kit) : undefined);
    return { rules: rulesFor(kit, reader.chosen), level, hasGuests: reader.hasGuests };
  } catch (error) {
    if (!isGameError(error)) throw error;
    const message = quoted(draft, error.message, 200);
    throw new Refusal(
      wordOptions(kit, kit.translator, error) ?? say(draft, 'error.options', { message }),
    );
  }
}
