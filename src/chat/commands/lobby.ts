// The commands that open, fill, start, cancel and repeat a game.

import { commitment, fair, freshSecret } from '../../core/fair.js';
import { drawOrder } from '../../core/game.js';
import { openingStep } from '../../core/move.js';
import type { Ruleset } from '../../core/ruleset.js';
import { saveRng } from '../../core/saves/rng.js';
import { titleOf } from '../../kit/describe-game.js';
import { setupOf, type ChatKit } from '../chat-kit.js';
import { closeWith } from '../game/close.js';
import { Moves } from '../game/moves.js';
import {
  capacityOf,
  enter,
  isPresent,
  namesIn,
  roomFor,
  seatFor,
  seatOf,
  setRoom,
  stranded,
  waitingFor,
  type Lobby,
} from '../game/room.js';
import {
  refusal,
  reply,
  say,
  spell,
  type Command,
  type Draft,
  type Sender,
  type TypedCommand,
} from '../replies/draft.js';
import { showLobby } from '../replies/show.js';
import type { TablePlayer, Room } from '../table/channel.js';
import { pack, shortHash } from '../table/table.js';
import { withComputer } from './computers.js';
import { readRequest } from './request.js';
import { saltIn, saltLines, saltOf } from './salt.js';

export function checkNoRoom(draft: Draft): void {
  const { room } = draft.channel;
  if (!room) return;
  if (!enter(draft, room)) throw stranded(draft);
  throw room.game
    ? refusal(draft, 'gameInProgress', { command: spell(draft, 'score') })
    : refusal(draft, 'lobbyInProgress', { command: spell(draft, 'join') });
}

function begin(draft: Draft, { room, kit, rules }: Lobby): void {
  const players = [...room.players];
  const isDrawn = rules.seats.order === 'random' && !room.seated && players.length > 1;
  const dice = room.fair ? fair(room.fair) : draft.settings.rng();
  const rng = isDrawn ? drawOrder(players, dice) : dice;
  const opening = openingStep(rules, players.length);
  const game = { state: pack('state', opening.state), moves: 0, rng: saveRng(rng) };
  const match = {
    room: { ...room, players, since: draft.time, game },
    kit,
    rules,
    state: opening.state,
  };
  new Moves(draft, match, opening).finish((scene) => [
    say(draft, isDrawn ? 'beginsDrawn' : 'begins', {
      title: titleOf(scene),
      players: scene.context.list(scene.players),
    }),
  ]);
}

/** Begins at once if all the players are there, unless fair dice are waiting for their salt. */
export function openRoom(
  draft: Draft,
  sender: Sender,
  kit: ChatKit,
  rules: Ruleset,
  seats: Pick<Room, 'players' | 'seated' | 'closed'>,
  news: readonly string[] = [],
): void {
  const { time, settings } = draft;
  const { seen, rng, counts, mixed } = draft.channel;
  const room: Room = {
    id: shortHash(JSON.stringify([time, sender.id, seen])),
    rules: setupOf(kit, rules),
    opener: sender.id,
    ...seats,
    since: time,
    clock: time,
    ...(settings.fair && { fair: { secret: freshSecret(), salt: '' } }),
    game: null,
  };
  // The last game is forgotten, so that a table never holds two.
  draft.channel = { seen, rng, counts, ...(mixed && { mixed }), room };

  const lobby = { room, kit, rules };
  const isComplete = room.players.length >= (room.seated ? rules.seats.min : capacityOf(lobby));
  if (isComplete && !room.fair) {
    begin(draft, lobby);
    return;
  }
  const promise =
    room.fair && say(draft, 'commitment', { commitment: commitment(room.fair.secret) });
  if (promise) reply(draft, 'info', () => [promise]);
  showLobby(draft, lobby, [
    say(draft, 'opens', { name: namesIn(draft, room)[seatOf(room, sender.id)] }),
    ...news,
  ]);
}

