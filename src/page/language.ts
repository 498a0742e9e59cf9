// The reader's language: the library's words for the games, and the page's own for the rest.

import type { Language } from 'roll-or-hold/kit';
import { importFile } from './files.js';
import * as english from './words/en.js';

const TONGUES = ['en', 'es', 'de'] as const;

export type Tongue = (typeof TONGUES)[number];

export let tongue: Tongue = 'en';
export let language: Language = english.language;
export let words: english.PageWords = english.words;

export function isTongue(tag: unknown): tag is Tongue {
  return TONGUES.includes(tag as Tongue);
}

export async function speak(chosen: Tongue): Promise<void> {
  ({ language, words } =
    chosen === 'en' ? english : await importFile<typeof english>(`${chosen}.js`));
  tongue = chosen;
}

export function number(value: number): string {
  return value.toLocaleString(tongue, { maximumFractionDigits: 1 });
}

export function percent(share: number, digits = 1): string {
  return share.toLocaleString(tongue, { style: 'percent', minimumFractionDigits: digits });
}
