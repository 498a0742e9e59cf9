import { mustBe } from '../core/check.js';
import { isRecord } from '../core/json.js';
import { oneLine, shorten } from '../kit/clean.js';
import { COMMANDS } from './commands.js';
import { Refusal, reply, type Draft, type Sender } from './draft.js';
import { catchUp, deadlineOf } from './idle.js';
import { parseCommand } from './parse.js';
import { seatOf, setRoom } from './room.js';
import { checkSettings, type Settings } from './settings.js';
import { readTable, shortHash, writeTable } from './table.js';
import type { Chat, ChatMessage, ChatOptions, ChatResponse, Table } from './types.js';

const IDS_KEPT = 100;
const LONGEST_NAME = 32;
const LONGEST_ID = 128;

/** Platforms give ids as text or as numbers. */
function idOf(name: string, id: unknown, longest = Infinity): string {
  const text = typeof id === 'string' || Number.isFinite(id) ? String(id) : '';
  if (text && text.length <= longest) return text;
  throw mustBe(
    name,
    longest < Infinity ? `a text of 1 to ${longest} characters` : 'a text or a number',
    id,
  );
}

function senderOf({ id, user }: ChatMessage): Sender {
  if (!isRecord(user)) throw mustBe('message.user', '{ id, name }', user);
  const name =
    typeof user.name === 'string' ? shorten(oneLine(user.name).trim(), LONGEST_NAME) : '';
  return {
    id: idOf('message.user.id', user.id, LONGEST_ID),
    name: /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : 'Someone',
    messageId: idOf('message.id', id),
  };
}

function answer(draft: Draft, message: ChatMessage): void {
  // A sticker or a photo may come with no text.
  const parsed =
    typeof message.text === 'string' ? parseCommand(draft.settings, message.text) : undefined;
  const command = parsed && COMMANDS.get(parsed.word);
  if (!command) return;
  const sender = senderOf(message);
  const { seen, room } = draft.channel;
  const hash = `${shortHash(sender.messageId)} `;
  if (seen.includes(hash)) return;
  draft.channel = { ...draft.channel, seen: (seen + hash).slice(-IDS_KEPT * hash.length) };

  if (room) {
    const seat = seatOf(room, sender.id);
    setRoom(draft, {
      ...room,
      players: room.players.map((player, i) =>
        i === seat ? { ...player, name: sender.name } : player,
      ),
    });
  }
  catchUp(draft, sender.id);
  try {
    command(draft, sender, parsed.args);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    reply(draft, () => error.message.split('\n'), { to: sender.id });
  }
}

function respond(
  settings: Settings,
  stored: Table | null | undefined,
  time: number,
  act: (draft: Draft) => void,
): ChatResponse {
  if (!Number.isFinite(time))
    throw mustBe('time', 'a number of milliseconds, as from Date.now()', time);
  const channel = readTable(stored);
  const draft: Draft = { settings, time, channel, replies: [], results: [] };
  act(draft);
  const deadline = deadlineOf(settings, draft.channel.room);
  return {
    table:
      draft.channel === channel
        ? (stored ?? undefined)
        : writeTable(draft.channel, (stored?.revision ?? 0) + 1),
    replies: draft.replies,
    results: draft.results,
    wakeAt: deadline < Infinity ? deadline : null,
  };
}

/**
 * Pig, the race and dice for a chatbot. Pass each message in with the channel's table, store the
 * table that comes back, and send the replies.
 *
 * @example
 * ```ts
 * import { createChat } from 'roll-or-hold/chat';
 *
 * const chat = createChat({ platform: 'discord', prefix: '!' });
 * const user = { id: '1', name: 'Ada' };
 * const { table, replies } = chat.handle(undefined, { id: 'm1', user, text: '!pig computer', time: Date.now() });
 * for (const { text, buttons } of replies) console.log(text, buttons);
 * ```
 * @category Chat
 */
export function createChat(options: ChatOptions = {}): Chat {
  const settings = checkSettings(options);
  return {
    handle(table, message) {
      if (!isRecord(message)) throw mustBe('A message', '{ id, user, text, time }', message);
      return respond(settings, table, message.time, (draft) => {
        answer(draft, message);
      });
    },
    tick: (table, time) => respond(settings, table, time, catchUp),
  };
}
