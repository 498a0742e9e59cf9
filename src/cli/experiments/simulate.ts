// Many games with one strategy in each seat, for balancing a design.

import type { Command } from '@commander-js/extra-typings';
import { checkSeats } from '../../core/game.js';
import type { Ruleset } from '../../core/ruleset.js';
import { usualLevel } from '../../kit/check-kit.js';
import { number } from '../flags.js';
import { GAME_HELP } from '../games.js';
import type { TerminalKit } from '../terminal-kit.js';
import { awaitProgress } from '../progress.js';
import { complain, growingTable, Mistake, say, sayJson } from '../terminal.js';
import { csvOf } from './csv.js';
import { playInTime, type PlaySome } from './in-time.js';
import { addRunFlags, type ExperimentRun } from './run.js';
import { strategyHelp } from './strategies.js';
import { settingsOf, stepLabel, sweepFlag, type Setting } from './sweep.js';
import { seatRows, trialCsv, trialsEnd, trialsHeading, type Trial } from './trials.js';

const QUICK_LOOK_MS = 8000;

/** One strategy, or none, fills every seat. */
function seatedIn(
  { kit, flags, saved }: ExperimentRun,
  rules: Ruleset,
  names: readonly string[],
): readonly string[] {
  const {
    seats = names.length > 1
      ? Math.max(names.length, rules.seats.min)
      : (saved?.seats ?? rules.seats.min),
  } = flags;
  checkSeats(rules, seats);
  if (names.length === seats) return names;
  if (names.length <= 1)
    return new Array<string>(seats).fill(names[0] ?? usualLevel(kit) ?? 'random');
  throw new Mistake(`Name one strategy for each of the ${seats} seats, or one for them all.`);
}

/** Plays each setting in turn. With no strategy and no --games, the first sets how many there is time for. */
async function* trialsOf(
  run: ExperimentRun,
  names: readonly string[],
  settings: readonly Setting[],
): AsyncGenerator<Trial> {
  const seated = settings.map(({ rules }) => seatedIn(run, rules, names));
  let { games } = run.options;
  for (const [i, setting] of settings.entries()) {
    const players = seated[i]!;
    const typed = { ...run.typed, ...setting.swept };
    const lineup = { typed, names: players, seats: players.length, isMeasured: true };
    const experiment = await run.prepare(setting.rules, lineup);
    const play: PlaySome = (part, onProgress) =>
      run.play(experiment, { ...run.options, ...part, players }, onProgress);
    const isTimed = i === 0 && names.length === 0 && run.flags.games === undefined;
    const result = await awaitProgress(stepLabel('Playing', i, settings.length), (report) =>
      playInTime(play, games, isTimed ? QUICK_LOOK_MS : Infinity, report),
    );
    if (result.games < games)
      complain(
        `There was time for only ${result.games} of ${games} games. For more, give --games.`,
      );
    games = result.games;
    yield { ...setting, players, result };
  }
}

async function runSimulation(
  run: ExperimentRun,
  names: readonly string[],
  sweeps: readonly string[],
): Promise<void> {
  const { kit, flags, typed, saved } = run;
  if (saved && sweeps.length > 0)
    throw new Mistake('--solution is for one setting, so it cannot go with --sweep.');
  const settings = saved
    ? [{ swept: {}, rules: saved.rules }]
    : await settingsOf(kit, sweeps, typed);
  const trials: Trial[] = [];
  const showRows = growingTable();
  for await (const trial of trialsOf(run, names, settings)) {
    const isFirst = trials.push(trial) === 1;
    if (flags.csv) say(csvOf(trialCsv(trial), isFirst));
    if (flags.csv ?? flags.json) continue;
    if (isFirst) say(trialsHeading(kit, typed, trial, settings.length));
    showRows(seatRows(trial));
  }

  if (flags.json) {
    const runs = trials.map(({ rules, players, result }) => ({
      options: rules.options,
      players,
      ...result,
    }));
    sayJson({ runs });
  } else if (!flags.csv) {
    say(...trialsEnd(trials));
  }
}

export function addSimulate(program: Command, kit: TerminalKit): void {
  const command = program
    .command('simulate')
    .description("play many games, and see each seat's results")
    .argument('<game>', GAME_HELP)
    .argument('[strategies...]', `one for each seat, or one for all: ${strategyHelp(kit)}`)
    .addOption(sweepFlag('--sweep'))
    .option('--seats <number>', 'how many players (default: one for each strategy)', number);
  const perform = addRunFlags(command, kit);
  command.action((_game, names, { sweep = [] }) =>
    perform((run) => runSimulation(run, names, sweep)),
  );
}
