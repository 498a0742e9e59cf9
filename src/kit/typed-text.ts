// What people type, in a terminal or a chat.

import { narrow } from '../dice/narrow.js';

const SHORT_FORMS = new Map([
  ['r', 'roll'],
  ['h', 'hold'],
  ['?', 'hint'],
]);

/** A typed word in its usual form: `R`, ` roll ` and `Ｒｏｌｌ` are all `roll`. */
export function readWord(text: string): string {
  const word = narrow(text).trim().toLowerCase();
  return SHORT_FORMS.get(word) ?? word;
}

/** No option has a fraction, so `1,000` and `1.000` are a thousand in any language. */
const IN_THOUSANDS = /^-?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\1\d{3})*$/;

/** A whole number if it is written as one, and otherwise the text, for a check to quote. */
export function readNumber(text: string): number | string {
  const typed = narrow(text).trim();
  const digits = IN_THOUSANDS.test(typed) ? typed.replace(/[^\d-]/g, '') : typed;
  return /^-?\d{1,15}$/.test(digits) ? Number(digits) : text.trim();
}

/** Turkish pairs `I` with `ı` and `İ` with `i`. All four are one here, so English words work there too. */
export function caseless(text: string): string {
  return text
    .toLowerCase()
    .replace(/ı|i\u0307/g, 'i')
    .replaceAll('ς', 'σ');
}

/** A word without its case, width or accents, so that `Fácil` and `facil` compare equal. */
export function fold(word: string): string {
  const lower = word.toLowerCase();
  if (/^[a-z\d-]*$/.test(lower)) return lower;
  return caseless(narrow(lower))
    .normalize('NFD')
    .replace(/[\u0300-\u036f\p{Default_Ignorable_Code_Point}]/gu, '')
    .replaceAll('ß', 'ss')
    .replaceAll('_', '-')
    .normalize();
}

/** Folded words, without the punctuation and emoji that people put round them. */
export function wordsOf(text: string): string[] {
  return text
    .split(/[\s,;]+/)
    .map((word) =>
      fold(word).replace(/^[¡¿]|(?<=[\p{L}\p{N}])[.!?:…。\p{Extended_Pictographic}]+$/gu, ''),
    )
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
}

/** One letter added, dropped, changed or swapped. Not the first, nor in a short word: `poll` is no `roll`. */
export function isTypoOf(typed: string, word: string): boolean {
  if (word.length < 4 || typed === word || typed[0] !== word[0]) return false;
  let at = 1;
  while (typed[at] === word[at]) at++;
  const [given, wanted] = [typed.slice(at), word.slice(at)];
  const swapped = wanted.charAt(1) + wanted.charAt(0) + wanted.slice(2);
  return (
    [wanted, wanted.slice(1)].includes(given.slice(1)) || [wanted.slice(1), swapped].includes(given)
  );
}

/** `threeOnes` as `three-ones`. */
export function kebab(key: string): string {
  return key.replace(/(?<=\p{Ll})\p{Lu}/gu, '-$&').toLowerCase();
}
