import { Bot } from 'grammy';
import { createChat } from 'roll-or-hold/chat';
import { idleAfterMs, logError, needToken, openHost } from '../bot-host.js';

const bot = new Bot(needToken('TELEGRAM_TOKEN', '@BotFather'), {
  client: { apiRoot: process.env.TELEGRAM_API_ROOT ?? 'https://api.telegram.org' },
});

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
  return bot.api.sendMessage(channel, text, {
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

bot.on('message:text', ({ chat: { id }, from, message, update }) =>
  handle(
    String(id),
    { id: update.update_id, user: userOf(from), text: message.text },
    async (replies) => {
      // A group has no private messages, so a note quotes the message that it answers.
      for (const reply of replies)
        await send(String(id), reply, reply.to ? message.message_id : undefined);
    },
  ),
);

bot.on('callback_query:data', async (context) => {
  const { chatId, from, callbackQuery, update } = context;
  if (chatId === undefined) return;
  await handle(
    String(chatId),
    { id: update.update_id, user: userOf(from), text: callbackQuery.data },
    async (replies) => {
      // Only the presser sees this pop-up. It is plain text, and a late press can no longer be answered.
      const note = replies.find(({ to }) => to)?.text ?? '';
      const text = note.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
      await context.answerCallbackQuery({ text }).catch(logError);
      for (const reply of replies) if (!reply.to) await send(String(chatId), reply);
    },
  );
});

bot.catch(logError);
await bot
  .start({ onStart: ({ username }) => console.log(`@${username} is ready. Send it /help.`) })
  .catch(giveUp);
