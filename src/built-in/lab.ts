// The lab's calls that reach Pig's tuned code. The lab itself names no game.

import { GameError } from '../core/error.js';
import { open, type Game } from '../core/game.js';
import type { Ruleset } from '../core/ruleset.js';
import { reviewPig, type ReviewedMove } from '../games/pig/exact/review.js';
import { isOurPig } from '../games/pig/rules/rules.js';
import type { PigRules } from '../games/pig/rules/types.js';
import { pigShortcuts } from '../games/pig/shortcuts.js';
import type { Analysis } from '../lab/analyse/types.js';
import type { MeasuredResult } from '../lab/simulate/results.js';
import { checkReviewable, reviewBy, type MoveReview } from '../lab/analyse/review.js';
import {
  simulateAsyncWith,
  tournamentAsyncWith,
  type AsyncOptions,
  type AsyncStrategy,
} from '../lab/simulate/simulate-async.js';
import { simulateWith, type SimulateOptions } from '../lab/simulate/simulate.js';
import type { Strategy } from '../lab/strategies/strategy.js';
import {
  playSchedule,
  schedule,
  type TournamentOptions,
  type TournamentResult,
} from '../lab/simulate/tournament.js';

/**
 * Plays many games of any ruleset, with one strategy in each seat, and sums up the winners, any
 * payoffs and your `measures`. Memory stays flat, and Pig with policies in every seat takes a tuned path.
 *
 * @throws `illegal-action` if a strategy throws, plays illegally or is async. The message names the
 * seat and the game, and a `GameError` that the strategy threw keeps its own code.
 * @throws `unsupported` if a policy cannot play these rules.
 * @throws `invalid-players` if the rules do not take that many strategies.
 * @throws `invalid-options` or `invalid-seed` for a bad argument, or rules that change the state that they are given.
 * @example
 * ```ts
 * import { pig } from 'roll-or-hold';
 * import { holdAt, keepPace, simulate } from 'roll-or-hold/lab';
 *
 * const seats = [holdAt(20), holdAt(25), keepPace];
 * const { winRates, intervals } = simulate(pig(), seats, { games: 100_000, seed: 1 });
 * ```
 * @category Simulation
 */
export function simulate<R extends Ruleset, Name extends string = string>(
  rules: R,
  strategies: readonly NoInfer<Strategy<R>>[],
  options: SimulateOptions<NoInfer<R>, Name>,
): MeasuredResult<Name> {
  return simulateWith(pigShortcuts, rules, strategies, options) as MeasuredResult<Name>;
}

/**
 * Plays named strategies against each other in every seating: exactly where {@link evaluate} can,
 * and by simulation elsewhere.
 *
 * @throws `invalid-players` if the rules do not take that many seats, or there are too few strategies.
 * @throws `limit-exceeded` past 10,000 matches.
 * @throws `illegal-action` or `unsupported` as {@link simulate} does, naming the match.
 * @throws `invalid-options` or `invalid-seed` for a bad argument.
 * @example
 * ```ts
 * import { pig } from 'roll-or-hold';
 * import { holdAt, keepPace, optimal, tournament } from 'roll-or-hold/lab';
 *
 * console.table(tournament(pig(), { twenty: holdAt(20), keepPace, optimal }).standings);
 * ```
 * @category Simulation
 */
export function tournament<R extends Ruleset>(
  rules: R,
  strategies: Readonly<Record<string, NoInfer<Strategy<R>>>>,
  options: TournamentOptions = {},
): TournamentResult {
  return playSchedule(schedule(pigShortcuts, rules, strategies, options), (match) =>
    simulateWith(pigShortcuts, rules, match.seated, match.options),
  );
}

/**
 * {@link simulate} for strategies that may wait, as for a language model. It gives the very result
 * that `simulate` would, at any `concurrency`. The first failure stops every game.
 *
 * @throws Nothing at once. The promise rejects with what {@link simulate} would throw, also for a
 * strategy that rejects, or with the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { hog } from 'roll-or-hold';
 * import { hogLevels, simulateAsync } from 'roll-or-hold/lab';
 *
 * const slow = () => new Promise<number>((resolve) => setTimeout(resolve, 1, 5));
 * const options = { games: 32, seed: 1, concurrency: 16 };
 * console.log((await simulateAsync(hog(), [slow, hogLevels.normal], options)).winRates);
 * ```
 * @category Simulation
 */
export function simulateAsync<R extends Ruleset, Name extends string = string>(
  rules: R,
  strategies: readonly NoInfer<AsyncStrategy<R>>[],
  options: SimulateOptions<NoInfer<R>, Name> & AsyncOptions,
): Promise<MeasuredResult<Name>> {
  const result = simulateAsyncWith(pigShortcuts, rules, strategies, options);
  return result as Promise<MeasuredResult<Name>>;
}

/**
 * {@link tournament} for strategies that may wait. Matches are played one after another, each as
 * {@link simulateAsync} plays it.
 *
 * @throws Nothing at once. The promise rejects with what {@link tournament} would throw, also for a
 * strategy that rejects, or with the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { hog } from 'roll-or-hold';
 * import { hogLevels, tournamentAsync } from 'roll-or-hold/lab';
 *
 * const entrants = { five: async () => 5, normal: hogLevels.normal };
 * console.table((await tournamentAsync(hog(), entrants, { games: 100 })).standings);
 * ```
 * @category Simulation
 */
export function tournamentAsync<R extends Ruleset>(
  rules: R,
  strategies: Readonly<Record<string, NoInfer<AsyncStrategy<R>>>>,
  options: TournamentOptions & AsyncOptions = {},
): Promise<TournamentResult> {
  return tournamentAsyncWith(pigShortcuts, rules, strategies, options);
}

/**
 * Goes over a game, finished or not, and says what each move cost against the best play.
 *
 * @param analysis - What {@link analyse} gave for these rules and seats. Two-player Pig needs none.
 * @throws `unsupported` if the rules have a `sight`, or the analysis is of others. With none, also for any game but two-player
 * Pig with the ending `first`, just as `pig()` made it.
 * @throws `invalid-players` if the analysis is for other seats.
 * @throws `limit-exceeded` if there is none, and the target is past the largest that {@link solve} takes.
 * @throws `invalid-options` for a bad argument, or if nobody can ever win the game.
 * @example
 * ```ts
 * import { createGame, hog, play } from 'roll-or-hold';
 * import { analyse, review } from 'roll-or-hold/lab';
 *
 * const timid = play(createGame(hog(), { players: ['Ada', 'Bo'] }), 1);
 * for (const { best, cost } of review(timid, analyse(hog()))) console.log(best, cost);
 * ```
 * @category Exact answers
 */
export function review<R extends Ruleset>(
  game: Game<R>,
  analysis: NoInfer<Analysis<R>>,
): readonly MoveReview<R>[];
/** Two-player Pig, by its own fast solver. */
export function review(game: Game<PigRules>): readonly ReviewedMove[];
export function review(game: Game, analysis?: Analysis): readonly (MoveReview | ReviewedMove)[] {
  checkReviewable(open(game).rules);
  if (analysis !== undefined) return reviewBy(analysis, game);
  if (isOurPig(game.rules)) return reviewPig(game as Game<PigRules>);
  throw new GameError(
    'unsupported',
    'Only rules just as pig() made them can be reviewed with no analysis. Use review(game, analyse(rules)).',
    { data: { reason: 'not-pig' } },
  );
}
