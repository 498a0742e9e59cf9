// Debian's own servers, each started for one test, on loopback.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../helpers.js';
import { eventually } from './run-bot.js';

export const HOST = '127.0.0.1';

export async function listen(onConnection, port = 0) {
  const server = createServer(onConnection);
  await once(server.listen(port, HOST), 'listening');
  onTestFinished(() => void server.close());
  return server;
}

/** `setUp(port, folder)` gives the lines of the program's configuration, and its other arguments. */
async function run(program, ready, setUp) {
  const spare = await listen();
  const { port } = spare.address();
  await once(spare.close(), 'close');
  const folder = scratchFolder();
  // Started by root, ngircd becomes nobody.
  chmodSync(folder, 0o755);
  const config = join(folder, 'server.conf');
  const { lines, args = [] } = setUp(port, folder);
  writeFileSync(config, `${lines.join('\n')}\n`);
  const server = {
    port,
    async start() {
      const env = { PATH: `${process.env.PATH}:/usr/sbin` };
      const child = spawn(program, [...args, config], { env, cwd: folder });
      onTestFinished(() => child.kill('SIGKILL'));
      await once(child, 'spawn');
      server.signal = (name) => child.kill(name);
      server.kill = () => child.kill('SIGKILL') && once(child, 'close');
      let log = '';
      for (const output of [child.stdout, child.stderr]) output.on('data', (data) => (log += data));
      await eventually(() => expect(log).toMatch(ready));
    },
  };
  await server.start();
  return server;
}

export const startNgircd = () =>
  run('ngircd', 'Now listening', (port, folder) => ({
    args: ['--nodaemon', '--config'],
    lines: [
      ...['[Global]', 'Name = irc.test', 'Info = Test', 'MotdPhrase = Test'],
      ...[`Listen = ${HOST}`, `Ports = ${port}`],
      ...['[Limits]', 'MaxConnectionsIP = 0', 'MaxPenaltyTime = 0'],
      ...['[Options]', 'DNS = no', 'Ident = no', 'PAM = no', `IncludeDir = ${folder}/none`],
    ],
  }));

/** Anyone may become an operator with `OPER op test`. It looks up no names. */
export const startInspircd = (...modules) =>
  run('inspircd', 'is now running', (port, folder) => ({
    args: ['--nofork', '--nopid', '--nolog', '--runasroot', '--config'],
    lines: [
      '<server name="irc.test" description="Test" network="Test">',
      `<path datadir="${folder}" logdir="${folder}" runtimedir="${folder}">`,
      `<bind address="${HOST}" port="${port}" type="clients">`,
      `<dns server="${HOST}" enabled="no">`,
      '<connect allow="*" resolvehostnames="no" useident="no" localmax="99" globalmax="99" threshold="1000" commandrate="100000">',
      '<class name="all" commands="*" privs="*" usermodes="*" chanmodes="*">',
      '<type name="Op" classes="all">',
      '<oper name="op" password="test" host="*@*" type="Op">',
      ...['cap', ...modules].map((name) => `<module name="${name}">`),
    ],
  }));

/** It keeps its data through a kill. */
export const startRedis = () =>
  run('redis-server', 'Ready to accept', (port) => ({
    lines: [`bind ${HOST}`, `port ${port}`, 'appendonly yes', 'appendfsync always'],
  }));

/** A proxy with these lines for its location. It closes a socket that is silent for a second. */
export const startNginx = (location) =>
  run('nginx', 'getrlimit', (port, folder) => ({
    args: ['-e', 'stderr', '-p', folder, '-c'],
    lines: [
      ...['daemon off;', 'master_process off;', 'pid nginx.pid;', 'error_log stderr notice;'],
      ...['events {}', 'http {', 'access_log off;', 'proxy_read_timeout 1s;'],
      ...['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
        (use) => `${use}_temp_path ${use};`,
      ),
      ...[`server { listen ${HOST}:${port};`, location, '}', '}'],
    ],
  }));
