// What happens when nobody types.

import { allOrNothing, say, type Draft } from '../replies/draft.js';
import type { ChatSettings } from '../settings.js';
import type { Room } from '../table/channel.js';
import { closeWith } from './close.js';
import { Moves } from './moves.js';
import { enter, isMatch, isPresent, namesIn, seatOf, type Match } from './room.js';

const IDLE_TURNS = 2;
/** Enough for any turn of ours. It stops a last player's whole game from being played at once. */
const LONGEST_IDLE_TURN = 50;
/** A game that nothing has woken for this long past its deadline is not worth playing out. */
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

/** A lobby waits as long as five turns. So do a solitaire, which holds nobody up, and a rematch. */
export function lobbyWait({ idleAfterMs }: ChatSettings): number {
  return 5 * idleAfterMs;
}

function turnDeadline(settings: ChatSettings, { since, game, players }: Room): number {
  return since + (game && players.length > 1 ? settings.idleAfterMs : lobbyWait(settings));
}

/** When `catchUp` next has something to do. */
export function deadlineOf(draft: Draft): number {
  const { room } = draft.channel;
  if (!room) return Infinity;
  const deadline = turnDeadline(draft.settings, room);
  // A game whose rules have gone is kept for a day, in case the host puts them back.
  return room.game && draft.time >= deadline && !enter(draft, room)
    ? deadline + ABANDONED_AFTER_MS
    : deadline;
}

function playIdleTurn(draft: Draft, match: Match): void {
  const { players } = match.room;
  const seat = match.state.turn!;
  const idle = players[seat]!.idle + 1;
  const moves = new Moves(draft, match);
  moves.setPlayer(seat, { ...players[seat]!, idle });
  const isAway = (other: number): boolean =>
    other === seat ||
    players[other]!.gone === true ||
    (isPresent(players[other]!) && players[other]!.idle > 0);
  if (
    players.length === 1 ||
    (idle >= IDLE_TURNS && [...players.keys()].every(isAway) && match.state.winner === null)
  ) {
    moves.abandon();
    moves.finish();
    return;
  }
  moves.playIdle(LONGEST_IDLE_TURN);
  if (idle >= IDLE_TURNS && moves.turn !== null) moves.leave(seat, true);
  const name = namesIn(draft, match.room)[seat];
  moves.finish(() => [say(draft, idle > 1 ? 'awayAgain' : 'away', { name })]);
}

/** Runs what no player asked for. If the rules fail there, nothing could ever move the game on. */
export function orClose(draft: Draft, room: Room, work: () => void): void {
  allOrNothing(draft, work, (error) => {
    draft.onFault(error);
    closeWith(draft, room, say(draft, 'broken'));
  });
}

/** Does what is due. A player who is late, but has just spoken (`present`), keeps their turn. */
export function catchUp(draft: Draft, present?: string): void {
  const { room } = draft.channel;
  const overdue = room ? draft.time - turnDeadline(draft.settings, room) : -1;
  if (!room || overdue < 0) return;
  if (!room.game || overdue >= ABANDONED_AFTER_MS) {
    closeWith(draft, room, say(draft, room.game ? 'abandoned' : 'lobbyExpired'));
    return;
  }
  const match = enter(draft, room);
  if (!match || !isMatch(match)) return;
  if (present !== undefined && seatOf(room, present) === match.state.turn) return;
  orClose(draft, room, () => {
    playIdleTurn(draft, match);
  });
}
