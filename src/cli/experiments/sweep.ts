// `--sweep target=7,10,13`: the settings to try.

import { Option } from '@commander-js/extra-typings';
import { quote } from '../../core/check.js';
import type { Ruleset } from '../../core/ruleset.js';
import { optionIn, optionWord } from '../../kit/options.js';
import { readNumber } from '../../kit/typed-text.js';
import { flagOf, rulesFromTyped, type Typed } from '../option-flags.js';
import type { TerminalKit } from '../terminal-kit.js';
import { Mistake } from '../terminal.js';
import type { CsvRow } from './csv.js';

const MOST_SETTINGS = 1000;

export interface Setting {
  /** What was typed for each swept option. It is empty without a sweep. */
  readonly swept: Typed;
  readonly rules: Ruleset;
}

export function sweepFlag<Flag extends string>(
  flag: Flag,
): Option<`${Flag} <option=values>`, undefined, undefined, string[]> {
  const help = 'try each value, as in target=7,10,13; repeat it for a grid';
  return new Option(`${flag} <option=values>`, help).argParser(
    (text, earlier: string[] | undefined) => [...(earlier ?? []), text],
  );
}

function readSweep(kit: TerminalKit, text: string): { key: string; values: string[] } {
  const [, name, list = ''] = /^(?:--)?([^=]+)=(.*)$/s.exec(text) ?? [];
  const values = list.split(',').map((value) => value.trim());
  if (name === undefined || values.includes(''))
    throw new Mistake(
      `--sweep takes an option and its values, as in target=7,10,13, not ${quote(text)}.`,
    );
  if (values.some((value) => /^0\d\d$/.test(value)))
    throw new Mistake(`In --sweep, commas part the values, so write 1000 and not 1,000.`);
  const keys = Object.keys(kit.options);
  const key =
    keys.find((each) => flagOf(kit, each) === `--${name}`) ??
    keys.find((each) => each === name || optionWord(each) === name);
  if (key !== undefined) return { key, values };
  const known = keys.length > 0 ? `Use ${keys.map(optionWord).join(', ')}.` : 'It has none.';
  throw new Mistake(`This game has no option ${quote(name)} to sweep. ${known}`);
}

/** Every combination, with the last sweep changing fastest. With no sweep there is one, which is empty. */
function combinations(kit: TerminalKit, sweeps: readonly string[], typed: Typed): Typed[] {
  let settings: Typed[] = [{}];
  for (const text of sweeps) {
    const { key, values } = readSweep(kit, text);
    if (Object.hasOwn({ ...typed, ...settings[0] }, key))
      throw new Mistake(`${flagOf(kit, key)} is given twice. Put all its values in one --sweep.`);
    if (settings.length * values.length > MOST_SETTINGS)
      throw new Mistake(`A sweep has at most ${MOST_SETTINGS} settings.`);
    settings = settings.flatMap((setting) => values.map((value) => ({ ...setting, [key]: value })));
  }
  return settings;
}

/** Every setting is checked before the first is worked on. */
export async function settingsOf(
  kit: TerminalKit,
  sweeps: readonly string[],
  typed: Typed,
): Promise<Setting[]> {
  const settings = [];
  for (const swept of combinations(kit, sweeps, typed))
    settings.push({ swept, rules: await rulesFromTyped(kit, { ...typed, ...swept }) });
  return settings;
}

/** Such as "target 7". */
export function settingText(typed: Typed): string {
  return Object.entries(typed)
    .map(([key, text]) => `${optionWord(key)} ${text}`)
    .join(', ');
}

/** Such as "hog with max-dice 5". A title would name the first setting. */
export function sweepTitle(kit: TerminalKit, typed: Typed): string {
  return [kit.name, settingText(typed)].filter(Boolean).join(' with ');
}

/** Such as "Solving 2 of 5". */
export function stepLabel(verb: string, index: number, count: number): string {
  return count > 1 ? `${verb} ${index + 1} of ${count}` : verb;
}

/** A table's column for each swept option. */
export function settingColumns({ swept }: Setting, isShown = true): Record<string, string> {
  return Object.fromEntries(
    Object.entries(swept).map(([key, text]) => [optionWord(key), isShown ? text : '']),
  );
}

/** Puts the swept options first. One whose name is among the columns gains `game-`, as its flag would. */
export function withSetting({ swept, rules }: Setting, row: CsvRow): CsvRow {
  const cells = Object.entries(swept).map(([key, text]): CsvRow[number] => {
    const [word, value] = [optionWord(key), optionIn(rules.options, key)];
    const isTaken = row.some(([column]) => column === word);
    return [isTaken ? `game-${word}` : word, typeof value === 'number' ? value : readNumber(text)];
  });
  return [...cells, ...row];
}
