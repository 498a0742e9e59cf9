// What `simulate` found, as tables and histograms or as CSV.

import type { Ruleset } from '../../core/ruleset.js';
import { titleOf } from '../../kit/describe-game.js';
import { optionIn, optionWord } from '../../kit/options.js';
import { oneLine, percent } from '../../kit/safe-text.js';
import { readNumber } from '../../kit/typed-text.js';
import type { Measure } from '../../lab/simulate/measure.js';
import type { SimulationResult } from '../../lab/simulate/results.js';
import type { Typed } from '../option-flags.js';
import { sceneFor, type TerminalKit } from '../terminal-kit.js';
import { colour, filledTable } from '../terminal.js';
import { csvOf, type CsvRow } from './csv.js';
import { meanText, rateText } from './figures.js';
import { histograms, type Series } from './histogram.js';
import { scoreName } from './measures.js';

/** The games of one setting of a sweep. */
export interface Trial {
  readonly setting: Typed;
  readonly rules: Ruleset;
  readonly players: readonly string[];
  readonly result: SimulationResult;
}

const scoreOf = ({ measures }: SimulationResult, seat: number): Measure | undefined =>
  measures?.[scoreName(seat)];

function meanCells(name: string, measure: Measure | undefined): CsvRow {
  const [mean, low, high] = measure?.count ? [measure.mean, ...measure.interval] : [];
  return Object.entries({ [name]: mean, [`${name}_low`]: low, [`${name}_high`]: high });
}

function resultCells({ players, result }: Trial, seat: number): CsvRow {
  const { games, winRates, intervals, draws, unfinished, payoffs, measures } = result;
  const [low, high] = intervals[seat]!;
  return [
    ...Object.entries({ seat, strategy: players[seat], games }),
    ...Object.entries({ win_rate: winRates[seat], low, high }),
    ...Object.entries({ draws: draws / games, unfinished: unfinished / games }),
    ...meanCells('payoff', payoffs?.[seat]),
    ...meanCells('score', scoreOf(result, seat)),
    ...meanCells('turns', measures?.turns),
    ...meanCells('moves', measures?.moves),
  ];
}

/** An option whose name is among the `taken` columns gains `game-`, as its flag would. */
function settingCells({ setting, rules }: Trial, taken: CsvRow): CsvRow {
  return Object.entries(setting).map(([key, text]) => {
    const [word, value] = [optionWord(key), optionIn(rules.options, key)];
    const isTaken = taken.some(([column]) => column === word);
    return [isTaken ? `game-${word}` : word, typeof value === 'number' ? value : readNumber(text)];
  });
}

/** One row for each seat of each setting. The columns are the same for every game, and may be empty. */
export function trialsCsv(trials: readonly Trial[]): string {
  return csvOf(
    trials.flatMap((trial) =>
      trial.players.map((_, seat) => {
        const cells = resultCells(trial, seat);
        return [...settingCells(trial, cells), ...cells];
      }),
    ),
  );
}

/** Such as "target 7". It is empty without a sweep. */
function settingText(setting: Typed): string {
  return Object.entries(setting)
    .map(([key, text]) => `${optionWord(key)} ${text}`)
    .join(', ');
}

/** A column for each option of the sweep. */
function settingColumns({ setting }: Trial, isShown = true): Record<string, string> {
  return Object.fromEntries(
    Object.entries(setting).map(([key, text]) => [optionWord(key), isShown ? text : '']),
  );
}

function seatRows(trial: Trial): Record<string, string>[] {
  const { players, result } = trial;
  const isSure = players.length === 1 && result.payoffs && result.wins[0] === result.games;
  return players.map((name, seat) => ({
    ...settingColumns(trial, seat === 0),
    Seat: String(seat),
    'Win rate': isSure ? '' : rateText(result.winRates[seat]!, result.intervals[seat]),
    'Mean payoff': meanText(result.payoffs?.[seat]),
    'Final score': meanText(scoreOf(result, seat)),
    Strategy: name,
  }));
}

function lengthRow(trial: Trial): Record<string, string> {
  const { games, draws, unfinished, measures } = trial.result;
  const share = (count: number): string => (count > 0 ? percent(count / games, 2) : '');
  return {
    ...settingColumns(trial),
    Turns: meanText(measures?.turns),
    Moves: meanText(measures?.moves),
    'No winner': share(draws),
    Unfinished: share(unfinished),
  };
}

function charts(trials: readonly Trial[]): string[] {
  const series = (measure: Measure | undefined, ...name: string[]): Series[] =>
    measure?.count ? [{ name: name.filter(Boolean).join(', '), measure }] : [];
  const bySeat = (of: (result: SimulationResult, seat: number) => Measure | undefined): Series[] =>
    trials.flatMap((trial) =>
      trial.players.flatMap((_, seat) =>
        series(of(trial.result, seat), settingText(trial.setting), `seat ${seat}`),
      ),
    );
  const [title, length] = trials.every(({ result }) => result.measures?.turns)
    ? ['Turns', 'turns']
    : ['Moves', 'moves'];
  const lengths = trials.flatMap((trial) =>
    series(trial.result.measures?.[length], settingText(trial.setting)),
  );
  const scores = bySeat(scoreOf);
  const payoffs = scores.length > 0 ? [] : bySeat((result, seat) => result.payoffs?.[seat]);
  const seats = trials[0]!.players.length;
  return [
    ...histograms(title, lengths),
    ...histograms('Final score', scores, seats),
    ...histograms('Payoff', payoffs, seats),
  ];
}

export function trialsText(kit: TerminalKit, typed: Typed, trials: readonly Trial[]): string {
  const { rules, result } = trials[0]!;
  const name = [kit.name, settingText(typed)].filter(Boolean).join(' with ');
  const games = `${result.games.toLocaleString('en')} game${result.games === 1 ? '' : 's'}`;
  // A title would name the first setting.
  const heading =
    trials.length > 1
      ? `${name}, ${games} for each setting`
      : `${titleOf(sceneFor(kit, rules))}, ${games}`;
  return [
    colour.bold(oneLine(heading)),
    '',
    filledTable(trials.flatMap(seatRows)),
    '',
    filledTable(trials.map(lengthRow)),
    ...charts(trials),
  ].join('\n');
}
