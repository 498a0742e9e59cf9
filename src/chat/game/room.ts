// Questions about a room, and the checks that most commands start with.

import type { BaseState, Ruleset } from '../../core/ruleset.js';
import { sceneOf, type Scene, type SceneParts } from '../../kit/call-hooks.js';
import { showNames } from '../../kit/names.js';
import { findRules, type ChatKit } from '../chat-kit.js';
import {
  refusal,
  say,
  spell,
  type Draft,
  type Refusal,
  type Sender,
  type TypedCommand,
} from '../replies/draft.js';
import { defuse } from '../replies/fit.js';
import type { TablePlayer, Room } from '../table/channel.js';
import { unpack } from '../table/table.js';

/** A room, with the game that it is for. */
export interface Lobby {
  readonly room: Room;
  readonly kit: ChatKit;
  readonly rules: Ruleset;
}

/** A game that has started. */
export interface Match extends Lobby {
  readonly room: Room & { readonly game: NonNullable<Room['game']> };
  readonly state: BaseState;
}

const MOST_PLAYERS = 100;
/** They all move within one answer, which has to be quick and to fit one message. */
const MOST_COMPUTERS = 3;

export function isMatch(lobby: Lobby): lobby is Match {
  return lobby.room.game !== null;
}

/** Undefined, with a word to the host, if its game has been removed or changed. */
export function enter(draft: Draft, room: Room): Lobby | Match | undefined {
  try {
    const { kit, rules } = findRules(draft.settings.kits, room.rules);
    return room.game
      ? { room, kit, rules, state: unpack(room.game.state) as BaseState }
      : { room, kit, rules };
  } catch (error) {
    draft.onFault(error);
    return undefined;
  }
}

export function setRoom(draft: Draft, room: Room | null): void {
  draft.channel = { ...draft.channel, room };
}

export function isPresent({ level, gone }: TablePlayer): boolean {
  return level === undefined && !gone;
}

/** The user's seat; -1 if they have none, or have left it. */
export function seatOf({ players }: Pick<Room, 'players'>, id: string): number {
  return players.findIndex((player) => player.id === id && isPresent(player));
}

/** The room, if the user has a seat in it. */
export function roomOf({ channel: { room } }: Draft, userId: string): Room | undefined {
  return room && seatOf(room, userId) >= 0 ? room : undefined;
}

export function withPlayer<R extends Pick<Room, 'players'>>(
  room: R,
  seat: number,
  player: TablePlayer,
): R {
  return { ...room, players: room.players.with(seat, player) };
}

/** How many may play. */
export function capacityOf({ room: { players, closed }, rules }: Lobby): number {
  return closed ? players.length : Math.min(rules.seats.max, MOST_PLAYERS);
}

export function takesComputer(lobby: Lobby): boolean {
  const { players } = lobby.room;
  return (
    players.length < capacityOf(lobby) &&
    Object.keys(lobby.kit.opponents).length > 0 &&
    players.filter(({ level }) => level !== undefined).length < MOST_COMPUTERS
  );
}

/** The names by seat, which can be told apart and cannot pass for commands. */
export function namesIn(
  draft: Draft,
  { players }: { readonly players: readonly { name: string }[] },
): string[] {
  const names = showNames(
    players.map(({ name }) => name),
    () => say(draft, 'someone'),
  );
  return names.map((name) => defuse(draft.settings.format, name));
}

export function sceneIn(
  draft: Draft,
  { kit, rules }: Pick<Lobby, 'kit' | 'rules'>,
  players: readonly string[],
  how?: Pick<SceneParts, 'most' | 'recap' | 'viewer'>,
): Scene {
  const { translator } = kit;
  return sceneOf({ kit, rules, translator, players, onFault: draft.onFault, ...how });
}

/** For reading a command, which shows no names and so need not tell them apart. */
export function readingScene(draft: Draft, match: Match, viewer: number | null = null): Scene {
  const names = match.room.players.map(({ name }) => name);
  return sceneIn(draft, match, names, { viewer });
}

/** The game that a user is playing in, if it can go on. */
export function matchOf(draft: Draft, userId: string): Match | undefined {
  const room = roomOf(draft, userId);
  const lobby = room && enter(draft, room);
  return lobby && isMatch(lobby) ? lobby : undefined;
}

/** What a button adds to its command: the game and, once it has started, the move. */
export function stampOf({ id, game }: Room): string {
  return game ? `${id}.${game.moves}` : id;
}

/** The commands that open a game. */
export function openers(draft: Draft): string {
  const { kits, translator } = draft.settings;
  return translator.or(kits.map((kit) => spell(draft, kit.name, kit.translator)));
}

/** The room that a command is for. A button must be for the room as it is now. */
export function roomFor(draft: Draft, { stamp }: TypedCommand): Room {
  const { room } = draft.channel;
  const [id, moves] = stamp?.split('.') ?? [];
  if (id !== undefined && id !== room?.id) throw refusal(draft, 'oldButton');
  if (!room) throw refusal(draft, 'noGame', { commands: openers(draft) });
  if (id !== undefined && moves !== room.game?.moves.toString())
    throw refusal(draft, 'staleButton');
  return room;
}

export function stranded(draft: Draft): Refusal {
  return refusal(draft, 'stranded', { command: spell(draft, 'cancel') });
}

export function lobbyFor(draft: Draft, typed: TypedCommand): Lobby | Match {
  const lobby = enter(draft, roomFor(draft, typed));
  if (!lobby) throw stranded(draft);
  return lobby;
}

export function waitingFor(draft: Draft, typed: TypedCommand): Lobby {
  const lobby = lobbyFor(draft, typed);
  if (isMatch(lobby)) throw refusal(draft, 'alreadyStarted');
  return lobby;
}

export function matchFor(draft: Draft, typed: TypedCommand): Match {
  const lobby = lobbyFor(draft, typed);
  if (isMatch(lobby)) return lobby;
  throw refusal(draft, 'notStarted', { join: spell(draft, 'join'), start: spell(draft, 'start') });
}

export function seatFor(draft: Draft, room: Room, sender: Sender): number {
  const seat = seatOf(room, sender.id);
  if (seat < 0) throw refusal(draft, 'notInGame');
  return seat;
}

/** The game, if it is the sender's turn in it. */
export function turnFor(draft: Draft, sender: Sender, typed: TypedCommand): Match {
  const match = matchFor(draft, typed);
  const { room, state } = match;
  if (seatFor(draft, room, sender) === state.turn) return match;
  throw refusal(draft, 'notYourTurn', { name: namesIn(draft, room)[state.turn!] });
}
