import { FARKLE_DE } from '../games/farkle/phrases.js';
import { HOG_DE } from '../games/hog/phrases.js';
import { LIARS_DE } from '../games/liars-dice/phrases.js';
import { PIG_DE } from '../games/pig/phrases.js';
import { RACE_DE } from '../games/race/phrases.js';
import { ROLLER_DE } from '../games/roller/phrases.js';
import { SCORED_DE } from '../kit/scored/phrases.js';
import { GERMAN } from '../kit/languages/german.js';
import { gather, type Language } from '../kit/languages/language.js';

/**
 * German. No native speaker has checked it.
 *
 * @example
 * ```ts
 * import { createChat, german } from 'roll-or-hold/chat';
 *
 * const phrases = { ...german.phrases, joins: '{name} setzt sich dazu.' };
 * createChat({ language: { ...german, phrases } });
 * ```
 * @category Languages
 */
export const german: Required<Language> = /* @__PURE__ */ gather(
  GERMAN,
  PIG_DE,
  RACE_DE,
  ROLLER_DE,
  FARKLE_DE,
  HOG_DE,
  SCORED_DE,
  LIARS_DE,
);
