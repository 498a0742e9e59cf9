// A game's rules and the strategies that play it, made in the same way on every thread.

import { simulate } from '../../built-in/lab.js';
import { checkSeats } from '../../core/game.js';
import type { Ruleset } from '../../core/ruleset.js';
import type { Analysis } from '../../lab/analyse/types.js';
import type { SimulationResult } from '../../lab/simulate/results.js';
import type { SimulateOptions } from '../../lab/simulate/simulate.js';
import type { Strategy } from '../../lab/strategies/strategy.js';
import type { Typed } from '../option-flags.js';
import type { TerminalKit } from '../terminal-kit.js';
import { tellIfUnplanned } from '../unplanned.js';
import { measuresOf } from './measures.js';
import { findStrategy, PERFECT } from './strategies.js';

/** What was typed, which unlike its meaning can be sent to another thread. */
export interface Lineup {
  readonly typed: Typed;
  /** The options of `--solution`, which fill in what was not typed. */
  readonly solved?: unknown;
  readonly names: readonly string[];
  readonly seats: number;
  /** Whether to measure the length and the scores of each game. */
  readonly isMeasured: boolean;
}

export interface Experiment {
  readonly kit: TerminalKit;
  readonly rules: Ruleset;
  readonly lineup: Lineup;
  readonly strategies: Readonly<Record<string, Strategy>>;
  /** What `perfect` plays by. */
  readonly analysis: Analysis | undefined;
}

/** Some games, with the names of the strategies by seat. */
export interface Part extends Pick<SimulateOptions, 'games' | 'seed' | 'firstGame' | 'maxMoves'> {
  readonly players: readonly string[];
}

/** `solve` is called last, and only if `perfect` needs it, so that no mistake waits for it. */
export async function experimentOf(
  kit: TerminalKit,
  rules: Ruleset,
  lineup: Lineup,
  solve: () => Analysis,
): Promise<Experiment> {
  checkSeats(rules, lineup.seats);
  const found = new Map<string, Strategy | undefined>();
  for (const name of lineup.names)
    found.set(name, await findStrategy(kit, rules, lineup.seats, name));
  const analysis = found.has(PERFECT) && !found.get(PERFECT) ? solve() : undefined;
  const strategies = Object.fromEntries(
    Array.from(found, ([name, strategy]) => [name, strategy ?? analysis!.strategy]),
  );
  return { kit, rules, lineup, strategies, analysis };
}

export function playPart(
  { kit, rules, lineup, strategies }: Experiment,
  { players, ...options }: Part,
  onProgress: (done: number) => void,
): SimulationResult {
  const seated = players.map((name) => strategies[name]!);
  const watching = lineup.isMeasured && measuresOf(kit, lineup.seats);
  const result = simulate(rules, seated, { ...options, ...watching, onProgress });
  tellIfUnplanned(rules);
  return result;
}
