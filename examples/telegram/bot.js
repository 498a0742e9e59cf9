// A Telegram bot for Pig, the race, Hog, Farkle and Liar's Dice. To run a copy of this file,
// install roll-or-hold, grammy, @grammyjs/auto-retry and lmdb.

import { setTimeout as sleep } from 'node:timers/promises';
import { autoRetry } from '@grammyjs/auto-retry';
import { Bot, GrammyError } from 'grammy';
import { open } from 'lmdb';
import { farkle, hog, liarsDice, pig, race } from 'roll-or-hold';
import { createChat, hostChat } from 'roll-or-hold/chat';

/** @import { Context } from 'grammy' */
/** @import { Message } from 'grammy/types' */
/** @import { Reply } from 'roll-or-hold/chat' */

const { TELEGRAM_TOKEN, TELEGRAM_API_ROOT, BOT_STORE, BOT_IDLE_MS } = process.env;
const LONGEST_ALERT = 200;

/** The menu that opens when a user types a slash. */
const COMMANDS = {
  pig: 'Open a game of Pig',
  race: 'Open The Game of Dice',
  hog: 'Open a game of Hog',
  farkle: 'Open a game of Farkle',
  liar: "Open a game of Liar's Dice, or doubt a bid",
  join: 'Join the open game',
  computer: 'Seat the computer in the open game',
  start: 'Start the open game',
  roll: 'Roll',
  hold: 'Bank your turn total',
  keep: 'Keep some dice in Farkle',
  shake: "Start a round of Liar's Dice",
  bid: "Bid in Liar's Dice, such as 3 5",
  look: 'See your hidden dice',
  moves: 'List your choices',
  move: 'Play a choice by its number',
  score: 'Show where the game stands',
  hint: 'Ask what to do',
  leave: 'Leave the game',
  cancel: 'Call off the game',
  rematch: 'Play the last game again',
  rules: 'Show the rules',
  dice: 'Throw some dice, such as 4d6kh3',
  odds: 'Show the odds of some dice',
  stats: 'Sum up the dice thrown here',
  help: 'List the commands',
};

/** Logs the message alone: the whole error of an API call can hold the token. @param {unknown} error */
function logError(error) {
  console.error(error instanceof Error ? error.message : error);
}

/** @param {unknown} error @returns {never} */
function giveUp(error) {
  logError(error);
  console.error('Cannot use Telegram. Check TELEGRAM_TOKEN and the network.');
  process.exit(1);
}

if (!TELEGRAM_TOKEN) {
  console.error("Set TELEGRAM_TOKEN to your bot's token, which you get from @BotFather.");
  process.exit(1);
}
const bot = new Bot(TELEGRAM_TOKEN, {
  client: { apiRoot: TELEGRAM_API_ROOT ?? 'https://api.telegram.org' },
});
// This is for Telegram's own faults. The outboxes below wait out a rate limit.
bot.api.config.use(autoRetry({ maxRetryAttempts: 3, maxDelaySeconds: 0, rethrowHttpErrors: true }));
bot.botInfo = await bot.api.getMe().catch(giveUp);

const chat = createChat({
  platform: 'telegram',
  prefix: '/',
  botName: bot.botInfo.username,
  games: [pig, race, hog, farkle, liarsDice],
  playForced: true,
  idleAfterMs: BOT_IDLE_MS ? Number(BOT_IDLE_MS) : undefined,
});

/** Each topic of a forum is a channel of its own. @param {Context} context */
const channelOf = ({ chatId, msg }) =>
  msg?.is_topic_message ? `${chatId}/${msg.message_thread_id}` : `${chatId}`;

/** Telegram cuts labels short to fit a row, so long ones get fewer to a row. @param {Reply} reply */
function formatOf({ buttons }) {
  const keys = buttons.map(({ label, command }) => ({ text: label, callback_data: command }));
  const longest = Math.max(1, ...buttons.map(({ label }) => label.length));
  const width = Math.min(5, Math.max(1, Math.floor(40 / longest)));
  const rows = [];
  for (let i = 0; i < keys.length; i += width) rows.push(keys.slice(i, i + width));
  return { parse_mode: /** @type {const} */ ('HTML'), reply_markup: { inline_keyboard: rows } };
}

