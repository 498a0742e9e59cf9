// The manual's recipe for Keyv, as it is printed, against a real Redis.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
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
  return { store, host, errors, results, type, players };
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

describe.each([
  ["the manual's recipe", RECIPE, 'NOPERM'],
  ["Keyv's defaults", 'new Keyv(new KeyvRedis(url))', 'did not write'],
])('with %s', (_, recipe, message) => {
  test.each([
    ['get', '!pig'],
    ['set', '!join'],
  ])('a refused %s is an error, and the game is kept', async (command, text) => {
    const redis = await startRedis();
    const { type, players, errors } = startBot(redis, { recipe });
    await type('Ada', '!pig');
    expect(await refusing(redis, command, () => type('Bo', text))).toBeUndefined();
    expect([await players(), errors[0]]).toEqual([['Ada'], expect.stringMatching(message)]);
  });
});

test('a host that starts beside a busy one takes over, and no answered move is undone', async () => {
  const redis = await startRedis();
  const channels = Array.from({ length: 20 }, (_, i) => `#${i}`);
  const answered = channels.map(() => []);
  const play = ({ type }) =>
    channels.map(async (channel, i) => {
      for (let moves = 0; moves < 15; moves++) {
        const response = await type('Ada', '!dice', channel);
        if (response) answered[i].push(response.table.revision);
      }
    });
  const older = startBot(redis);
  const playing = play(older);
  await eventually(() => expect(answered[0]).not.toEqual([]));
  const newer = startBot(redis);
  await Promise.all([...playing, ...play(newer)]);
  // A move that was undone would share its revision with the next.
  for (const revisions of answered) expect(revisions).toEqual([...new Set(revisions)]);
  expect(answered.flat().length).toBeGreaterThan(280);
  expect(older.errors.at(-1)).toMatch('A newer host');
});

test('a write that lands after the game has ended and stop has begun is put right', async () => {
  const redis = await startRedis();
  const { store, host, type } = startBot(redis, { storeTimeoutMs: 1000 });
  await type('Ada', '!pig computer');
  const set = store.set.bind(store);
  let land;
  store.set = (...call) => {
    store.set = set;
    return new Promise((resolve) => (land = () => resolve(set(...call))));
  };
  await type('Ada', '!roll');
  await type('Ada', '!cancel');
  setTimeout(land, 200);
  await host.stop();
  expect(await startBot(redis).host.view('#a')).toBeNull();
});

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

test('a result outlasts its host, and only its table and the claim are left', async () => {
  const redis = await startRedis();
  const onResponse = () => Promise.reject(new Error('no leaderboard'));
  const first = startBot(redis, { onResponse });
  await first.type('Ada', '!help', '#b');
  await first.type('Ada', '!pig computer');
  const { results } = await first.type('Ada', '!cancel');
  await first.host.stop();
  const second = startBot(redis);
  await eventually(async () => expect(await ask(redis, 'DBSIZE')).toBe(':2'));
  expect([second.results, second.errors]).toEqual([[results[0]], []]);
});
