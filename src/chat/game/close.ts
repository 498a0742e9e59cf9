// The end of a lobby or a game. A game leaves the table here and nowhere else, so it is reported once.

import { isWhole } from '../../core/check.js';
import { commitment } from '../../core/fair.js';
import type { BaseState } from '../../core/ruleset.js';
import { attempt } from '../../kit/call-hooks.js';
import { saltLines } from '../commands/salt.js';
import { reply, say, type Draft } from '../replies/draft.js';
import type { TablePlayer, Room } from '../table/channel.js';
import { publicState, unpack } from '../table/table.js';
import type { FullResult, PublicPlayer } from '../types.js';
import { enter, isPresent } from './room.js';

export function publicPlayer({ id, name, level }: TablePlayer): PublicPlayer {
  return { id, name, computer: level !== undefined };
}

/** Tied players share a rank. If the rules are gone, or fail, everybody ties. */
function ranksIn(draft: Draft, room: Room, state: BaseState, canceller: number): number[] {
  const { kit, rules } = enter(draft, room) ?? {};
  const given =
    rules &&
    (attempt(draft, () => kit!.ranks?.(state, rules)) ?? attempt(draft, () => rules.ranks(state)));
  const keys = room.players.map(({ gone }, seat) => {
    // Neither cancelling nor leaving is a way out of a loss, and neither undoes a win.
    if (seat !== state.winner && seat === canceller) return Infinity;
    if (seat !== state.winner && gone && !rules?.leave && state.turn !== null)
      return Number.MAX_VALUE;
    const rank = given?.[seat];
    return isWhole(rank, 1) ? rank : 1;
  });
  return keys.map((key) => 1 + keys.filter((other) => other < key).length);
}

function prove(draft: Draft, { fair, game }: Room): FullResult['proof'] {
  if (!fair) return undefined;
  const draws = game?.rng.type === 'fair' ? game.rng.draws : 0;
  const proof = { commitment: commitment(fair.secret), ...fair, draws };
  const salt = saltLines(draft, fair.salt, fair.salt ? 'proofSalt' : 'proofNoSalt', proof);
  const lines = [
    say(draft, 'proofSecret', proof),
    ...salt,
    // As text, since a separator between thousands would not paste into a command.
    say(draft, 'proofDraws', { ...proof, draws: String(draws), count: draws }),
  ];
  // One long reply would be cut to fit.
  if (salt.length > 1) for (const line of lines) reply(draft, 'info', () => [line]);
  else reply(draft, 'info', () => lines);
  return proof;
}

/** `canceller` is the seat that cancelled the game, if one did. */
export function close(
  draft: Draft,
  room: Room,
  reason: FullResult['reason'],
  canceller = -1,
): void {
  const proof = prove(draft, room);
  const { id: gameId, rules, players, game } = room;
  draft.channel = { ...draft.channel, room: null };
  if (!game) return;

  const state = publicState(game);
  const ranks = ranksIn(draft, room, state, canceller);
  const ranking = players
    .map((player, seat) => ({ ...publicPlayer(player), rank: ranks[seat]!, seat }))
    .sort((a, b) => a.rank - b.rank);
  const options = unpack(rules.options);
  draft.results.push({
    gameId,
    ruleset: rules.name,
    ranking,
    reason,
    options,
    state,
    ...(proof && { proof }),
  });

  // Whoever left or was away may call for a rematch, but is not seated in one that someone else calls.
  const next = [...players.slice(1), players[0]!].map((player) =>
    isPresent(player) && player.idle > 0 ? { ...player, gone: true as const } : player,
  );
  draft.channel = { ...draft.channel, last: { rules, players: next, since: draft.time } };
}

/** Closes a room with a last word, and no board. */
export function closeWith(
  draft: Draft,
  room: Room,
  text: string,
  reason: FullResult['reason'] = 'abandoned',
  canceller?: number,
): void {
  reply(draft, 'end', () => [text]);
  close(draft, room, reason, canceller);
}
