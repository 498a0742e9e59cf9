// The chat's languages, with the phrases of every game of ours. The translations have a file each,
// so that a page can load only its reader's.

import { FARKLE_EN } from '../games/farkle/phrases.js';
import { HOG_EN } from '../games/hog/phrases.js';
import { LIARS_EN } from '../games/liars-dice/phrases.js';
import { PIG_EN } from '../games/pig/phrases.js';
import { RACE_EN } from '../games/race/phrases.js';
import { ROLLER_EN } from '../games/roller/phrases.js';
import { SCORED_EN } from '../kit/scored/phrases.js';
import { ENGLISH } from '../kit/languages/english.js';
import { gather, type Language } from '../kit/languages/language.js';

export { german } from './german.js';
export { spanish } from './spanish.js';

/**
 * English, the default. Its `phrases` and `commands` list all that a language can have.
 *
 * @example
 * ```ts
 * import { createChat, english } from 'roll-or-hold/chat';
 *
 * console.log(english.phrases.joins); // {name} joins.
 * createChat({ language: { phrases: { joins: '{name} pulls up a chair.' } } });
 * ```
 * @category Languages
 */
export const english: Required<Language> = /* @__PURE__ */ gather(
  ENGLISH,
  PIG_EN,
  RACE_EN,
  ROLLER_EN,
  FARKLE_EN,
  HOG_EN,
  SCORED_EN,
  LIARS_EN,
);
