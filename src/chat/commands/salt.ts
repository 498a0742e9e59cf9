// The players' part in fair dice: words typed in public, after the secret has been committed to.

import { say, type Draft } from '../replies/draft.js';
import type { TablePlayer, Room } from '../table/channel.js';

const LONGEST_PART = 30;
/** Stands for the phrase that goes round some of the salt. */
const MARGIN = ' '.repeat(80);

/** Only letters and digits are kept, so that no escaping changes the salt that players are shown. */
export function saltIn({ fair }: Room, text: string): string {
  if (!fair) return '';
  const letters = text.normalize().replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const words = letters.match(/[\p{L}\p{N}]+/gu) ?? [];
  return Array.from(words.join(' ')).slice(0, LONGEST_PART).join('').trim();
}

/** Each player has one part, so that nobody can crowd the others out. */
export function saltOf(players: readonly TablePlayer[], last = ''): string {
  return [...players.map(({ salt }) => salt), last].filter(Boolean).join(' ');
}

/** Breaks a salt only between words, and never cuts it, since a proof needs every letter. */
export function saltLines(draft: Draft, salt: string, phrase: string, facts = {}): string[] {
  const runs: string[] = [];
  for (const word of salt.split(' ')) {
    const longer = `${runs.at(-1) ?? ''} ${word}`;
    if (runs.length > 0 && draft.settings.format.fits(longer + MARGIN))
      runs[runs.length - 1] = longer;
    else runs.push(word);
  }
  return runs.map((run, i) => say(draft, i === 0 ? phrase : 'saltGoesOn', { ...facts, salt: run }));
}
