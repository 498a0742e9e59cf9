// A Slack bot for Pig, the race, Hog, Farkle and Liar's Dice. To run a copy of this file,
// install roll-or-hold, @slack/bolt and lmdb.

import { App, LogLevel, webApi } from '@slack/bolt';
import { open } from 'lmdb';
import { farkle, hog, liarsDice, pig, race } from 'roll-or-hold';
import { createChat, hostChat } from 'roll-or-hold/chat';

/** @import { RespondFn, types } from '@slack/bolt' */
/** @import { ChatMessage, Reply, Whisper } from 'roll-or-hold/chat' */

const { SLACK_BOT_TOKEN, SLACK_APP_TOKEN, SLACK_API_URL, BOT_STORE, BOT_IDLE_MS } = process.env;
const COMMAND = '/pig';
const USERS_KEPT_MS = 10 * 60_000;

/** Logs the message alone: the whole error of an API call can hold a token. @param {unknown} error */
function logError(error) {
  console.error(error instanceof Error ? error.message : error);
}

/** @param {unknown} error @returns {never} */
function giveUp(error) {
  logError(error);
  console.error('Cannot use Slack. Check SLACK_BOT_TOKEN, SLACK_APP_TOKEN and the network.');
  process.exit(1);
}

if (!SLACK_BOT_TOKEN || !SLACK_APP_TOKEN) {
  console.error("Set SLACK_BOT_TOKEN to your app's xoxb- token, and SLACK_APP_TOKEN to its xapp-.");
  process.exit(1);
}
const slackApiUrl = SLACK_API_URL ?? 'https://slack.com/api/';

/** A client that meets a rate limit pauses all its calls, so only those with one limit share it. */
const slack = (rejectRateLimitedCalls = false) =>
  new webApi.WebClient(SLACK_BOT_TOKEN, {
    slackApiUrl,
    rejectRateLimitedCalls,
    retryConfig: { retries: 2 },
    logLevel: LogLevel.ERROR,
  });
const [directory, editor, whisperer] = [slack(), slack(true), slack(true)];

const self = await slack().auth.test().catch(giveUp);
const app = new App({
  token: SLACK_BOT_TOKEN,
  appToken: SLACK_APP_TOKEN,
  socketMode: true,
  clientOptions: { slackApiUrl },
});

const chat = createChat({
  platform: 'slack',
  prefix: `${COMMAND} `,
  games: [pig, race, hog, farkle, liarsDice],
  playForced: true,
  idleAfterMs: BOT_IDLE_MS ? Number(BOT_IDLE_MS) : undefined,
});

/** `verbatim` stops Slack from making mentions and links out of bare text. @param {Reply} reply */
function toSlack({ text, buttons }) {
  /** @type {types.Button[]} */
  const elements = buttons.map(({ label, command }, i) => ({
    type: 'button',
    action_id: `play-${i}`,
    text: { type: 'plain_text', text: label, emoji: false },
    value: command,
  }));
  /** @type {types.KnownBlock[]} */
  const blocks = [{ type: 'section', text: { type: 'mrkdwn', text, verbatim: true } }];
  if (elements.length > 0) blocks.push({ type: 'actions', elements });
  return { text, blocks };
}

/**
 * Each channel's board: its message, if that is known, and the response URL that last showed it.
 * @type {Map<string, { ts: string | undefined, respond: RespondFn | undefined }>}
 */
const boards = new Map();

/** @param {Reply} reply */
const isBoard = ({ kind }) => kind === 'board' || kind === 'end';

/** @param {string} channel @param {Reply} reply @param {string} [ts] @param {RespondFn} [respond] */
function remember(channel, { kind }, ts, respond) {
  if (kind === 'board') boards.set(channel, { ts, respond });
  if (kind === 'end') boards.delete(channel);
}

/** A response URL works where the bot is no member, as in a direct message. @param {RespondFn} respond @param {Reply} reply */
const answerWith = (respond, reply, replace_original = false) =>
  respond({
    ...toSlack(reply),
    replace_original,
    response_type: reply.to ? 'ephemeral' : 'in_channel',
  });

/** The whole workspace has one budget of edits. Once it is spent, there are none until this time. */
let mayEditAt = 0;

