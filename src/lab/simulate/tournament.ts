import { checkCallback, checkOptions, mustBe, quote, whole } from '../../core/check.js';
import { GameError, isGameError, messageOf } from '../../core/error.js';
import { checkSeats } from '../../core/game.js';
import { isRecord } from '../../core/json.js';
import type { Ruleset } from '../../core/ruleset.js';
import { hashSeed } from '../../core/seed.js';
import { checkRules } from '../../core/step.js';
import type { SimulationResult } from './results.js';
import type { Shortcuts } from './shortcuts.js';
import { MAX_MOVES, type SimulateOptions } from './simulate.js';
import { checkStrategy, defaultSeed } from '../strategies/strategy.js';

/**
 * Options of {@link tournament}.
 *
 * @category Simulation
 */
export interface TournamentOptions {
  /** Players in each match. Default 2, or as near to that as the rules allow. */
  readonly seats?: number | undefined;
  /** Games in each simulated match. Default 10,000. */
  readonly games?: number | undefined;
  /** The seed of every simulated match, so all meet the same dice. Default 0, or a fresh one with hidden dice. */
  readonly seed?: number | string | undefined;
  /** As for {@link simulate}. */
  readonly maxMoves?: number | undefined;
  /** Told how many matches are done; a simulated one counts in fractions. */
  readonly onProgress?: ((done: number, matches: number) => void) | undefined;
}

/**
 * One seating of a tournament, with arrays by seat.
 *
 * @category Simulation
 */
export interface TournamentMatch {
  /** The strategies' names. */
  readonly players: readonly string[];
  /** The share of games won. */
  readonly winRates: readonly number[];
  /** Whether the rates come from {@link evaluate} or from {@link simulate}. */
  readonly method: 'exact' | 'simulated';
  /** The 95% interval of each rate; `null` when they are exact. */
  readonly intervals: SimulationResult['intervals'] | null;
  /** The share of games that ended with no winner. */
  readonly draws: number;
  /** The share of games that never ended. */
  readonly unfinished: number;
  /** With payoffs: each seat's mean. */
  readonly payoffs?: readonly number[];
}

/**
 * The outcome of a tournament.
 *
 * @category Simulation
 */
export interface TournamentResult {
  /**
   * Best first, by `payoff` if the rules have payoffs. Each number is a mean over all of a strategy's
   * matches.
   */
  readonly standings: readonly {
    readonly name: string;
    readonly winRate: number;
    readonly drawRate: number;
    readonly payoff?: number;
  }[];
  /** Every seating. */
  readonly matches: readonly TournamentMatch[];
}

export const TOURNAMENT_OPTIONS = ['seats', 'games', 'seed', 'maxMoves', 'onProgress'];
const MOST_MATCHES = 10_000;

function seatings(names: readonly string[], seats: number): string[][] {
  if (names.length < seats) {
    throw new GameError(
      'invalid-players',
      `A tournament with ${seats} seats needs at least ${seats} strategies, not ${names.length}.`,
    );
  }
  let found: string[][] = [[]];
  for (let seat = 0; seat < seats; seat++) {
    if (found.length * (names.length - seat) > MOST_MATCHES) {
      throw new GameError(
        'limit-exceeded',
        `A tournament has at most ${MOST_MATCHES} matches. Use fewer strategies or seats.`,
      );
    }
    found = found.flatMap((seated) =>
      names.filter((name) => !seated.includes(name)).map((name) => [...seated, name]),
    );
  }
  return found;
}

function mean(rates: readonly number[]): number {
  return rates.reduce((sum, rate) => sum + rate) / rates.length;
}

/** A match that has to be simulated. */
interface Fixture {
  readonly players: readonly string[];
  readonly seated: readonly unknown[];
  readonly options: SimulateOptions;
}

function exactMatch(
  shortcuts: Shortcuts,
  rules: Ruleset,
  { players, seated }: Fixture,
): TournamentMatch | undefined {
  let exact;
  try {
    exact = shortcuts.evaluate(rules, seated);
  } catch (error) {
    // As `simulate` does with whatever a policy throws.
    throw isGameError(error)
      ? error
      : new GameError('illegal-action', messageOf(error), { cause: error });
  }
  if (!exact) return undefined;
  const { winChances: winRates, unfinished } = exact;
  return { players, winRates, method: 'exact', intervals: null, draws: 0, unfinished };
}

