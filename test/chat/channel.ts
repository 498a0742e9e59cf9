import { onTestFinished, vi } from 'vitest';
import { createChat, pigKit } from '../../src/entries/chat.js';
import { scripted, seeded } from '../../src/entries/index.js';

export const PLATFORMS = ['plain', 'discord', 'telegram', 'slack', 'irc'];
export const BEGIN = ['Ada !pig 10', 'Bo !join', 'Ada !start'];
export const pigAgainst = (opponents) => ({ games: [{ ...pigKit, opponents }] });

/** With hidden dice, the computer's random numbers are fresh. This makes them repeat, for one test. */
export function fixEntropy() {
  const entropy = vi.spyOn(crypto, 'getRandomValues').mockImplementation((words) => words.fill(7));
  onTestFinished(() => entropy.mockRestore());
}

/** A frozen copy, as from a store of JSON that keeps only 15 digits, and that reorders keys. */
function stored(value) {
  if (typeof value === 'number')
    return Number.isFinite(value) ? Number(value.toPrecision(15)) : null;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return Object.freeze(value.map((item) => stored(item ?? null)));
  const copy = {};
  for (const key of Object.keys(value).reverse())
    if (value[key] !== undefined) copy[key] = stored(value[key]);
  return Object.freeze(copy);
}

/**
 * A host for one channel. The table that it hands over is frozen. A fault that the chat has worked
 * round fails the test, unless `faults` are expected.
 */
export function openChannel({ faces, faults = false, ...options } = {}) {
  const rng = options.fair ? undefined : () => (faces ? scripted(faces) : seeded(1));
  let messages = 0;
  function keep(response) {
    if (!faults && response.errors.length > 0) throw response.errors[0];
    channel.table = stored(response.table);
    channel.wakeAt = response.wakeAt;
    channel.results.push(...response.results);
    channel.buttons =
      response.replies.findLast(({ buttons }) => buttons.length > 0)?.buttons ?? channel.buttons;
    return { ...response, text: response.replies.map(({ text }) => text).join('\n') };
  }
  const channel = {
    chat: createChat({ rng, ...options }),
    table: undefined,
    time: 0,
    wakeAt: null,
    results: [],
    buttons: [],
    view: () => channel.chat.view(channel.table),
    say: (user, text, id = `message ${messages++}`) =>
      keep(
        channel.chat.handle(channel.table, {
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
    /** The player to move presses a button. */
    press(pick = 0) {
      const { players, state } = channel.view();
      return channel.say(
        players[state.turn],
        channel.buttons.at(pick % channel.buttons.length).command,
      );
    },
    wake: (time = channel.wakeAt) => keep(channel.chat.tick(channel.table, (channel.time = time))),
    remove: (id) => keep(channel.chat.remove(channel.table, id, channel.time)),
    /** The host is started again with other options. */
    restart(changed) {
      channel.chat = createChat({ rng, ...options, ...changed });
    },
  };
  return channel;
}

/** Each result as `won: Bo 1, Ada 2`. */
export const outcomes = ({ results }) =>
  results.map(
    ({ reason, ranking }) =>
      `${reason}: ${ranking.map(({ id, rank }) => `${id} ${rank}`).join(', ')}`,
  );

export function transcript(channel, lines) {
  const show = ({ text, buttons, to }) =>
    `${to ? `(to ${to}) ` : ''}${text}${buttons.map(({ label }) => ` [${label}]`).join('')}`;
  return lines
    .map((line) => `> ${line}\n${channel.talk(line).replies.map(show).join('\n')}\n`)
    .join('\n');
}
