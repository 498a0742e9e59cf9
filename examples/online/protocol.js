// What a page and the server say to each other, as JSON over a WebSocket.

import { GameError } from 'roll-or-hold';
import { z } from 'zod';
import { GAMES, REFUSALS } from './games.js';

export const MOST_BYTES = 4096;

/** A secret that each browser makes up. Whoever sends it has that browser's seats. */
const key = z.string().regex(/^[0-9a-f]{32}$/);
const name = z.string().trim().min(1).max(30);
const kind = z.enum(Object.keys(GAMES));
const options = z.record(z.string(), z.string());

// A move names no player and no faces: the key says who moves, and the server rolls.
const request = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('open'), key, name, kind, options }),
  z.strictObject({ type: z.literal('watch'), key, id: z.string() }),
  z.strictObject({ type: z.literal('join'), name }),
  z.strictObject({ type: z.literal('start') }),
  z.strictObject({ type: z.literal('move'), action: z.unknown(), revision: z.int().min(0) }),
]);

/**
 * @typedef {z.infer<typeof request>} Request
 *
 * @typedef {object} Snapshot A whole table, as one reader may see it.
 * @property {'table'} type
 * @property {string} id
 * @property {string} kind
 * @property {Record<string, string>} options
 * @property {string[]} names
 * @property {string | null} you The reader's name, or null for a watcher.
 * @property {Board | null} board Null until the game starts.
 * @property {string[]} log The latest moves in words, the newest first.
 *
 * @typedef {object} Board A game as one reader may see it. A save or a move would give away hidden dice.
 * @property {import('roll-or-hold/kit').GameView} view
 * @property {number | null} seat The reader's.
 * @property {number} revision
 * @property {number | null} leftMs The time for the next move, if it has a limit.
 *
 * @typedef {{ type: 'moved', board: Board, line: string }} Moved
 * @typedef {Snapshot | Moved | { type: 'refused', error: unknown }} Reply
 */

/** @param {keyof typeof REFUSALS} phrase */
export function refusal(phrase) {
  const data = { reason: phrase.replace('refusal.', '') };
  return new GameError('unsupported', REFUSALS[phrase], { data });
}

/** @param {string} text */
export function readRequest(text) {
  try {
    return request.parse(JSON.parse(text));
  } catch {
    throw refusal('refusal.malformed');
  }
}
