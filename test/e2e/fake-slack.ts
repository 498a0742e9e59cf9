import { WebSocketServer } from 'ws';
import { holderOf, serve } from './fake-apis.js';

const entities = (text) => text.replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/>/g, '&gt;');

export async function fakeSlack() {
  const said = [];
  const names = new Map();
  /** The channels that are told to wait, and the envelopes that await an acknowledgement. */
  const [limited, unacknowledged] = [new Set(), new Set()];
  let socket;
  let id = 0;

  function record({ blocks, ts, channel, response_type, replace_original }) {
    const [{ text }, actions] = typeof blocks === 'string' ? JSON.parse(blocks) : blocks;
    const buttons = actions?.elements ?? [];
    const isValid = new Set(buttons.map(({ action_id }) => action_id)).size === buttons.length;
    said.push({
      id: ts ?? String(++id),
      text: text.text,
      rows: actions ? [buttons.map(({ value }) => value)] : [],
      isPrivate: response_type === 'ephemeral' && replace_original === false,
      isEdit: ts !== undefined,
      isSafe: text.verbatim && isValid,
      channel,
    });
    return { ts: said.at(-1).id };
  }

  const methods = {
    'auth.test': () => ({ user: 'PigBot', user_id: 'UB', bot_id: 'B', team_id: 'T' }),
    'apps.connections.open': () => ({ url: `ws://127.0.0.1:${port}` }),
    'users.info': ({ user }) => ({
      user: { profile: { display_name: names.get(user) }, is_admin: user === '3' },
    }),
    'chat.postMessage': (body) =>
      body.channel === 'OUTSIDE' ? { ok: false, error: 'not_in_channel' } : record(body),
    'chat.update': record,
    respond: record,
  };
  const { server, port } = await serve((path, body) =>
    limited.has(body.channel)
      ? new Response('', { status: 429, headers: { 'retry-after': '1' } })
      : { ok: true, ...methods[path.split('/').pop()](body) },
  );
  new WebSocketServer({ server }).on('connection', (connected) => {
    socket = connected.on('error', () => undefined);
    socket.on('message', (data) => unacknowledged.delete(JSON.parse(data).envelope_id));
    socket.send('{"type":"hello"}');
  });

  function deliver(type, user, payload) {
    names.set(String(user.id), user.name);
    const envelope_id = `e${++id}`;
    unacknowledged.add(envelope_id);
    const shared = { trigger_id: envelope_id, response_url: `http://127.0.0.1:${port}/respond` };
    socket.send(JSON.stringify({ type, envelope_id, payload: { ...shared, ...payload } }));
  }

  return {
    ...{ port, said, limited, unacknowledged },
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
    press: (user, value) =>
      deliver('interactive', user, {
        ...{ type: 'block_actions', team: { id: 'T' }, user: { id: String(user.id) } },
        ...{ channel: { id: 'C1' }, message: { ts: holderOf(said, value) } },
        actions: [{ type: 'button', action_id: 'play-0', value }],
      }),
  };
}
