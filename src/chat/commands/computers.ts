// Seats for the computer.

import type { ChatKit } from '../chat-kit.js';
import { capacityOf, namesIn, seatFor, setRoom, takesComputer, waitingFor } from '../game/room.js';
import { refusal, say, spell, type Command, type Draft } from '../replies/draft.js';
import { showLobby } from '../replies/show.js';
import type { TablePlayer } from '../table/channel.js';
import { readLevel } from './request.js';

export function withComputer(
  draft: Draft,
  kit: ChatKit,
  players: readonly TablePlayer[],
  level: string,
): TablePlayer[] {
  let id = `computer:${level}`;
  for (let n = 2; players.some((player) => player.id === id); n++) id = `computer:${level}:${n}`;
  const name = say(draft, 'computerName', { level: kit.translator.word(level) });
  return [...players, { id, name, level, idle: 0 }];
}

export const seatComputer: Command = (draft, sender, typed) => {
  const lobby = waitingFor(draft, typed);
  const { kit } = lobby;
  seatFor(draft, lobby.room, sender);
  const count = capacityOf(lobby);
  if (lobby.room.players.length >= count) throw refusal(draft, 'full', { count });
  if (!takesComputer(lobby)) throw refusal(draft, 'noMoreComputers');
  const level = readLevel(kit, typed.rest);
  if (level === undefined) {
    const options = kit.translator.or(Object.keys(kit.opponents).map(kit.translator.word));
    throw refusal(draft, 'usage', { command: spell(draft, 'computer'), options });
  }
  const players = withComputer(draft, kit, lobby.room.players, level);
  const room = { ...lobby.room, players, since: draft.time };
  setRoom(draft, room);
  showLobby(draft, { ...lobby, room }, [
    say(draft, 'joins', { name: namesIn(draft, room).at(-1) }),
  ]);
};
