// Playing out games for any ruleset and any strategies.

import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { mustBe } from '../../core/check.js';
import { drawFace } from '../../core/draw.js';
import { GameError, isGameError, messageOf } from '../../core/error.js';
import { diceFor, moveStep } from '../../core/move.js';
import { checkSides } from '../../core/rng.js';
import type { ActionOf, BaseState, EventOf, Ruleset, StateOf } from '../../core/ruleset.js';
import { stir, type Words } from '../../core/seed.js';
import { quietMoveOf } from '../../turns/quiet-moves.js';
import { LARGEST_MEASURE } from './measure.js';
import { watch } from '../model/guard.js';
import type { Payoffs } from '../model/payoffs.js';
import { addGame, type Tally } from './results.js';
import { chosenAction, type Strategy, type StrategyContext } from '../strategies/strategy.js';
import { gameWords, randomStream } from '../strategies/streams.js';

/**
 * How one game of a run ended.
 *
 * @category Simulation
 */
export interface SimulatedGameEnd<R extends Ruleset = Ruleset> {
  /** Which game it was. {@link simulatedGame} replays it, with its log. */
  readonly index: number;
  /** How many moves it took. */
  readonly moves: number;
  /** Its last state. `turn` is not `null` if it was stopped at `maxMoves`. */
  readonly state: StateOf<R>;
}

/**
 * One move of a run.
 *
 * @category Simulation
 */
export interface SimulatedMove<R extends Ruleset = Ruleset> {
  /** Which game it is in. */
  readonly index: number;
  /** The state that the mover faced. */
  readonly before: StateOf<R>;
  /** What was played. */
  readonly action: ActionOf<R>;
  /** The state afterwards. */
  readonly after: StateOf<R>;
  /** What happened. */
  readonly events: readonly EventOf<R>[];
}

export interface Run {
  readonly rules: Ruleset;
  /** They take whole states: see `withSight`. */
  readonly strategies: readonly Strategy[];
  readonly seed: Words;
  readonly maxMoves: number;
  /** The opening state, or `from`. */
  readonly start: BaseState;
  readonly from: BaseState | undefined;
  readonly payoffs?: Payoffs | undefined;
  readonly measures?: Readonly<Record<string, (game: SimulatedGameEnd) => number>> | undefined;
  readonly onMove?: ((move: SimulatedMove) => void) | undefined;
  readonly onGame?: ((game: SimulatedGameEnd) => void) | undefined;
}

/** Plays game `index` and adds it to the tally. */
export type Runner = (index: number, tally: Tally) => void;

export function blame(error: unknown, seat: number, index: number): GameError {
  return new GameError(
    isGameError(error) ? error.code : 'illegal-action',
    `The strategy in seat ${seat} failed in game ${index}: ${messageOf(error)}`,
    { cause: error, data: isGameError(error) ? error.data : undefined },
  );
}

/** Each seat has its own stream, so what one strategy draws moves neither the dice nor another. */
export function contextsOf({ rules, strategies, seed }: Run, index: number): StrategyContext[] {
  return strategies.map((_, seat) => {
    let stream: (() => number) | undefined;
    const random = (): number => (stream ??= randomStream(stir(gameWords(seed, index), seat)))();
    return { rules, random };
  });
}

function measure(name: string, value: unknown, index: number): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (typeof value === 'number' && Math.abs(value) <= LARGEST_MEASURE) return value + 0;
  throw mustBe(`${name} in game ${index}`, `a number within ±${LARGEST_MEASURE}`, value);
}

function throwDice(dice: readonly number[], generator: RandomGenerator): number[] {
  if (dice.length === 0) return [];
  // Most throws are of one die, and a literal is much quicker to make than a list that grows.
  const faces = [drawFace(generator, checkSides(dice[0]!))];
  for (let i = 1; i < dice.length; i++) faces.push(drawFace(generator, checkSides(dice[i]!)));
  return faces;
}

