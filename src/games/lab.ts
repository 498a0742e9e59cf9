// The lab's calls, joined to what our own games bring. The lab itself names no game.

import type { Ruleset } from '../core/ruleset.js';
import type { SimulationResult } from '../lab/results.js';
import { simulateWith, type SimulateOptions } from '../lab/simulate.js';
import type { Strategy } from '../lab/strategy.js';
import {
  tournamentWith,
  type TournamentOptions,
  type TournamentResult,
} from '../lab/tournament.js';
import { pigShortcuts } from './pig/shortcuts.js';

/**
 * Plays many games of any ruleset, with one strategy in each seat, and counts the winners. Memory
 * stays flat, and Pig with policies in every seat takes a tuned path.
 *
 * @throws {@link roll-or-hold!GameError | GameError} naming the seat and the game if a strategy throws or plays illegally.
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
export function simulate<R extends Ruleset>(
  rules: R,
  strategies: readonly NoInfer<Strategy<R>>[],
  options: SimulateOptions,
): SimulationResult {
  return simulateWith(pigShortcuts, rules, strategies, options);
}

/**
 * Plays named strategies against each other in every seating: exactly where {@link evaluate} can,
 * and by simulation elsewhere.
 *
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
  return tournamentWith(pigShortcuts, rules, strategies, options);
}
