import { createChat } from '../../src/chat/index.js';
import { scripted, seeded } from '../../src/index.js';
import { deepFreeze, reorderKeys } from '../helpers.js';

export const PLATFORMS = ['plain', 'discord', 'telegram', 'slack', 'irc'];

/** A host for one channel. Its store reorders keys, and the table that it hands over is frozen. */
export function openChannel({ faces, ...options } = {}) {
  const chat = createChat({ rng: () => (faces ? scripted(faces) : seeded(1)), ...options });
  let messages = 0;
  function keep(response) {
    channel.table =
      response.table && deepFreeze(reorderKeys(JSON.parse(JSON.stringify(response.table))));
    channel.wakeAt = response.wakeAt;
    channel.results.push(...response.results);
    channel.buttons =
      response.replies.findLast(({ buttons }) => buttons.length > 0)?.buttons ?? channel.buttons;
    return { ...response, text: response.replies.map(({ text }) => text).join('\n') };
  }
  const channel = {
    chat,
    table: undefined,
    time: 0,
    wakeAt: null,
    results: [],
    buttons: [],
    say: (user, text, id = `m${messages++}`) =>
      keep(
        chat.handle(channel.table, {
          id,
          user: typeof user === 'string' ? { id: user, name: user } : user,
          text,
          time: channel.time,
        }),
      ),
    /** Lines such as `'Ada !pig'`. It returns the last response. */
    talk: (...lines) =>
      lines
        .map((line) => channel.say(line.split(' ')[0], line.slice(line.indexOf(' ') + 1)))
        .at(-1),
    wake: (time = channel.wakeAt) => keep(chat.tick(channel.table, (channel.time = time))),
  };
  return channel;
}
