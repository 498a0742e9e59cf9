// What `simulate` found, as tables and histograms or as CSV.

import { titleOf } from '../../kit/describe-game.js';
import { oneLine } from '../../kit/safe-text.js';
import type { Measure } from '../../lab/simulate/measure.js';
import type { SimulationResult } from '../../lab/simulate/results.js';
import { meanText, percent, plural, rateText } from '../figures.js';
import type { Typed } from '../option-flags.js';
import { sceneFor, type TerminalKit } from '../terminal-kit.js';
import { colour, filledTable } from '../terminal.js';
import type { CsvRow } from './csv.js';
import { histograms, type Series } from './histogram.js';
import { scoreName } from './measures.js';
import { settingColumns, settingText, sweepTitle, withSetting, type Setting } from './sweep.js';

/** The games of one setting of a sweep. */
export interface Trial extends Setting {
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

/** One row for each seat. The columns are the same for every game, and may be empty. */
export function trialCsv(trial: Trial): CsvRow[] {
  return trial.players.map((_, seat) => withSetting(trial, resultCells(trial, seat)));
}

export function seatRows(trial: Trial): Record<string, string>[] {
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
        series(of(trial.result, seat), settingText(trial.swept), `seat ${seat}`),
      ),
    );
  const [title, length] = trials.every(({ result }) => result.measures?.turns)
    ? ['Turns', 'turns']
    : ['Moves', 'moves'];
  const lengths = trials.flatMap((trial) =>
    series(trial.result.measures?.[length], settingText(trial.swept)),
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

export function trialsHeading(kit: TerminalKit, typed: Typed, first: Trial, count: number): string {
  const { rules, result } = first;
  const games = plural(result.games, 'game');
  const heading =
    count > 1
      ? `${sweepTitle(kit, typed)}, ${games} for each setting`
      : `${titleOf(sceneFor(kit, rules))}, ${games}`;
  return colour.bold(oneLine(heading));
}

/** What follows the seats' results. It waits for the last setting, so that all share one scale. */
export function trialsEnd(trials: readonly Trial[]): string[] {
  return ['', filledTable(trials.map(lengthRow)), ...charts(trials)];
}
