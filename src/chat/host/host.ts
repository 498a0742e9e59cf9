/* eslint-disable no-restricted-globals -- The host is the one part that reads a clock. */

import { checkOptions, mustBe, quote } from '../../core/check.js';
import { GameError } from '../../core/error.js';
import { CAN_WHISPER } from '../replies/draft.js';
import { callsTo, isChannel, OWN_KEYS } from './calls.js';
import { entriesIn } from './entries.js';
import { FIRST_RETRY_MS, newJobs } from './jobs.js';
import { listsIn } from './lists.js';
import { newQueues } from './queues.js';
import { newReports } from './reports.js';
import { guardStore } from './store.js';
import type { ChatHost, HostOptions } from './types.js';
import type { ChatMessage, FullChat, FullResponse, Reply, Table } from '../types.js';

type Act = (table: Table | undefined) => FullResponse;
/** The message that a response answers, and its own way to send. */
interface Origin {
  readonly message?: Omit<ChatMessage, 'time'>;
  readonly deliver?: ((reply: Reply) => unknown) | undefined;
}

/** More at once could queue in the store's client until they ran out of time. */
const VISITS_AT_ONCE = 32;

function cannotWhisper(what: string): GameError {
  const why = `Give hostChat a whisper function, since ${what} tells one player what the others must not see.`;
  return new GameError('invalid-options', why);
}

function checkHost(chat: FullChat, options: HostOptions): void {
  checkOptions(options, [
    'store',
    'send',
    'whisper',
    'onResponse',
    'onError',
    'adopt',
    'storeTimeoutMs',
  ]);
  const has = (owner: unknown, ...names: PropertyKey[]): boolean =>
    names.every((name) => typeof Reflect.get(Object(owner) as object, name) === 'function');
  if (!has(chat, 'handle', 'tick', 'remove', 'view')) throw mustBe('chat', 'from createChat', chat);
  const { store, adopt = [], storeTimeoutMs = Infinity } = options;
  if (!has(store, 'get', 'set')) throw mustBe('store', 'an object with get and set', store);
  for (const name of ['send', 'whisper', 'onResponse', 'onError'] as const) {
    if (!has(options, name) && (name === 'send' || options[name] !== undefined))
      throw mustBe(name, 'a function', options[name]);
  }
  if (!options.whisper && chat.hiddenGames.length > 0)
    throw cannotWhisper(quote(chat.hiddenGames[0]));
  if (typeof adopt === 'string' || !has(adopt, Symbol.iterator))
    throw mustBe('adopt', 'a list of channels', adopt);
  if (typeof storeTimeoutMs !== 'number' || !(storeTimeoutMs > 0))
    throw mustBe('storeTimeoutMs', 'a number above 0', storeTimeoutMs);
}

function checkChannel(channel: unknown): void {
  if (!isChannel(channel))
    throw mustBe('A channel', `a text that does not start with ${OWN_KEYS}`, channel);
}

/**
 * Runs a chat: it takes each channel's messages in order, stores the table before it sends
 * anything, and keeps the timers and the unreported results, which it finds again after a restart.
 * A store has one host: an older one stops when it finds that a newer one has begun.
 *
 * @throws {@link roll-or-hold!GameError | GameError} `invalid-options` if the chat or an option is
 * not what it should be, or a game has hidden dice and there is no `whisper`. Later, `onError` hears `invalid-options` for a bad channel or message or a
 * move onto a game, `invalid-save` for a damaged table, and `unsupported` once the host has stopped.
 * @example
 * ```ts
 * import { createChat, hostChat } from 'roll-or-hold/chat';
 *
 * const host = hostChat(createChat(), {
 *   store: new Map(),
 *   send: (channel, reply) => console.log(channel, reply.text),
 * });
 * await host.handle('#dice', { id: 1, user: { id: 'u1', name: 'Ada' }, text: '!pig computer' });
 * await host.stop();
 * ```
 * @category Chat
 */
