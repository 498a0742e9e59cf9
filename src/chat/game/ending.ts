// Whether a game is over, why, and what to say about that.

import { say, type Draft } from '../replies/draft.js';
import { namesIn, type Match } from './room.js';
import type { FullResult } from '../types.js';

/** Why play stopped, if it was for want of players. */
export type EarlyEnd = 'forfeit' | 'abandoned';

export interface GameEnd {
  readonly reason: FullResult['reason'];
  /** What the moves themselves do not tell. */
  readonly lines: readonly string[];
  /** The game does not count, so nobody is said to have won it. */
  readonly isVoid?: true;
}

/** Undefined while the game goes on. */
export function endingOf(
  draft: Draft,
  { room, state }: Match,
  stop: EarlyEnd | undefined,
): GameEnd | undefined {
  const { players } = room;
  const isOver = state.turn === null;
  if (!stop && !isOver) return undefined;
  // Somebody has won already, and the others were playing for their places.
  if (!isOver && state.winner !== null) return { reason: 'won', lines: [] };
  if (stop === 'abandoned') return { reason: stop, lines: [say(draft, 'abandoned')] };
  if (isOver && state.winner === null) return { reason: 'drawn', lines: [] };

  const winner = state.winner ?? players.findIndex(({ gone }) => !gone);
  // Otherwise a player could win again and again by calling rematches against people who have gone.
  const beaten = players.filter(({ level }, seat) => seat !== winner && level === undefined);
  if (beaten.length > 0 && beaten.every(({ unasked }) => unasked))
    return { reason: 'abandoned', lines: [say(draft, 'notCounted')], isVoid: true };
  const lines = isOver ? [] : [say(draft, 'winsByForfeit', { name: namesIn(draft, room)[winner] })];
  return { reason: stop ?? 'won', lines };
}
