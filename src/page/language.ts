// The reader's language: the library's words for the games, and the page's own for the rest.

import type { Language } from 'roll-or-hold/kit';
import * as english from './words/en.js';

const LANGUAGES = {
  en: () => english,
  es: () => import('./words/es.js'),
  de: () => import('./words/de.js'),
};

export type Tongue = keyof typeof LANGUAGES;

export let tongue: Tongue = 'en';
export let language: Language = english.language;
export let words: english.Words = english.words;

export function isTongue(tag: unknown): tag is Tongue {
  return Object.keys(LANGUAGES).includes(tag as string);
}

export async function speak(chosen: Tongue): Promise<void> {
  ({ language, words } = await LANGUAGES[chosen]());
  tongue = chosen;
}

export function number(value: number): string {
  return value.toLocaleString(tongue, { maximumFractionDigits: 1 });
}

export function percent(share: number, digits = 1): string {
  return share.toLocaleString(tongue, { style: 'percent', minimumFractionDigits: digits });
}

/** The menu names a game before its kit is loaded. One that it has no word for goes by its id. */
export function gameName(id: string): string {
  return words.games[id] ?? id[0].toUpperCase() + id.slice(1).replaceAll('-', ' ');
}