/** A watched move is some fifty times as slow, so only the first of a run and a few later ones are. */
const WATCHED_MOVES = 300;
const GAMES_BETWEEN_WATCHES = 4096;

/** One game of a run. The plain and the async calls differ only in how they come by an answer. */
export class Playing {
  state: BaseState;
  readonly contexts: readonly StrategyContext[];
  #moves = 0;
  readonly #run: Run;
  readonly #index: number;
  readonly #tally: Tally;
  readonly #generator: RandomGenerator;
  /** How many of its moves are checked for rules that change the state they are given. */
  readonly #watched: number;
  readonly #quietMove: ReturnType<typeof quietMoveOf>;

  constructor(run: Run, index: number, tally: Tally) {
    this.#tally = tally;
    this.#quietMove = run.onMove ? undefined : quietMoveOf(run.rules);
    const isWatched = tally.totalMoves < WATCHED_MOVES || index % GAMES_BETWEEN_WATCHES === 0;
    this.#watched = isWatched ? WATCHED_MOVES : 0;
    this.#run = run;
    this.#index = index;
    this.contexts = contextsOf(run, index);
    this.#generator = xoroshiro128plusFromState(gameWords(run.seed, index));
    this.state = run.start;
  }

  get goesOn(): boolean {
    return this.state.turn !== null && this.#moves < this.#run.maxMoves;
  }

  /** Makes one move, with an answer that the mover's strategy has already given. */
  play(answer: unknown): void {
    this.playOn(
      this.#moves + 1,
      this.#run.strategies.map(() => () => answer),
    );
  }

  /** Plays to the end or to move `last`. */
  playOn(last: number, strategies = this.#run.strategies): void {
    while (this.state.turn !== null && this.#moves < Math.min(last, this.#watched)) {
      // Not on a copy, whose other shape would slow every later move.
      const checkUnchanged = watch(this.state, 'or a strategy ');
      this.#loop(this.#moves + 1, strategies);
      checkUnchanged();
    }
    this.#loop(last, strategies);
  }

  /** One loop over local variables, for speed. */
  #loop(last: number, strategies: readonly Strategy[]): void {
    const { rules, onMove } = this.#run;
    const { contexts } = this;
    const index = this.#index;
    const generator = this.#generator;
    const seats = strategies.length;
    const quietMove = this.#quietMove;
    let { state } = this;
    let moves = this.#moves;
    for (; state.turn !== null && moves < last; moves++) {
      const seat = state.turn;
      const legal = rules.actions(state);
      let action: unknown;
      try {
        action = chosenAction(legal, strategies[seat]!(state, contexts[seat]!));
      } catch (error) {
        throw blame(error, seat, index);
      }
      const faces = throwDice(diceFor(rules, state, action), generator);
      if (quietMove) {
        state = quietMove(state, action, faces);
        continue;
      }
      const { state: after, events } = moveStep(rules, seats, state, action, faces);
      onMove?.({ index, before: state, action, after, events });
      state = after;
    }
    this.state = state;
    this.#moves = moves;
  }

  count(): void {
    const tally = this.#tally;
    const { maxMoves, payoffs, measures, onGame } = this.#run;
    const { state } = this;
    const end = { index: this.#index, moves: this.#moves, state };
    addGame(tally, state.turn === null ? state.winner : undefined, end.moves, maxMoves);
    // A game that was stopped counts what it has, or a seat that stalls would pay nothing for it.
    if (payoffs) {
      for (const [seat, payoff] of payoffs(state).entries())
        tally.payoffs[seat]!.add(measure('A payoff', payoff, end.index));
    }
    if (state.turn === null && measures) {
      for (const [name, measuring] of tally.measures)
        measuring.add(measure(`The measure "${name}"`, measures[name]!(end), end.index));
    }
    onGame?.(end);
  }
}

export function generalRunner(run: Run): Runner {
  return (index, tally) => {
    const game = new Playing(run, index, tally);
    game.playOn(run.maxMoves);
    game.count();
  };
}
