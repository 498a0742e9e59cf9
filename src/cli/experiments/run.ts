// What `simulate` and `tournament` have in common.

import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { whole } from '../../core/check.js';
import { isGameError } from '../../core/error.js';
import type { Ruleset } from '../../core/ruleset.js';
import type { Analysis } from '../../lab/analyse/types.js';
import { MAX_MOVES } from '../../lab/simulate/simulate.js';
import { AS_CSV, AS_JSON, filled, MAX_POSITIONS_FLAG, number, SEED } from '../flags.js';
import { blaming } from '../modules.js';
import { addOptionFlags, readChosen, type Typed } from '../option-flags.js';
import { checkPlayable, openSolution, SOLUTION_HELP } from '../solution-file.js';
import { analysisFor } from '../analysis.js';
import type { TerminalKit } from '../terminal-kit.js';
import { Mistake } from '../terminal.js';
import { experimentOf, type Experiment, type Lineup } from './experiment.js';
import { MOST_JOBS, startJobs, type Jobs } from './jobs.js';
import { isFactoryFault, PERFECT, refuseFactory } from './strategies.js';

interface RunFlags {
  readonly seats?: number;
  readonly games?: number;
  readonly maxMoves?: number;
  readonly maxPositions?: number;
  readonly jobs?: number;
  readonly seed?: string;
  readonly solution?: string;
  readonly json?: true;
  readonly csv?: true;
}

/** A command that has been typed, with its defaults filled in. */
export interface ExperimentRun {
  readonly kit: TerminalKit;
  readonly typed: Typed;
  readonly flags: RunFlags;
  readonly options: { readonly games: number; readonly seed: string; readonly maxMoves: number };
  /** What `--solution` holds. Its rules are the ones to play. */
  readonly saved: Analysis | undefined;
  /** Finds the strategies, and solves the game if one of them needs that. */
  readonly prepare: (rules: Ruleset, lineup: Lineup) => Promise<Experiment>;
  readonly play: Jobs['play'];
}

const GAMES = 10_000;

async function perform(
  kit: TerminalKit,
  typed: Typed,
  flags: RunFlags,
  work: (run: ExperimentRun) => Promise<void>,
): Promise<void> {
  const { games = GAMES, seed = '0', maxMoves = MAX_MOVES, solution, maxPositions } = flags;
  const options = {
    games: whole('--games', games, 1),
    seed,
    maxMoves: whole('--max-moves', maxMoves, 1),
  };
  const jobs = startJobs(whole('--jobs', flags.jobs ?? 1, 1, MOST_JOBS));

  const saved =
    solution === undefined ? undefined : openSolution(solution, kit, await readChosen(kit, typed));

  function prepare(rules: Ruleset, lineup: Lineup): Promise<Experiment> {
    if (saved && !lineup.names.includes(PERFECT))
      throw new Mistake(`--solution is for the strategy ${PERFECT}, which is not playing.`);
    if (saved) checkPlayable(solution!, saved, lineup.seats);
    const solve = (): Analysis => saved ?? analysisFor(kit, rules, lineup.seats, maxPositions);
    return experimentOf(kit, rules, { ...lineup, solved: saved?.rules.options }, solve);
  }

  const play: Jobs['play'] = (experiment, part, onProgress) =>
    jobs.play(experiment, part, onProgress).catch((error: unknown) => {
      if (isFactoryFault(error))
        for (const name of part.players) refuseFactory(name, experiment.strategies[name]!);
      throw error;
    });

  await blaming(kit.file, async () => {
    try {
      await work({ kit, typed, flags, options, saved, prepare, play });
    } catch (error) {
      // A refusal names the seat or the rule, and may be no fault of the game's file.
      throw isGameError(error) ? new Mistake(error.message) : error;
    } finally {
      jobs.stop();
    }
  });
}

/** Adds the flags that both commands have, and the game's. Returns the function that runs the command. */
export function addRunFlags(
  command: CommandUnknownOpts,
  game: TerminalKit,
): (work: (run: ExperimentRun) => Promise<void>) => Promise<void> {
  command
    .option('--games <number>', `games for each match or setting (default: ${GAMES})`, number)
    .option('--max-moves <number>', `when to give a game up (default: ${MAX_MOVES})`, number)
    .addOption(SEED)
    .option('--jobs <number>', 'threads to play on, for the same result (default: 1)', number)
    .option('--solution <file>', SOLUTION_HELP, filled)
    .addOption(MAX_POSITIONS_FLAG)
    .addOption(AS_JSON)
    .addOption(AS_CSV);
  const kit = { ...game, takenFlags: command.options.map(({ long }) => long) };
  const typed = addOptionFlags(command, kit);
  return (work) => perform(kit, typed(), command.opts(), work);
}