/** @param {string} channel @param {Reply} reply @param {Parameters<Context['reply']>[1]} [extra] */
function post(channel, reply, extra) {
  const [chatId, topic] = channel.split('/').map(Number);
  const where = topic ? { message_thread_id: topic } : {};
  return bot.api.sendMessage(chatId, reply.text, { ...where, ...formatOf(reply), ...extra });
}

/** The seconds that a rate limit asks for, if that is what the error is. @param {unknown} error */
const waitOf = (error) => (error instanceof GrammyError ? error.parameters.retry_after : undefined);

/** Says whether the message now shows the reply. @param {string} channel @param {number} id @param {Reply} reply */
async function edit(channel, id, reply) {
  try {
    await bot.api.editMessageText(parseInt(channel), id, reply.text, formatOf(reply));
    return true;
  } catch (error) {
    if (!(error instanceof GrammyError) || waitOf(error)) throw error;
    return error.description.includes('message is not modified');
  }
}

/** The message that shows each channel's game. @type {Map<string, number>} */
const boards = new Map();

/** A board replaces the message `over`, if it can. @param {string} channel @param {Reply} reply @param {number} [over] */
async function show(channel, reply, over) {
  const isBoard = reply.kind === 'board' || reply.kind === 'end';
  const edited = isBoard && over && (await edit(channel, over, reply));
  const id = edited ? over : (await post(channel, reply)).message_id;
  if (reply.kind === 'board') boards.set(channel, id);
  if (reply.kind === 'end') boards.delete(channel);
}

/** @typedef {{ kind: Reply['kind'], send: () => Promise<unknown> }} Letter */
/** What each channel has yet to send. @type {Map<string, Letter[]>} */
const outboxes = new Map();

/** A group allows about 20 messages or edits a minute, so nothing waits for these. @param {string} channel @param {Letter['kind']} kind @param {Letter['send']} send */
function enqueue(channel, kind, send) {
  const outbox = outboxes.get(channel) ?? [];
  outboxes.set(channel, outbox);
  if (outbox.push({ kind, send }) === 1) drain(channel, outbox);
}

/** @param {string} channel @param {Letter[]} outbox */
async function drain(channel, outbox) {
  while (outbox.length > 0) {
    const wait = await outbox[0].send().then(
      () => undefined,
      (error) => waitOf(error) || logError(error),
    );
    if (!wait) {
      outbox.shift();
      continue;
    }
    await sleep(1000 * wait);
    // The game has gone on meanwhile, and only its latest board is worth sending.
    const latest = outbox.findLastIndex(({ kind }) => kind === 'board' || kind === 'end');
    const kept = outbox.filter(({ kind }, i) => kind !== 'board' || i === latest);
    outbox.splice(0, outbox.length, ...kept);
  }
  outboxes.delete(channel);
}

/**
 * Sends what is for one user: hidden in the group, or else in their own chat with the bot.
 * It skips the outbox, since a hidden command can be answered for only 15 seconds.
 * @param {string} channel @param {{ to?: string, text: string }} secret @param {Message} [message] What it answers.
 */
async function whisper(channel, secret, message) {
  const [user, note] = [String(secret.to), { text: secret.text, buttons: [] }];
  const { ephemeral_message_id, message_id } = message ?? {};
  const hidden = {
    ephemeral_message_parameters: { receiver_user_id: Number(user) },
    ...(ephemeral_message_id && { reply_parameters: { ephemeral_message_id } }),
  };
  async function send() {
    if (channel === user) return post(user, note);
    // If both fail, it is the group's refusal that may name a wait.
    return post(channel, note, hidden).catch((error) =>
      post(user, note).catch(() => Promise.reject(error)),
    );
  }
  // Whoever did not ask can press Look, and a late copy could pass for the next round's dice.
  if (!message) return send().catch(() => undefined);
  try {
    await send().catch((error) => {
      const wait = waitOf(error);
      return wait ? sleep(1000 * wait).then(send) : Promise.reject(error);
    });
  } catch {
    // The group is told only that there was an answer.
    const text = `I cannot answer you in private. Start a chat with @${bot.botInfo.username}, or use the buttons.`;
    const quote = message_id
      ? { reply_parameters: { message_id, allow_sending_without_reply: true } }
      : {};
    enqueue(channel, 'note', () => post(channel, { text, buttons: [] }, quote));
  }
}

