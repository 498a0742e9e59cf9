// From lines of anybody's text to messages that a platform will show just as they are.

import { oneLine, shorten } from '../../kit/safe-text.js';
import type { Format } from './platforms.js';

/** `numbers` are set in fixed width, so that they line up. */
export type ReplyLine = string | { readonly numbers: string; readonly text: string };

/** Text that can be made shorter: it shows at most `most` items of any list, and says what it left out. */
export type ReplyLines = (most: number) => readonly ReplyLine[];

/**
 * What starts @name, #channel, /command, !command, $CASH, :emoji: or a.link. A decimal point does not. Any
 * mark at the start of a line may be the prefix of another bot.
 */
const LIVE = String.raw`^[%&*+,;=?^~\\-](?=\p{L})|[@#/!$:](?![\s\u200b]|$)|(?<!\d)\.(?![\s\u200b]|$)|\.(?=[^\s\d\u200b]|\d+\.\d+\.\d)`;
const ANY_LIVE = new RegExp(LIVE, 'gu');

/** Longer than any message, so that lists are cut to fit before a line loses its end. */
const LONGEST_LINE = 5000;
const MOST_MESSAGES = 8;

/** Breaks mentions, links and commands with a zero-width space. Twice is the same as once. */
export function defuse({ links }: Format, text: string): string {
  return links ? text.replace(ANY_LIVE, '$&\u200b') : text;
}

/** Finds what is live, and captures the word of what looks like one of the bot's own commands. */
export function livePattern(prefix: string): RegExp {
  const literal = prefix.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return new RegExp(String.raw`(?<![^\s(])${literal}([\p{L}\p{M}\p{N}_-]+)|${LIVE}`, 'gu');
}

interface Page {
  readonly format: Format;
  /** From `livePattern`. */
  readonly live: RegExp;
  /** The commands that the bot has spelt out itself, which must stay whole to be tapped or copied. */
  readonly spelt: ReadonlySet<string>;
  /** Says that some lines were left out. */
  readonly more: (count: number) => string;
}

function inert({ format, live, spelt }: Page, text: string): string {
  if (!format.links) return format.escape(text);
  return format.escape(
    text.replace(live, (found, word?: string) => {
      if (word === undefined) return `${found}\u200b`;
      return spelt.has(word) ? found : defuse(format, found);
    }),
  );
}

/** A line, escaped, and in pieces if it is longer than a message. */
function pieces(page: Page, text: string, lead = ''): string[] {
  const escaped = lead + inert(page, text);
  if (page.format.fits(escaped)) return [escaped];
  const middle = text.length >> 1;
  const space = text.lastIndexOf(' ', middle);
  const cut = space > middle / 2 ? space : middle + Number(/[\udc00-\udfff]/.test(text[middle]!));
  return [...pieces(page, text.slice(0, cut), lead), ...pieces(page, text.slice(cut).trimStart())];
}

/** The messages, and whether they are few enough, with every line in one piece. */
function toMessages(
  page: Page,
  lines: readonly ReplyLine[],
): { messages: string[]; isTidy: boolean } {
  const { fits, newline, code } = page.format;
  const escaped: string[] = [];
  for (const line of lines) {
    const isRow = typeof line !== 'string';
    const text = shorten(oneLine(isRow ? line.text : line).trim(), LONGEST_LINE);
    if (text) escaped.push(...pieces(page, text, isRow ? `${code(line.numbers)} ` : ''));
  }
  const whole = escaped.join(newline);
  if (fits(whole)) return { messages: whole ? [whole] : [], isTidy: true };
  const messages: string[] = [];
  for (const line of escaped) {
    const last = messages.at(-1);
    if (last !== undefined && fits(last + newline + line))
      messages[messages.length - 1] = last + newline + line;
    else messages.push(line);
  }
  const isTidy = messages.length <= page.format.messages && escaped.length <= lines.length;
  return { messages, isTidy };
}

/** The fullest form of the text that fits the platform. */
export function fit(page: Page, lines: ReplyLines): string[] {
  let { messages, isTidy } = toMessages(page, lines(1000));
  for (let most = 200; !isTidy && most >= 1; most = Math.floor(most * 0.6))
    ({ messages, isTidy } = toMessages(page, lines(most)));
  if (messages.length <= MOST_MESSAGES) return messages;
  // The last says whose turn it is.
  const cut = toMessages(page, [page.more(messages.length - MOST_MESSAGES + 1)]).messages.slice(
    0,
    1,
  );
  return [...messages.slice(0, MOST_MESSAGES - 2), ...cut, messages.at(-1)!];
}