/** Says whether it did: the board may also have been deleted. @param {string} channel @param {string} ts @param {Reply} reply */
async function edit(channel, ts, reply) {
  if (Date.now() < mayEditAt) return false;
  try {
    await editor.chat.update({ channel, ts, ...toSlack(reply) });
    return true;
  } catch (error) {
    if (error instanceof webApi.WebAPIRateLimitedError)
      mayEditAt = Date.now() + 1000 * error.retryAfter;
    return false;
  }
}

/** Sends what a timer did. Only a command or a press can be answered in private. @param {string} channel @param {Reply} reply */
async function send(channel, reply) {
  if (reply.to) return;
  const { ts, respond } = boards.get(channel) ?? {};
  remember(channel, reply, undefined, respond);
  try {
    const isEdited = ts && isBoard(reply) && (await edit(channel, ts, reply));
    const sent = isEdited ? { ts } : await slack().chat.postMessage({ channel, ...toSlack(reply) });
    remember(channel, reply, sent.ts, respond);
  } catch (error) {
    if (!respond) throw error;
    await answerWith(respond, reply);
  }
}

/** @type {WeakMap<object, RespondFn>} */
const responders = new WeakMap();

/** Unasked, this works only where the bot is a member. @param {string} channel @param {Whisper} secret @param {object} [message] */
function whisper(channel, secret, message) {
  const reply = { ...secret, buttons: [] };
  const respond = message && responders.get(message);
  if (respond) return answerWith(respond, reply);
  return whisperer.chat.postEphemeral({ channel, user: secret.to, ...toSlack(reply) });
}

const tables = open({ path: BOT_STORE ?? 'out/slack', encoding: 'json' });
const host = hostChat(chat, {
  store: {
    get: (key) => tables.get(key),
    // If `put` or `remove` fails, as on a full disk, LMDB rejects promises that end the process.
    set: (key, value) => tables.putSync(key, value),
    delete: (key) => tables.removeSync(key),
  },
  send,
  whisper,
  onError: logError,
});

/** @type {Map<string, Promise<ChatMessage['user']>>} */
const users = new Map();

/** A command gives no display name, and does not say who is an admin. @param {string} id */
function lookUp(id) {
  const known = users.get(id);
  if (known) return known;
  const found = directory.users
    .info({ user: id })
    .catch((error) => {
      logError(error);
      users.delete(id);
      return { user: undefined };
    })
    .then(({ user }) => ({
      id,
      name: user?.profile?.display_name || user?.real_name || id,
      moderator: user?.is_admin,
    }));
  users.set(id, found);
  setTimeout(() => users.delete(id), USERS_KEPT_MS).unref();
  return found;
}

/**
 * @param {{ channel: string, id: string, userId: string, text: string, pressed?: string | undefined }} message
 * @param {RespondFn} respond
 */
async function answer({ channel, id, userId, text, pressed }, respond) {
  const message = { id, user: await lookUp(userId), text };
  responders.set(message, respond);
  const response = await host.handle(channel, message, (reply) => {
    remember(channel, reply, pressed, respond);
    return answerWith(respond, reply, isBoard(reply) && pressed !== undefined);
  });
  // Nobody else sees a slash command, so silence would look like a fault.
  if (response && (pressed || response.replies.length + response.whispers.length > 0)) return;
  const why = response ? `Try ${COMMAND} help.` : 'Something went wrong.';
  await whisper(channel, { to: userId, text: why }, message);
}

// Slack allows three seconds for an acknowledgement, so that comes first.

app.command(COMMAND, async ({ ack, command, respond }) => {
  await ack();
  const { channel_id: channel, trigger_id: id, user_id: userId, text } = command;
  await answer({ channel, id, userId, text: `${COMMAND} ${text}` }, respond);
});

app.action(
  { type: 'block_actions', action_id: /^play-/ },
  async ({ ack, action, body, respond }) => {
    await ack();
    if (action.type !== 'button' || !action.value || !body.channel) return;
    const { channel, trigger_id: id, user, message } = body;
    await answer(
      { channel: channel.id, id, userId: user.id, text: action.value, pressed: message?.ts },
      respond,
    );
  },
);

app.error(async (error) => logError(error));
await app.start().catch(giveUp);
console.log(`${self.user} is ready. Type ${COMMAND} help in a channel.`);
