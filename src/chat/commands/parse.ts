// From a message to a command's word and what follows it.

import { narrow } from '../../dice/narrow.js';
import { looksLikeDice } from '../../dice/parse.js';
import { caseless, fold, wordsOf } from '../../kit/typed-text.js';
import type { TypedCommand } from '../replies/draft.js';
import { commandCalled, type ChatSettings } from '../settings.js';

/** No command is this long, and reading more would only cost time. */
const LONGEST_TEXT = 1000;
const STAMP = /(?:^|\s)#([a-z\d]{12}(?:\.\d+){0,2})$/;

/** The text after the prefix or the bot's name. Undefined if it is not addressed to this bot. */
function addressed({ format, prefix, botName }: ChatSettings, message: string): string | undefined {
  const isUs = (name: string): boolean => name !== '' && name.toLowerCase() === botName;
  // Discord and Slack send a mention as <@id>, and on IRC it is `name:`.
  const mentioned = narrow(message.slice(0, LONGEST_TEXT)).replace(
    /<@!?(\w+)(?:\|[^>]*)?>/g,
    '@$1',
  );
  let text = (format.unescape?.(mentioned) ?? mentioned).trim();
  const called = /^(?:@([^\s,:]+)[,:]?|([^\s,:]+)[,:])(?:\s+|$)/.exec(text);
  const isCalled = called !== null && isUs(called[1] ?? called[2]!);
  if (isCalled) text = text.slice(called[0].length);
  // Telegram names a bot as `/roll@name`, whatever its prefix.
  const isSlashed = isUs(/^\/[^\s@]+@(\S+)/.exec(text)?.[1] ?? '');
  text = text.replace(/@(\S+)/g, (mention, name: string) => (isUs(name) ? '' : mention));

  const start = caseless(narrow(prefix));
  if (start && caseless(text.slice(0, start.length)) === start) text = text.slice(start.length);
  else if (start.endsWith(' ') && caseless(text) === start.trimEnd()) return '';
  else if (isSlashed) text = text.slice(1);
  else if (start && !isCalled) return undefined;
  // A lone `!` is chatter, but the bot's name alone is a greeting.
  return text.trim() || (isCalled || start.endsWith(' ') ? '' : undefined);
}

/** `r2d6` and `dice2d6`, where the space was left out. */
function splitDice(
  { translator }: ChatSettings,
  first: string,
): [word: string, dice: string] | undefined {
  for (let end = first.search(/\d/); end > 0; end--) {
    const [word, dice] = [fold(first.slice(0, end)), first.slice(end)];
    const command = commandCalled(translator, word);
    if ((command === 'roll' || command === 'dice') && looksLikeDice(dice)) return [word, dice];
  }
  return undefined;
}

/** The `word` is empty if the bot was only called. */
export function parseCommand(settings: ChatSettings, message: string): TypedCommand | undefined {
  const text = addressed(settings, message);
  return text === undefined ? undefined : splitCommand(settings, text);
}

/** Undefined if the command names another bot. */
export function splitCommand(settings: ChatSettings, text: string): TypedCommand | undefined {
  const stamp = STAMP.exec(text);
  const [, first = '', after = ''] = /^(\S*)(.*)$/s.exec(text.slice(0, stamp?.index))!;
  // What is copied from a reply may hold the zero-width spaces that made it inert.
  const rest = after.replaceAll('\u200b', '');
  if (first.includes('@')) return undefined;
  const joined = first.length <= 50 ? splitDice(settings, first) : undefined;
  if (joined) return { word: joined[0], rest: (joined[1] + rest).trim() };
  const [word = first, ...others] = wordsOf(first);
  return { word, rest: [...others, rest].join(' ').trim(), stamp: stamp?.[1] };
}
