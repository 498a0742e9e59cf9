// A language at work: its phrases filled in, and its words understood.

import { mustBe, quote } from '../../core/check.js';
import { GameError } from '../../core/error.js';
import { isList, sameJson } from '../../core/json.js';
import { remember } from '../../lab/strategies/remember.js';
import { fold } from '../typed-text.js';
import { ENGLISH } from './english.js';
import { isSameTongue, type Language, type Phrase, type StockLanguage } from './language.js';
import { localeOf, type Locale } from './locale.js';

/** Told of a fault in a user's phrase, kit or strategy that has been worked round. */
export type OnFault = (error: unknown) => void;

type PhraseFacts = Readonly<Record<string, unknown>>;

export interface Translator {
  /** A phrase that fails gives way to the next language's. If they all do, this throws. */
  readonly say: (key: string, facts?: object, onFault?: OnFault) => string;
  readonly has: (key: string) => boolean;
  /** The language's tag. */
  readonly locale: string;
  /** How this language writes an English command word. */
  readonly word: (english: string) => string;
  /** Whether a folded word is one way to type the English one. */
  readonly means: (typed: string, english: string) => boolean;
  /** The English for a folded word, or the word itself. */
  readonly toEnglish: (typed: string) => string;
  /** Every folded word that means the English one. */
  readonly wordsFor: (english: string) => string[];
  readonly or: (items: readonly string[]) => string;
  readonly percent: (chance: number) => string;
}

/** A template's texts, with the name of a fact between each two. */
const partsOf = /* @__PURE__ */ remember(2000, (template: string) => template.split(/\{(\w+)\}/));

/** The last number that a phrase names, which is the one that a noun most often follows. */
function lastNumberIn(phrase: Phrase, facts: PhraseFacts): unknown {
  if (typeof phrase === 'function') return undefined;
  return partsOf(typeof phrase === 'string' ? phrase : phrase.other)
    .map((name, i) => i % 2 === 1 && facts[name])
    .findLast((fact) => typeof fact === 'number');
}

const localeFor = ({ locale = ENGLISH.locale }: Language): Locale => localeOf(locale);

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

/** What a language says that none of the others does. */
function changesIn(language: Language, others: readonly Language[]): Language {
  const changed = <Part extends 'commands' | 'phrases'>(part: Part): NonNullable<Language[Part]> =>
    Object.fromEntries(
      Object.entries(language[part] ?? {}).filter(
        ([key, value]) => !others.some((other) => sameJson(other[part]?.[key], value)),
      ),
    ) as NonNullable<Language[Part]>;
  const phrases = changed('phrases');
  // A phrase and its quiet form go together, whichever of them was changed.
  const both = Object.entries(language.phrases ?? {}).filter(([key]) =>
    [key, `${key}.quiet`, key.replace(/\.quiet$/, '')].some((name) => name in phrases),
  );
  return { ...language, commands: changed('commands'), phrases: Object.fromEntries(both) };
}

/** The user's own changes lead, then the kit, and then the stock language. English fills the gaps. */
function layersOf(
  language: Language & Partial<StockLanguage>,
  own: readonly Language[],
): Language[] {
  const ofKit = own.filter((other) => isSameTongue(language, other));
  const stock = [
    language.stock ?? {},
    ...ofKit,
    ...(isSameTongue(ENGLISH, language) ? [ENGLISH] : []),
  ];
  const inEnglish = own.filter((other) => isSameTongue(ENGLISH, other));
  const changes = changesIn(language, stock);
  return [...new Set([changes, ...ofKit, language, ...inEnglish, ...own.slice(0, 1), ENGLISH])];
}

/** `own` are a game's languages. */
export function translatorOf(
  language: Language,
  own: readonly Language[] = [],
  quiet = false,
): Translator {
  const layers = layersOf(language, own);
  const { number, percent, and, or } = localeFor(language);
  const meanings = vocabularyOf(layers);
  const shown = new Map(
    layers.toReversed().flatMap(({ commands = {} }) => Object.entries(commands)),
  );
  const phrases = new Map<string, { phrase: Phrase; layer: Language }[]>();
  const originals = new Map<string, Phrase>();
  for (const layer of layers) {
    for (const [key, full] of Object.entries(layer.phrases ?? {})) {
      originals.set(key, full);
      const phrase = (quiet ? layer.phrases![`${key}.quiet`] : undefined) ?? full;
      const earlier = phrases.get(key) ?? [];
      if (earlier.every((each) => each.phrase !== phrase))
        phrases.set(key, [...earlier, { phrase, layer }]);
    }
  }

  function write(key: string, name: string, fact: unknown): string {
    if (typeof fact === 'string') return fact;
    if (Number.isFinite(fact)) return number(fact as number);
    if (isList(fact)) return and(fact.map((item) => write(key, name, item)));
    throw new GameError('invalid-options', `The phrase ${quote(key)} has no fact ${quote(name)}.`);
  }

  /** Any phrase may have plural forms in some language, though it has none in English. */
  function withCount(key: string, facts: PhraseFacts): PhraseFacts {
    const count = facts.count ?? lastNumberIn(originals.get(key)!, facts);
    return count === facts.count ? facts : { ...facts, count };
  }

  function fill(key: string, phrase: Phrase, layer: Language, given: PhraseFacts): string {
    const isPlain = typeof phrase === 'string' && !phrase.includes('{count}');
    const facts = isPlain ? given : withCount(key, given);
    if (typeof phrase === 'function') {
      const said: unknown = phrase(facts);
      if (typeof said === 'string') return said;
      throw mustBe(`What the phrase ${quote(key)} returns`, 'a text', said);
    }
    const text =
      typeof phrase === 'string'
        ? phrase
        : (phrase[localeFor(layer).plural(facts.count as number)] ?? phrase.other);
    const parts = partsOf(text);
    let filled = parts[0]!;
    for (let i = 1; i < parts.length; i += 2)
      filled += write(key, parts[i]!, facts[parts[i]!]) + parts[i + 1]!;
    return filled;
  }

  return {
    say(key, facts = {}, onFault) {
      const found = phrases.get(key);
      if (!found) throw new GameError('invalid-options', `There is no phrase ${quote(key)}.`);
      for (let i = 0; ; i++) {
        try {
          return fill(key, found[i]!.phrase, found[i]!.layer, facts as PhraseFacts);
        } catch (error) {
          if (i === found.length - 1) throw error;
          onFault?.(error);
        }
      }
    },
    has: (key) => phrases.has(key),
    locale: language.locale ?? ENGLISH.locale,
    word: (english) => shown.get(english)?.[0] ?? english,
    means: (typed, english) => meanings.get(typed)?.includes(english) || typed === fold(english),
    toEnglish: (typed) => meanings.get(typed)?.[0] ?? typed,
    wordsFor: remember(2000, (english: string) =>
      [...meanings.keys()].filter((word) => meanings.get(word)![0] === english),
    ),
    or,
    percent,
  };
}
