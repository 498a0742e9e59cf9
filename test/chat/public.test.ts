// What must hold in a public channel, on every platform.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openChannel, PLATFORMS } from './channel.js';

const FAMILY = '👨‍👩‍👧‍👦';
const NASTY = [
  ...[
    '@everyone',
    '@\u202eeveryone',
    '<@&1>',
    '<!channel>',
    '<b>',
    '&lt;',
    'a_b',
    '*x*',
    '||x||',
    '~~x~~',
    '`x`',
    'x\\',
    '[x](y)',
    ':smile:',
  ],
  ...[
    'https://evil.example/x',
    'evil.example',
    '/ban',
    '#general',
    '# big',
    '- item',
    '1. item',
    '> quote',
  ],
  ...[
    'a\nb',
    'a\r\nQUIT',
    '\x1b[2J',
    '\x9b2J',
    '\x02\x03',
    '\u202eevil',
    '\ud800',
    '@'.repeat(48),
    '太.'.repeat(24),
    '&'.repeat(48),
    FAMILY.repeat(9),
  ],
];
const LARGEST_TABLE = 128 * 1024;

const bytes = (text) => Buffer.byteLength(text);
const FITS = {
  plain: (text) => text.length <= 4000,
  discord: (text) => text.length <= 2000,
  telegram: (text) => text.length <= 4096,
  slack: (text) => text.length <= 3000,
  irc: (text) =>
    bytes(
      `:${'n'.repeat(30)}!${'u'.repeat(10)}@${'h'.repeat(63)} PRIVMSG #${'c'.repeat(49)} :${text}\r\n`,
    ) <= 512,
};

/** What would be live markup, once the bot's own and everything escaped is taken away. */
const MARKUP = {
  plain: () => null,
  discord: (text) =>
    /[\\*_~`|<>]|\]\(|^(#+|[-+]|\d+\.) /m.exec(
      text.replace(/\\[^a-z\d\s]/gi, 'x').replace(/`[\d. ]+`/g, 'x'),
    ),
  telegram: (text) => /[<>&]/.exec(text.replace(/<code>[\d. ]+<\/code>|&(amp|lt|gt);/g, '')),
  slack: (text) =>
    /^&gt;/m.exec(text) ?? /[<>&*_~`]/.exec(text.replace(/`[\d. ]+`|&(amp|lt|gt);/g, '')),
  irc: (text) => /\n/.exec(text),
};

