// What to say to an answer that is not a move.

import { wordsOf } from '../../kit/typed-text.js';
import { reminderOf, spell, type Menu } from './menu.js';

const MOST_SUGGESTED = 3;

/** It is only suggested, since a move cannot be taken back: `five` may mean a box that is used. */
function suggestion({ scene, choices }: Menu, answer: string): string | undefined {
  const start = wordsOf(answer).join(' ');
  const begun = choices.filter(({ words = [] }) => words.join(' ').startsWith(start));
  if (!/^\p{L}+$/u.test(start) || begun.length === 0 || begun.length > MOST_SUGGESTED)
    return undefined;
  return `Did you mean ${scene.translator.or(begun.map(spell))}? Type all of it.`;
}

/** `why` is given for an answer that reads as a move, though not as a legal one. */
export function refusalOf(menu: Menu, answer: string, why: string | undefined): string {
  const reminder = `${reminderOf(menu)}. For more, type help.`;
  return suggestion(menu, answer) ?? (why ? `${why} ${reminder}` : reminder);
}
