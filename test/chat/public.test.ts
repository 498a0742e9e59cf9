// What must hold in a public channel, on every platform.

import { describe, expect, test } from 'vitest';
import { createChat } from '../../src/entries/chat.js';
import { slowTest } from '../helpers.js';
import { openChannel, outcomes, PLATFORMS } from './channel.js';
import { bytes, expectSafe, FAMILY, NASTY } from './safe.js';
import { AWKWARD, NASTY_TEXT } from './awkward.js';

const LARGEST_TABLE = 128 * 1024;

describe.each(PLATFORMS)('on %s', (platform) => {
  test('a name, or bad input, is shown as text', () => {
    for (const name of NASTY) {
      const channel = openChannel({ platform });
      const user = { id: 'x', name };
      for (const text of [
        `!dice ${name}`,
        `!roll d6 # ${name}`,
        `!odds ${name}`,
        `!pig ${name}`,
        '!dice',
        '!pig computer',
        '!roll',
        '!score',
        '!leave',
      ]) {
        const response = channel.say(user, text);
        expect(response.replies).not.toEqual([]);
        expectSafe(platform, response);
      }
    }
  });

  test('1000d1000 keeps its total, and says what was left out', () => {
    const response = openChannel({ platform, faces: Array(1000).fill(999) }).talk(
      'Ada !dice 1000d1000',
    );
    expectSafe(platform, response);
    expect(response.text).toMatch(/\[(999, ){10,}…\\?\] = 999000$/);
  });

  test("so is whatever a host's kit or phrase says, however long", () => {
    const long = `${NASTY_TEXT} ${'太&'.repeat(3000)}`;
    const hooks = ['title', 'tell', 'prompt', 'status', 'label', 'detail'].map((hook) => [
      hook,
      () => long,
    ]);
    const kit = {
      rules: AWKWARD.ties,
      ...Object.fromEntries(hooks),
      score: () => 0,
      explain: () => Array(9).fill(long),
      board: () => [NASTY_TEXT],
    };
    const language = {
      phrases: { joins: NASTY_TEXT, notYourTurn: () => long, lobby: `${NASTY_TEXT} {title}` },
    };
    const channel = openChannel({ platform, games: [kit], language });
    for (const line of [
      'A !rules',
      'A !ties',
      'B !join',
      'A !start',
      'B !roll',
      'A !moves',
      'A !move 1',
    ]) {
      const response = channel.talk(line);
      expect(response.replies.length).toBeLessThanOrEqual(8);
      expect(response.text).toMatch(/everyone/);
      expectSafe(platform, response);
    }
  });
});

slowTest.each(['discord', 'irc'])(
  'on %s the largest game fits, and so does its table',
  (platform) => {
    const prefix = '太'.repeat(8);
    const channel = openChannel({ platform, prefix, faces: Array(1000).fill(1) });
    const users = Array.from({ length: 100 }, (_, i) => ({
      id: String(i).padEnd(128, '\x01'),
      name: `${i}${'太@&'.repeat(11)}`,
    }));
    // Fitting a hundred names is slow, so a quiet chat plays what is not checked.
    const [full, quick] = [channel.chat, createChat({ prefix, quiet: true })];
    const say = (user, word, check = true) => {
      channel.chat = check ? full : quick;
      const response = channel.say(user, prefix + word);
      if (check) expectSafe(platform, response);
      return response;
    };
    say(users[0], 'dice 1000d1000');
    users.forEach((user, i) => say(user, i === 0 ? 'race 1000000' : 'join', i % 33 === 0));
    say(users[0], 'start');
    // Everyone rolls two 1s, so the last roll brings 100 skips with it.
    const order = channel.view().players;
    const last = [...order, ...order].map((user, i) => say(user, 'roll', i % 50 === 49)).at(-1);
    expect(last.text).toMatch(/rolls 1\. Score: 2.*not shown.*turn/s);
    expect(last.replies.length).toBeLessThanOrEqual(platform === 'irc' ? 6 : 1);
    expect(last.replies.at(-1).buttons).toHaveLength(1);
    expect(bytes(JSON.stringify(channel.table))).toBeLessThan(LARGEST_TABLE);
  },
);

test('ties share a rank on the board and in the result, and shortening never splits a character', () => {
  const channel = openChannel({ faces: [6, 6] });
  ['Al', '太郎', `x${FAMILY.repeat(9)}`].forEach((name, i) =>
    channel.say({ id: `${i}`, name }, i === 0 ? '!pig' : '!join'),
  );
  const { text } = ['!start', '!r', '!r', '!h']
    .map((word) => channel.say({ id: '0', name: 'Al' }, word))
    .at(-1);
  expect(text.split('\n').slice(1, 4)).toEqual([
    '1. Al: 12',
    '2. 太郎: 0',
    `2. x${FAMILY.repeat(2)}…: 0`,
  ]);
  channel.say({ id: 'm', name: 'Mod', moderator: true }, '!cancel');
  expect(outcomes(channel)).toEqual(['cancelled: 0 1, 1 2, 2 2']);
});

test("the bot's own commands and numbers stay whole, and a player's name cannot pass for one", () => {
  const channel = openChannel({ platform: 'telegram', prefix: '/' });
  const user = { id: 'x', name: '/hold' };
  expect(channel.say(user, '/pig computer').text).toMatch(
    /It is \/\u200bhold's turn.*: \/roll or \/hold$/,
  );
  expect(channel.say({ id: 'y', name: '%kick bo' }, '/dice').text).toMatch(/^%\u200bkick/);
  expect(channel.say(user, '/hint').text).toMatch('53.1% after /roll');
  expect(channel.say(user, '/roll d6 # 127.0.0.1').text).toMatch('127.\u200b0.0.1');
});
