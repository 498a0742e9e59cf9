import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocketServer } from 'ws';
import { holderOf, serve } from './fake-apis.js';

const MANAGE_MESSAGES = 1 << 13;

export async function fakeDiscord() {
  const said = [];
  /** By token: the message that each acknowledged interaction's edits go to. */
  const originals = new Map();
  const pressed = new Map();
  /** The "thinking…" messages that nothing has replaced or deleted. */
  const thinking = new Set();
  const users = new Map();
  const api = { said, thinking, isFailing: false, channel: '5', calls: [], ackDelays: [] };
  let registered = [];
  let socket;
  let id = 1000;
  const bot = { id: '99', username: 'PigBot', discriminator: '0', bot: true };
  const channels = ['5', '6', '7'].map((each) => ({
    id: each,
    type: 0,
    guild_id: '4',
    name: each,
  }));
  const message = (messageId) => ({ id: messageId, channel_id: '5', author: bot, type: 0 });

  function record({ content, components = [], flags, allowed_mentions }, edited, user) {
    const messageId = edited ?? String(++id);
    api.calls.push('answer');
    said.push({
      id: messageId,
      text: content,
      rows: components.map((row) => row.components.map(({ custom_id }) => custom_id)),
      isPrivate: flags === 64,
      to: flags === 64 ? user : undefined,
      isEdit: edited !== undefined && !thinking.delete(edited),
      isSafe: allowed_mentions?.parse.length === 0,
    });
    return message(messageId);
  }

  async function acknowledge(token, { type }) {
    await sleep(api.ackDelays.shift() ?? 0);
    api.calls.push('ack');
    originals.set(token, type === 6 ? pressed.get(token) : String(++id));
    if (type === 5) thinking.add(originals.get(token));
  }

  const { server, port } = await serve((path, body, method) => {
    const [, , kind, , token, last] = path.split('/');
    if (kind === 'gateway') {
      const session_start_limit = { total: 9, remaining: 9, reset_after: 1, max_concurrency: 1 };
      return { url: `ws://127.0.0.1:${port}`, shards: 1, session_start_limit };
    }
    if (kind === 'applications')
      return (registered = body.map((each) => ({
        ...each,
        id: String(++id),
        application_id: '99',
      })));
    if (kind === 'interactions') return acknowledge(token, body);
    if (kind === 'channels') return record(body, last);
    const original = originals.get(token);
    if (!original) return Response.json({ message: 'Unknown Webhook' }, { status: 404 });
    if (api.isFailing && method !== 'POST')
      return Response.json({ code: 50001, message: 'Missing Access' }, { status: 403 });
    if (method === 'DELETE') return void thinking.delete(original);
    // A follow-up to "thinking…" replaces it, and cannot make it private.
    if (thinking.has(original)) return record({ ...body, flags: 0 }, original);
    return record(body, method === 'PATCH' ? original : undefined, users.get(token));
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
      dispatch('GUILD_CREATE', { id: '4', name: 'Test', channels, roles: [], members: [] });
    });
  });

  function interact(user, type, extra) {
    const token = `t${++id}`;
    users.set(token, user.id);
    pressed.set(token, extra.message?.id);
    dispatch('INTERACTION_CREATE', {
      ...{ id: String(id), application_id: '99', token, version: 1, type, guild_id: '4' },
      ...{ channel: channels[0], entitlements: [], authorizing_integration_owners: {} },
      member: {
        user: { id: String(user.id), username: 'user', discriminator: '0' },
        nick: user.name,
        roles: [],
        permissions: String(user.id === 3 ? MANAGE_MESSAGES : 0),
      },
      ...extra,
    });
  }

  return Object.assign(api, {
    port,
    env: { DISCORD_TOKEN: 'test', DISCORD_API_ROOT: `http://127.0.0.1:${port}` },
    type(user, word, rest, place = 0) {
      // Only what the bot has registered can be typed.
      const command = registered.find(({ name }) => name === word);
      const options = rest ? [{ name: command.options[0].name, type: 3, value: rest }] : [];
      const data = { id: command.id, name: word, type: 1, options };
      interact(user, 2, { data, channel: channels[place] });
    },
    press: (user, custom_id) =>
      interact(user, 3, {
        data: { custom_id, component_type: 2 },
        message: message(holderOf(said, custom_id) ?? '1'),
      }),
  });
}
