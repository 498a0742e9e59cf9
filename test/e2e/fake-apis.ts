// What the fakes of Telegram, Discord and Slack share. Each gives a test the same controls: `type`,
// `press`, and `said`, the bot's messages and edits as { id, text, rows, isPrivate, isEdit, isSafe }.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A server on loopback. An answer is JSON, or a Response, or nothing. */
export async function serve(answer) {
  const server = createServer(async (request, response) => {
    const text = await readText(request).catch(() => '');
    const body = /^[[{]/.test(text)
      ? JSON.parse(text)
      : Object.fromEntries(new URLSearchParams(text));
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const result = await answer(decodeURIComponent(pathname), body, request.method);
    if (result === undefined) return void response.writeHead(204).end();
    const full = result instanceof Response ? result : Response.json(result);
    response.writeHead(full.status, Object.fromEntries(full.headers)).end(await full.text());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { server, port: server.address().port };
}

/** The id of the message that last showed a button. */
export const holderOf = (said, command) =>
  said.findLast(({ rows }) => rows.flat().includes(command))?.id;
