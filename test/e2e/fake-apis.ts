// Just enough of Telegram and Discord, on loopback. Both give a test the same controls: `type`,
// `press`, and `said`, the bot's messages as { text, commands, isPrivate }.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';

export async function serve(answer) {
  const server = createServer(async (request, response) => {
    const body = await readText(request).catch(() => '');
    const result = await answer(
      new URL(request.url, 'http://127.0.0.1').pathname,
      body ? JSON.parse(body) : {},
    );
    if (result === undefined) response.writeHead(204).end();
    else
      response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(result));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { server, port: server.address().port };
}

export async function fakeTelegram() {
  const said = [];
  let updates = [];
  let id = 0;
  const chat = { id: -5, type: 'group', title: 'Dice' };
  const methods = {
    getMe: () => ({ id: 99, is_bot: true, first_name: 'Pig', username: 'PigBot' }),
    deleteWebhook: () => true,
    // As on Telegram, an update is sent again until a later offset confirms it.
    async getUpdates({ offset = 0 }) {
      updates = updates.filter(({ update_id }) => update_id >= offset);
      if (updates.length === 0) await sleep(10);
      return updates;
    },
    sendMessage(body) {
      const commands =
        body.reply_markup?.inline_keyboard[0].map(({ callback_data }) => callback_data) ?? [];
      said.push({
        text: body.text,
        commands,
        isPrivate: 'reply_parameters' in body,
        isSafe: body.parse_mode === 'HTML',
      });
      return { message_id: ++id, date: 1, chat };
    },
    answerCallbackQuery({ text }) {
      if (text) said.push({ text, commands: [], isPrivate: true, isSafe: true });
      return true;
    },
  };
  let limited = false;
  const { port } = await serve(async (path, body) => {
    const method = path.split('/').pop();
    // The game is in a forum's topic, and its first message meets a rate limit.
    if (method === 'sendMessage' && body.message_thread_id !== 7)
      return { ok: false, error_code: 400, description: 'wrong topic' };
    if (method === 'sendMessage' && !limited) {
      limited = true;
      return { ok: false, error_code: 429, parameters: { retry_after: 1 } };
    }
    return { ok: true, result: await methods[method](body) };
  });
  const place = { date: 1, chat, is_topic_message: true, message_thread_id: 7 };
  const from = ({ id: userId, name }) => ({ id: userId, is_bot: false, first_name: name });
  return {
    port,
    said,
    env: { TELEGRAM_TOKEN: '1:test', TELEGRAM_API_ROOT: `http://127.0.0.1:${port}` },
    type: (user, word, rest = '') =>
      updates.push({
        update_id: ++id,
        message: {
          message_id: id,
          ...place,
          from: from(user),
          text: `/${word}@PigBot ${rest}`,
        },
      }),
    press: (user, data) =>
      updates.push({
        update_id: ++id,
        callback_query: {
          id: String(id),
          from: from(user),
          chat_instance: '1',
          data,
          message: { message_id: 1, ...place },
        },
      }),
  };
}

export async function fakeDiscord() {
  const said = [];
  let registered = [];
  let socket;
  let id = 1000;
  const bot = { id: '99', username: 'PigBot', discriminator: '0', bot: true };
  const channel = { id: '5', type: 0, guild_id: '4', name: 'dice' };
  const message = () => ({ id: String(++id), channel_id: '5', author: bot, content: '', type: 0 });
  function record({ content, components = [], flags, allowed_mentions }) {
    const commands = components[0]?.components.map(({ custom_id }) => custom_id) ?? [];
    said.push({
      text: content,
      commands,
      isPrivate: flags === 64,
      isSafe: allowed_mentions?.parse.length === 0,
    });
  }

  const { server, port } = await serve((path, body) => {
    if (path.endsWith('/gateway/bot')) {
      return {
        url: `ws://127.0.0.1:${port}`,
        shards: 1,
        session_start_limit: { total: 9, remaining: 9, reset_after: 1, max_concurrency: 1 },
      };
    }
    if (path.endsWith('/commands'))
      return (registered = body.map((command) => ({
        ...command,
        id: String(++id),
        application_id: '99',
      })));
    record(body.data ?? body);
    return path.endsWith('/callback') ? undefined : message();
  });
  const dispatch = (t, d) => socket.send(JSON.stringify({ op: 0, s: ++id, t, d }));
  new WebSocketServer({ server }).on('connection', (connected) => {
    socket = connected.on('error', () => undefined);
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 45_000 } }));
    socket.on('message', (data) => {
      const { op } = JSON.parse(data);
      if (op === 1) connected.send('{"op":11}');
      if (op !== 2) return;
      dispatch('READY', {
        v: 10,
        user: bot,
        guilds: [{ id: '4', unavailable: true }],
        session_id: 's',
        resume_gateway_url: `ws://127.0.0.1:${port}`,
        application: { id: '99', flags: 0 },
      });
      dispatch('GUILD_CREATE', {
        id: '4',
        name: 'Test',
        channels: [channel],
        roles: [],
        members: [],
      });
    });
  });

  const interact = ({ id: userId, name }, type, extra) =>
    dispatch('INTERACTION_CREATE', {
      ...{
        id: String(++id),
        application_id: '99',
        token: 't',
        version: 1,
        type,
        guild_id: '4',
        channel,
        entitlements: [],
        authorizing_integration_owners: {},
      },
      member: {
        user: { id: String(userId), username: 'user', discriminator: '0' },
        nick: name,
        roles: [],
        permissions: '0',
      },
      ...extra,
    });
  return {
    port,
    said,
    env: { DISCORD_TOKEN: 'test', DISCORD_API_ROOT: `http://127.0.0.1:${port}` },
    type(user, word, rest) {
      // Only what the bot has registered can be typed.
      const command = registered.find(({ name }) => name === word);
      interact(user, 2, {
        data: {
          id: command.id,
          name: word,
          type: 1,
          options: rest ? [{ ...command.options[0], value: rest }] : [],
        },
      });
    },
    press: (user, custom_id) =>
      interact(user, 3, { data: { custom_id, component_type: 2 }, message: message() }),
  };
}
