import {
  ApplicationCommandOptionType,
  ButtonStyle,
  Client,
  ComponentType,
  Events,
  GatewayIntentBits,
  MessageFlags,
} from 'discord.js';
import { createChat } from 'roll-or-hold/chat';
import { idleAfterMs, logError, needToken, openHost } from '../bot-host.js';

const token = needToken('DISCORD_TOKEN', "the Bot page of Discord's developer portal");
const chat = createChat({ platform: 'discord', prefix: '/', idleAfterMs });
const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  allowedMentions: { parse: [] },
  rest: { api: process.env.DISCORD_API_ROOT ?? 'https://discord.com/api' },
});

/** Each slash command: what it does, and what may follow it. */
const COMMANDS = {
  pig: ['Open a game of Pig', 'A target, a variant, or "computer" and a level'],
  race: ['Open The Game of Dice', 'The points to win'],
  dice: ['Throw some dice', 'Such as 3d6+2'],
  join: ['Join the open game'],
  start: ['Start the open game'],
  cancel: ['Call off the game that you opened'],
  roll: ['Roll'],
  hold: ['Bank your turn total'],
  score: ['Show where the game stands'],
  hint: ['Ask what to do'],
  leave: ['Leave the game'],
  rules: ['Show the rules'],
  stats: ["Show this channel's dice statistics"],
  help: ['List the commands'],
};

/** @param {import('roll-or-hold/chat').Reply} reply @returns {import('discord.js').BaseMessageOptions} */
function toDiscord({ text, buttons }) {
  /** @type {import('discord.js').InteractionButtonComponentData[]} */
  const row = buttons.map(({ label, command }, i) => ({
    type: ComponentType.Button,
    style: i === 0 ? ButtonStyle.Primary : ButtonStyle.Secondary,
    label,
    customId: command,
  }));
  return {
    content: text,
    components: row.length > 0 ? [{ type: ComponentType.ActionRow, components: row }] : [],
  };
}

client.once(Events.ClientReady, async ({ application, user }) => {
  const handle = openHost(chat, process.env.BOT_STORE ?? 'out/discord', async (id, reply) => {
    const channel = await client.channels.fetch(id);
    if (channel?.isSendable()) await channel.send(toDiscord(reply));
  });

  client.on(Events.InteractionCreate, (interaction) => {
    if (!interaction.isButton() && !interaction.isChatInputCommand()) return;
    const text = interaction.isButton()
      ? interaction.customId
      : `/${interaction.commandName} ${interaction.options.getString('with') ?? ''}`;
    const name = interaction.inCachedGuild()
      ? interaction.member.displayName
      : interaction.user.displayName;
    handle(
      interaction.channelId,
      { id: interaction.id, user: { id: interaction.user.id, name }, text },
      async (replies) => {
        for (const reply of replies) {
          /** @type {import('discord.js').InteractionReplyOptions} */
          const message = {
            ...toDiscord(reply),
            ...(reply.to && { flags: MessageFlags.Ephemeral }),
          };
          await (interaction.replied ? interaction.followUp(message) : interaction.reply(message));
        }
      },
    );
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
await client.login(token).catch((error) => {
  logError(error);
  console.error('Cannot use Discord. Check DISCORD_TOKEN and the network.');
  process.exit(1);
});
