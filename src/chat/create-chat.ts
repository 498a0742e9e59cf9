import { mustBe } from '../core/check.js';
import { commitment } from '../core/fair.js';
import { isRecord } from '../core/json.js';
import { showNames } from '../kit/names.js';
import { oneLine, shorten } from '../kit/safe-text.js';
import { findCommand } from './commands/find.js';
import { parseCommand } from './commands/parse.js';
import { takeOut } from './commands/play.js';
import { publicPlayer } from './game/close.js';
import { catchUp, deadlineOf, orClose } from './game/idle.js';
import { enter, seatOf, setRoom, withPlayer } from './game/room.js';
import {
  allOrNothing,
  CAN_WHISPER,
  newDraft,
  note,
  Refusal,
  say,
  type Draft,
  type Sender,
} from './replies/draft.js';
import { checkSettings, type ChatSettings } from './settings.js';
import {
  publicState,
  readTable,
  SEEN_LENGTH,
  shortHash,
  unpack,
  writeTable,
} from './table/table.js';
import type {
  ChatMessage,
  ChatOptions,
  FullChat,
  FullResponse,
  Table,
  TableView,
} from './types.js';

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

function senderOf(draft: Draft, { user }: ChatMessage): Sender {
  if (!isRecord(user)) throw mustBe('message.user', '{ id, name }', user);
  const typed =
    typeof user.name === 'string' ? shorten(oneLine(user.name).trim(), LONGEST_NAME) : '';
  return {
    id: idOf('message.user.id', user.id, LONGEST_ID),
    name: showNames([typed], () => shorten(say(draft, 'someone'), LONGEST_NAME))[0]!,
    moderator: user.moderator === true,
  };
}

function answer(draft: Draft, message: ChatMessage): void {
  // A sticker or a photo may come with no text.
  const typed = typeof message.text === 'string' && parseCommand(draft.settings, message.text);
  if (!typed) return;
  // What is not a command is not checked, since a platform's own notices may have no user.
  const { id } = isRecord(message.user) ? message.user : { id: undefined };
  const command = findCommand(draft, String(id), typed);
  if (!command) return;
  const sender = senderOf(draft, message);
  const { seen, room } = draft.channel;
  const hash = shortHash(idOf('message.id', message.id)).slice(-SEEN_LENGTH);
  if (seen.includes(hash)) return;
  draft.channel = { ...draft.channel, seen: (seen + hash).slice(-IDS_KEPT * hash.length) };

  if (room) {
    const seat = seatOf(room, sender.id);
    const renamed =
      seat < 0 ? room : withPlayer(room, seat, { ...room.players[seat]!, name: sender.name });
    setRoom(draft, { ...renamed, clock: draft.time });
  }
  catchUp(draft, sender.id);
  const run = (): void => {
    command(draft, sender, typed);
  };
  allOrNothing(draft, run, (error) => {
    if (!(error instanceof Refusal)) draft.onFault(error);
    note(draft, sender, () =>
      error instanceof Refusal ? error.message.split('\n') : [say(draft, 'fault')],
    );
  });
}

function remove(draft: Draft, userId: string): void {
  const { room, last } = draft.channel;
  const inLast = last ? seatOf(last, userId) : -1;
  if (inLast >= 0) {
    const gone = { ...last!.players[inLast]!, gone: true } as const;
    draft.channel = { ...draft.channel, last: withPlayer(last!, inLast, gone) };
  }
  const seat = room ? seatOf(room, userId) : -1;
  const lobby = room && seat >= 0 && enter(draft, room);
  if (!lobby) return;
  orClose(draft, room, () => {
    takeOut(draft, lobby, seat, true);
  });
}

function view(table: Table | null | undefined): TableView | null {
  const { room } = readTable(table);
  if (!room) return null;
  return {
    gameId: room.id,
    ruleset: room.rules.name,
    options: unpack(room.rules.options),
    players: room.players.map((player) => ({ ...publicPlayer(player), left: !!player.gone })),
    state: room.game && publicState(room.game),
    ...(room.fair && { commitment: commitment(room.fair.secret) }),
  };
}

function respond(
  settings: ChatSettings,
  stored: Table | null | undefined,
  time: number,
  act: (draft: Draft) => void,
): FullResponse {
  if (!Number.isFinite(time))
    throw mustBe('time', 'a number of milliseconds, as from Date.now()', time);
  const channel = readTable(stored);
  // Whole milliseconds, which any store keeps exactly, and never earlier than the room has seen.
  const { clock = -Infinity, since = -Infinity } = channel.room ?? {};
  const draft = newDraft(settings, channel, Math.max(Math.floor(time), clock, since));
  act(draft);
  const deadline = deadlineOf(draft);
  const { replies, whispers, results, events, errors } = draft;
  return {
    table:
      draft.channel === channel
        ? (stored ?? undefined)
        : writeTable(draft.channel, (stored?.revision ?? 0) + 1),
    replies,
    whispers,
    results,
    wakeAt: deadline < Infinity ? deadline : null,
    events,
    errors,
  };
}

/**
 * Games and dice for a chatbot. Pass each message in with the channel's table, store the table that
 * comes back, and send the replies. {@link hostChat} can do that for you.
 *
 * @throws {@link roll-or-hold!GameError | GameError} `invalid-options` if an option, a kit or a
 * language is not what it should be, or a game's name is repeated or is a command's;
 * `limit-exceeded` if a game's options are too large for a table.
 * @example
 * ```ts
 * import { farkle, hog, pig } from 'roll-or-hold';
 * import { createChat } from 'roll-or-hold/chat';
 *
 * const chat = createChat({ platform: 'discord', games: [pig, hog, farkle] });
 * const user = { id: '1', name: 'Ada' };
 * const { table, replies } = chat.handle(undefined, { id: 'm1', user, text: '!hog computer', time: Date.now() });
 * for (const { text, buttons } of replies) console.log(text, buttons);
 * ```
 * @category Chat
 */
export function createChat(options: ChatOptions = {}): FullChat {
  const settings = checkSettings(options);
  return {
    hiddenGames: settings.hiddenGames,
    handle(table, message) {
      if (!isRecord(message)) throw mustBe('A message', '{ id, user, text, time }', message);
      return respond(settings, table, message.time, (draft) => {
        draft.canWhisper = Reflect.get(message, CAN_WHISPER) !== false;
        answer(draft, message);
      });
    },
    tick: (table, time) => respond(settings, table, time, catchUp),
    remove: (table, userId, time) =>
      respond(settings, table, time, (draft) => {
        remove(draft, idOf('userId', userId));
      }),
    view,
  };
}
