// What happens when nobody types.

import { reply, type Draft } from './draft.js';
import { Moves, report } from './match.js';
import { isMatch, nameAt, seatOf, setRoom, type Match } from './room.js';
import type { Settings } from './settings.js';
import type { Room } from './table.js';

/** A lobby waits as long as this many turns. */
const LOBBY_TURNS = 5;
const IDLE_TURNS = 2;
/** A game that nothing has woken for this long past its deadline is not worth playing out. */
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

export function deadlineOf({ idleAfterMs }: Settings, room: Room | null): number {
  return room ? room.since + idleAfterMs * (room.game ? 1 : LOBBY_TURNS) : Infinity;
}

function playIdleTurn(draft: Draft, room: Match): void {
  const moves = new Moves(draft, room);
  const seat = moves.turn!;
  const idle = room.players[seat]!.idle + 1;
  moves.setIdle(seat, idle);
  do moves.play(room.rules.id === 'pig' ? 'hold' : 'roll');
  while (moves.events.at(-1)?.type === 'rewarded');
  if (idle >= IDLE_TURNS && moves.turn !== null) moves.leave(seat);
  moves.finish(
    [
      `${nameAt(draft, room, seat)} is away${idle > 1 ? ' again' : ''}, so the turn is played for them.`,
    ],
    true,
  );
}

/** Does what is due. A player who is late, but has just spoken (`present`), keeps their turn. */
export function catchUp(draft: Draft, present?: string): void {
  const { room } = draft.channel;
  const overdue = draft.time - deadlineOf(draft.settings, room);
  if (!room || overdue < 0) return;
  if (!isMatch(room)) {
    reply(draft, () => ['Nobody started the game, so the lobby is closed.']);
    setRoom(draft, null);
  } else if (overdue >= ABANDONED_AFTER_MS) {
    reply(draft, () => ['The game was abandoned, so it is closed.']);
    report(draft, room, 'abandoned');
  } else if (present === undefined || seatOf(room, present) !== room.game.state.turn) {
    playIdleTurn(draft, room);
  }
}