/** The typed commands, as Telegram sent them. @type {WeakMap<object, Message>} */
const originals = new WeakMap();

/** @type {import('lmdb').RootDatabase<unknown, string>} */
const tables = open({ path: BOT_STORE ?? 'out/telegram', encoding: 'json' });
const host = hostChat(chat, {
  store: {
    get: (key) => tables.get(key),
    // If `put` or `remove` fails, as on a full disk, LMDB rejects promises that end the process.
    set: (key, value) => tables.putSync(key, value),
    delete: (key) => tables.removeSync(key),
  },
  adopt: tables.getKeys(),
  send(channel, reply) {
    if (reply.to) whisper(channel, reply);
    else enqueue(channel, reply.kind, () => show(channel, reply, boards.get(channel)));
  },
  whisper(channel, secret, message) {
    const typed = message && originals.get(message);
    // A press gets its whispers in an alert.
    if (typed || !message) whisper(channel, secret, typed);
  },
  onError: logError,
});

/** Asking takes a call, and only `cancel` needs the answer. @param {Context} context @param {string} text */
async function isModerator(context, text) {
  if (context.chat?.type === 'private' || !/^\/cancel/i.test(text)) return false;
  const member = await context.getAuthor().catch(logError);
  return member?.status === 'creator' || member?.status === 'administrator';
}

// grammY takes updates one at a time, so no handler waits for Telegram: one slow chat would stop all.

bot.on('message:text', (context) => {
  const { from, message, update } = context;
  const channel = channelOf(context);
  const user = { id: String(from.id), name: from.first_name };
  const typed = { id: update.update_id, user, text: message.text };
  if (message.sender_chat) {
    // Every anonymous admin arrives as the same user. A trial run shows whether this is a command.
    if (chat.handle(undefined, { ...typed, time: Date.now() }).replies.length === 0) return;
    const text = 'I cannot tell anonymous senders apart. To play, send that as yourself.';
    const reply_parameters = { message_id: message.message_id };
    enqueue(channel, 'note', () => context.reply(text, { reply_parameters }));
  } else if (!from.is_bot) {
    isModerator(context, message.text).then((moderator) => {
      const command = { ...typed, user: { ...user, moderator } };
      originals.set(command, message);
      // A typed command gets a new board, since the last one may have scrolled away.
      host.handle(channel, command, (reply) => {
        if (reply.to) whisper(channel, reply, message);
        else enqueue(channel, reply.kind, () => show(channel, reply));
      });
    });
  }
});

bot.on('callback_query:data', (context) => {
  const { from, callbackQuery, update } = context;
  const channel = channelOf(context);
  const user = { id: String(from.id), name: from.first_name };
  const pressed = callbackQuery.message?.message_id;
  host
    .handle(
      channel,
      { id: update.update_id, user, text: callbackQuery.data },
      (reply) => reply.to ?? enqueue(channel, reply.kind, () => show(channel, reply, pressed)),
    )
    .then((response) => {
      // Only the presser sees this pop-up, which is plain text.
      const own =
        response && [...response.replies, ...response.whispers].filter(({ to }) => to === user.id);
      const note = own?.map(({ text }) => text).join('\n') ?? 'Something went wrong.';
      const text = note.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
      if (text.length > LONGEST_ALERT) for (const each of own ?? []) whisper(channel, each);
      const short = text.slice(0, LONGEST_ALERT).replace(/\p{Surrogate}$/u, '');
      return context.answerCallbackQuery({ text: short, show_alert: short !== '' });
    })
    .catch(logError);
});

// A group that becomes a supergroup gets a new id. Both chats are told, in either order.
bot.on(['message:migrate_to_chat_id', 'message:migrate_from_chat_id'], ({ chatId, message }) => {
  const from = String(message.migrate_from_chat_id ?? chatId);
  boards.delete(from);
  host.move(from, String(message.migrate_to_chat_id ?? chatId));
});

bot.catch(logError);
const menu = Object.entries(COMMANDS).map(([command, description]) => ({
  command,
  description,
  is_ephemeral: ['hint', 'look', 'move'].includes(command),
}));
await bot.api.setMyCommands(menu).catch(logError);
await bot
  .start({ onStart: ({ username }) => console.log(`@${username} is ready. Send it /help.`) })
  .catch(giveUp);
