// Each platform's markup and limits. docs/chatbots.md gives the sources.

import type { Platform } from './types.js';

export interface Format {
  /** Makes markup show as text. */
  readonly escape: (text: string) => string;
  /** Whether the platform makes mentions and links out of bare text. */
  readonly links: boolean;
  /** Fixed-width text, for numbers that must line up. */
  readonly code: (text: string) => string;
  readonly fits: (text: string) => boolean;
  /** What stands between the lines of one message. */
  readonly newline: string;
  /** How many messages one answer may take before its lists are cut short. */
  readonly messages: number;
}

export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

const same = (text: string): string => text;
const backticks = (text: string): string => `\`${text}\``;
const upTo = (limit: number) => (text: string) => text.length <= limit;
const entities = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

export const FORMATS: Readonly<Record<Platform, Format>> = {
  plain: { escape: same, links: false, code: same, fits: upTo(4000), newline: '\n', messages: 1 },
  discord: {
    // Headings and lists are markup only at the start of a line, where a name may stand.
    escape: (text) => text.replace(/[\\*_~`|<>[\]]|^[-+#]|(?<=^\d+)\./g, '\\$&'),
    links: true,
    code: backticks,
    fits: upTo(2000),
    newline: '\n',
    messages: 1,
  },
  telegram: {
    escape: entities,
    links: true,
    code: (text) => `<code>${text}</code>`,
    fits: upTo(4096),
    newline: '\n',
    messages: 1,
  },
  slack: {
    // Slack has no escape for these four, so their full-width twins stand in. It also reads an
    // escaped > at the start of a line as a quote.
    escape: (text) =>
      entities(text.replace(/^>/, '\u200b>')).replace(/[*_~`]/g, (mark) =>
        String.fromCharCode(mark.charCodeAt(0) + 0xfee0),
      ),
    links: true,
    code: backticks,
    // The limit of a section block, which is what buttons are sent with.
    fits: upTo(3000),
    newline: '\n',
    messages: 1,
  },
  // Of 512 bytes, up to 170 go to the sender, the command and the channel.
  irc: {
    escape: same,
    links: true,
    code: same,
    fits: (text) => byteLength(text) <= 340,
    newline: ' | ',
    messages: 4,
  },
};

/** A user's one line of text, with no live markup, mention, link or command. */
export function inert({ escape, links }: Format, text: string): string {
  // A zero-width space breaks @name, #channel, /command, !command, $CASH, :emoji: and a.link.
  return escape(links ? text.replace(/[@#/!$:.](?=\S)/g, '$&\u200b') : text);
}

/** Text that can be made shorter: it shows at most `most` items of any list, and says what it left out. */
export type Lines = (most: number) => readonly string[];

function pack({ fits, newline }: Format, lines: readonly string[]): string[] {
  const whole = lines.join(newline);
  if (fits(whole)) return [whole];
  const messages: string[] = [];
  for (const line of lines) {
    const last = messages.at(-1);
    if (last !== undefined && fits(last + newline + line))
      messages[messages.length - 1] = last + newline + line;
    else messages.push(line);
  }
  return messages;
}

/** The fullest form of the text that fits the platform. */
export function fit(format: Format, lines: Lines): string[] {
  for (let most = 1000; ; most = Math.floor(most * 0.7)) {
    const messages = pack(format, lines(most));
    if (most <= 1 || (messages.length <= format.messages && messages.every(format.fits)))
      return messages;
  }
}
