// roll-or-hold report: one HTML file for a designer to read and send.

import type { Command } from '@commander-js/extra-typings';
import { whole } from '../../core/check.js';
import { checkSeats } from '../../core/game.js';
import { oneLine } from '../../kit/safe-text.js';
import { settingsOf, settingText, stepLabel, sweepFlag } from '../experiments/sweep.js';
import { filled, MAX_POSITIONS_FLAG, number, SEED } from '../flags.js';
import { GAME_HELP } from '../games.js';
import { blaming } from '../modules.js';
import { addOptionFlags, type Typed } from '../option-flags.js';
import { outFile } from '../out-file.js';
import type { TerminalKit } from '../terminal-kit.js';
import { Mistake, say } from '../terminal.js';
import { tellIfUnplanned } from '../unplanned.js';
import { findingsOf, type Findings } from './findings.js';
import { GAMES, subjectOf, type ReportFlags } from './subject.js';

/** More would not fit across a phone. */
const MOST_SETTINGS = 20;
const MOST_GAMES = 1_000_000;

async function writeReport(
  kit: TerminalKit,
  typed: Typed,
  { out, sweep = [], ...flags }: ReportFlags & { out: string; sweep?: string[] },
): Promise<void> {
  whole('--games', flags.games ?? GAMES, 1, MOST_GAMES);
  const settings = await settingsOf(kit, sweep, typed);
  if (settings.length > MOST_SETTINGS)
    throw new Mistake(`A report has at most ${MOST_SETTINGS} settings, not ${settings.length}.`);
  const { seats = Math.max(...settings.map(({ rules }) => rules.seats.min)) } = flags;
  for (const { rules } of settings) checkSeats(rules, seats);
  // No other command loads the chart library.
  const { isReport, reportHtml } = await import('./html.js');
  const write = await outFile(out, 'a report', isReport);

  const all: Findings[] = [];
  for (const [i, setting] of settings.entries()) {
    const label = stepLabel('Report', i, settings.length);
    all.push(await findingsOf(setting, subjectOf(kit, setting.rules, { ...flags, seats }, label)));
    tellIfUnplanned(setting.rules);
    const how = all[i]!.isSolved ? 'solved' : 'cannot be solved, so it is simulated';
    say(oneLine(`${settingText(setting.swept) || kit.name}: ${how}.`));
  }
  await write(Buffer.from(reportHtml(kit, typed, all)));
  say(`Wrote ${oneLine(out)}. Open it in a browser.`);
}

export function addReport(program: Command, game: TerminalKit): void {
  const command = program
    .command('report')
    .description("write a page of charts on a game's balance, length and skill")
    .argument('<game>', GAME_HELP)
    .requiredOption('--out <file>', 'the HTML file to write', filled)
    .addOption(sweepFlag('--sweep'))
    .option('--seats <number>', 'how many players (default: the fewest)', number)
    .option('--games <number>', `for each simulation (default: ${GAMES}, if quick)`, number)
    .addOption(SEED)
    .addOption(MAX_POSITIONS_FLAG);
  const kit = { ...game, takenFlags: command.options.map(({ long }) => long) };
  const typed = addOptionFlags(command, kit);
  command.action((_game, flags) => blaming(kit.file, () => writeReport(kit, typed(), flags)));
}
