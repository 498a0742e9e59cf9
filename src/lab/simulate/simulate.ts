import { checkCallback, checkOptions, mustBe, whole } from '../../core/check.js';
import { isGameError } from '../../core/error.js';
import { checkSeats, createGame, type Game } from '../../core/game.js';
import { isList, isRecord } from '../../core/json.js';
import { openingStep } from '../../core/move.js';
import { play } from '../../core/play.js';
import type { Ruleset, StateOf } from '../../core/ruleset.js';
import { identify } from '../../core/saves/save.js';
import { hashSeed } from '../../core/seed.js';
import { seededFrom } from '../../core/seeded.js';
import { checkStart } from '../../core/state.js';
import { checkRules } from '../../core/step.js';
import { codeOf, labelOf } from '../strategies/label.js';
import { watch } from '../model/guard.js';
import { payoffsOf } from '../model/payoffs.js';
import { emptyTally, resultOf, type SimulationResult, type Tally } from './results.js';
import {
  contextsOf,
  generalRunner,
  type Run,
  type SimulatedGameEnd,
  type SimulatedMove,
} from './run.js';
import type { Shortcuts } from './shortcuts.js';
import { checkStrategy, chosenAction, withSight, type Strategy } from '../strategies/strategy.js';
import { gameWords } from '../strategies/streams.js';

/**
 * Options of {@link simulate}.
 *
 * @category Simulation
 */
export interface SimulateOptions<R extends Ruleset = Ruleset, Name extends string = string> {
  /** How many games to play. */
  readonly games: number;
  /** With a game's index, this decides its dice. */
  readonly seed: number | string;
  /** The index of the first game, for playing one part of a larger run. Default 0. */
  readonly firstGame?: number | undefined;
  /** A game that reaches this many moves is stopped and counted as unfinished. Default 10,000. */
  readonly maxMoves?: number | undefined;
  /** The state at which every game starts. Default: the rules' opening. */
  readonly from?: StateOf<R> | undefined;
  /** Called about a hundred times in a run, last with `done` equal to `games`. */
  readonly onProgress?: ((done: number, games: number) => void) | undefined;
  /** Called after each move. With this, `onGame` or `measures`, Pig is simulated more slowly. */
  readonly onMove?: ((move: SimulatedMove<R>) => void) | undefined;
  /** Called at the end of each game. */
  readonly onGame?: ((game: SimulatedGameEnd<R>) => void) | undefined;
  /** By name, a number to take from each finished game. The result sums each up as a {@link Measure}. */
  readonly measures?: Readonly<Record<Name, (game: SimulatedGameEnd<R>) => number>> | undefined;
}

export const MAX_MOVES = 10_000;

function checkRun(
  rules: Ruleset,
  strategies: unknown,
  { seed, maxMoves = MAX_MOVES, from }: Pick<SimulateOptions, 'seed' | 'maxMoves' | 'from'>,
): Run {
  checkRules(rules);
  if (!isList(strategies))
    throw mustBe('The strategies', 'a list with one for each seat', strategies);
  checkSeats(rules, strategies.length);
  for (const [seat, strategy] of strategies.entries())
    checkStrategy(`The strategy in seat ${seat}`, strategy);
  const seats = strategies.length;
  const start =
    from === undefined ? openingStep(rules, seats).state : checkStart(rules, from, seats);
  return {
    rules,
    strategies: (strategies as Strategy[]).map((strategy) => withSight(rules, strategy)),
    seed: hashSeed(seed),
    maxMoves: whole('maxMoves', maxMoves, 1),
    start,
    from: from && start,
  };
}

export const SIMULATE_OPTIONS = [
  'games',
  'seed',
  'firstGame',
  'maxMoves',
  'from',
  'onProgress',
  'onMove',
  'onGame',
  'measures',
];

/** A checked run, with all that the plain and the async calls share. */
export interface Simulation {
  readonly run: Run;
  readonly first: number;
  readonly games: number;
  readonly tally: Tally;
  /** Call this after each game. */
  readonly onDone: () => void;
  readonly result: () => SimulationResult;
}

