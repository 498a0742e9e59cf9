// What a reply must be like on each platform, and text that tries to make it otherwise.

import { expect } from 'vitest';

export const FAMILY = '👨‍👩‍👧‍👦';
export const NASTY = [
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

export const bytes = (text) => Buffer.byteLength(text);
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

const LINK = /[@#/]\w|:\/\/|:\w+:|[a-z]\.[a-z]/i;
const CONTROL = /[\p{Cc}\p{Bidi_Control}\p{Surrogate}\u2028\u2029]/u;

/** Thousands of replies come through here, so `expect`, which is slow, is called only for a fault. */
export function expectSafe(platform, { replies, whispers }) {
  for (const { text, buttons = [] } of [...replies, ...whispers]) {
    const faults = {
      empty: text.trim() === '',
      long: !FITS[platform](text),
      control: CONTROL.test(text.replaceAll('\n', '')),
      markup: MARKUP[platform](text) !== null,
      link: platform !== 'plain' && LINK.test(text.replaceAll('</code>', '')),
      leak: /undefined|NaN|\[object/.test(text),
      buttons: buttons.length > 25,
      label: buttons.some(({ label }) => !/^[^\p{Cc}\p{Bidi_Control}]{1,75}$/u.test(label)),
      command: buttons.some(({ command }) => bytes(command) > 64),
    };
    const found = Object.keys(faults).filter((fault) => faults[fault]);
    if (found.length > 0) expect.fail(`${found}: ${JSON.stringify({ text, buttons })}`);
  }
}
