// A game that is being reported on, and the two ways to get a figure for it.

import { simulate } from '../../built-in/lab.js';
import { isGameError } from '../../core/error.js';
import type { Ruleset } from '../../core/ruleset.js';
import type { AnalyseOptions, Analysis } from '../../lab/analyse/types.js';
import type { SimulationResult } from '../../lab/simulate/results.js';
import type { SimulateOptions } from '../../lab/simulate/simulate.js';
import { randomPlay, type Strategy } from '../../lab/strategies/strategy.js';
import { analyseShown } from '../analysis.js';
import { playInTime, type PlaySome } from '../experiments/in-time.js';
import { awaitProgress } from '../progress.js';
import type { TerminalKit } from '../terminal-kit.js';

export interface ReportFlags {
  readonly seats?: number;
  readonly games?: number;
  readonly seed?: string;
  readonly maxPositions?: number;
}

export interface Subject {
  readonly kit: TerminalKit;
  readonly rules: Ruleset;
  readonly seats: number;
  readonly flags: ReportFlags;
  /** Starts each status line, as "Setting 2 of 5" does. */
  readonly label: string;
  /** Undefined if the game cannot be solved. */
  readonly analysis: Analysis | undefined;
  readonly solvingMs: number;
  /** Perfect play, or else the strongest level. */
  readonly best: Strategy;
  readonly bestName: string;
}

/** An exact value, or a simulated one with its 95% interval. */
export interface Figure {
  readonly value: number;
  /** How far off a solved value may be, where best play is mixed. */
  readonly slack?: number;
  readonly interval?: readonly [low: number, high: number];
}

export const GAMES = 10_000;

class OutOfTime extends Error {}

/** Undefined where the solver refuses, or takes longer than `ms`. A fault in the rules is thrown. */
export function solved(
  { kit, rules, seats, flags, label }: Pick<Subject, 'kit' | 'rules' | 'seats' | 'flags' | 'label'>,
  doing: string,
  strategies?: AnalyseOptions['strategies'],
  ms = Infinity,
): Analysis | undefined {
  const start = performance.now();
  function onProgress(done: number, total: number): void {
    const spent = (performance.now() - start) / ms;
    // A solve that has hardly begun after a quarter of its time will not end in time.
    if (spent > 1 || (spent > 0.25 && done < 0.01 * total)) throw new OutOfTime();
  }
  try {
    const options = { seats, strategies, maxPositions: flags.maxPositions, onProgress };
    return analyseShown(`${label}: ${doing}`, kit, rules, options);
  } catch (error) {
    const isRefused = isGameError(error) && ['limit-exceeded', 'unsupported'].includes(error.code);
    if (isRefused || error instanceof OutOfTime) return undefined;
    throw error;
  }
}

export function subjectOf(
  kit: TerminalKit,
  rules: Ruleset,
  flags: ReportFlags,
  label: string,
): Subject {
  const game = { kit, rules, seats: flags.seats ?? rules.seats.min, flags, label };
  const start = performance.now();
  const analysis = solved(game, 'solving');
  const levels = Object.entries(kit.opponents);
  const strongest = levels.find(([name]) => name === 'hard') ?? levels.at(-1);
  const [bestName, best] = analysis
    ? ['perfect', analysis.strategy]
    : (strongest ?? ['random', randomPlay]);
  return { ...game, analysis, solvingMs: performance.now() - start, best, bestName };
}

/** Plays the games of `--games`, or else as many of the usual number as fit in `ms`. */
export function played(
  { rules, seats, best, flags, label }: Subject,
  doing: string,
  ms: number,
  options: Partial<SimulateOptions>,
  strategies = new Array<Strategy>(seats).fill(best),
): Promise<SimulationResult> {
  const play: PlaySome = (part, onProgress) =>
    simulate(rules, strategies, { seed: flags.seed ?? '0', ...options, ...part, onProgress });
  return awaitProgress(`${label}: ${doing}`, (report) =>
    playInTime(play, flags.games ?? GAMES, flags.games ? Infinity : ms, report),
  );
}

/** What each seat plays for: its mean payoff if there are payoffs, and otherwise its chance of winning. */
export function exactResults(analysis: Analysis): Figure[] {
  return (analysis.hasPayoffs ? analysis.values() : analysis.winChances()).map((value) => ({
    value,
    ...(analysis.rules.sight && { slack: 2 * analysis.gap }),
  }));
}

export function simulatedResults({ payoffs, winRates, intervals }: SimulationResult): Figure[] {
  return (
    payoffs?.map(({ mean, interval }) => ({ value: mean, interval })) ??
    winRates.map((value, seat) => ({ value, interval: intervals[seat]! }))
  );
}
