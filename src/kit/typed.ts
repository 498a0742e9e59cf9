// What people type, in a terminal or a chat.

import { narrow } from '../dice/plain.js';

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

/** A whole number if it is written as one, and otherwise the text, for a check to quote. */
export function readNumber(text: string): number | string {
  const digits = narrow(text).trim();
  return /^-?\d{1,15}$/.test(digits) ? Number(digits) : text.trim();
}
