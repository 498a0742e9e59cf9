// An IRC bot for Pig, the race, Hog, Farkle and Liar's Dice. To run a copy of this file,
// install roll-or-hold, irc-framework and lmdb.

import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, ircLineParser } from 'irc-framework';
import { open } from 'lmdb';
import { farkle, hog, liarsDice, pig, race } from 'roll-or-hold';
import { createChat, hostChat } from 'roll-or-hold/chat';

/** @import { Sender } from 'irc-framework' */

const { IRC_HOST, IRC_CHANNELS, IRC_PORT, IRC_TLS, IRC_PASSWORD, IRC_PACE_MS } = process.env;
const { IRC_NICK = 'PigBot', BOT_STORE, BOT_IDLE_MS } = process.env;
const PACE_MS = Number(IRC_PACE_MS ?? 2000);
const BURST = 4;
const LONGEST_WAIT_MS = 5 * 60_000;

if (!IRC_HOST || !IRC_CHANNELS) {
  console.error(
    'Set IRC_HOST to a server, and IRC_CHANNELS to its channels, such as #dice,#games.',
  );
  process.exit(1);
}
const client = new Client();
/** The server decides which names are the same. @param {string} name */
const lower = (name) => client.caseLower(name);
/** @param {string} nick */
const isSelf = (nick) => lower(nick) === lower(client.user.nick);

const chat = createChat({
  platform: 'irc',
  botName: IRC_NICK,
  quiet: true,
  games: [pig, race, hog, farkle, liarsDice],
  playForced: true,
  idleAfterMs: BOT_IDLE_MS ? Number(BOT_IDLE_MS) : undefined,
});

/** Each channel that the bot is in, with the nicks of its operators. @type {Map<string, Set<string>>} */
const operators = new Map();

/** When the lines so far would all have gone out, one at a time. */
let busyUntil = 0;

/** Servers drop a client that floods, so each line waits for this. */
function pace() {
  busyUntil = Math.max(busyUntil, Date.now()) + PACE_MS;
  return sleep(Math.max(0, busyUntil - BURST * PACE_MS - Date.now()));
}

/** After a restart or a lost connection, this waits until the bot is back. @param {string} channel @param {string} text */
async function say(channel, text) {
  while (!operators.has(channel)) await sleep(500);
  await pace();
  client.say(channel, text);
}

/**
 * By nick: who has spoken and been in sight ever since, and where. Anybody may have taken any other nick.
 * @type {Map<string, { id: string, channel: string }>}
 */
const speakers = new Map();

/** @param {string} to @param {string} text */
async function whisper(to, text) {
  await pace();
  // Only now, since the nick may have changed hands during the wait.
  for (const [nick, { id }] of speakers) if (id === to) client.notice(nick, text);
}

const store = open({ path: BOT_STORE ?? 'out/irc', encoding: 'json' });
const host = hostChat(chat, {
  store: {
    get: (key) => store.get(key),
    // If `put` or `remove` fails, as on a full disk, LMDB rejects promises that end the process.
    set: (key, value) => store.putSync(key, value),
    delete: (key) => store.removeSync(key),
  },
  send: (channel, { text, to }) => (to ? whisper(to, text) : say(channel, text)),
  whisper: (_channel, { text, to }) => whisper(to, text),
});

// A player keeps one id through changes of nick, and a stranger who takes the nick does not get it.

/** @param {string} nick */
const nickKey = (nick) => `nick:${lower(nick)}`;

/** A full disk must not end the bot. @param {string} nick @param {{ id: string, address: string }} [known] */
function setNick(nick, known) {
  try {
    if (known) store.putSync(nickKey(nick), known);
    else store.removeSync(nickKey(nick));
  } catch (error) {
    console.error(error);
  }
}

/** @param {Sender} sender @returns {string} */
function idOf({ nick, ident, hostname }) {
  const address = `${ident}@${hostname}`;
  const known = store.get(nickKey(nick));
  if (known?.address === address) return known.id;
  const id = `${lower(nick)}!${address}`.slice(0, 128);
  setNick(nick, { id, address });
  return id;
}

client.on('nick', ({ nick, new_nick }) => {
  for (const nicks of operators.values()) if (nicks.delete(lower(nick))) nicks.add(lower(new_nick));
  const speaker = speakers.get(lower(nick));
  speakers.delete(lower(nick));
  if (speaker) speakers.set(lower(new_nick), speaker);
  const known = store.get(nickKey(nick));
  if (!known) return;
  setNick(nick);
  setNick(new_nick, known);
});

client.on('user updated', ({ nick, ident, hostname, new_ident, new_hostname }) => {
  const known = store.get(nickKey(nick));
  if (new_hostname && known?.address === `${ident}@${hostname}`)
    setNick(nick, { ...known, address: `${new_ident}@${new_hostname}` });
});

