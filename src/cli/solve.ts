// The exact odds of any game.

import { Option, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { checkSeats } from '../core/game.js';
import { openingStep } from '../core/move.js';
import type { Ruleset } from '../core/ruleset.js';
import type { Scene } from '../kit/call-hooks.js';
import { actionLabel } from '../kit/choices.js';
import { titleOf } from '../kit/describe-game.js';
import { oneLine } from '../kit/safe-text.js';
import type { ActionAdvice, Analysis } from '../lab/analyse/types.js';
import { analysisFor, isSettled, SLIGHTEST } from './analysis.js';
import { csvOf, type CsvRow } from './experiments/csv.js';
import {
  settingColumns,
  settingsOf,
  stepLabel,
  sweepFlag,
  sweepTitle,
  withSetting,
} from './experiments/sweep.js';
import { percent, plural } from './figures.js';
import { AS_CSV, AS_JSON, fileFlag, MAX_POSITIONS_FLAG, number } from './flags.js';
import { blaming } from './modules.js';
import { addNewerFlag, addOptionFlags, rulesFromTyped, type Typed } from './option-flags.js';
import { numberedNames } from './play/players.js';
import { solutionWriter } from './solution-file.js';
import { sceneFor, type TerminalKit } from './terminal-kit.js';
import {
  colour,
  filledTable,
  growingTable,
  Mistake,
  say,
  sayJson,
  table,
  wrap,
} from './terminal.js';

export interface SolveFlags {
  readonly seats?: number;
  readonly maxPositions?: number;
  readonly out?: string | undefined;
  readonly sweep?: readonly string[] | undefined;
  readonly json?: true;
  readonly csv?: true | undefined;
}

interface BestPlay {
  readonly winChances: readonly number[];
  /** In a game with payoffs: each seat's mean at the end. */
  readonly payoffs?: readonly number[];
  /** For the first move, the best first. */
  readonly advice: readonly ActionAdvice[];
  readonly positions: number;
  readonly gap: number;
}

const MOST_ACTIONS = 10;

function answerOf({
  rules,
  seats,
  advise,
  winChances,
  values,
  hasPayoffs,
  positions,
  gap,
}: Analysis): BestPlay {
  const { state } = openingStep(rules, seats);
  const advice = state.turn === null ? [] : advise(state);
  return {
    winChances: winChances(),
    ...(hasPayoffs && { payoffs: values() }),
    advice,
    positions,
    gap,
  };
}

function unwonIn(winChances: readonly number[]): number {
  return Math.max(
    0,
    winChances.reduce((rest, chance) => rest - chance, 1),
  );
}

function seatRows({ winChances, payoffs }: BestPlay): Record<string, string>[] {
  const names = numberedNames(winChances.length);
  const unwon = unwonIn(winChances);
  if (payoffs) {
    // A solitaire that is played for its payoff always ends in a win.
    const isSure = names.length === 1 && unwon < SLIGHTEST;
    return payoffs.map((payoff, seat) => ({
      'Mean payoff': payoff.toFixed(4),
      'Win chance': isSure ? '' : percent(winChances[seat]!, 4),
      Player: names[seat]!,
    }));
  }
  return (unwon > SLIGHTEST ? [...winChances, unwon] : winChances).map((chance, seat) => ({
    'Win chance': percent(chance, 4),
    Winner: names[seat] ?? 'Nobody',
  }));
}

function seatCells({ winChances, payoffs, positions, gap }: BestPlay): CsvRow[] {
  const draws = unwonIn(winChances) > SLIGHTEST ? unwonIn(winChances) : 0;
  return winChances.map((chance, seat) =>
    Object.entries({ seat, win_chance: chance, draws, payoff: payoffs?.[seat], positions, gap }),
  );
}

/** Empty if best play settled. */
function gapText(rules: Ruleset, { payoffs, gap }: BestPlay): string {
  if (isSettled({ rules, gap })) return '';
  return payoffs ? gap.toFixed(4) : percent(gap, 4);
}

/** The figure that ranks the moves is always among the columns. */
function movesTable(scene: Scene, { winChances, payoffs, advice }: BestPlay): string {
  const { state } = openingStep(scene.rules, winChances.length);
  const seat = state.turn!;
  const hasDraws =
    winChances.length > 1 && advice.some((each) => unwonIn(each.winChances) > SLIGHTEST);
  const figures = ({ winChances: chances, value }: ActionAdvice): string[] => {
    if (payoffs) return [value.toFixed(4)];
    return (hasDraws ? [chances[seat]!, unwonIn(chances), value] : [chances[seat]!]).map((chance) =>
      percent(chance, 4),
    );
  };
  const head = payoffs
    ? ['Mean payoff']
    : ['Win chance', ...(hasDraws ? ['Draw', 'With draws shared'] : [])];
  const rows = advice
    .slice(0, MOST_ACTIONS)
    .map((each) => [
      ...figures(each),
      ...(each.chance === undefined ? [] : [percent(each.chance)]),
      actionLabel(scene, each.action, state),
    ]);
  if (scene.rules.sight) head.push('Played');
  return table([...head, `${scene.players[seat]!}'s first move`], rows);
}

function showAnswer(kit: TerminalKit, rules: Ruleset, answer: BestPlay): void {
  const { winChances, advice, positions } = answer;
  const scene = sceneFor(kit, rules, numberedNames(winChances.length));
  say(
    `${colour.bold(oneLine(titleOf(scene)))}, with best play (${plural(positions, 'position')})`,
    '',
    filledTable(seatRows(answer)),
  );
  if (advice.length > 1) say('', movesTable(scene, answer));
  if (advice.length > MOST_ACTIONS) say(`--json lists all ${advice.length}.`);
  const gain = gapText(rules, answer);
  const most = answer.payoffs ? '0.00001' : '0.001%';
  if (rules.sight && !gain)
    say('', wrap(`Best play may bluff at random. No other strategy gains as much as ${most}.`));
  if (gain)
    say(
      '',
      wrap(`Best play did not settle: a player could gain up to ${gain} by another strategy.`),
    );
}

export async function solveGame(
  kit: TerminalKit,
  rules: Ruleset,
  flags: SolveFlags,
): Promise<void> {
  const { seats = rules.seats.min, maxPositions, out, json } = flags;
  const write = out === undefined ? undefined : await solutionWriter(out);
  const analysis = analysisFor(kit, rules, seats, maxPositions);
  const bytes = await write?.(analysis);
  if (json) sayJson({ options: rules.options, ...answerOf(analysis) });
  else showAnswer(kit, rules, answerOf(analysis));
  if (!bytes || json) return;
  const size = `${Math.ceil(bytes / 1000).toLocaleString('en')} kB`;
  say('', wrap(`Wrote ${oneLine(out!)} (${size}). Give it to --solution.`));
}

/** Whether the answer is rows of seats, with no advice. */
export const isSweep = ({ sweep, csv }: SolveFlags): boolean => (sweep ?? csv) !== undefined;

/** Prints each setting as it is solved. */
export async function solveSweep(kit: TerminalKit, typed: Typed, flags: SolveFlags): Promise<void> {
  const { sweep = [], maxPositions, json, csv } = flags;
  if (flags.out !== undefined)
    throw new Mistake('--out saves one analysis, so it cannot go with --sweep or --csv.');
  const settings = await settingsOf(kit, sweep, typed);
  for (const { rules } of settings) checkSeats(rules, flags.seats ?? rules.seats.min);
  const showRows = growingTable();
  const runs = [];
  for (const [i, setting] of settings.entries()) {
    const { rules } = setting;
    const label = stepLabel('Solving', i, settings.length);
    const seats = flags.seats ?? rules.seats.min;
    const answer = answerOf(analysisFor(kit, rules, seats, maxPositions, label));
    runs.push({ options: rules.options, ...answer });
    if (csv)
      say(
        csvOf(
          seatCells(answer).map((row) => withSetting(setting, row)),
          i === 0,
        ),
      );
    if (csv ?? json) continue;
    if (i === 0) say(`${colour.bold(oneLine(sweepTitle(kit, typed)))}, with best play`);
    showRows(
      seatRows(answer).map((row, seat) => ({
        ...settingColumns(setting, seat === 0),
        'Unsettled by': seat === 0 ? gapText(rules, answer) : '',
        ...row,
      })),
    );
  }
  if (json) sayJson({ runs });
}

/** Returns the function that reads them once they are parsed. */
export function addSolveFlags(command: CommandUnknownOpts, kit: TerminalKit): () => SolveFlags {
  command
    .option('--seats <number>', 'how many players (default: the fewest)', number)
    .addOption(MAX_POSITIONS_FLAG);
  const out = addNewerFlag(command, kit, 'out', (flag) =>
    fileFlag(flag, 'save the analysis, for --solution or loadAnalysis'),
  );
  const sweep = addNewerFlag(command, kit, 'sweep', sweepFlag);
  command.addOption(AS_JSON);
  const csv = addNewerFlag(command, kit, 'csv', (flag) =>
    new Option(flag, AS_CSV.description).conflicts('json'),
  );
  return () => ({ ...command.opts(), out: out(), sweep: sweep(), csv: csv() }) as SolveFlags;
}

export function addSolver(command: CommandUnknownOpts, kit: TerminalKit): void {
  const flags = addSolveFlags(command, kit);
  const typed = addOptionFlags(command, kit);
  command.action(() =>
    blaming(kit.file, async () => {
      if (isSweep(flags())) await solveSweep(kit, typed(), flags());
      else await solveGame(kit, await rulesFromTyped(kit, typed()), flags());
    }),
  );
}
