// Joins sockets to tables: answers each request, tells everybody of a change, and plays idle turns.

import { createHash } from 'node:crypto';
import { isGameError } from 'roll-or-hold';
import { newClocks } from './clock.js';
import { readRequest, refusal } from './protocol.js';
import {
  emptyTable,
  isTimed,
  join,
  move,
  moveIdle,
  nameOf,
  news,
  snapshot,
  start,
} from './table.js';

/**
 * @typedef {import('./table.js').Table} Table
 * @typedef {{ socket: import('ws').WebSocket, id: string, user: string }} Visitor
 */

const MOST_UNREAD_BYTES = 1_000_000;

/** @param {string} key */
const userOf = (key) => createHash('sha256').update(key).digest('hex');

/** @param {Visitor} visitor @param {import('./protocol.js').Reply} reply */
function send({ socket }, reply) {
  if (socket.bufferedAmount > MOST_UNREAD_BYTES) socket.terminate();
  else socket.send(JSON.stringify(reply));
}

/**
 * Returns what to call with each new socket.
 * @param {import('./store.js').Store} store @param {number} idleMs
 */
export function hostTables(store, idleMs) {
  /** @type {Set<Visitor>} */
  const visitors = new Set();
  const clocks = newClocks(idleMs, playIdle);
  /** @param {string} id */
  const visitorsAt = (id) => [...visitors].filter((visitor) => visitor.id === id);

  /** @param {string} id */
  function tableAt(id) {
    const table = store.get(id);
    if (!table) throw refusal('refusal.no-table');
    return table;
  }

  /** A change is stored before anybody hears of it. @param {Table} table */
  function publish(table, isIdle = false) {
    const { id, game } = table;
    store.put(table);
    if (isTimed(table)) clocks.restart(id, isIdle && game?.lastMove?.seat === game?.state.turn);
    else clocks.stop(id);
    const leftMs = clocks.leftMs(id);
    for (const visitor of visitorsAt(id)) send(visitor, news(table, visitor.user, leftMs));
  }

  /** Only if another player is waiting, so a game that all have left can be resumed. @param {string} id */
  function playIdle(id) {
    const table = store.get(id);
    if (!table?.game) return clocks.stop(id);
    const mover = table.game.players[table.game.state.turn ?? -1];
    if (visitorsAt(id).every(({ user }) => (nameOf(table, user) ?? mover) === mover)) return;
    try {
      publish(moveIdle(table, table.game), true);
    } catch (error) {
      console.error(error);
      clocks.restart(id);
    }
  }

  /** @param {Visitor} visitor @param {Table} table @param {string} user */
  function show(visitor, table, user) {
    const { id } = table;
    if (isTimed(table) && visitorsAt(id).length === 0) clocks.resume(id);
    Object.assign(visitor, { id, user });
    const leftMs = clocks.leftMs(id);
    send(visitor, snapshot(table, user, leftMs));
    if (leftMs === 0) playIdle(id);
  }

  /** @param {Visitor} visitor @param {import('./protocol.js').Request} request */
  function answer(visitor, request) {
    const { id, user } = visitor;
    switch (request.type) {
      case 'open': {
        const table = join(emptyTable(request), userOf(request.key), request.name);
        store.put(table);
        return show(visitor, table, userOf(request.key));
      }
      case 'watch':
        return show(visitor, tableAt(request.id), userOf(request.key));
      case 'join':
        return publish(join(tableAt(id), user, request.name));
      case 'start':
        return publish(start(tableAt(id), user));
      case 'move':
        return publish(move(tableAt(id), user, request));
    }
  }

  return (/** @type {Visitor['socket']} */ socket) => {
    const visitor = { socket, id: '', user: '' };
    visitors.add(visitor);
    socket.on('message', (data) => {
      try {
        answer(visitor, readRequest(String(data)));
      } catch (error) {
        // Any other error is the server's own, and may name its files.
        if (!isGameError(error)) console.error(error);
        send(visitor, { type: 'refused', error: isGameError(error) ? error : null });
      }
    });
    // ws closes a socket whose message is too large or broken, but throws if nobody listens.
    socket.on('error', () => {});
    socket.on('close', () => visitors.delete(visitor));
  };
}