export function hostChat(chat: FullChat, options: HostOptions): ChatHost {
  checkHost(chat, options);
  const { send, whisper, onResponse, onError, adopt = [], storeTimeoutMs = 10_000 } = options;
  const jobs = newJobs(onError);
  const store = guardStore(callsTo(options.store, storeTimeoutMs, jobs), jobs);
  const entries = entriesIn(store, jobs);
  const lists = listsIn(store, jobs, visit);
  const reports = newReports(onResponse, jobs, tick);
  // Sends have queues of their own, so that a game never waits for the platform.
  const [play, post, visits] = [newQueues(), newQueues(), newQueues()];
  let visited = 0;

  function inTurn<T>(channels: readonly string[], job: () => Promise<T>): Promise<T> {
    const stopped = jobs.stopped();
    if (stopped) throw stopped;
    channels.forEach(checkChannel);
    return play(channels, job);
  }

  /** A channel is listed before its entry is written and unlisted after, so no crash hides it. */
  async function update(channel: string, act: Act): Promise<FullResponse> {
    const stored = await entries.read(channel);
    const response = act(stored.table);
    const { table = stored.table, wakeAt, replies, results, errors } = response;
    for (const error of errors) jobs.report(error, channel);
    const unreported = reports.toKeep(channel, stored.unreported, onResponse ? results : []);
    const isChanged = table !== stored.table;
    const isWaiting = wakeAt !== null || unreported.length > 0;
    if (isWaiting) await lists.add(channel);
    if (isChanged || unreported.length !== stored.unreported.length) {
      await entries.write(channel, { table, unreported }).catch((error: unknown) => {
        // It may have been stored all the same, with a deadline or a result.
        jobs.setTimer(channel, FIRST_RETRY_MS, () => tick(channel));
        throw error;
      });
    }
    jobs.setTimer(channel, wakeAt === null ? null : wakeAt - Date.now(), () => tick(channel));
    reports.offer(channel, response, isChanged || replies.length > 0, unreported);
    if (!isWaiting) await jobs.attempt(channel, () => lists.remove(channel));
    return response;
  }

  function sendAll(
    channel: string,
    { replies, whispers }: FullResponse,
    { message, deliver = (reply) => send(channel, reply) }: Origin = {},
  ): Promise<unknown> {
    // Platforms give ids as text or as numbers, and what is no command may have no user.
    const sender: unknown = whispers.length > 0 && message?.user.id;
    const sends = [
      ...replies.map((reply) => () => deliver(reply)),
      ...whispers.map((secret) => () => {
        if (!whisper) throw cannotWhisper('a hidden game');
        // An answer to somebody else's message would show it to them.
        return whisper(channel, secret, String(sender) === secret.to ? message : undefined);
      }),
    ];
    return Promise.all(sends.map((job) => jobs.attempt(channel, () => post([channel], job))));
  }

  function respond(channel: string, act: Act, origin?: Origin): Promise<FullResponse | undefined> {
    return jobs.attempt(channel, async () => {
      const response = await inTurn([channel], () => update(channel, act));
      await sendAll(channel, response, origin);
      return response;
    });
  }

  /** Brings a channel's game, timer, results and listing up to date. An early call is harmless. */
  function tick(channel: string): Promise<void> {
    const act: Act = (table) => chat.tick(table, Date.now());
    return jobs.keepTrying(channel, channel, async () => {
      void sendAll(channel, await play([channel], () => update(channel, act)));
    });
  }

  /** Ticks a channel that may have been waiting since before this host began. */
  function visit(channel: string): void {
    if (jobs.stopped()) return;
    void jobs.attempt(channel, () => {
      checkChannel(channel);
      return visits([String(visited++ % VISITS_AT_ONCE)], () => tick(channel));
    });
  }

  async function move(from: string, to: string): Promise<boolean> {
    const { table } = await entries.read(from);
    if (!table || from === to) return false;
    if (chat.view((await entries.read(to)).table))
      throw new GameError('invalid-options', `${quote(to)} has a lobby or a game already.`);
    // This refuses a damaged table.
    chat.view(table);
    try {
      for (const channel of [from, to]) await lists.add(channel);
      return await entries.move(from, to);
    } finally {
      for (const channel of [to, from]) void tick(channel);
    }
  }

  void jobs.keepTrying(lists, undefined, lists.load);
  for (const channel of adopt)
    if (typeof channel !== 'string' || !channel.startsWith(OWN_KEYS)) visit(channel);

  return {
    handle(channel, message, deliver) {
      // A player who was in time is not made late by the queue.
      const added = { time: Date.now(), ...(!whisper && { [CAN_WHISPER]: false }) };
      return respond(channel, (table) => chat.handle(table, { ...message, ...added }), {
        message,
        deliver,
      });
    },
    remove: (channel, userId) =>
      respond(channel, (table) => chat.remove(table, userId, Date.now())),
    view: async (channel) =>
      inTurn([channel], async () => chat.view((await entries.read(channel)).table)),
    move: async (from, to) =>
      (await jobs.attempt(from, () => inTurn([from, to], () => move(from, to)))) ?? false,
    async stop() {
      jobs.halt(new GameError('unsupported', 'The host has stopped.'));
      await jobs.finish();
      await store.settle();
    },
  };
}
