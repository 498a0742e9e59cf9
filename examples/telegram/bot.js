import { autoRetry } from '@grammyjs/auto-retry';
import { Bot } from 'grammy';
import { createChat } from 'roll-or-hold/chat';
import { idleAfterMs, logError, needToken, openHost } from '../bot-host.js';

const bot = new Bot(needToken('TELEGRAM_TOKEN', '@BotFather'), {
  client: { apiRoot: process.env.TELEGRAM_API_ROOT ?? 'https://api.telegram.org' },
});

// A lively game can pass a group's rate limit.
bot.api.config.use(autoRetry({ maxRetryAttempts: 3, rethrowHttpErrors: true }));

/** @param {unknown} error @returns {never} */
function giveUp(error) {
  logError(error);
  console.error('Cannot use Telegram. Check TELEGRAM_TOKEN and the network.');
  process.exit(1);
}

bot.botInfo = await bot.api.getMe().catch(giveUp);
const chat = createChat({
  platform: 'telegram',
  prefix: '/',
  botName: bot.botInfo.username,
  idleAfterMs,
});

/** @param {string} channel @param {import('roll-or-hold/chat').Reply} reply @param {number} [answering] */
function send(channel, { text, buttons }, answering) {
  const row = buttons.map(({ label, command }) => ({ text: label, callback_data: command }));
  const [chatId, topic] = channel.split('/').map(Number);
  return bot.api.sendMessage(chatId, text, {
    ...(topic && { message_thread_id: topic }),
    parse_mode: 'HTML',
    ...(row.length > 0 && { reply_markup: { inline_keyboard: [row] } }),
    ...(answering && {
      reply_parameters: { message_id: answering, allow_sending_without_reply: true },
    }),
  });
}

const handle = openHost(chat, process.env.BOT_STORE ?? 'out/telegram', send);

/** @param {import('grammy/types').User} from */
const userOf = ({ id, first_name }) => ({ id: String(id), name: first_name });

/** Each topic of a forum is a channel of its own. @param {import('grammy').Context} context */
const channelOf = ({ chatId, msg }) =>
  msg?.is_topic_message ? `${chatId}/${msg.message_thread_id}` : `${chatId}`;

bot.on('message:text', async (context) => {
  const { from, message, update } = context;
  const channel = channelOf(context);
  await handle(
    channel,
    { id: update.update_id, user: userOf(from), text: message.text },
    async (replies) => {
      // A group has no private messages, so a note quotes the message that it answers.
      for (const reply of replies)
        await send(channel, reply, reply.to ? message.message_id : undefined);
    },
  );
});

bot.on('callback_query:data', async (context) => {
  const { from, callbackQuery, update } = context;
  const channel = channelOf(context);
  await handle(
    channel,
    { id: update.update_id, user: userOf(from), text: callbackQuery.data },
    async (replies) => {
      // Only the presser sees this pop-up. It is plain text, and a late press can no longer be answered.
      const note = replies.find(({ to }) => to)?.text ?? '';
      const text = note.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
      await context.answerCallbackQuery({ text }).catch(logError);
      for (const reply of replies) if (!reply.to) await send(channel, reply);
    },
  );
});

bot.catch(logError);
await bot
  .start({ onStart: ({ username }) => console.log(`@${username} is ready. Send it /help.`) })
  .catch(giveUp);
