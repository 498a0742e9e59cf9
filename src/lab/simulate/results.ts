import { isWhole, mustBe, quote } from '../../core/check.js';
import { GameError } from '../../core/error.js';
import { isList, isRecord, sameJson } from '../../core/json.js';
import { isMeasure, Measuring, Z, type Measure } from './measure.js';

/**
 * The outcome of a run: plain JSON, with arrays by seat.
 *
 * @category Simulation
 */
export interface SimulationResult {
  /** Games played, finished or not. */
  readonly games: number;
  /** Games won. */
  readonly wins: readonly number[];
  /** `wins / games`. */
  readonly winRates: readonly number[];
  /** The 95% Wilson interval of each win rate. */
  readonly intervals: readonly (readonly [low: number, high: number])[];
  /** Games that ended with no winner. */
  readonly draws: number;
  /** Games that were stopped at `maxMoves`. */
  readonly unfinished: number;
  /** Moves in all the games together. */
  readonly totalMoves: number;
  /** With payoffs: each seat's, at the end of every game. An unfinished one counts what it had by then. */
  readonly payoffs?: readonly Measure[] | undefined;
  /** Of the finished games, by the names that were given in `measures`. */
  readonly measures?: Readonly<Record<string, Measure>> | undefined;
  /** What was run. {@link mergeResults} joins only results that agree on it. */
  readonly run: Readonly<{
    rules: Readonly<{ id: string; version: number; options: unknown }>;
    /** `built-in`, or a fingerprint of the rules' source. A result without it merges with any. */
    code?: string | undefined;
    strategies: readonly string[];
    seed: string;
    maxMoves: number;
    /** The state that the games started from, if it was given. */
    from?: unknown;
  }>;
  /** The indices of the games played: from `first` up to, but not including, `end`. */
  readonly ranges: readonly (readonly [first: number, end: number])[];
}

/**
 * The result of a run whose `measures` have these names, which the compiler then knows.
 *
 * @category Simulation
 */
export type MeasuredResult<Name extends string> = string extends Name
  ? SimulationResult
  : Omit<SimulationResult, 'measures'> & Readonly<{ measures: Readonly<Record<Name, Measure>> }>;

/** A running count. */
export interface Tally {
  readonly wins: number[];
  draws: number;
  unfinished: number;
  totalMoves: number;
  readonly payoffs: readonly Measuring[];
  readonly measures: ReadonlyMap<string, Measuring>;
}

export function emptyTally(seats: number, hasPayoffs: boolean, measures: readonly string[]): Tally {
  const wins = new Array<number>(seats).fill(0);
  return {
    wins,
    draws: 0,
    unfinished: 0,
    totalMoves: 0,
    payoffs: hasPayoffs ? wins.map(() => new Measuring()) : [],
    measures: new Map(measures.map((name) => [name, new Measuring()])),
  };
}

/** Counts a game with a winner, a draw (null) or no end (undefined). It may have run past `maxMoves`. */
export function addGame(
  tally: Tally,
  winner: number | null | undefined,
  moves: number,
  maxMoves: number,
): void {
  tally.totalMoves += Math.min(moves, maxMoves);
  if (winner === undefined || moves > maxMoves) tally.unfinished++;
  else if (winner === null) tally.draws++;
  else tally.wins[winner]!++;
}

