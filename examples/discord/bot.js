// A Discord bot for Pig, the race, Hog, Farkle and Liar's Dice. To run a copy of this file,
// install roll-or-hold, discord.js and lmdb.

import { setTimeout as sleep } from 'node:timers/promises';
import {
  ApplicationCommandOptionType,
  ButtonStyle,
  Client,
  ComponentType,
  Events,
  GatewayIntentBits,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord.js';
import { open } from 'lmdb';
import { farkle, hog, liarsDice, pig, race } from 'roll-or-hold';
import { createChat, hostChat } from 'roll-or-hold/chat';

/** @import { ButtonInteraction, ChatInputCommandInteraction } from 'discord.js' */
/** @import { ChatHost, Reply, Whisper } from 'roll-or-hold/chat' */
/** @typedef {ButtonInteraction | ChatInputCommandInteraction} Interaction */

const { DISCORD_TOKEN, DISCORD_API_ROOT, BOT_STORE, BOT_IDLE_MS } = process.env;
/** Discord takes answers to an interaction for 15 minutes. */
const ANSWERED_FOR_MS = 14 * 60_000;

/** Each slash command: what it does, and what may follow it. */
const COMMANDS = {
  pig: ['Open a game of Pig', 'A target, a variant, or "computer" and a level'],
  race: ['Open The Game of Dice', 'The points to win'],
  hog: ['Open a game of Hog', 'A target, or "computer" and a level'],
  farkle: ['Open a game of Farkle', 'A target, or "computer" and a level'],
  liar: ["Open a game of Liar's Dice, or doubt a bid", 'Its options, or "computer" and a level'],
  join: ['Join the open game'],
  computer: ['Seat the computer in the open game', 'Its level'],
  start: ['Start the open game'],
  roll: ['Roll', '"until 20" in Pig or Farkle, or how many dice in Hog'],
  hold: ['Bank your turn total'],
  keep: ['Keep some dice in Farkle', 'Their faces, such as 1 5 5'],
  shake: ["Start a round of Liar's Dice"],
  bid: ["Bid in Liar's Dice", 'A count and a face, such as 3 5'],
  look: ['See your hidden dice'],
  moves: ['List your choices', 'The number to start from'],
  move: ['Play a choice by its number', 'Its number'],
  score: ['Show where the game stands'],
  hint: ['Ask what to do'],
  leave: ['Leave the game'],
  cancel: ['Call off the game'],
  rematch: ['Play the last game again'],
  rules: ['Show the rules', 'A game'],
  dice: ['Throw some dice', 'Such as 4d6kh3, or 1d20 secret'],
  odds: ['Show the odds of some dice', 'Such as 2d6 7'],
  stats: ['Sum up the dice thrown here'],
  help: ['List the commands', 'A game'],
};

/** Logs the message alone: the whole error of an API call can hold a token. @param {unknown} error */
function logError(error) {
  console.error(error instanceof Error ? error.message : error);
}

if (!DISCORD_TOKEN) {
  console.error("Set DISCORD_TOKEN to the token on the Bot page of Discord's developer portal.");
  process.exit(1);
}
const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  allowedMentions: { parse: [] },
  rest: { api: DISCORD_API_ROOT ?? 'https://discord.com/api' },
});

const chat = createChat({
  platform: 'discord',
  prefix: '/',
  games: [pig, race, hog, farkle, liarsDice],
  playForced: true,
  idleAfterMs: BOT_IDLE_MS ? Number(BOT_IDLE_MS) : undefined,
});

/** A message holds five rows of five buttons. @param {Reply} reply */
function toDiscord({ text, buttons }) {
  /** @type {import('discord.js').InteractionButtonComponentData[]} */
  const all = buttons.map(({ label, command }, i) => ({
    type: ComponentType.Button,
    style: i === 0 ? ButtonStyle.Primary : ButtonStyle.Secondary,
    label,
    customId: command,
  }));
  const rows = [];
  for (let i = 0; i < all.length; i += 5)
    rows.push({ type: ComponentType.ActionRow, components: all.slice(i, i + 5) });
  return { content: text, components: rows };
}

/** The message that shows each channel's game. @type {Map<string, string>} */
const boards = new Map();

/** @param {Reply} reply */
const isBoard = ({ kind }) => kind === 'board' || kind === 'end';

/** @param {string} channel @param {Reply} reply @param {{ id: string }} message */
function remember(channel, { kind }, { id }) {
  if (kind === 'board') boards.set(channel, id);
  if (kind === 'end') boards.delete(channel);
}

