// Who may do and see what at a table. Each function returns a new table, or throws and changes nothing.

import { randomUUID } from 'node:crypto';
import { createGame, GameError, play, rewind, secure } from 'roll-or-hold';
import { GAMES, MOVES_SHOWN } from './games.js';
import { refusal } from './protocol.js';

const MOST_PLAYERS = 10;

/**
 * @typedef {import('roll-or-hold').Game} Game
 *
 * @typedef {object} Table
 * @property {string} id
 * @property {string} kind
 * @property {Record<string, string>} options
 * @property {{ name: string, user: string }[]} seats A user is the hash of a browser's key.
 * @property {Game | null} game
 * @property {number[]} [idle] The numbers of the latest moves that were played for somebody.
 */

/** @param {Pick<Table, 'kind' | 'options'>} table */
export const rulesOf = ({ kind, options }) => GAMES[kind].rules(options);

/** @param {Table} table @param {string} user */
export const nameOf = ({ seats }, user) => seats.find((seat) => seat.user === user)?.name;

/** Somebody who plays alone holds nobody up. @param {Table} table */
export const isTimed = ({ game }) => !!game && game.state.turn !== null && game.players.length > 1;

/** @param {Table} table @param {string} user */
function playerOf(table, user) {
  const name = nameOf(table, user);
  if (name === undefined) throw new GameError('unknown-player', 'You are only watching.');
  return name;
}

/** @param {Pick<Table, 'kind' | 'options'>} choice @returns {Table} */
export function emptyTable({ kind, options }) {
  return { id: randomUUID(), kind, options, seats: [], game: null };
}

/** @param {Table} table @param {string} user @param {string} name @returns {Table} */
export function join(table, user, name) {
  const { seats, game } = table;
  if (game) throw refusal('refusal.started');
  if (nameOf(table, user)) throw refusal('refusal.seated');
  if (seats.length >= Math.min(rulesOf(table).seats.max, MOST_PLAYERS))
    throw refusal('refusal.full');
  if (seats.some((seat) => seat.name === name)) {
    const data = { reason: 'repeated-name', name };
    throw new GameError('invalid-players', 'That name is taken.', { data });
  }
  return { ...table, seats: [...seats, { name, user }] };
}

/** @param {Table} table @param {string} user @returns {Table} */
export function start(table, user) {
  playerOf(table, user);
  if (table.game) throw refusal('refusal.started');
  const players = table.seats.map(({ name }) => name);
  return { ...table, game: createGame(rulesOf(table), { players, rng: secure() }) };
}

/** @param {Table} table @param {string} user @param {{ action?: unknown, revision: number }} request */
export function move(table, user, { action, revision }) {
  const player = playerOf(table, user);
  if (!table.game) throw refusal('refusal.not-started');
  return { ...table, game: play(table.game, action, { player, revision }) };
}

/** @param {Table} table @param {Game} before @returns {Table} */
export function moveIdle(table, before) {
  const game = play(before, GAMES[table.kind].computer(before));
  return { ...table, game, idle: [...(table.idle ?? []), game.moveCount].slice(-MOVES_SHOWN) };
}

/** @param {Table} table @param {Game} game @param {string} user */
function seatOf(table, game, user) {
  const name = nameOf(table, user);
  return name === undefined ? null : game.players.indexOf(name);
}

/** @param {Table} table @param {Game} game @param {string} user */
function lineOf(table, game, user) {
  const told = GAMES[table.kind].tell(game, { seat: seatOf(table, game, user) }).join(' ');
  return table.idle?.includes(game.moveCount) ? `${told} (Out of time.)` : told;
}

/** @param {Table} table @param {Game} game @param {string} user @param {number | null} leftMs */
function boardOf(table, game, user, leftMs) {
  const seat = seatOf(table, game, user);
  return { view: GAMES[table.kind].view(game, { seat }), seat, revision: game.revision, leftMs };
}

/** @param {Table} table @param {string} user @param {number | null} leftMs @returns {import('./protocol.js').Snapshot} */
export function snapshot(table, user, leftMs) {
  const { id, kind, options, seats, game } = table;
  const names = seats.map(({ name }) => name);
  const you = nameOf(table, user) ?? null;
  const log = [];
  for (let back = 0; game && back <= game.moveCount && back < MOVES_SHOWN; back++)
    log.push(lineOf(table, rewind(game, game.moveCount - back), user));
  const board = game && boardOf(table, game, user, leftMs);
  return { type: 'table', id, kind, options, names, you, board, log };
}

/** What a change means to one reader. @param {Table} table @param {string} user @param {number | null} leftMs @returns {import('./protocol.js').Reply} */
export function news(table, user, leftMs) {
  const { game } = table;
  if (!game?.lastMove) return snapshot(table, user, leftMs);
  const board = boardOf(table, game, user, leftMs);
  return { type: 'moved', board, line: lineOf(table, game, user) };
}
