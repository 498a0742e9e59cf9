// The words that people put round dice, in the chat's language.

import type { Translator } from '../../kit/languages/translator.js';
import { fold, wordsOf } from '../../kit/typed-text.js';

/** A language lists its words for each of these under `dice-` and the English. */
const RULE_WORDS = [
  ...['advantage', 'disadvantage', 'highest', 'lowest', 'drop', 'reroll', 'explode'],
  ...['plus', 'minus', 'times', 'half', 'double', 'round', 'down'],
];

/** `(Vorteil)` as `(advantage)`, so that a label is held to the same rule in every language. */
export function ruleInEnglish({ means }: Translator, text: string): string {
  return text.replace(/[\p{L}\p{M}]+/gu, (word) => {
    const folded = fold(word);
    return RULE_WORDS.find((english) => means(folded, `dice-${english}`)) ?? word;
  });
}

/** Without "please" at either end, or a last full stop or question mark. A last `!` explodes dice. */
export function tidy({ means }: Translator, text: string): string {
  // Each word keeps the space after it. A language writes "thank you" as `thank-you`.
  const words = text.split(/(?<=\s)(?=\S)/);
  const isPolite = (some: readonly string[]): boolean =>
    means(some.map((word) => wordsOf(word).join()).join('-'), 'please');
  for (;;) {
    const last = [2, 1].find((count) => isPolite(words.slice(-count)));
    const first = [2, 1].find((count) => isPolite(words.slice(0, count)));
    if (last) words.splice(-last);
    else if (first) words.splice(0, first);
    else return words.join('').replace(/(?:,?\s+|[.?])$/, '');
  }
}

/**
 * The dice and their label, without "secret" or "in secret". That is the first or last thing before
 * any `#`, or stands alone in brackets. Elsewhere, or after "the", it is part of a label.
 */
export function readThrow(
  translator: Translator,
  typed: string,
): { text: string; isSecret: boolean } {
  const text = tidy(translator, typed);
  const [dice = ''] = text.split(/(?<!\d)#/, 1);
  // Each word keeps the punctuation and emoji after it, so the `!` of `secret!` explodes nothing.
  const words = tidy(translator, dice).split(/(?<=[\s,])(?![\s,!\p{Extended_Pictographic}])/u);

  function isMark(from: number, to: number): boolean {
    const phrase = words.slice(from, to).join('');
    const [, bracketed] = /^[([](.+)[)\]][^\p{L}\p{N}]*$/u.exec(phrase) ?? [];
    const said = wordsOf(bracketed ?? phrase);
    if (said.length !== to - from || !translator.means(said.join('-'), 'secret')) return false;
    if (bracketed !== undefined || from === 0) return true;
    return to === words.length && !translator.means(fold(words[from - 1]!.trim()), 'article');
  }

  for (const from of words.keys()) {
    const count = [2, 1].find((each) => isMark(from, from + each));
    if (!count) continue;
    words.splice(from, count);
    const rest = `${tidy(translator, words.join(''))} ${text.slice(dice.length)}`;
    return { text: rest.trim(), isSecret: true };
  }
  return { text, isSecret: false };
}
