// The players' part in fair dice: words typed in public, after the secret has been committed to.

import { refusal, say, spell, type Draft, type Sender, type Typed } from './draft.js';
import { byteLength } from './platforms.js';
import { namesIn, seatOf } from './room.js';
import type { Room } from './table.js';

const LONGEST_PART = 20;
/** With the starter's words, the salt then fits one line of IRC. */
const MOST_BYTES = 200;

/**
 * Only letters and digits are kept, so that no escaping changes the salt that players are shown.
 * The last words, those after `start`, always count.
 */
export function addSalt(
  draft: Draft,
  room: Room,
  sender: Sender,
  { rest }: Typed,
  isLast = false,
): { room: Room; news: string[] } {
  const letters = rest
    .normalize()
    .replace(/[^\p{L}\p{N}]+|\p{Default_Ignorable_Code_Point}/gu, ' ');
  const words = Array.from(letters.replace(/ +/g, ' ').trim())
    .slice(0, LONGEST_PART)
    .join('')
    .trim();
  if (!room.fair || !words) return { room, news: [] };
  const salt = `${room.fair.salt} ${words}`.trim();
  if (!isLast && byteLength(salt) > MOST_BYTES)
    throw refusal(draft, 'saltFull', { command: spell(draft, 'join') });
  const name = namesIn(draft, room)[seatOf(room, sender.id)];
  return {
    room: { ...room, fair: { ...room.fair, salt } },
    news: [say(draft, 'addsSalt', { name, words })],
  };
}
