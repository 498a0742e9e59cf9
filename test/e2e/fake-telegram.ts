import { setTimeout as sleep } from 'node:timers/promises';
import { holderOf, serve } from './fake-apis.js';

const TOPIC = {
  chat: { id: -5, type: 'supergroup' },
  is_topic_message: true,
  message_thread_id: 7,
};

export async function fakeTelegram() {
  const said = [];
  let updates = [];
  let menu = [];
  let id = 1000;
  const api = {
    said,
    channel: '-5/7',
    /** The chats that are told to wait, and the messages that are gone. */
    limited: new Set(),
    deleted: new Set(),
    /** Whether Telegram lets the bot start an ephemeral exchange. */
    mayWhisper: true,
    /** The users who have a chat of their own with the bot. */
    friends: new Set(),
    refusedUsers: [],
    pressesAnswered: 0,
    /** Whether a chat that is told to wait may still get ephemeral messages. */
    sparesHidden: false,
    waitsAsked: 0,
  };
  const refuse = (description) => Response.json({ ok: false, error_code: 400, description });

  function record(body, isEdit) {
    const message_id = body.message_id ?? ++id;
    said.push({
      id: message_id,
      text: body.text,
      rows:
        body.reply_markup?.inline_keyboard.map((row) => row.map((key) => key.callback_data)) ?? [],
      isPrivate: 'ephemeral_message_parameters' in body || body.chat_id > 0,
      to:
        body.ephemeral_message_parameters?.receiver_user_id ??
        (body.chat_id > 0 ? body.chat_id : undefined),
      isEdit,
      isSafe: body.parse_mode === 'HTML',
      chat: body.chat_id,
      quotes: body.reply_parameters,
    });
    return { message_id };
  }

  const methods = {
    getMe: () => ({ id: 99, is_bot: true, first_name: 'Pig', username: 'PigBot' }),
    deleteWebhook: () => true,
    setMyCommands: ({ commands }) => (menu = commands),
    getChatMember: ({ user_id }) => ({ status: user_id === 3 ? 'administrator' : 'member' }),
    // As on Telegram, an update is sent again until a later offset confirms it.
    async getUpdates({ offset = 0 }) {
      updates = updates.filter(({ update_id }) => update_id >= offset);
      if (updates.length === 0) await sleep(10);
      return updates;
    },
    sendMessage(body) {
      if (body.chat_id === -5 && body.message_thread_id !== 7) return refuse('wrong topic');
      if (body.chat_id > 0 && !api.friends.has(body.chat_id)) {
        api.refusedUsers.push(body.chat_id);
        return refuse("Forbidden: bot can't initiate conversation with a user");
      }
      const isInvited = api.mayWhisper || body.reply_parameters?.ephemeral_message_id;
      if (body.ephemeral_message_parameters && !isInvited) return refuse('not allowed');
      return record(body, false);
    },
    editMessageText: (body) =>
      api.deleted.has(body.message_id) ? refuse('message to edit not found') : record(body, true),
    answerCallbackQuery({ callback_query_id, text, show_alert: isAlert }) {
      if (text?.length > 200) return refuse('MESSAGE_TOO_LONG');
      const to = Number(callback_query_id.split(':')[1]);
      api.pressesAnswered++;
      if (text)
        said.push({ text, rows: [], isPrivate: true, to, isEdit: false, isSafe: true, isAlert });
      return true;
    },
  };
  const { port } = await serve(async (path, body) => {
    if (api.limited.has(body.chat_id) && !(api.sparesHidden && body.ephemeral_message_parameters)) {
      api.waitsAsked++;
      return Response.json({ ok: false, error_code: 429, parameters: { retry_after: 1 } });
    }
    const result = await methods[path.split('/').pop()](body);
    return result instanceof Response ? result : { ok: true, result };
  });

  const from = (user) => ({ id: user.id, is_bot: false, first_name: user.name });
  const post = (message) =>
    updates.push({ update_id: ++id, message: { message_id: id, date: 1, ...message } });
  return Object.assign(api, {
    port,
    env: { TELEGRAM_TOKEN: '1:test', TELEGRAM_API_ROOT: `http://127.0.0.1:${port}` },
    post,
    type(user, word, rest = '', place = TOPIC) {
      // Only what is in the menu is typed, so that the tests show it to be whole.
      const { is_ephemeral } = menu.find(({ command }) => command === word);
      const hidden = is_ephemeral && { message_id: 0, ephemeral_message_id: 1 };
      post({ ...place, ...hidden, from: from(user), text: `/${word}@PigBot ${rest}` });
    },
    press(user, data) {
      const message = { message_id: holderOf(said, data), date: 1, ...TOPIC };
      updates.push({
        update_id: ++id,
        callback_query: {
          id: `${id}:${user.id}`,
          from: from(user),
          chat_instance: '1',
          data,
          message,
        },
      });
    },
  });
}
