// One seat's turn as its fixed strategy plays it: the chance of each result. A choice that read
// nothing of the standing holds at every standing, so only the others are asked again.

import { sameJson } from '../../../core/json.js';
import { moveStep } from '../../../core/move.js';
import type { BaseState, Model, Ruleset } from '../../../core/ruleset.js';
import type { TurnStructure } from '../../../core/turn.js';
import { isCounted } from '../../../turns/counted.js';
import type { Scored } from '../../../turns/seats.js';
import { keyFor, turnDice, turnStep } from '../../../turns/structure.js';
import { watch } from '../../model/guard.js';
import { keyOf } from '../../model/model.js';
import { throwLister, type ThrowsOf } from '../../model/throws.js';
import { withRoom } from '../graph.js';
import { Samples } from '../samples.js';
import { Declined, type Problem } from '../solver.js';
import { NOTHING, type Asker } from './fixed-reads.js';
import { checkSpots } from './limits.js';

/** A turn that could go on for ever is followed until a state is less likely than this. */
const UNLIKELY = 1e-22;
/** More moves than this in one turn are taken to be a circle. */
const MOST_STEPS = 20_000;
const WATCHED_MOVES = 5000;
const CHECK_EVERY = 2000;

/** A state of the turn. */
export interface Spot {
  readonly index: number;
  /** A whole state, whose standing is of no account. */
  readonly state: Scored;
  /** Those that have been played here, at any standing. */
  readonly moves: SpotMove[];
  /** Whether its move rests on the standing. Unknown until it is asked. */
  isOpen?: boolean;
}

/** Some actions, each played as often, and where they lead: to a spot's index, or the complement of a result's. */
export interface SpotMove {
  readonly spot: Spot;
  readonly actions: readonly unknown[];
  readonly targets: readonly number[];
  readonly chances: readonly number[];
}

/** The results that fixed seats have had, which they share. */
export class Results {
  readonly list: unknown[] = [];
  /** Whether some unlikely ones have been left out. */
  isCut = false;
  readonly #indexes = new Map<unknown, number>();

  indexOf(result: unknown): number {
    const key = keyFor(result);
    if (!this.#indexes.has(key)) this.#indexes.set(key, this.list.push(result) - 1);
    return this.#indexes.get(key)!;
  }
}

/** Says that a strategy has read a field which the keys of the spots lack. */
export class NarrowSpots extends Error {}

export class FixedTurn {
  readonly found = new Samples<Scored>();
  readonly spots: Spot[] = [];
  /** The turn's hooks that it trusts. */
  readonly model: Model;
  /** Moves made, and edges followed. */
  moves = 0;
  edges = 0;
  bytes = 0;

  readonly #problem: Problem;
  readonly #turns: TurnStructure;
  readonly #asker: Asker;
  readonly #results: Results;
  /** The fields that the keys hold, besides the turn's own key. */
  readonly #hidden: readonly string[];
  readonly #throwsOf: ThrowsOf;
  readonly #byKey = new Map<string | number, Spot>();
  /** By spot, during `flow`. */
  #reach = new Float64Array(0);
  /** By spot: the most moves that are known to lead there. Waiting that long, it is played on from just once. */
  #depths = new Int32Array(0);

  constructor(problem: Problem, asker: Asker, results: Results) {
    this.#problem = problem;
    this.#turns = problem.model.turns!;
    this.#asker = asker;
    this.#results = results;
    this.#hidden = [...asker.hidden];
    const turn = this.#turns.turn as unknown as Ruleset & Model;
    // A model's throws lead only to the right keys.
    this.model = this.#hidden.length === 0 || isCounted(turn) ? turn : {};
    this.#throwsOf = throwLister(turn, this.model);
  }

  spotOf(state: Scored): Spot {
    return this.#spotAt(this.#keyOf(this.#turns.turnOf(state), state), () => state);
  }

  /** What the strategy plays at the asker's standing. */
  moveAt(spot: Spot): SpotMove {
    if (spot.isOpen === false) return spot.moves[0]!;
    const actions = this.#ask(spot.state, spot.isOpen);
    spot.isOpen ??= this.#asker.read !== NOTHING;
    for (const move of spot.moves) if (sameJson(move.actions, actions)) return move;
    const move = this.newMove(spot, actions);
    spot.moves.push(move);
    return move;
  }