export function prepare(
  shortcuts: Shortcuts,
  rules: Ruleset,
  strategies: unknown,
  options: SimulateOptions,
): Simulation {
  checkOptions(options, SIMULATE_OPTIONS);
  const bare = checkRun(rules, strategies, options);
  const { firstGame = 0, onProgress, onMove, onGame, measures } = options;
  const games = whole('games', options.games, 1);
  const first = whole('firstGame', firstGame, 0, Number.MAX_SAFE_INTEGER - games);
  for (const [name, callback] of Object.entries({ onProgress, onMove, onGame }))
    checkCallback(name, callback);
  if (
    measures !== undefined &&
    !(isRecord(measures) && Object.values(measures).every((each) => typeof each === 'function'))
  )
    throw mustBe('measures', 'an object of functions', measures);
  if (!bare.from) shortcuts.check(bare);

  const seats = bare.strategies.length;
  const { seed, maxMoves, start, from } = bare;
  const labels = (strategies as Strategy[]).map(labelOf);
  // Games share their start, so a change to it that no watched move met would spoil them all.
  const checkStartUnchanged = watch(start, 'or a strategy ');
  const payoffs = rules.payoffs && payoffsOf(rules, start, seats);
  const tally = emptyTally(seats, payoffs !== undefined, Object.keys(measures ?? {}));
  const stride = Math.ceil(games / 100);
  let done = 0;
  let due = stride;
  return {
    // Not a spread, which V8 gives a new shape in each run, so that every move reads it slowly.
    run: {
      rules,
      strategies: bare.strategies,
      seed,
      maxMoves,
      start,
      from,
      payoffs,
      measures,
      onMove,
      onGame,
    },
    first,
    games,
    tally,
    onDone() {
      if (++done < due) return;
      due = Math.min(games, done + stride);
      onProgress?.(done, games);
    },
    result() {
      checkStartUnchanged();
      const described = {
        rules: identify(rules),
        code: codeOf(rules),
        strategies: labels,
        seed: String(options.seed),
        maxMoves,
        ...(from && { from }),
      };
      return resultOf(tally, described, [[first, first + games]]);
    },
  };
}

export function simulateWith(
  shortcuts: Shortcuts,
  rules: Ruleset,
  strategies: unknown,
  options: SimulateOptions,
): SimulationResult {
  const { run, first, games, tally, onDone, result } = prepare(
    shortcuts,
    rules,
    strategies,
    options,
  );
  // A tuned loop has no states to start from or to show.
  const needsStates = run.from ?? run.onMove ?? run.onGame ?? run.measures;
  const playGame = (needsStates ? undefined : shortcuts.runner(run)) ?? generalRunner(run);
  for (let index = first; index < first + games; index++) {
    playGame(index, tally);
    onDone();
  }
  return result();
}

/**
 * Game `index` of a run, with its log. If a strategy fails in it, you get the game as it stood just
 * before, so its `state` is the one that the strategy faced.
 *
 * @throws `unsupported` if a policy cannot play these rules.
 * @throws `invalid-players` if the rules do not take that many strategies.
 * @throws `invalid-options` or `invalid-seed` for a bad argument, or rules that change their state.
 * @example
 * ```ts
 * import { eventLog, pig } from 'roll-or-hold';
 * import { holdAt, simulatedGame } from 'roll-or-hold/lab';
 *
 * const game = simulatedGame(pig(), [holdAt(20), holdAt(25)], { seed: 1, index: 4321 });
 * console.log(eventLog(game).at(-1));
 * ```
 * @category Simulation
 */
export function simulatedGame<R extends Ruleset>(
  rules: R,
  strategies: readonly NoInfer<Strategy<R>>[],
  options: Pick<SimulateOptions<NoInfer<R>>, 'seed' | 'maxMoves' | 'from'> & {
    readonly index: number;
  },
): Game<R> {
  checkOptions(options, ['seed', 'index', 'maxMoves', 'from']);
  const run = checkRun(rules, strategies, options);
  const index = whole('index', options.index, 0);
  const contexts = contextsOf(run, index);
  const players = strategies.map((_, seat) => `Seat ${seat}`);
  let game = createGame(rules, {
    players,
    rng: seededFrom(gameWords(run.seed, index)),
    order: 'given',
    from: run.from,
  });
  while (game.state.turn !== null && game.moveCount < run.maxMoves) {
    const seat = game.state.turn;
    let action: unknown;
    try {
      const answer = run.strategies[seat]!(game.state, contexts[seat]!);
      action = chosenAction(rules.actions(game.state), answer);
    } catch (error) {
      // A policy that cannot play these rules at all has no game to show.
      if (isGameError(error) && error.code === 'unsupported') throw error;
      break;
    }
    const checkUnchanged = watch(game.state);
    game = play(game, action);
    checkUnchanged();
  }
  return game;
}
