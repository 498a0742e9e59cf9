// The chance of each result of a fixed seat's turn, at any standing. Most standings get the same
// answers as an earlier one, so the answers are kept in a tree, and only new ones are followed.

import { openingStep } from '../../../core/move.js';
import type { Scored } from '../../../turns/seats.js';
import type { Problem } from '../solver.js';
import { Asker, MORE, standingFields, type StandingFields } from './fixed-reads.js';
import { FixedTurn, NarrowSpots, type SpotMove, type Results, type Spot } from './fixed-turn.js';

/** The moves that rest on the standing, in the order that they were asked for, and what they lead to. */
interface Walk {
  readonly moves: readonly SpotMove[];
  readonly chances: Float64Array;
  /** The walks that leave this one, by their first other move. */
  readonly forks: Map<SpotMove, Walk>;
}

export const onlyTo = (target: number): Pick<SpotMove, 'targets' | 'chances'> => ({
  targets: [target],
  chances: [1],
});

export class FixedSeat {
  readonly asker: Asker;
  turn: FixedTurn;
  /** A state in which this seat's turn begins. */
  readonly opening: Scored;

  readonly #problem: Problem;
  readonly #results: Results;
  #first: Walk | undefined;

  constructor(problem: Problem, seat: number, past: ReadonlySet<string>, results: Results) {
    this.#problem = problem;
    this.#results = results;
    this.asker = new Asker(problem, seat, past);
    this.turn = new FixedTurn(problem, this.asker, results);
    this.opening = {
      ...(openingStep(problem.rules, problem.players.length).state as Scored),
      turn: seat,
    };
  }

  /** For a whole turn. `isOwn` says that they hold wherever the mover has the same score and card. */
  chancesAt(standing: StandingFields): { chances: Float64Array; isOwn: boolean; askings: number } {
    const { chances, moves } = this.at(standing, () => this.#walk());
    return { chances, isOwn: this.asker.readHere < MORE, askings: moves.length };
  }

  /** For the rest of a turn, after each of some actions, or else after its own. */
  chancesFrom(state: Scored, actions?: readonly unknown[]): Float64Array[] {
    const standing = standingFields(this.#problem, state);
    // The states that this one leads to will be used at other standings too.
    const bare = Object.fromEntries(
      Object.entries(state).filter(([field]) => field !== 'lastRound'),
    );
    return this.at(standing, () => {
      const { turn } = this;
      // States that share a key may name their actions differently, so this one is tried afresh.
      const spot: Spot = { index: -1, state: bare as unknown as Scored, moves: [] };
      const moves = actions?.map((action) => turn.newMove(spot, [action])) ?? [turn.moveAt(spot)];
      const moveAt = this.askingOnce(new Map());
      return moves.map((move) => turn.flow(move, moveAt));
    });
  }

  /** Does some work at a standing, and starts it again if the strategy reads more than the keys hold. */
  at<T>(standing: StandingFields, work: () => T): T {
    try {
      this.asker.goTo(standing);
      return work();
    } catch (error) {
      if (!(error instanceof NarrowSpots)) throw error;
      this.turn = new FixedTurn(this.#problem, this.asker, this.#results);
      this.#first = undefined;
      return this.at(standing, work);
    }
  }

  /** Gives the move at each spot, and notes those that rest on the standing in `asked`. */
  askingOnce(asked: Map<Spot, SpotMove>): (spot: Spot) => SpotMove {
    return (spot) => {
      const move = (spot.isOpen && asked.get(spot)) || this.turn.moveAt(spot);
      if (spot.isOpen) asked.set(spot, move);
      return move;
    };
  }

  #walk(): Walk {
    const { turn } = this;
    let walk = this.#first;
    if (!walk) return (this.#first = this.#newWalk([]));
    for (let i = 0; i < walk.moves.length; i++) {
      const move = turn.moveAt(walk.moves[i]!.spot);
      if (move === walk.moves[i]) continue;
      const { forks, moves }: Walk = walk;
      walk = forks.get(move);
      if (walk) continue;
      forks.set(move, (walk = this.#newWalk([...moves.slice(0, i), move])));
      break;
    }
    return walk;
  }

  #newWalk(known: readonly SpotMove[]): Walk {
    const { turn } = this;
    const asked = new Map(known.map((move) => [move.spot, move]));
    const chances = turn.flow(onlyTo(turn.spotOf(this.opening).index), this.askingOnce(asked));
    turn.bytes += 300 + 8 * (asked.size + chances.length);
    return { moves: [...asked.values()], chances, forks: new Map() };
  }
}