function simulatedMatch(players: readonly string[], result: SimulationResult): TournamentMatch {
  const { games, winRates, intervals, draws, unfinished, payoffs } = result;
  return {
    players,
    winRates,
    method: 'simulated',
    intervals,
    draws: draws / games,
    unfinished: unfinished / games,
    ...(payoffs && { payoffs: payoffs.map(({ mean }) => mean) }),
  };
}

function standingsOf(
  names: readonly string[],
  matches: readonly TournamentMatch[],
): TournamentResult['standings'] {
  const standings = names.map((name) => {
    const own = matches.filter(({ players }) => players.includes(name));
    const ofSeat = (field: 'winRates' | 'payoffs'): number =>
      mean(own.map((match) => match[field]![match.players.indexOf(name)]!));
    return {
      name,
      winRate: ofSeat('winRates'),
      drawRate: mean(own.map(({ draws }) => draws)),
      ...(own[0]!.payoffs && { payoff: ofSeat('payoffs') }),
    };
  });
  return standings.sort(
    (a, b) => (b.payoff ?? 0) - (a.payoff ?? 0) || b.winRate - a.winRate || b.drawRate - a.drawRate,
  );
}

/** A tournament that hands out each match to be simulated, so that any kind of runner can play it. */
type Schedule = Generator<Fixture, TournamentResult, SimulationResult>;

export function* schedule(
  shortcuts: Shortcuts,
  rules: Ruleset,
  strategies: unknown,
  options: TournamentOptions,
): Schedule {
  checkRules(rules);
  if (!isRecord(strategies))
    throw mustBe(
      'The strategies',
      'an object such as { twenty: holdAt(20), keepPace }',
      strategies,
    );
  checkOptions(options, TOURNAMENT_OPTIONS);
  const usualSeats = Math.min(Math.max(2, rules.seats.min), rules.seats.max);
  const {
    seats = usualSeats,
    games = 10_000,
    seed = defaultSeed(rules),
    maxMoves = MAX_MOVES,
    onProgress,
  } = options;
  checkSeats(rules, seats);
  whole('games', games, 1);
  whole('maxMoves', maxMoves, 1);
  hashSeed(seed);
  checkCallback('onProgress', onProgress);
  const names = Object.keys(strategies);
  for (const name of names) checkStrategy(`The strategy ${quote(name)}`, strategies[name]);
  const all = seatings(names, seats);

  const matches: TournamentMatch[] = [];
  for (const [done, players] of all.entries()) {
    const report = (played: number): void => onProgress?.(done + played / games, all.length);
    const seated = players.map((name) => strategies[name]);
    const fixture = { players, seated, options: { games, seed, maxMoves, onProgress: report } };
    try {
      const exact = exactMatch(shortcuts, rules, fixture);
      if (exact) report(games);
      matches.push(exact ?? simulatedMatch(players, yield fixture));
    } catch (error) {
      if (!isGameError(error)) throw error;
      throw new GameError(error.code, `In ${players.join(' against ')}: ${error.message}`, {
        cause: error,
        data: error.data,
      });
    }
  }
  return { standings: standingsOf(names, matches), matches };
}

export function playSchedule(
  matches: Schedule,
  play: (fixture: Fixture) => SimulationResult,
): TournamentResult {
  let next = matches.next();
  while (!next.done) {
    try {
      next = matches.next(play(next.value));
    } catch (error) {
      next = matches.throw(error);
    }
  }
  return next.value;
}

export async function awaitSchedule(
  matches: Schedule,
  play: (fixture: Fixture) => Promise<SimulationResult>,
): Promise<TournamentResult> {
  let next = matches.next();
  while (!next.done) {
    next = await play(next.value).then(
      (result) => matches.next(result),
      (error: unknown) => matches.throw(error),
    );
  }
  return next.value;
}
