// Runs whose strategies may wait, as for a model's answer. Each game has its own dice, and a tally
// is the same in any order, so the result is that of the plain call.

import { checkOptions, mustBe, whole } from '../../core/check.js';
import type { ActionOf, Ruleset, StateOf } from '../../core/ruleset.js';
import { pauser } from './pause.js';
import type { SimulationResult } from './results.js';
import { blame, Playing, type Run } from './run.js';
import type { Shortcuts } from './shortcuts.js';
import { prepare, SIMULATE_OPTIONS, type SimulateOptions, type Simulation } from './simulate.js';
import { isThenable, type StrategyContext } from '../strategies/strategy.js';
import {
  awaitSchedule,
  schedule,
  TOURNAMENT_OPTIONS,
  type TournamentOptions,
  type TournamentResult,
} from './tournament.js';

/**
 * A strategy that may answer with a promise. `context.signal` aborts if the run stops before the
 * answer comes, so pass it on to whatever you wait for.
 *
 * @category Strategies
 */
export type AsyncStrategy<R extends Ruleset = Ruleset> = (
  state: StateOf<R>,
  context: StrategyContext<R> & { readonly signal: AbortSignal },
) => ActionOf<R> | PromiseLike<ActionOf<R>>;

/**
 * What {@link simulateAsync} and {@link tournamentAsync} take besides the options of the plain calls.
 *
 * @category Simulation
 */
export interface AsyncOptions {
  /** How many games are under way at once, up to 10,000. Default 1. */
  readonly concurrency?: number | undefined;
  /** Stops the run, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}

interface Pacing {
  readonly concurrency: number;
  readonly signal: AbortSignal | undefined;
  readonly pauseIfDue: () => Promise<void> | undefined;
}

function splitOptions<Options extends AsyncOptions>(
  options: Options,
  plainOptions: readonly string[],
): [Pacing, Omit<Options, keyof AsyncOptions>] {
  checkOptions(options, [...plainOptions, 'concurrency', 'signal']);
  const { concurrency = 1, signal, ...plain } = options;
  whole('concurrency', concurrency, 1, 10_000);
  if (
    signal !== undefined &&
    typeof (signal as Partial<AbortSignal> | null)?.throwIfAborted !== 'function'
  )
    throw mustBe('signal', 'an AbortSignal', signal);
  return [{ concurrency, signal, pauseIfDue: pauser() }, plain];
}

function ask(
  { strategies }: Run,
  { state, contexts }: Playing,
  question: AbortController,
): unknown {
  const { rules, random } = contexts[state.turn!]!;
  const context = {
    rules,
    random,
    // A signal is slow to make, and many strategies never look at it.
    get signal() {
      return question.signal;
    },
  };
  return strategies[state.turn!]!(state, context);
}

async function playAll(
  { run, first, games, tally, onDone, result }: Simulation,
  { concurrency, signal, pauseIfDue }: Pacing,
): Promise<SimulationResult> {
  signal?.throwIfAborted();
  /** Each has its own signal: on a shared one, listeners would pile up, and Node would warn of a leak. */
  const questions = new Set<AbortController>();
  const stop = new AbortController();
  const stopped = new Promise<void>((resolve) => {
    stop.signal.addEventListener('abort', () => {
      for (const question of questions) question.abort(stop.signal.reason);
      resolve();
    });
  });

  /** A failure aborts at once, so that no other game makes another move, and none is waited for. */
  async function playGame(index: number): Promise<void> {
    try {
      const game = new Playing(run, index, tally);
      while (game.goesOn) {
        const pause = pauseIfDue();
        if (pause) await pause;
        stop.signal.throwIfAborted();
        const question = new AbortController();
        questions.add(question);
        let answer: unknown;
        try {
          answer = ask(run, game, question);
          if (isThenable(answer)) answer = await answer;
        } catch (error) {
          throw blame(error, game.state.turn!, index);
        } finally {
          questions.delete(question);
        }
        stop.signal.throwIfAborted();
        game.play(answer);
      }
      game.count();
      onDone();
    } catch (error) {
      stop.abort(error);
    }
  }

  let next = first;
  async function playGames(): Promise<void> {
    while (next < first + games && !stop.signal.aborted) await playGame(next++);
  }

  const onAbort = (): void => {
    stop.abort(signal?.reason);
  };
  signal?.addEventListener('abort', onAbort);
  const lanes = Array.from({ length: Math.min(concurrency, games) }, playGames);
  await Promise.race([Promise.all(lanes), stopped]);
  signal?.removeEventListener('abort', onAbort);
  stop.signal.throwIfAborted();
  return result();
}

export async function simulateAsyncWith(
  shortcuts: Shortcuts,
  rules: Ruleset,
  strategies: unknown,
  options: SimulateOptions & AsyncOptions,
): Promise<SimulationResult> {
  const [pace, plain] = splitOptions(options, SIMULATE_OPTIONS);
  return playAll(prepare(shortcuts, rules, strategies, plain), pace);
}

export async function tournamentAsyncWith(
  shortcuts: Shortcuts,
  rules: Ruleset,
  strategies: unknown,
  options: TournamentOptions & AsyncOptions,
): Promise<TournamentResult> {
  const [pace, plain] = splitOptions(options, TOURNAMENT_OPTIONS);
  pace.signal?.throwIfAborted();
  try {
    return await awaitSchedule(schedule(shortcuts, rules, strategies, plain), async (match) =>
      playAll(prepare(shortcuts, rules, match.seated, match.options), pace),
    );
  } finally {
    // An abort is no fault of a match, so it comes through with its own reason.
    pace.signal?.throwIfAborted();
  }
}
