// Starts examples/online on loopback, and talks to it as a page would.

import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { on, once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { scratchFolder } from '../helpers.js';
import { eventually } from './run-bot.js';
import { HOST, startNginx } from './servers.js';
import { ROOT } from './shell.js';

export function spawnServer(env) {
  const child = spawn(process.execPath, [join(ROOT, 'examples/online/server.js')], { env });
  const closed = once(child, 'close').then(([status]) => status);
  const server = { printed: '', errors: '', closed, kill: () => child.kill('SIGKILL') && closed };
  onTestFinished(server.kill);
  child.stdout.on('data', (data) => (server.printed += data));
  child.stderr.on('data', (data) => (server.errors += data));
  return server;
}

export async function startServer(settings = {}) {
  const store = settings.ONLINE_STORE ?? scratchFolder();
  const env = { ONLINE_PORT: '0', ONLINE_STORE: store, ONLINE_IDLE_MS: '3600000', ...settings };
  const server = spawnServer(env);
  await eventually(() => expect(server.printed, server.errors).toMatch(/Play at .*\n/));
  const [url] = /http\S+/.exec(server.printed);
  return Object.assign(server, {
    url,
    store,
    stored: () =>
      readdirSync(store)
        .filter((file) => file.endsWith('.json'))
        .map((file) => readFileSync(join(store, file), 'utf8')),
    /** On the same port and store, once this one has been killed. */
    again: (more) => startServer({ ...env, ONLINE_PORT: new URL(url).port, ...more }),
  });
}

/** The server as it is seen through nginx, set up as its README says. */
export async function proxied({ url }) {
  const readme = readFileSync(join(ROOT, 'examples/online/README.md'), 'utf8');
  const [, location] = /```nginx(.*?)```/s.exec(readme);
  const { port } = await startNginx(location.replace(':8080', `:${new URL(url).port}`));
  return { url: `http://${HOST}:${port}/` };
}

/** `next` gives the replies one by one, so one that should not have come fails the test. */
export async function connect({ url }, key = randomBytes(16).toString('hex'), options = {}) {
  const socket = new WebSocket(url.replace('http', 'ws'), options);
  onTestFinished(() => socket.terminate());
  const replies = on(socket, 'message');
  const heard = [];
  socket.on('message', (data) => heard.push(String(data)));
  await once(socket, 'open');
  const next = async () => JSON.parse((await replies.next()).value[0]);
  function ask(request) {
    socket.send(typeof request === 'string' ? request : JSON.stringify(request));
    return next();
  }
  return { key, socket, heard, next, ask, watch: (id) => ask({ type: 'watch', key, id }) };
}
