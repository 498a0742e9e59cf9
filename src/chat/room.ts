// Questions about a room, and the checks that most commands start with.

import type { PigRules } from '../games/pig/types.js';
import { pig } from '../games/pig/rules.js';
import type { RaceRules } from '../games/race/types.js';
import { race } from '../games/race/rules.js';
import { Refusal, safe, spell, type Draft, type Sender } from './draft.js';
import type { Room } from './table.js';

export interface Match extends Room {
  readonly game: NonNullable<Room['game']>;
}

export function isMatch(room: Room): room is Match {
  return room.game !== null;
}

export function rulesOf({ rules }: Room): PigRules | RaceRules {
  return rules.id === 'pig' ? pig(rules.options) : race(rules.options);
}

export function setRoom(draft: Draft, room: Room | null): void {
  draft.channel = { ...draft.channel, room };
}

/** The user's seat; -1 if they have none, or have left it. */
export function seatOf({ players, game }: Room, id: string): number {
  const seat = players.findIndex((player) => player.id === id && player.level === undefined);
  return game?.state.left.includes(seat) ? -1 : seat;
}

/** A name ready to send. Players who share one are numbered. */
export function nameAt(draft: Draft, { players }: Room, seat: number): string {
  const { name } = players[seat]!;
  const earlier = players.filter((other, i) => i < seat && other.name === name).length;
  return safe(draft, name) + (earlier > 0 ? ` (${earlier + 1})` : '');
}

/** What a button adds to its command: the game and, once it has started, the move. */
export function stampOf({ id, game }: Room): string {
  return game ? `#${id}.${game.moves}` : `#${id}`;
}

/** The room that a command is for. A button must be for the room as it is now. */
export function roomFor(draft: Draft, args: readonly string[]): Room {
  const { room } = draft.channel;
  const [stamp] = args;
  if (stamp !== undefined && (args.length > 1 || !/^#[\w.]+$/.test(stamp))) {
    throw new Refusal(
      `That command takes nothing after it. To throw dice, use ${spell(draft, 'dice 3d6')}.`,
    );
  }
  if (stamp !== undefined && (!room || stamp !== stampOf(room))) {
    const sameGame = room && stamp.split('.')[0] === `#${room.id}`;
    throw new Refusal(
      `That button is out of date: ${sameGame ? 'the game has moved on' : 'its game is over'}.`,
    );
  }
  if (!room)
    throw new Refusal(
      `There is no game here. Open one with ${spell(draft, 'pig')} or ${spell(draft, 'race')}.`,
    );
  return room;
}

export function matchFor(draft: Draft, args: readonly string[]): Match {
  const room = roomFor(draft, args);
  if (!isMatch(room))
    throw new Refusal(
      `The game has not started. Use ${spell(draft, 'join')}, then ${spell(draft, 'start')}.`,
    );
  return room;
}

export function seatFor(room: Room, sender: Sender): number {
  const seat = seatOf(room, sender.id);
  if (seat < 0) throw new Refusal('You are not in this game.');
  return seat;
}
