import { WebSocketServer } from 'ws';
import { holderOf, serve } from './fake-apis.js';

const entities = (text) => text.replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/>/g, '&gt;');

export async function fakeSlack() {
  const said = [];
  const names = new Map();
  /** The channels whose posts are told to wait, and the envelopes that await an acknowledgement. */
  const [limited, unacknowledged] = [new Set(), new Set()];
  /** Where each response URL leads, and how often it has been used. */
  const origins = new Map();
  const api = { said, limited, unacknowledged, mayEdit: true, refusedEdits: 0 };
  let socket;
  let id = 0;

  function record({ blocks, ts, channel, response_type, user }) {
    const [{ text }, actions] = typeof blocks === 'string' ? JSON.parse(blocks) : blocks;
    const buttons = actions?.elements ?? [];
    const isValid = new Set(buttons.map(({ action_id }) => action_id)).size === buttons.length;
    said.push({
      id: ts ?? String(++id),
      text: text.text,
      rows: actions ? [buttons.map(({ value }) => value)] : [],
      isPrivate: response_type === 'ephemeral',
      to: response_type === 'ephemeral' ? Number(user) : undefined,
      isEdit: ts !== undefined,
      isSafe: text.verbatim && isValid,
      channel,
    });
    return { ts: said.at(-1).id };
  }

  const wait = () => new Response('', { status: 429, headers: { 'retry-after': '600' } });
  /** The bot is no member of a direct message between two people. */
  const asMember = (body) =>
    body.channel.startsWith('D') ? { ok: false, error: 'channel_not_found' } : record(body);
  const methods = {
    'auth.test': () => ({ user: 'PigBot', user_id: 'UB', bot_id: 'B', team_id: 'T' }),
    'apps.connections.open': () => ({ url: `ws://127.0.0.1:${port}` }),
    'users.info': ({ user }) => ({
      user: { profile: { display_name: names.get(user) }, is_admin: user === '3' },
    }),
    'chat.postMessage': (body) => (limited.has(body.channel) ? wait() : asMember(body)),
    'chat.postEphemeral': (body) => asMember({ ...body, response_type: 'ephemeral' }),
    'chat.update': (body) => (api.mayEdit ? asMember(body) : (api.refusedEdits++, wait())),
  };

  function respond(origin, { response_type = 'ephemeral', replace_original = true, blocks }) {
    if (++origin.uses > 5) return new Response('used_url', { status: 404 });
    const ts = replace_original ? origin.ts : undefined;
    return record({ blocks, ts, channel: origin.channel, response_type, user: origin.user });
  }

  const { server, port } = await serve((path, body) => {
    const name = path.split('/').pop();
    const result = origins.has(name) ? respond(origins.get(name), body) : methods[name](body);
    return result instanceof Response ? result : { ok: true, ...result };
  });
  new WebSocketServer({ server }).on('connection', (connected) => {
    socket = connected.on('error', () => undefined);
    socket.on('message', (data) => unacknowledged.delete(JSON.parse(data).envelope_id));
    socket.send('{"type":"hello"}');
  });

  function deliver(type, user, payload) {
    names.set(String(user.id), user.name);
    const envelope_id = `e${++id}`;
    unacknowledged.add(envelope_id);
    const channel = payload.channel_id ?? payload.channel.id;
    origins.set(envelope_id, { channel, ts: payload.message?.ts, uses: 0, user: user.id });
    const shared = {
      trigger_id: envelope_id,
      response_url: `http://127.0.0.1:${port}/${envelope_id}`,
    };
    socket.send(JSON.stringify({ type, envelope_id, payload: { ...shared, ...payload } }));
  }

  return Object.assign(api, {
    port,
    env: {
      SLACK_BOT_TOKEN: 'xoxb-test',
      SLACK_APP_TOKEN: 'xapp-test',
      SLACK_API_URL: `http://127.0.0.1:${port}/api/`,
    },
    type: (user, word, rest = '', channel_id = 'C1') =>
      deliver('slash_commands', user, {
        ...{ command: '/pig', text: entities(`${word} ${rest}`) },
        ...{ team_id: 'T', channel_id, user_id: String(user.id) },
      }),
    press: (user, value, channel = 'C1') =>
      deliver('interactive', user, {
        ...{ type: 'block_actions', team: { id: 'T' }, user: { id: String(user.id) } },
        ...{ channel: { id: channel }, message: { ts: holderOf(said, value) } },
        actions: [{ type: 'button', action_id: 'play-0', value }],
      }),
  });
}
