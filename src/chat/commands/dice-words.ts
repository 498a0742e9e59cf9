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

/** The dice and their label, without "secret" or "in secret", which may stand anywhere before a label's `#`. */
export function readThrow(
  translator: Translator,
  typed: string,
): { text: string; isSecret: boolean } {
  const isMark = (word: string): boolean => translator.means(fold(word), 'secret');
  const text = tidy(translator, typed);
  const [dice = ''] = text.split(/(?<!\d)#/, 1);
  const bare = dice
    .replace(/(?<!\S)(\p{L}+) (\p{L}+)/gu, (pair) => (isMark(pair.replace(' ', '-')) ? '' : pair))
    .replace(/[\p{L}\p{M}]+/gu, (word) => (isMark(word) ? '' : word));
  if (bare === dice) return { text, isSecret: false };
  const rest = bare.replace(/\(\)|\[]/, '') + text.slice(dice.length);
  return { text: tidy(translator, rest).trim(), isSecret: true };
}
