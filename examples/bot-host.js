// What both bots need around the chat: a store, one queue for each channel, and timers.

import { open } from 'lmdb';

/** @import { Chat, ChatMessage, ChatResponse, Reply, Table } from 'roll-or-hold/chat' */
/** @typedef {(replies: readonly Reply[]) => Promise<unknown>} Deliver */

/** The value of an environment variable, or a clear exit. @param {string} name @param {string} where */
export function needToken(name, where) {
  const token = process.env[name];
  if (token) return token;
  console.error(`Set ${name} to your bot's token, which you get from ${where}.`);
  process.exit(1);
}

/** Logs the message alone: the whole error of an API call can hold the token. @param {unknown} error */
export function logError(error) {
  console.error(error instanceof Error ? error.message : error);
}

/** setTimeout overflows after 24 days, and an early tick is harmless. @param {number} time */
const delayUntil = (time) => Math.min(Math.max(0, time - Date.now()), 2 ** 31 - 1);

/**
 * @param {Chat} chat
 * @param {string} path Where the tables are kept.
 * @param {(channel: string, reply: Reply) => Promise<unknown>} send Sends what no message asked for.
 */
export function openHost(chat, path, send) {
  /** @type {import('lmdb').RootDatabase<Table, string>} */
  const tables = open({ path, encoding: 'json' });
  /** @type {Map<string, Promise<unknown>>} */
  const queues = new Map();
  /** @type {Map<string, NodeJS.Timeout>} */
  const timers = new Map();

  /** @param {string} channel @param {(table?: Table) => ChatResponse} act @param {Deliver} deliver */
  function enqueue(channel, act, deliver) {
    async function run() {
      // Stored before anything is sent: a crash can lose a reply, but never undo a roll.
      const { replies, wakeAt } = tables.transactionSync(() => {
        const stored = tables.get(channel);
        const response = act(stored);
        if (response.table && response.table !== stored) tables.putSync(channel, response.table);
        return response;
      });
      clearTimeout(timers.get(channel));
      if (wakeAt === null) timers.delete(channel);
      else timers.set(channel, setTimeout(tick, delayUntil(wakeAt), channel));
      await deliver(replies);
    }
    const job = (queues.get(channel) ?? Promise.resolve()).then(run).catch(logError);
    queues.set(channel, job);
    return job.then(() => queues.get(channel) === job && queues.delete(channel));
  }

  /** @param {string} channel */
  function tick(channel) {
    return enqueue(
      channel,
      (table) => chat.tick(table, Date.now()),
      async (replies) => {
        for (const reply of replies) await send(channel, reply);
      },
    );
  }

  // After a restart, this catches up and sets each channel's timer again.
  for (const channel of tables.getKeys()) tick(channel);

  /** @param {string} channel @param {Omit<ChatMessage, 'time'>} message @param {Deliver} deliver */
  return (channel, message, deliver) =>
    enqueue(channel, (table) => chat.handle(table, { ...message, time: Date.now() }), deliver);
}

/** The idle time that BOT_IDLE_MS asks for, if it is set. */
export const idleAfterMs = process.env.BOT_IDLE_MS ? Number(process.env.BOT_IDLE_MS) : undefined;
