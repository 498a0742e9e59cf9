// Many games with one strategy in each seat, for balancing a design.

import type { Command } from '@commander-js/extra-typings';
import { checkSeats } from '../../core/game.js';
import type { Ruleset } from '../../core/ruleset.js';
import { usualLevel } from '../../kit/check-kit.js';
import { number } from '../flags.js';
import { GAME_HELP } from '../games.js';
import { rulesFromTyped } from '../option-flags.js';
import type { TerminalKit } from '../terminal-kit.js';
import { awaitProgress } from '../progress.js';
import { Mistake, say, sayJson } from '../terminal.js';
import { addRunFlags, type Session } from './run.js';
import { strategyHelp } from './strategies.js';
import { settingsOf } from './sweep.js';
import { trialsCsv, trialsText, type Trial } from './trials.js';

/** One strategy, or none, fills every seat. */
function seatedIn(
  { kit, flags }: Session,
  rules: Ruleset,
  names: readonly string[],
): readonly string[] {
  const { seats = Math.max(names.length, rules.seats.min) } = flags;
  checkSeats(rules, seats);
  if (names.length === seats) return names;
  if (names.length <= 1)
    return new Array<string>(seats).fill(names[0] ?? usualLevel(kit) ?? 'random');
  throw new Mistake(`Name one strategy for each of the ${seats} seats, or one for them all.`);
}

async function runSimulation(
  run: Session,
  names: readonly string[],
  sweeps: readonly string[],
): Promise<void> {
  const { kit, flags, options } = run;
  // Every setting is checked before the first is played.
  const settings = [];
  for (const setting of settingsOf(kit, sweeps, run.typed)) {
    const typed = { ...run.typed, ...setting };
    const rules = await rulesFromTyped(kit, typed);
    settings.push({ setting, typed, rules, players: seatedIn(run, rules, names) });
  }

  const trials: Trial[] = [];
  for (const [i, { setting, typed, rules, players }] of settings.entries()) {
    const lineup = { typed, names: players, seats: players.length, isMeasured: true };
    const experiment = await run.prepare(rules, lineup);
    const label = settings.length > 1 ? `Playing ${i + 1} of ${settings.length}` : 'Playing';
    const result = await awaitProgress(label, (report) =>
      run.play(experiment, { ...options, players }, (done) => {
        report(done, options.games);
      }),
    );
    trials.push({ setting, rules, players, result });
  }

  if (flags.json) {
    const runs = trials.map(({ rules, players, result }) => ({
      options: rules.options,
      players,
      ...result,
    }));
    sayJson({ runs });
  } else {
    say(flags.csv ? trialsCsv(trials) : trialsText(kit, run.typed, trials));
  }
}

export function addSimulate(program: Command, kit: TerminalKit): void {
  const command = program
    .command('simulate')
    .description("play many games, and see each seat's results")
    .argument('<game>', GAME_HELP)
    .argument('[strategies...]', `one for each seat, or one for all: ${strategyHelp(kit)}`)
    .option(
      '--sweep <option=values>',
      'try each value, as in target=7,10,13; repeat it for a grid',
      (text, earlier: readonly string[] | undefined) => [...(earlier ?? []), text],
    )
    .option('--seats <number>', 'how many players (default: one for each strategy)', number);
  const perform = addRunFlags(command, kit);
  command.action((_game, names, { sweep = [] }) =>
    perform((run) => runSimulation(run, names, sweep)),
  );
}