/** @param {string} channel @param {string} nick */
function depart(channel, nick) {
  operators.get(channel)?.delete(lower(nick));
  for (const [each, speaker] of speakers)
    if (speaker.channel === channel && (isSelf(nick) || each === lower(nick)))
      speakers.delete(each);
  const known = store.get(nickKey(nick));
  if (isSelf(nick)) operators.delete(channel);
  else if (known) host.remove(channel, known.id);
}

client.on('part', ({ channel, nick }) => depart(lower(channel), nick));
client.on('kick', ({ channel, kicked }) => depart(lower(channel), kicked));
client.on('quit', ({ nick }) => {
  for (const channel of operators.keys()) depart(channel, nick);
  setNick(nick);
});

// The server lists a channel's users when the bot has joined it.
client.on('userlist', ({ channel, users }) => {
  const ops = users.filter(({ modes }) => modes.some((mode) => 'qao'.includes(mode)));
  operators.set(lower(channel), new Set(ops.map(({ nick }) => lower(nick))));
  console.log(`${client.user.nick} is ready in ${channel}. Type !help there.`);
});
client.on('mode', ({ target, modes }) => {
  const nicks = operators.get(lower(target));
  for (const { mode, param } of modes) {
    if (mode === '+o') nicks?.add(lower(param));
    if (mode === '-o') nicks?.delete(lower(param));
  }
});

/** When the bot joined each channel, by the server's clock. @type {Map<string, number>} */
const joinedAt = new Map();
client.on('join', ({ channel, nick, time }) => {
  if (isSelf(nick) && time) joinedAt.set(lower(channel), time);
});

client.on('privmsg', (event) => {
  const { nick, target, message, batch, time = Infinity } = event;
  // A private message, as for a sealed choice, is for the channel where its sender last spoke.
  const channel = isSelf(target) ? (speakers.get(lower(nick))?.channel ?? '') : lower(target);
  const nicks = operators.get(channel);
  // A bouncer echoes the bot's own lines, and its help starts with a command.
  if (!nicks || !nick || isSelf(nick)) return;
  // A server or a bouncer may replay history: in a batch, or else with its old times.
  if (batch || time < (joinedAt.get(channel) ?? 0)) return;
  const user = { id: idOf(event), name: nick, moderator: nicks.has(lower(nick)) };
  speakers.set(lower(nick), { id: user.id, channel });
  host.handle(channel, { id: randomUUID(), user, text: message });
});

client.on('nick in use', () =>
  client.changeNick(IRC_NICK.slice(0, 7) + Math.floor(Math.random() * 100)),
);

// irc-framework has events for only some refusals. Replies from 400 up are refusals, but for a
// missing message of the day (422) and a login (900 and 903).
client.on('raw', ({ line, from_server }) => {
  const { command = '', params = [] } = (from_server && ircLineParser(line)) || {};
  if (command === 'ERROR' || command === 'FAIL') console.error(params.join(' '));
  else if (Number(command) >= 400 && !['422', '900', '903'].includes(command))
    console.error(`${params.slice(1).join(': ')} (${command})`);
});
client.on('sasl failed', ({ reason }) =>
  console.error(`Cannot log in with IRC_PASSWORD: ${reason}`),
);
client.on('socket close', (error) => {
  if (error) console.error(error.message);
  operators.clear();
  speakers.clear();
});

function giveUp() {
  console.error('Cannot use IRC. Check IRC_HOST, IRC_PORT, IRC_TLS, IRC_NICK and the network.');
  process.exit(1);
}

let [hasWorked, triedAt, waitMs] = [false, 0, 0];

function connect() {
  const tls = IRC_TLS !== 'off';
  triedAt = Date.now();
  try {
    client.connect({
      host: IRC_HOST,
      port: Number(IRC_PORT ?? (tls ? 6697 : 6667)),
      tls,
      rejectUnauthorized: true,
      nick: IRC_NICK,
      // Otherwise a server shows a change of host as a QUIT.
      enable_chghost: true,
      // irc-framework's own stops at the first server that accepts the connection and then drops it.
      auto_reconnect: false,
      ...(IRC_PASSWORD && { account: { account: IRC_NICK, password: IRC_PASSWORD } }),
    });
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    giveUp();
  }
}

// Settings that have never worked are probably wrong. Once they have, the bot tries for ever.
client.on('registered', () => {
  hasWorked = true;
  client.join(IRC_CHANNELS.replaceAll(' ', ''));
});
client.on('nick invalid', () => hasWorked || giveUp());
client.on('close', () => {
  if (!hasWorked) giveUp();
  const hasLasted = Date.now() - triedAt > LONGEST_WAIT_MS;
  waitMs = hasLasted ? 1000 : Math.min(2 * waitMs || 1000, LONGEST_WAIT_MS);
  console.error(`Disconnected. Trying again in ${waitMs / 1000} s.`);
  setTimeout(connect, waitMs);
});
connect();