/** Sends what a timer did. Only an interaction can be answered in private. @param {string} id @param {Reply} reply */
async function send(id, reply) {
  const channel = await client.channels.fetch(id);
  if (reply.to || !channel?.isSendable()) return;
  const message = toDiscord(reply);
  const board = isBoard(reply) && boards.get(id);
  // The board may have been deleted.
  const edited = board && (await channel.messages.edit(board, message).catch(() => undefined));
  remember(id, reply, edited || (await channel.send(message)));
}

/**
 * How to answer each interaction, by its id, and each user's latest, by channel and user.
 * @type {Map<string | number, (reply: Reply) => Promise<void>>}
 */
const routes = new Map();

/** Somebody who has not spoken lately must press Look. @param {string} channel @param {Whisper} secret @param {{ id: string | number }} [message] */
const whisper = (channel, secret, message) =>
  routes.get(message?.id ?? `${channel} ${secret.to}`)?.({ ...secret, buttons: [] });

/** @type {Set<Promise<unknown>>} */
const acknowledging = new Set();

/**
 * Discord allows three seconds for this. A hard computer can block the process while it thinks, so
 * the other interactions that have arrived are acknowledged first too.
 * @param {Interaction} interaction
 */
async function acknowledge(interaction) {
  const sent = interaction.isButton() ? interaction.deferUpdate() : interaction.deferReply();
  acknowledging.add(sent);
  await sent.finally(() => acknowledging.delete(sent));
  await Promise.race([Promise.allSettled(acknowledging), sleep(1000)]);
}

/** @param {ChatHost} host @param {Interaction} interaction */
async function answer(host, interaction) {
  await acknowledge(interaction);
  const { id, channelId, user, memberPermissions } = interaction;
  const name = interaction.inCachedGuild() ? interaction.member.displayName : user.displayName;
  const moderator = memberPermissions?.has(PermissionFlagsBits.ManageMessages);
  const text = interaction.isButton()
    ? interaction.customId
    : `/${interaction.commandName} ${interaction.options.getString('with') ?? ''}`;

  // A slash command shows a public "thinking…". Until that has gone, any answer replaces it, in
  // public, even one that is marked as ephemeral.
  let isThinking = !interaction.isButton();
  /** @param {Reply} reply */
  async function deliver(reply) {
    const message = toDiscord(reply);
    if (reply.to) {
      if (isThinking) await interaction.deleteReply();
      isThinking = false;
      await interaction.followUp({ ...message, flags: MessageFlags.Ephemeral });
    } else {
      const replaces = isThinking || (interaction.isButton() && isBoard(reply));
      const sent = replaces ? interaction.editReply(message) : interaction.followUp(message);
      remember(channelId, reply, await sent);
      isThinking = false;
    }
  }
  for (const key of [id, `${channelId} ${user.id}`]) {
    routes.set(key, deliver);
    setTimeout(() => routes.get(key) === deliver && routes.delete(key), ANSWERED_FOR_MS);
  }

  const message = { id, user: { id: user.id, name, moderator }, text };
  const response = await host.handle(channelId, message, deliver);
  if (response && !isThinking) return;
  const isIgnored = response?.replies.length === 0 && response.whispers.length === 0;
  const why = isIgnored ? 'That does nothing just now. Try /help.' : 'Something went wrong.';
  await deliver({ text: why, buttons: [], to: user.id });
}

client.once(Events.ClientReady, async ({ application, user }) => {
  /** @type {import('lmdb').RootDatabase<unknown, string>} */
  const tables = open({ path: BOT_STORE ?? 'out/discord', encoding: 'json' });
  const host = hostChat(chat, {
    store: {
      get: (key) => tables.get(key),
      // If `put` or `remove` fails, as on a full disk, LMDB rejects promises that end the process.
      set: (key, value) => tables.putSync(key, value),
      delete: (key) => tables.removeSync(key),
    },
    adopt: tables.getKeys(),
    send,
    whisper,
    onError: logError,
  });
  client.on(Events.InteractionCreate, (interaction) => {
    if (interaction.isButton() || interaction.isChatInputCommand())
      answer(host, interaction).catch(logError);
  });

  await application.commands.set(
    Object.entries(COMMANDS).map(([name, [description, extra]]) => ({
      name,
      description,
      options: extra
        ? [{ type: ApplicationCommandOptionType.String, name: 'with', description: extra }]
        : [],
    })),
  );
  console.log(`${user.username} is ready. Type /help in a channel.`);
});

client.on(Events.Error, logError);
await client.login(DISCORD_TOKEN).catch((error) => {
  logError(error);
  console.error('Cannot use Discord. Check DISCORD_TOKEN and the network.');
  process.exit(1);
});
