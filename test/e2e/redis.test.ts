// The manual's recipe for Keyv, as it is printed, against a real Redis.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createChat, hostChat } from '../../src/entries/chat.js';
import { eventually } from './run-bot.js';
import { HOST, startRedis } from './servers.js';
import { ROOT } from './shell.js';

const require = createRequire(join(ROOT, 'examples/package.json'));
const [{ Keyv }, { default: KeyvRedis }] = [require('keyv'), require('@keyv/redis')];
const [, RECIPE] = /`(new Keyv\(.*?)`/.exec(readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8'));

let ids = 0;

function startBot({ port }, { recipe = RECIPE, ...options } = {}) {
  const make = new Function('Keyv', 'KeyvRedis', 'url', `return ${recipe}`);
  const store = make(Keyv, KeyvRedis, `redis://${HOST}:${port}`);
  const [errors, results] = [[], []];
  const host = hostChat(createChat(), {
    store,
    send: () => undefined,
    onResponse: (_, response) => results.push(...response.results),
    onError: (error) => errors.push(error.message),
    ...options,
  });
  onTestFinished(() => host.stop().then(() => store.store.disconnect(true)));
  const type = (name, text, channel = '#a') =>
    host.handle(channel, { id: ++ids, user: { id: name, name }, text });
  const players = async () => (await host.view('#a')).players.map(({ name }) => name);
  return { host, errors, results, type, players };
}

async function ask({ port }, command) {
  const socket = connect({ host: HOST, port });
  socket.write(`${command}\r\n`);
  const [answer] = await once(socket, 'data');
  socket.destroy();
  return String(answer).trim();
}

async function refusing(redis, command, work) {
  expect(await ask(redis, `ACL SETUSER default -${command}`)).toBe('+OK');
  const result = await work();
  await ask(redis, `ACL SETUSER default +${command}`);
  return result;
}

test.each(['get', 'set'])('a refused %s is an error, and the game is kept', async (command) => {
  const redis = await startRedis();
  const { type, players, errors } = startBot(redis);
  await type('Ada', '!pig');
  expect(await refusing(redis, command, () => type('Bo', '!join'))).toBeUndefined();
  expect([await players(), errors[0]]).toEqual([['Ada'], expect.stringMatching('NOPERM')]);
});

test.each(['{ throwOnErrors: true }', ', throwOnErrors: true'])(
  'the recipe needs its %s',
  async (part) => {
    const redis = await startRedis();
    const { type, players } = startBot(redis, { recipe: RECIPE.replace(part, '') });
    await type('Ada', '!pig');
    await refusing(redis, 'get', () => type('Bo', '!pig'));
    expect(await players()).toEqual(['Bo']);
  },
);

test('a game outlasts a Redis that freezes, and one that is killed', async () => {
  const redis = await startRedis();
  const { type, players, errors } = startBot(redis, { storeTimeoutMs: 1000 });
  await type('Ada', '!pig');
  redis.signal('SIGSTOP');
  expect(await type('Bo', '!pig')).toBeUndefined();
  expect(errors.at(-1)).toMatch('took more than');
  await redis.kill();
  expect(await type('Bo', '!pig')).toBeUndefined();
  await redis.start();
  await eventually(async () => expect(await type('Cy', '!join')).toBeDefined());
  expect(await players()).toEqual(['Ada', 'Cy']);
});

test('a result outlasts its host, and nothing else is left behind', async () => {
  const redis = await startRedis();
  const onResponse = () => Promise.reject(new Error('no leaderboard'));
  const first = startBot(redis, { onResponse });
  await first.type('Ada', '!help', '#b');
  await first.type('Ada', '!pig computer');
  const { results } = await first.type('Ada', '!cancel');
  await first.host.stop();
  const second = startBot(redis);
  await eventually(async () => expect(await ask(redis, 'DBSIZE')).toBe(':1'));
  expect([second.results, second.errors]).toEqual([[results[0]], []]);
});
