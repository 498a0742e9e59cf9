// Serves the page and its WebSocket on one port: npm run online

import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { WebSocketServer } from 'ws';
import { z } from 'zod';
import { hostTables } from './host.js';
import { MOST_BYTES } from './protocol.js';
import { openStore } from './store.js';

/** @param {string} message @returns {never} */
function quit(message) {
  console.error(message);
  process.exit(1);
}

const { data: settings, error } = z
  .object({
    // Node takes an empty host to mean every address.
    ONLINE_HOST: z.string().min(1).default('127.0.0.1'),
    ONLINE_PORT: z.coerce.number().int().min(0).max(65535).default(8080),
    ONLINE_STORE: z.string().min(1).default('out/online'),
    ONLINE_IDLE_MS: z.coerce.number().int().min(1).max(86_400_000).default(60_000),
    ONLINE_PING_MS: z.coerce.number().int().min(1).max(86_400_000).default(20_000),
  })
  .safeParse(process.env);
if (error) quit(z.prettifyError(error));

/** @param {string} name */
const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const [script] = buildSync({
  entryPoints: [here('page.tsx')],
  bundle: true,
  minify: true,
  jsx: 'automatic',
  write: false,
}).outputFiles;
/** A browser lets only our own page read this. */
const pass = randomUUID();
const files = new Map([
  ['/pass', { type: 'text/plain', body: pass }],
  ['/', { type: 'text/html', body: readFileSync(here('index.html'), 'utf8') }],
  ['/page.css', { type: 'text/css', body: readFileSync(here('page.css'), 'utf8') }],
  ['/page.js', { type: 'text/javascript', body: script.text }],
]);

const server = createServer(({ url }, res) => {
  const file = files.get(String(url).split('?')[0]);
  res.writeHead(file ? 200 : 404, {
    'content-type': `${file?.type ?? 'text/plain'}; charset=utf-8`,
    'cache-control': 'no-store',
  });
  res.end(file?.body ?? 'Not found');
});

/**
 * Any site's page can open a socket to us, and its browser then names the site. Behind a proxy we
 * may not know our own name, hence the pass.
 * @param {{ req: import('node:http').IncomingMessage }} info
 */
function isOurs({ req: { headers, url } }) {
  const { origin, host } = headers;
  return !origin || origin.split('//')[1] === host || String(url).endsWith(`?pass=${pass}`);
}

/** A proxy closes a silent socket, and a network can go without a word. @param {import('ws').WebSocket} socket @param {number} everyMs */
function keepAlive(socket, everyMs) {
  let hasAnswered = true;
  const timer = setInterval(() => {
    if (hasAnswered) socket.ping();
    else socket.terminate();
    hasAnswered = false;
  }, everyMs);
  socket.on('pong', () => (hasAnswered = true)).on('close', () => clearInterval(timer));
}

const store = await openStore(settings.ONLINE_STORE).catch(({ code, message }) =>
  quit(`${code === 'ELOCKED' ? 'Another server has the folder' : message}. Check ONLINE_STORE.`),
);

new WebSocketServer({ server, maxPayload: MOST_BYTES, verifyClient: isOurs })
  .on('connection', (socket) => keepAlive(socket, settings.ONLINE_PING_MS))
  .on('connection', hostTables(store, settings.ONLINE_IDLE_MS))
  .on('error', ({ message }) => quit(`${message}. Check ONLINE_HOST and ONLINE_PORT.`));

server.listen(settings.ONLINE_PORT, settings.ONLINE_HOST, () => {
  const { address, port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`Play at http://${address.includes(':') ? `[${address}]` : address}:${port}/`);
});
