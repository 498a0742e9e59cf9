import { FARKLE_ES } from '../games/farkle/phrases.js';
import { HOG_ES } from '../games/hog/phrases.js';
import { LIARS_ES } from '../games/liars-dice/phrases.js';
import { PIG_ES } from '../games/pig/phrases.js';
import { RACE_ES } from '../games/race/phrases.js';
import { ROLLER_ES } from '../games/roller/phrases.js';
import { SCORED_ES } from '../kit/scored/phrases.js';
import { gather, type Language } from '../kit/languages/language.js';
import { SPANISH } from '../kit/languages/spanish.js';

/**
 * Spanish. No native speaker has checked it.
 *
 * @example
 * ```ts
 * import { createChat, spanish } from 'roll-or-hold/chat';
 *
 * createChat({ language: spanish });
 * ```
 * @category Languages
 */
export const spanish: Required<Language> = /* @__PURE__ */ gather(
  SPANISH,
  PIG_ES,
  RACE_ES,
  ROLLER_ES,
  FARKLE_ES,
  HOG_ES,
  SCORED_ES,
  LIARS_ES,
);
