// The IRC bot against a real server, Debian's ngircd, on loopback.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../helpers.js';
import { eventually, launch, starter } from './run-bot.js';

const HOST = '127.0.0.1';
const ignore = () => undefined;

async function listen(onConnection) {
  const server = createServer(onConnection);
  await once(server.listen(0, HOST), 'listening');
  onTestFinished(() => void server.close());
  return server;
}

async function startServer() {
  const spare = await listen();
  const { port } = spare.address();
  await once(spare.close(), 'close');
  const folder = scratchFolder();
  // Started by root, ngircd becomes nobody.
  chmodSync(folder, 0o755);
  const config = join(folder, 'ngircd.conf');
  const lines = [
    ...['[Global]', 'Name = irc.test', 'Info = Test', 'MotdPhrase = Test'],
    ...[`Listen = ${HOST}`, `Ports = ${port}`],
    ...['[Limits]', 'MaxConnectionsIP = 0', 'MaxPenaltyTime = 0'],
    ...['[Options]', 'DNS = no', 'Ident = no', 'PAM = no', `IncludeDir = ${folder}/none`],
  ];
  writeFileSync(config, `${lines.join('\n')}\n`);
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const server = spawn('ngircd', ['--nodaemon', '--config', config], { env });
  onTestFinished(() => server.kill('SIGKILL'));
  await once(server, 'spawn');
  let log = '';
  server.stdout.on('data', (data) => (log += data));
  await eventually(() => expect(log).toMatch('Now listening'));
  return port;
}

/** Stands between the bot and the server, and echoes the bot's lines to it as a bouncer does. */
async function startBouncer(port) {
  const sentAt = [];
  const server = await listen((bot) => {
    const upstream = connect({ host: HOST, port }).on('error', ignore);
    bot.on('close', () => upstream.destroy()).pipe(upstream);
    const linesOf = (input) => createInterface({ input }).on('error', ignore);
    linesOf(upstream).on('line', (line) => bot.write(`${line}\r\n`));
    linesOf(bot).on('line', (line) => {
      if (!line.startsWith('PRIVMSG')) return;
      sentAt.push(performance.now());
      bot.write(`:PigBot!~ircbot@${HOST} ${line}\r\n`);
    });
  });
  return { port: server.address().port, sentAt };
}

async function joinAs(port, nick, ident = nick) {
  const socket = connect({ host: HOST, port });
  onTestFinished(() => socket.destroy());
  const user = { lines: [], send: (line) => socket.write(`${line}\r\n`) };
  createInterface({ input: socket })
    .on('line', (line) => user.lines.push(line))
    .on('error', ignore);
  /** Sends a line, and gives the first later one that matches. */
  user.until = (line, pattern, hearer = user) => {
    const before = hearer.lines.length;
    user.send(line);
    return eventually(() => {
      const found = hearer.lines.slice(before).find((each) => pattern.test(each));
      expect(found, hearer.lines.slice(-10).join('\n')).toBeDefined();
      return found;
    });
  };
  user.type = (text, pattern = /^:PigBot\S* (PRIVMSG|NOTICE)/) =>
    user.until(`PRIVMSG #Dice :${text}`, pattern);
  await user.until(`NICK ${nick}\r\nUSER ${ident} 0 * :${nick}`, / 001 /);
  await user.until('JOIN #Dice', / 366 /);
  return user;
}

const envFor = (port) => ({
  ...{ IRC_HOST: HOST, IRC_PORT: port, IRC_TLS: 'off' },
  ...{ IRC_CHANNELS: '#dice', IRC_PACE_MS: '0' },
});

async function setUp() {
  const port = await startServer();
  // The first to join is the channel's operator.
  const op = await joinAs(port, 'Op');
  const [ada, bo] = await Promise.all(['Ada', 'Bo'].map((nick) => joinAs(port, nick)));
  const bouncer = await startBouncer(port);
  const start = starter('irc', { env: envFor(bouncer.port), port: bouncer.port });
  return { port, op, ada, bo, start, sentAt: bouncer.sentAt };
}