function expectSafe(platform, { replies }) {
  for (const { text, buttons } of replies) {
    expect(text.trim()).not.toBe('');
    expect(FITS[platform](text), text).toBe(true);
    expect(text.replaceAll('\n', '')).not.toMatch(
      /[\p{Cc}\p{Bidi_Control}\p{Surrogate}\u2028\u2029]/u,
    );
    expect(MARKUP[platform](text), text).toBeNull();
    if (platform !== 'plain')
      expect(text.replaceAll('</code>', '')).not.toMatch(/[@#/]\w|:\/\/|:\w+:|[a-z]\.[a-z]/i);
    for (const { command } of buttons) expect(bytes(command)).toBeLessThanOrEqual(64);
  }
}

describe.each(PLATFORMS)('on %s', (platform) => {
  test('a name, or bad input, is shown as text', () => {
    for (const name of NASTY) {
      const channel = openChannel({ platform });
      const user = { id: 'x', name };
      for (const text of [
        `!dice ${name}`,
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
    const [, shown, more] = /rolls (.*) and (\d+) more not shown\. Total: 999000\./.exec(
      response.text,
    );
    expect(shown.split(', ').length + Number(more)).toBe(1000);
  });

  test('the largest game fits, and so does its table', () => {
    const prefix = '太'.repeat(8);
    const channel = openChannel({ platform, prefix, faces: Array(1000).fill(1) });
    const users = Array.from({ length: 100 }, (_, i) => ({
      id: String(i).padEnd(128, '\x01'),
      name: `${i}${'太@&'.repeat(11)}`,
    }));
    const say = (user, word) => {
      const response = channel.say(user, prefix + word);
      expectSafe(platform, response);
      return response;
    };
    say(users[0], 'dice 1000d1000');
    users.forEach((user, i) => say(user, i === 0 ? 'race 1000000' : 'join'));
    say(users[0], 'start');
    // Everyone rolls two 1s, so the last roll brings 100 skips with it.
    const order = channel.table.channel.room.players;
    const last = [...order, ...order].map((user) => say(user, 'roll')).at(-1);
    expect(last.text).toMatch(/rolls 1\. Score: 2.*not shown.*turn/s);
    expect(last.replies.length).toBeLessThanOrEqual(platform === 'irc' ? 6 : 1);
    expect(last.replies.at(-1).buttons).toHaveLength(1);
    expect(bytes(JSON.stringify(channel.table))).toBeLessThan(LARGEST_TABLE);
  });

  test('random conversations', () => {
    const junk = fc.oneof(
      fc.constantFrom(...NASTY),
      fc.string({ unit: 'binary' }),
      fc.string({ maxLength: 300, size: 'max' }),
    );
    const words = [
      'pig 12',
      'pig 15 two-sixes computer hard',
      'race 8',
      'join',
      'join',
      'start',
      'cancel',
      'r',
      'r',
      'r',
      'h',
      'score',
      'hint',
      'leave',
      'rules',
      'help',
      'dice 40d20',
      'stats',
    ];
    const command = fc.constantFrom(...words).map((word) => `!${word}`);
    const text = fc.oneof(
      { arbitrary: command, weight: 6 },
      { arbitrary: junk, weight: 1 },
      { arbitrary: fc.tuple(command, junk).map((parts) => parts.join(' ')), weight: 1 },
    );
    const turn = fc.record({ kind: fc.noBias(fc.nat(11)), user: fc.nat(2), text, pick: fc.nat() });
    const reasons = new Set();

    fc.assert(
      fc.property(
        fc.array(junk, { minLength: 3, maxLength: 3 }),
        fc.array(turn, { maxLength: 150, size: 'max' }),
        (names, turns) => {
          const channel = openChannel({ platform });
          const buttons = [];
          const started = new Set();
          turns.forEach(({ kind, user: who, text, pick }, id) => {
            const user = { id: `u${who}`, name: names[who] };
            const before = channel.table;
            let response;
            if (kind === 0) response = channel.wake(channel.time + (pick % 200_000));
            else if (kind === 1) response = channel.say(user, text, pick % (id + 1));
            else if (kind < 7)
              response = channel.say(
                user,
                (kind === 2 ? buttons : channel.buttons).at(
                  pick % (kind === 2 ? buttons.length : channel.buttons.length),
                )?.command ?? text,
                id,
              );
            else response = channel.say(user, text, id);

            expectSafe(platform, response);
            expect(channel.table?.revision ?? 0).toBe(
              (before?.revision ?? 0) + Number(response.replies.length > 0),
            );
            for (const reply of response.replies) {
              buttons.push(...reply.buttons);
              if (reply.buttons[0]?.label !== 'Roll') continue;
              expect(reply.text).toMatch(/'s turn/);
              started.add(/#(\w+)/.exec(reply.buttons[0].command)[1]);
            }
          });
          while (channel.wakeAt !== null) expectSafe(platform, channel.wake());
          expect(channel.results.map(({ gameId }) => gameId)).toEqual([...started]);
          for (const { reason } of channel.results) reasons.add(reason);
        },
      ),
      { numRuns: 40 },
    );
    expect([...reasons].sort()).toEqual(['abandoned', 'cancelled', 'forfeit', 'won']);
  });
});

test('numbers line up whatever the names, and shortening never splits a character', () => {
  const channel = openChannel({ faces: [6, 6] });
  ['Al', '太郎', `x${FAMILY.repeat(9)}`].forEach((name, i) =>
    channel.say({ id: `${i}`, name }, i === 0 ? '!pig' : '!join'),
  );
  const { text } = ['!start', '!r', '!r', '!h']
    .map((word) => channel.say({ id: '0', name: 'Al' }, word))
    .at(-1);
  expect(text.split('\n').slice(1, 4)).toEqual([
    '1. 12 Al',
    '2.  0 太郎',
    `3.  0 x${FAMILY.repeat(2)}…`,
  ]);
});

test('a table does not grow as a channel ages', () => {
  const channel = openChannel({ idleAfterMs: Infinity });
  channel.talk('Ada !pig computer 1000000');
  const sizes = Array.from({ length: 1500 }, (_, i) => {
    channel.talk(['Ada !roll', 'Ada !hold', 'Bo !dice 3d20'][i % 3]);
    return JSON.stringify(channel.table).length;
  });
  expect(Math.max(...sizes)).toBeLessThan(3000);
});