export function wilson(wins: number, games: number): readonly [number, number] {
  const centre = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const spread = (Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  return [wins === 0 ? 0 : centre - spread, wins === games ? 1 : centre + spread];
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function resultOf(
  tally: Tally,
  run: SimulationResult['run'],
  ranges: SimulationResult['ranges'],
): SimulationResult {
  const { wins, draws, unfinished, totalMoves, payoffs, measures } = tally;
  const games = sum(wins) + draws + unfinished;
  const winRates = wins.map((won) => won / games);
  return {
    games,
    wins,
    winRates,
    intervals: wins.map((won) => wilson(won, games)),
    draws,
    unfinished,
    totalMoves,
    ...(payoffs.length > 0 && { payoffs: payoffs.map((each) => each.result()) }),
    ...(measures.size > 0 && {
      measures: Object.fromEntries(Array.from(measures, ([name, each]) => [name, each.result()])),
    }),
    run,
    ranges,
  };
}

function hasSoundMeasures({
  games,
  unfinished,
  wins,
  payoffs,
  measures = {},
}: SimulationResult): boolean {
  const isBySeat = isList(payoffs) && payoffs.length === wins.length;
  return (
    (payoffs === undefined || (isBySeat && payoffs.every((each) => isMeasure(each, games)))) &&
    isRecord(measures) &&
    Object.values(measures).every((each) => isMeasure(each, games - unfinished))
  );
}

/** Results come back from other processes as JSON, so their counts are checked against each other. */
function isResult(value: unknown): boolean {
  if (!isRecord(value) || !isRecord(value.run) || !isList(value.run.strategies)) return false;
  if (!value.run.strategies.every((label) => typeof label === 'string')) return false;
  const { wins, ranges, games, draws, unfinished, totalMoves } = value;
  if (!isList(wins) || !isList(ranges) || wins.length !== value.run.strategies.length) return false;
  if (
    !ranges.every(
      (range) => isList(range) && isWhole(range[0], 0) && isWhole(range[1], range[0] + 1),
    )
  )
    return false;
  const counts = [...wins, draws, unfinished];
  const played = sum((ranges as SimulationResult['ranges']).map(([first, end]) => end - first));
  return (
    counts.every((count) => isWhole(count, 0)) &&
    isWhole(totalMoves, 0) &&
    isWhole(games, 1) &&
    sum(counts) === games &&
    played === games &&
    hasSoundMeasures(value as unknown as SimulationResult)
  );
}

/** Before `randomPlay` had a label, a result named it by this fingerprint of its source. */
function withLabels(result: SimulationResult): SimulationResult {
  const strategies = result.run.strategies.map((label) =>
    label.replaceAll('function 52f8a921', 'randomPlay'),
  );
  return { ...result, run: { ...result.run, strategies } };
}

function joinRanges(ranges: SimulationResult['ranges']): SimulationResult['ranges'] {
  const joined: [number, number][] = [];
  for (const [first, end] of [...ranges].sort((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && first < last[1])
      throw new GameError('invalid-options', `The runs overlap: game ${first} is in two of them.`);
    if (last?.[1] === first) last[1] = end;
    else joined.push([first, end]);
  }
  return joined;
}

/**
 * Joins the parts of a run, in any order, into the result that one call would have given. It
 * refuses parts that overlap, or that differ in rules, strategies, seed, `maxMoves`, `from` or the names of
 * their measures. Your own rules, and strategies with no `label`, are told apart by their source text,
 * so what they capture goes unseen.
 *
 * @throws `invalid-options` if a part is not a result, or does not belong with the others.
 * @example
 * ```ts
 * import { pig } from 'roll-or-hold';
 * import { holdAt, keepPace, mergeResults, simulate } from 'roll-or-hold/lab';
 *
 * const parts = [0, 5000].map((firstGame) =>
 *   simulate(pig(), [holdAt(20), keepPace], { games: 5000, seed: 1, firstGame }),
 * );
 * console.log(mergeResults(parts).games); // 10000
 * ```
 * @category Simulation
 */
export function mergeResults(results: readonly SimulationResult[]): SimulationResult {
  if (!isList(results) || results.length === 0)
    throw mustBe('The results', 'a list of at least one', results);
  const bad = results.findIndex((result) => !isResult(result));
  if (bad >= 0)
    throw new GameError('invalid-options', `Result ${bad} is not one that simulate returned.`);

  const parts = results.map(withLabels);
  const first = parts.find(({ run }) => run.code !== undefined) ?? parts[0]!;
  const { run, wins, payoffs, measures = {} } = first;
  const tally = emptyTally(wins.length, payoffs !== undefined, Object.keys(measures));
  const measured = (result: SimulationResult): string[] => [
    ...(result.payoffs ?? []).map((_, seat) => `payoff ${seat}`),
    ...Object.keys(result.measures ?? {}).sort(),
  ];
  for (const result of parts) {
    for (const key of ['rules', 'strategies', 'seed', 'maxMoves', 'from'] as const) {
      if (sameJson(run[key], result.run[key])) continue;
      throw new GameError(
        'invalid-options',
        `The runs differ in their ${key}: ${quote(run[key])} and ${quote(result.run[key])}.`,
      );
    }
    if ((result.run.code ?? run.code) !== run.code) {
      throw new GameError(
        'invalid-options',
        `The runs differ in their rules: the id and options agree, but the code is ${quote(run.code)} in one and ${quote(result.run.code)} in another.`,
      );
    }
    if (!sameJson(measured(first), measured(result))) {
      throw new GameError(
        'invalid-options',
        `The runs differ in what they measure: ${quote(measured(first))} and ${quote(measured(result))}.`,
      );
    }
    result.payoffs?.forEach((payoff, seat) => {
      tally.payoffs[seat]!.merge(payoff);
    });
    for (const [name, measuring] of tally.measures) measuring.merge(result.measures![name]!);
    result.wins.forEach((won, seat) => (tally.wins[seat]! += won));
    tally.draws += result.draws;
    tally.unfinished += result.unfinished;
    tally.totalMoves += result.totalMoves;
  }
  return resultOf(tally, run, joinRanges(results.flatMap(({ ranges }) => ranges)));
}
