// Serves the page from memory, on loopback. Each visit bundles it afresh, so a reload shows an edit.

import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { messageOf } from '../../core/error.js';
import { reason } from '../files.js';
import { complain, Mistake, say } from '../terminal.js';
import { bundlePage } from './bundle.js';
import { placeOf, type Files } from './places.js';

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Another site could point a name of its own at loopback, and then read the user's code. */
const OWN_HOST = /^(localhost|127\.0\.0\.1)(:\d+)?$/i;

export async function serve(modules: readonly string[], port: number): Promise<void> {
  let files: Files = new Map();

  /** Returns what is wrong with the games, if anything is. */
  async function rebuild(): Promise<string | undefined> {
    try {
      files = await bundlePage(modules, true);
      return undefined;
    } catch (error) {
      complain(messageOf(error));
      return `${messageOf(error)}\n\nMend it, and reload this page.`;
    }
  }

  async function answer({ headers, url }: IncomingMessage): Promise<[number, string, string?]> {
    if (!OWN_HOST.test(headers.host ?? '')) return [403, 'This page is only for localhost.'];
    const [path, query] = url!.split('?');
    if (path === '/where')
      return [200, placeOf(new URLSearchParams(query).get('stack') ?? '', files)];
    const name = path!.slice(1) || 'index.html';
    const fault = name === 'index.html' && (await rebuild());
    if (fault) return [500, fault];
    const type = TYPES[extname(name)];
    return type && files.has(name)
      ? [200, files.get(name)!, type]
      : [404, 'There is no such file.'];
  }

  const server = createServer((request, response) => {
    void answer(request).then(([status, body, type = 'text/plain']) => {
      const headers = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };
      response
        .writeHead(status, { ...headers, 'content-type': `${type}; charset=utf-8` })
        .end(body);
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: unknown) => {
    throw new Mistake(`Cannot serve on port ${port}: ${reason(error)} Choose another with --port.`);
  });
  await rebuild();
  say(`Open http://localhost:${(server.address() as AddressInfo).port}/ to play. Ctrl-C stops it.`);
  await once(server, 'close');
}
