// The IRC bot against real servers.

import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test } from 'vitest';
import { eventually, launch, starter } from './run-bot.js';
import { HOST, listen, startInspircd, startNgircd } from './servers.js';

const ignore = () => undefined;

/** Stands between the bot and the server, and echoes the bot's lines to it as a bouncer does. */
async function startBouncer(port) {
  const sentAt = [];
  const server = await listen((bot) => {
    const upstream = connect({ host: HOST, port }).on('error', ignore);
    bot.on('error', ignore);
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
  const { port } = await startNgircd();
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

test("in Liar's Dice, a third client that hears the channel learns nothing", async () => {
  const { port, op, ada, bo, start } = await setUp();
  const bot = await start();
  const handsOf = ({ lines }) => lines.filter((line) => /\d \d \d \d \d/.test(line));
  await ada.type('!liar', /opens a game/);
  await bo.type('!join', /Bo joins/);
  const begun = await ada.type('!start', /begins/);
  const [opener, other] = /Ada: !shake/.test(begun) ? [ada, bo] : [bo, ada];

  // Bo's dice must follow him, and not his old nick.
  await bo.until('NICK Boris', /NICK :Boris/);
  const stranger = await joinAs(port, 'Bo', 'other');
  await opener.type('!shake');
  await eventually(() => expect([ada, bo].map((user) => handsOf(user).length)).toEqual([1, 1]));
  expect(handsOf(ada)[0]).toMatch(/^:PigBot\S* NOTICE Ada :Your dice/);
  expect(handsOf(bo)[0]).toMatch(/^:PigBot\S* NOTICE Boris :Your dice/i);
  for (const user of [ada, bo]) expect(await user.type('!look', /NOTICE/)).toBe(handsOf(user)[0]);
  for (const user of [op, stranger]) await user.type('!look', /NOTICE.*not in this game/);
  await opener.type('!hint', /NOTICE.*Hint/);
  await ada.type('!roll 1d1000 secret', /NOTICE.*1d1000/);
  // A move may be sent in private, as a sealed one must be.
  await opener.until('PRIVMSG PigBot :!bid 2 5', /PRIVMSG #dice .*two 5s \|/i, op);
  await op.type('!stats', /No dice have been thrown/);
  for (const user of [op, stranger]) {
    expect(handsOf(user)).toEqual([]);
    expect(user.lines.filter((line) => /^:PigBot.*(Hint|Your dice|1d1000)/.test(line))).toEqual([]);
  }

  const shown = await other.until('PRIVMSG #dice :!liar', /^:PigBot\S* PRIVMSG/, op);
  for (const user of [ada, bo]) expect(shown).toContain(handsOf(user)[0].slice(-9));
  expect(bot.errors).toBe('');
});

test('outlasts a full disk', async () => {
  const { ada, bo, start } = await setUp();
  const bot = await start();
  await ada.type('!pig', /opens a game/);
  bot.fillDisk();
  await ada.until('NICK Countess', /NICK :Countess/);
  bo.send('PRIVMSG #dice :!join');
  // Two writes for Ada's nick, one for Bo's, and one for the table.
  await eventually(() => expect(bot.errors.match(/Error: File too large/g)).toHaveLength(4));
  bot.fillDisk(false);
  await bo.type('!join', /Bo joins/);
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

describe('on InspIRCd', () => {
  async function setUpWith(...modules) {
    const server = await startInspircd(...modules);
    const { port } = server;
    const ada = await joinAs(port, 'Ada');
    return { server, port, ada, start: starter('irc', { env: envFor(port), port }) };
  }

  test.each(['ircv3_batch', 'ircv3_servertime'])('plays no history that %s marks', async (mark) => {
    const { port, ada, start } = await setUpWith('chanhistory', mark);
    await ada.until('MODE #dice +H 20:1h', /MODE/);
    await ada.until('PRIVMSG #dice :!pig computer\r\nPING sent', /PONG/);
    const bo = await joinAs(port, 'Bo');
    await eventually(() => expect(bo.lines.join()).toMatch('!pig computer'));
    await start();
    await ada.type('!hog', /Ada opens a game/);
    expect(ada.lines.filter((line) => /^:PigBot\S* PRIVMSG/.test(line))).toHaveLength(1);
  });

  test('a player keeps their seat through a change of host or of user name', async () => {
    const modules = ['hostcycle', 'ircv3_chghost', 'chghost', 'chgident'];
    const { port, ada, start } = await setUpWith(...modules);
    const bo = await joinAs(port, 'Bo');
    await start();
    await ada.type('!pig', /Ada opens a game/);
    await bo.type('!join', /Bo joins/);
    await ada.type('!start', /begins/);
    await ada.until('OPER op test', / 381 /);
    // Ada has not asked for chghost, so she is shown what the bot must not be.
    await ada.until('CHGHOST Bo cloak.test', /^:Bo\S* QUIT/);
    await ada.until('CHGIDENT Bo other', /^:Bo!other@cloak.test JOIN/);
    expect(await bo.type('!cancel', /^:PigBot/)).toMatch(/NOTICE Bo/);
    expect(await bo.type('!leave', /^:PigBot/)).toMatch(/PRIVMSG.*Bo leaves/);
  });

  test('comes back to its game after a server that was down, and then turned it away', async () => {
    const { server, port, ada, start } = await setUpWith();
    const bot = await start();
    await ada.type('!pig', /Ada opens a game/);
    await server.kill();
    await eventually(() => expect(bot.errors).toMatch('ECONNREFUSED'));
    const full = await listen(
      (socket) => socket.on('error', ignore).resume().end('ERROR :Server full\r\n'),
      port,
    );
    await eventually(() => expect(bot.errors).toMatch('Server full'));
    await new Promise((resolve) => full.close(resolve));
    await server.start();
    await eventually(() => expect(bot.printed.match(/is ready/g)).toHaveLength(2));
    await (await joinAs(port, 'Bo')).type('!join', /Bo joins/);
  });

  test('says why a nick, a channel or a login is refused', async () => {
    const { port, ada } = await setUpWith('services_account', 'ircv3_batch');
    const env = { ...envFor(port), ONLY_PORT: port };
    const misnamed = launch('irc', { ...env, IRC_NICK: '9pig' });
    expect([await misnamed.closed, misnamed.errors]).toEqual([
      1,
      expect.stringMatching(/^9pig: .+ \(432\)/),
    ]);
    await ada.until('MODE #dice +R', /MODE/);
    const bot = launch('irc', { ...env, IRC_PASSWORD: 'oink' });
    await eventually(() => expect(bot.errors).toMatch(/IRC_PASSWORD.*\n#dice: .+ \(477\)/i));
  });
});

// A real server leaves passwords to its services, so this one is a script.
test('says so when its password is wrong', async () => {
  const script = {
    'CAP LS': 'CAP * LS :sasl',
    'CAP REQ': 'CAP * ACK :sasl',
    'AUTHENTICATE PLAIN': '904 PigBot :SASL authentication failed',
  };
  const server = await listen((socket) =>
    createInterface({ input: socket })
      .on('error', ignore)
      .on('line', (line) => {
        const answer = script[line.split(' ', 2).join(' ')];
        if (answer) socket.write(`:irc.test ${answer}\r\n`);
      }),
  );
  const { port } = server.address();
  const bot = launch('irc', { ...envFor(port), ONLY_PORT: port, IRC_PASSWORD: 'oink' });
  await eventually(() => expect(bot.errors).toMatch(/failed \(904\)\n.*IRC_PASSWORD/));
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