export function open(draft: Draft, sender: Sender, kit: ChatKit, words: string): void {
  const { rules, level, hasGuests } = readRequest(draft, kit, words);
  checkNoRoom(draft);
  let players: TablePlayer[] = [{ id: sender.id, name: sender.name, idle: 0 }];
  if (hasGuests) {
    if (level !== undefined && rules.seats.max > 2)
      players = withComputer(draft, kit, players, level);
    const news = say(draft, 'guestsMustJoin', { command: spell(draft, 'join') });
    openRoom(draft, sender, kit, rules, { players }, [news]);
    return;
  }
  while (level !== undefined && players.length < Math.max(2, rules.seats.min))
    players = withComputer(draft, kit, players, level);
  openRoom(draft, sender, kit, rules, { players, ...(level !== undefined && { closed: true }) });
}

export const join: Command = (draft, { id, name }, typed) => {
  const lobby = waitingFor(draft, typed);
  const before = lobby.room.players;
  const found = seatOf(lobby.room, id);
  const salt = saltIn(lobby.room, typed.rest);
  const count = capacityOf(lobby);
  if (found < 0 && before.length >= count) throw refusal(draft, 'full', { count });
  if (found >= 0 && !salt) throw refusal(draft, 'alreadyJoined');

  const seat = found < 0 ? before.length : found;
  const players = before.toSpliced(seat, 1, { id, name, idle: 0, ...(salt && { salt }) });
  const room = { ...lobby.room, players, since: draft.time };
  const facts = { name: namesIn(draft, room)[seat], words: salt };
  setRoom(draft, room);
  showLobby(draft, { ...lobby, room }, [
    ...(found < 0 ? [say(draft, 'joins', facts)] : []),
    ...(salt ? [say(draft, 'addsSalt', facts)] : []),
  ]);
};

/** The room with its players' words made into the salt. */
function stir(draft: Draft, room: Room, secret: string, { rest }: TypedCommand): Room {
  const salt = saltOf(room.players, saltIn(room, rest));
  // This stays in the channel, like the commitment, when the board is edited.
  for (const line of saltLines(draft, salt, salt ? 'saltIs' : 'noSalt'))
    reply(draft, 'info', () => [line]);
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- The table need not hold each word twice.
  const players = room.players.map(({ salt: _, ...player }) => player);
  return { ...room, players, fair: { secret, salt } };
}

export const start: Command = (draft, sender, typed) => {
  const lobby = waitingFor(draft, typed);
  seatFor(draft, lobby.room, sender);
  const { min } = lobby.rules.seats;
  if (lobby.room.players.length < min)
    throw refusal(draft, 'tooFew', { count: min, command: spell(draft, 'join') });
  const { room } = lobby;
  begin(draft, room.fair ? { ...lobby, room: stir(draft, room, room.fair.secret, typed) } : lobby);
};

export const cancel: Command = (draft, sender, typed) => {
  const room = roomFor(draft, typed);
  const names = namesIn(draft, room);
  const seat = seatOf(room, sender.id);
  // A game that cannot go on is nobody's fault, and anybody's to close.
  const isStranded = !enter(draft, room);
  if (sender.id !== room.opener && !sender.moderator && !isStranded)
    throw refusal(draft, 'onlyOpener', { name: names[seatOf(room, room.opener)] });
  const name = names[seat] ?? namesIn(draft, { players: [...room.players, sender] }).at(-1);
  const text = say(draft, 'cancels', { name });
  if (isStranded) closeWith(draft, room, text);
  else closeWith(draft, room, text, 'cancelled', seat);
};

export function leaveLobby(draft: Draft, lobby: Lobby, seat: number): void {
  const { room } = lobby;
  const news = say(draft, 'leavesLobby', { name: namesIn(draft, room)[seat] });
  const players = room.players.toSpliced(seat, 1);
  const heir = players.find(({ id }) => id === room.opener) ?? players.find(isPresent);
  if (!heir) {
    closeWith(draft, room, `${news} ${say(draft, 'lobbyClosed')}`);
    return;
  }
  const rest = { ...room, players, opener: heir.id };
  setRoom(draft, rest);
  showLobby(draft, { ...lobby, room: rest }, [news]);
}
