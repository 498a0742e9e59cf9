import { narrow } from '../dice/plain.js';
import { readWord } from '../kit/typed.js';
import type { Settings } from './settings.js';

/** A command's word, and the words after it. Undefined if the text is not addressed to this bot. */
export function parseCommand(
  { prefix, botName }: Settings,
  text: string,
): { word: string; args: string[] } | undefined {
  const isUs = (name: string): boolean => name.toLowerCase() === botName;
  // Discord and Slack send a mention as <@id>, and on IRC it is `name:`.
  let rest = narrow(text)
    .replace(/<@!?(\w+)>/g, '@$1')
    .trim();
  const called = /^(?:@([^\s,:]+)[,:]?|([^\s,:]+)[,:])\s+/.exec(rest);
  const isCalled = called !== null && isUs(called[1] ?? called[2]!);
  if (isCalled) rest = rest.slice(called[0].length);

  if (rest.slice(0, prefix.length).toLowerCase() === narrow(prefix).toLowerCase())
    rest = rest.slice(prefix.length);
  else if (!isCalled) return undefined;

  const [first = '', ...args] = rest.trim().split(/\s+/);
  const at = first.indexOf('@');
  if (at >= 0 && !isUs(first.slice(at + 1))) return undefined;
  return {
    word: readWord(at < 0 ? first : first.slice(0, at)),
    args: args.filter((arg) => !(arg.startsWith('@') && isUs(arg.slice(1)))),
  };
}
