// A kit's options as flags, and what was typed for them as rules.

import { Option, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { quote } from '../core/check.js';
import { isGameError, type GameError } from '../core/error.js';
import { sameJson } from '../core/json.js';
import type { Ruleset } from '../core/ruleset.js';
import { optionIn, optionWord, readOptionText, rulesFor, type Chosen } from '../kit/options.js';
import { oneLine } from '../kit/safe-text.js';
import { kebab } from '../kit/typed-text.js';
import type { InferredOption } from './infer.js';
import { readValue } from './modules.js';
import type { TerminalKit } from './terminal-kit.js';
import { Mistake } from './terminal.js';

/** What was typed for each option, by its key. */
export type Typed = Readonly<Record<string, string>>;

/** The flags that `play` and `solve` have always had. One more would rename a user's: see `addNewerFlag`. */
const RESERVED = 'players computer seed save seats max-positions json help version'.split(' ');

/** `--head-start`. One that is taken, or that the parser would read as a negation, gains `game-`. */
export function flagOf({ options, takenFlags = [] }: TerminalKit, key: string): string {
  const word = optionWord(key);
  const first = Object.keys(options).find((other) => optionWord(other) === word);
  const isTaken = RESERVED.includes(word) || takenFlags.includes(`--${word}`);
  const isFree = first === key && !isTaken && !word.startsWith('no-');
  return `--${isFree ? word : `game-${kebab(key).replace('.', '-')}`}`;
}

/**
 * Adds a flag that is newer than users' games may be. If the game has that flag, it keeps it, and
 * this one gains the command's name: `--solve-out`. Returns the function that reads it.
 */
export function addNewerFlag(
  command: CommandUnknownOpts,
  kit: TerminalKit,
  word: string,
  optionFor: (flag: string) => Option,
): () => unknown {
  const isTaken = Object.keys(kit.options).some((key) => flagOf(kit, key) === `--${word}`);
  const option = optionFor(`--${isTaken ? `${command.name()}-` : ''}${word}`);
  command.addOption(option);
  return () => command.getOptionValue(option.attributeName());
}

function parserOption(kit: TerminalKit, key: string, declared: InferredOption): Option {
  const { type, help, choices, read } = declared;
  const usual = type === 'file' && !read ? undefined : optionIn(kit.usual.options, key);
  const about = [help, choices?.join(', ')].filter(Boolean).join(': ');
  const note = usual === undefined ? '' : ` (default: ${valueText(usual) || 'none'})`;
  return new Option(`${flagOf(kit, key)} <${read ? 'value' : type}>`, oneLine(about + note).trim());
}

/** A value as it would be typed. */
export function valueText(value: unknown): string {
  return [value]
    .flat()
    .map((item) => (typeof item === 'string' ? item : quote(item)))
    .join();
}

/** What was typed for an option, as its value. */
export function readOption(option: InferredOption, text: string): unknown {
  if (option.read) return option.read(text);
  return option.type === 'file' ? readValue(text) : readOptionText(option, text);
}

/** Adds a flag for each option, and returns the function that finds their texts once they are parsed. */
export function addOptionFlags(command: CommandUnknownOpts, kit: TerminalKit): () => Typed {
  const flags = Object.entries(kit.options).map(([key, declared]) => {
    const option = parserOption(kit, key, declared);
    command.addOption(option.helpGroup('Rules:'));
    return { key, name: option.attributeName() };
  });
  return () => {
    const typed = command.opts();
    const given = flags.filter(({ name }) => Object.hasOwn(typed, name));
    return Object.fromEntries(given.map(({ key, name }) => [key, typed[name] as string]));
  };
}

export async function readChosen({ options }: TerminalKit, typed: Typed): Promise<Chosen> {
  const chosen: [string, unknown][] = [];
  for (const [key, text] of Object.entries(typed))
    chosen.push([key, await readOption(options[key]!, text)]);
  return Object.fromEntries(chosen);
}

/** A refusal that names options, with their flags in place of their keys. */
function inFlags(kit: TerminalKit, { data }: GameError): string | undefined {
  const flagCalled = (name: unknown): string | undefined => {
    const key = Object.keys(kit.options).find((key) =>
      [key, optionWord(key)].includes(name as string),
    );
    return key && flagOf(kit, key);
  };
  const flag = flagCalled(data?.name);
  if (!data || !flag) return undefined;
  const { reason, min, max, choices, other } = data;
  if (reason === 'not-a-choice') return `${flag} must be one of ${[choices].flat().join(', ')}.`;
  if (reason === 'out-of-range' && max !== undefined) {
    const range = max === Number.MAX_SAFE_INTEGER ? '' : ` from ${quote(min)} to ${quote(max)}`;
    return `${flag} must be a whole number${range}.`;
  }
  if (reason !== 'conflict') return undefined;
  const others = String(other)
    .split(' or ')
    .map((name) => flagCalled(name) ?? name);
  return `${flag} cannot go with ${others.join(' or ')}.`;
}

export function rulesFromFlags(kit: TerminalKit, chosen: Chosen): Ruleset {
  let rules: Ruleset;
  try {
    rules = rulesFor(kit, chosen);
  } catch (error) {
    if (!isGameError(error)) throw error;
    throw new Mistake(inFlags(kit, error) ?? error.message);
  }
  for (const [key, value] of Object.entries(chosen)) {
    const [usual, taken] = [kit.usual, rules].map(({ options }) => optionIn(options, key));
    const { inferred } = kit.options[key] as InferredOption;
    if (inferred && sameJson(usual, taken) && !sameJson(usual, value))
      throw new Mistake(`This game's factory takes no notice of ${flagOf(kit, key)}.`);
  }
  return rules;
}

export async function rulesFromTyped(kit: TerminalKit, typed: Typed): Promise<Ruleset> {
  return rulesFromFlags(kit, await readChosen(kit, typed));
}

/** The values of the kit's options in a ruleset's `options`. */
export function chosenIn(kit: TerminalKit, options: unknown): Chosen {
  return Object.fromEntries(Object.keys(kit.options).map((key) => [key, optionIn(options, key)]));
}