test('plays a whole game in few words, through a change of nick and a restart', async () => {
  const { port, op, ada, bo, start } = await setUp();
  const first = await start();
  await ada.type('!pig 30', /opens a game/);
  await bo.type('PigBot: join', /Bo joins/);
  await ada.type('!start', /begins/);
  expect(await bo.type('!roll', /not your turn/)).toMatch(/^:PigBot\S* NOTICE Bo :/);
  expect(await ada.type('!roll', /:Ada: /)).toMatch(/:Ada: (\d \(\d\)$|1, bust)/);

  await ada.until('NICK Countess', /NICK :Countess/);
  const stranger = await joinAs(port, 'Ada', 'other');
  await stranger.type('!leave', /NOTICE Ada :/);
  await first.kill();
  await eventually(() => expect(op.lines.at(-1)).toMatch(/^:PigBot\S* QUIT/));
  const second = await start();
  let line = await ada.until('PRIVMSG #dice :!score', /Pig to 30 \|/, op);
  while (!line.includes('wins with')) {
    const mover = /Bo \(\d+ of 30\)/.test(line) ? bo : ada;
    line = await mover.until('PRIVMSG #dice :!roll until 10', /^:PigBot\S* PRIVMSG/, op);
  }
  expect(line).toMatch(/Countess.*Bo|Bo.*Countess/);
  expect(first.errors + second.errors).toBe('');
});

test('a part, a kick and a quit each leave the game, and an operator may cancel it', async () => {
  const { port, op, ada, bo, start } = await setUp();
  await start();
  const [cy, di] = await Promise.all(['Cy', 'Di'].map((nick) => joinAs(port, nick)));
  await ada.type('!farkle', /Ada opens a game/);
  await bo.type('!cancel', /NOTICE Bo/);
  await op.type('!cancel', /Op cancels/);
  await ada.type('!pig', /Ada opens a game/);
  await op.until('MODE #dice +o Bo', /MODE/);
  await bo.type('!cancel', /Bo cancels/);

  await ada.type('!hog', /Ada opens a game/);
  for (const [name, user] of Object.entries({ Bo: bo, Cy: cy, Di: di }))
    await user.type('!join', RegExp(`${name} joins`));
  await ada.type('!start', /begins/);
  await bo.until('PART #dice', /Bo leaves/, op);
  await op.until('KICK #dice Cy', /Cy leaves/);
  await di.until('NICK Diana', /NICK/);
  expect(await di.until('QUIT', /Di leaves/, op)).toMatch('Ada wins');
});

test('paces its lines, and does not obey its own', async () => {
  const { ada, start, sentAt } = await setUp();
  await start({ IRC_PACE_MS: '300' });
  await ada.type('!help', /PRIVMSG #dice :!pig/i);
  for (let i = 0; i < 5; i++) ada.send('PRIVMSG #dice :!dice d6');
  await ada.type('!pig', /Ada opens a game/);
  // Two lines of help, five throws and a lobby, of which only the first four go out at once.
  expect(sentAt).toHaveLength(8);
  expect(sentAt[7] - sentAt[0]).toBeGreaterThan(3 * 300);
});

test('says so when its server is not named', async () => {
  const bot = launch('irc', {});
  expect([await bot.closed, bot.errors]).toEqual([1, expect.stringMatching(/^Set IRC_HOST .*\n$/)]);
});

test('can reach no server but the one that the test allows', async () => {
  const [allowed, other] = [await listen(), await listen()].map((each) => each.address().port);
  const bot = launch('irc', { ...envFor(other), ONLY_PORT: allowed });
  expect([await bot.closed, bot.errors]).toEqual([
    1,
    expect.stringMatching(/Blocked.*Cannot use/s),
  ]);
});
