// A language at work: its phrases filled in, and its words understood.

import { quote } from '../core/check.js';
import { GameError } from '../core/error.js';
import { isList } from '../core/json.js';
import { isSameTongue, type Language, type Phrase } from './language.js';
import { ENGLISH } from './languages/english.js';
import { fold } from './typed.js';

/** Told of a fault in a user's phrase, kit or strategy that has been worked round. */
export type OnFault = (error: unknown) => void;

type Facts = Readonly<Record<string, unknown>>;

export interface Speech {
  /** A phrase that fails gives way to the next language's. If they all do, this throws. */
  readonly say: (key: string, facts?: object, onFault?: OnFault) => string;
  readonly has: (key: string) => boolean;
  /** How this language writes an English command word. */
  readonly word: (english: string) => string;
  /** Whether a folded word is one way to type the English one. */
  readonly means: (typed: string, english: string) => boolean;
  /** The English for a folded word, or the word itself. */
  readonly toEnglish: (typed: string) => string;
  readonly or: (items: readonly string[]) => string;
  readonly percent: (chance: number) => string;
}

function lister(locale: string, type: Intl.ListFormatType): (items: readonly string[]) => string {
  // For a locale that it does not know, Intl would use the English "and".
  if (Intl.ListFormat.supportedLocalesOf(locale).length === 0) return (items) => items.join(', ');
  const format = new Intl.ListFormat(locale, { type });
  return (items) => (items.length === 1 ? items[0]! : format.format(items));
}

/** Intl's formats are slow to make, and every game of a chat has the same locale. */
const formats = new Map<string, ReturnType<typeof makeFormats>>();

function makeFormats(locale: string): {
  number: (value: number) => string;
  percent: Speech['percent'];
  and: Speech['or'];
  or: Speech['or'];
  plurals: Intl.PluralRules;
} {
  const numbers = new Intl.NumberFormat([locale, 'en'], { maximumFractionDigits: 2 });
  const percents = new Intl.NumberFormat([locale, 'en'], {
    style: 'percent',
    minimumFractionDigits: 1,
  });
  const small: string[] = [];
  return {
    number: (value) =>
      value >= 0 && value < 1000 && Number.isInteger(value)
        ? (small[value] ??= numbers.format(value + 0))
        : numbers.format(value),
    percent: (chance) => percents.format(chance),
    and: lister(locale, 'conjunction'),
    or: lister(locale, 'disjunction'),
    plurals: new Intl.PluralRules([locale, 'en']),
  };
}

function formatsOf({ locale = ENGLISH.locale }: Language): ReturnType<typeof makeFormats> {
  if (!formats.has(locale)) formats.set(locale, makeFormats(locale));
  return formats.get(locale)!;
}

/** For each folded word, the English words that it can mean, the likeliest first. */
function vocabularyOf(layers: readonly Language[]): Map<string, string[]> {
  const entries = layers.flatMap(({ commands = {} }) => Object.entries(commands));
  // English words lead, so that they work in every language.
  const meanings = new Map(entries.map(([english]) => [fold(english), [english]]));
  for (const [english, words] of entries)
    for (const word of words.map(fold))
      meanings.set(word, [...(meanings.get(word) ?? []), english]);
  return meanings;
}

/** `own` are a game's languages. They come after the reader's, and before the English of the chat. */
export function speechOf(language: Language, own: readonly Language[] = [], quiet = false): Speech {
  const layers = [
    ...new Set([
      language,
      ...own.filter((other) => isSameTongue(language, other)),
      ...own.filter((other) => isSameTongue(ENGLISH, other)),
      ...own.slice(0, 1),
      ENGLISH,
    ]),
  ];
  const { number, percent, and, or } = formatsOf(language);
  const meanings = vocabularyOf(layers);
  const shown = new Map(
    layers.toReversed().flatMap(({ commands = {} }) => Object.entries(commands)),
  );
  const phrases = new Map<string, { phrase: Phrase; layer: Language }[]>();
  for (const layer of layers) {
    for (const [key, full] of Object.entries(layer.phrases ?? {})) {
      const phrase = (quiet ? layer.phrases![`${key}.quiet`] : undefined) ?? full;
      phrases.set(key, [...(phrases.get(key) ?? []), { phrase, layer }]);
    }
  }

  function write(key: string, name: string, fact: unknown): string {
    if (typeof fact === 'string') return fact;
    if (Number.isFinite(fact)) return number(fact as number);
    if (isList(fact)) return and(fact.map((item) => write(key, name, item)));
    throw new GameError('invalid-options', `The phrase ${quote(key)} has no fact ${quote(name)}.`);
  }

  function fill(key: string, phrase: Phrase, layer: Language, facts: Facts): string {
    if (typeof phrase === 'function') return write(key, 'to return', phrase(facts));
    const text =
      typeof phrase === 'string'
        ? phrase
        : (phrase[formatsOf(layer).plurals.select(facts.count as number)] ?? phrase.other);
    return text.replace(/\{(\w+)\}/g, (_, name: string) => write(key, name, facts[name]));
  }

  return {
    say(key, facts = {}, onFault) {
      const found = phrases.get(key);
      if (!found) throw new GameError('invalid-options', `There is no phrase ${quote(key)}.`);
      for (let i = 0; ; i++) {
        try {
          return fill(key, found[i]!.phrase, found[i]!.layer, facts as Facts);
        } catch (error) {
          if (i === found.length - 1) throw error;
          onFault?.(error);
        }
      }
    },
    has: (key) => phrases.has(key),
    word: (english) => shown.get(english)?.[0] ?? english,
    means: (typed, english) => meanings.get(typed)?.includes(english) || typed === fold(english),
    toEnglish: (typed) => meanings.get(typed)?.[0] ?? typed,
    or,
    percent,
  };
}