  newMove(spot: Spot, actions: readonly unknown[]): SpotMove {
    const current = this.#turns.turnOf(spot.state) as BaseState;
    const checkUnchanged = this.moves < WATCHED_MOVES ? watch(spot.state) : undefined;
    const edges = new Map<number, number>();
    for (const action of actions) {
      for (const { faces, chance } of this.#throwsOf(current, action)) {
        const target = this.targetOf(spot.state, action, faces);
        edges.set(target, (edges.get(target) ?? 0) + chance / actions.length);
      }
    }
    checkUnchanged?.();
    this.bytes += 100 + 16 * edges.size;
    return { spot, actions, targets: [...edges.keys()], chances: [...edges.values()] };
  }

  /** Where a throw leads. */
  targetOf(state: Scored, action: unknown, faces: readonly number[], mayPass = true): number {
    const { rules, players } = this.#problem;
    const turns = this.#turns;
    if (++this.moves % CHECK_EVERY === 0) checkSpots(this, this.#problem.maxPositions);
    const { next, result } = turnStep(turns, turns.turnOf(state), action, [...faces]);
    if (next === undefined) return ~this.#results.indexOf(result);
    const whole = (): Scored =>
      moveStep(rules, players.length, state, action, [...faces]).state as Scored;
    if (this.#hidden.length === 0) return this.#spotAt(this.#keyOf(next, state), whole).index;

    // Real throws can lead to a million states, so one whose only move needs no dice is not kept.
    const after = whole();
    const actions = mayPass ? this.#ask(after) : [];
    const passes =
      actions.length === 1 &&
      this.#asker.read === NOTHING &&
      turnDice(turns, next, actions[0]).length === 0;
    if (passes) return this.targetOf(after, actions[0], [], false);
    return this.#spotAt(this.#keyOf(next, after), () => after).index;
  }

  /** The chance of each result after some moves. `moveAt` says how play goes on. */
  flow(
    first: Pick<SpotMove, 'targets' | 'chances'>,
    moveAt: (spot: Spot) => SpotMove,
  ): Float64Array {
    let results = new Float64Array(this.#results.list.length);
    const waves: number[][] = [];
    let wave = -1;
    const spread = ({ targets, chances }: typeof first, chance: number, from: number): void => {
      const reach = (this.#reach = withRoom(this.#reach, this.spots.length));
      const depths = (this.#depths = withRoom(this.#depths, this.spots.length));
      results = withRoom(results, this.#results.list.length);
      for (let i = 0; i < targets.length; i++) {
        const target = targets[i]!;
        if (target < 0) results[~target]! += chance * chances[i]!;
        else {
          const due = Math.max(wave + 1, depths[target]!);
          if (target !== from && due < depths.length) depths[target] = due;
          if (reach[target] === 0) (waves[due] ??= []).push(target);
          reach[target]! += chance * chances[i]!;
        }
      }
      this.edges += targets.length;
    };
    try {
      spread(first, 1, -1);
      for (wave = 0; wave < waves.length; wave++) {
        if (wave > this.#depths.length + MOST_STEPS) throw new Declined();
        for (const index of waves[wave] ?? []) {
          const chance = this.#reach[index]!;
          this.#reach[index] = 0;
          if (chance > UNLIKELY) spread(moveAt(this.spots[index]!), chance, index);
          else this.#results.isCut = true;
        }
      }
    } catch (error) {
      this.#reach.fill(0);
      throw error;
    }
    return results.slice(0, this.#results.list.length);
  }

  #ask(state: Scored, isOpen?: boolean): readonly unknown[] {
    const actions = this.#asker.ask(state, isOpen);
    if (this.#asker.hidden.length > this.#hidden.length) throw new NarrowSpots();
    return actions;
  }

  #keyOf(current: unknown, state: Scored): string | number {
    const key = keyOf(this.#turns.turn, current as BaseState);
    if (this.#hidden.length === 0) return key;
    return JSON.stringify([key, ...this.#hidden.map((field) => state[field as never])]);
  }

  #spotAt(key: string | number, stateOf: () => Scored): Spot {
    let spot = this.#byKey.get(key);
    if (spot) return spot;
    spot = { index: this.spots.length, state: stateOf(), moves: [] };
    this.#byKey.set(key, spot);
    this.spots.push(spot);
    this.found.add(spot.state);
    this.bytes += typeof key === 'string' ? 2 * key.length : 0;
    return spot;
  }
}
