// The last game again.

import { isList, isRecord } from '../../core/json.js';
import type { Ruleset } from '../../core/ruleset.js';
import { findRules, type ChatKit } from '../chat-kit.js';
import { lobbyWait } from '../game/idle.js';
import { isPresent, openers } from '../game/room.js';
import { refusal, type Command } from '../replies/draft.js';
import type { TablePlayer } from '../table/channel.js';
import { checkNoRoom, openRoom } from './lobby.js';

/**
 * `next` has the second player first, as a table keeps them, and `undefined` for those who will not
 * play. A head start is somebody's own, so with one the seats stay, and close up round any gap.
 */
function reseat(
  kit: ChatKit,
  rules: Ruleset,
  next: readonly (TablePlayer | undefined)[],
): { rules: Ruleset; players: TablePlayer[] } {
  const { options } = rules;
  if (!isRecord(options) || !isList(options.headStart))
    return { rules, players: next.filter((player) => player !== undefined) };
  const seats = [next.at(-1), ...next.slice(0, -1)];
  const headStart = options.headStart.filter((_, seat) => seats[seat]);
  return {
    rules: kit.rules({ ...options, headStart }),
    players: seats.filter((player) => player !== undefined),
  };
}

export const rematch: Command = (draft, sender) => {
  checkNoRoom(draft);
  const { last } = draft.channel;
  const isSender = ({ id, level }: TablePlayer): boolean => id === sender.id && level === undefined;
  const refuse = (): Error => refusal(draft, 'noRematch', { commands: openers(draft) });
  if (!last?.players.some(isSender) || draft.time > last.since + lobbyWait(draft.settings))
    throw refuse();
  let found;
  try {
    found = findRules(draft.settings.kits, last.rules);
  } catch {
    throw refuse();
  }
  const next = last.players.map((player): TablePlayer | undefined => {
    const { id, name } = player;
    if (isSender(player)) return { id, name: sender.name, idle: 0 };
    if (player.gone) return undefined;
    return isPresent(player) ? { id, name, idle: 0, unasked: true } : player;
  });
  const { rules, players } = reseat(found.kit, found.rules, next);
  const isAlone = last.players.filter(({ level }) => level === undefined).length === 1;
  const closed = isAlone && players.length > 1 && ({ closed: true } as const);
  openRoom(draft, sender, found.kit, rules, { players, seated: true, ...closed });
};
