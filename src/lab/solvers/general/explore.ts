// Finds every position that play can reach, and writes it into the graph.

import { moveStep } from '../../../core/move.js';
import type { BaseState, Model, Ruleset } from '../../../core/ruleset.js';
import { someActions, watch, watchedStep } from '../../model/guard.js';
import { candidatesOf, keyOf } from '../../model/model.js';
import type { Payoffs } from '../../model/payoffs.js';
import { throwLister, type ThrowsOf } from '../../model/throws.js';
import { Graph } from '../graph.js';
import { Keys } from './keys.js';
import { growingField, Samples } from '../samples.js';
import { checkUsage } from './limits.js';
import type { Player } from '../players.js';
import type { Problem } from '../solver.js';

/** The work between two looks at the limits. */
const STRIDE = 20_000;
/** Less work than this says little about the work to come. */
const FAIR_SAMPLE = 10_000_000;
/** A key this long, or a throw of this many dice, takes about as long as one more move. */
const CHARACTERS_IN_A_MOVE = 16;
const DICE_IN_A_MOVE = 3;
/** Once throws are grouped, no model can save more, so their dice are let off lightly. */
const GROUPED_DICE_IN_A_MOVE = 32;
/** Moves made with every check: the first from a caller's state, and then a few in each stride. */
const FIRST_WATCHED = 200;
const LATER_WATCHED = 8;
/** The first positions are watched for a change by any of their moves. */
const WATCHED_POSITIONS = 1000;
/** A state this long, whatever its key, takes about as long as one more move. */
const STATE_IN_A_MOVE = 1000;

export class Explorer {
  readonly graph: Graph;
  readonly keys = new Keys();
  /** Hears, now and then, how many positions have been explored. */
  report: ((explored: number) => void) | undefined;
  onPosition: ((state: BaseState, node: number) => void) | undefined;
  work = 0;
  /** Of the states that moves have led to, whether their keys were new or not. */
  readonly met = new Samples<BaseState>();

  readonly #rules: Ruleset;
  readonly #model: Model;
  readonly #players: readonly Player[];
  readonly #payoffs: Payoffs | undefined;
  readonly #maxPositions: number;
  readonly #throwsOf: ThrowsOf;
  readonly #diceInAMove: number;
  /** The positions that are yet to be explored. The last is next, so that few states are held. */
  readonly #waiting: { state: BaseState; node: number }[] = [];
  /** A state from each stride, to show what keeps growing. */
  readonly #samples: BaseState[] = [];
  #moves = 0;
  #watchedUntil = 0;
  #nextCheck = 0;
  #toWatch: number;

  constructor({ rules, model, players, payoffs, maxPositions, isBuiltIn }: Problem) {
    this.#toWatch = isBuiltIn ? 0 : WATCHED_POSITIONS;
    this.graph = new Graph(players.length, payoffs !== undefined);
    this.#payoffs = payoffs;
    this.#rules = rules;
    this.#model = model;
    this.#players = players;
    this.#maxPositions = maxPositions;
    this.#throwsOf = throwLister(rules, model);
    this.#diceInAMove = model.throws ? GROUPED_DICE_IN_A_MOVE : DICE_IN_A_MOVE;
  }

  get positions(): number {
    return this.graph.nodes - this.graph.endings;
  }

  /** The node of a state that a caller gave. */
  enter(state: BaseState): number {
    const { nodes } = this.graph;
    const node = this.nodeOf(state);
    if (node === nodes) this.#watchedUntil = this.#moves + FIRST_WATCHED;
    return node;
  }

  /** A state's node. If it is new, it waits for `explore`. */
  nodeOf(state: BaseState): number {
    const seats = this.#players.length;
    const { turn, winner } = state;
    // A winner may be named earlier, but only one who is still named at the end has won.
    if (turn === null) return winner ?? seats;
    const key = keyOf(this.#model, state);
    if (typeof key === 'string') this.work += Math.floor(key.length / CHARACTERS_IN_A_MOVE);
    const node = this.keys.claim(key, this.graph.nodes);
    if (node === this.graph.nodes) {
      this.graph.addPosition(turn);
      this.#waiting.push({ state, node });
      this.onPosition?.(state, node);
      if (this.positions > this.#maxPositions) this.#checkLimits(state);
    }
    this.met.add(state);
    return node;
  }

  /** The actions that are open to the mover: the candidates if it plays best, and otherwise all. */
  actionsAt(state: BaseState): readonly unknown[] {
    const legal = someActions(this.#rules, state);
    return this.#players[state.turn!] === 'best' ? candidatesOf(this.#model, state, legal) : legal;
  }

  /** Adds a choice for each action. */
  addActions(state: BaseState, actions: readonly unknown[]): void {
    for (let i = 0; i < actions.length; i++) {
      this.#addEdges(state, actions[i]);
      this.graph.addChoice();
    }
  }

  /** Adds the choices that the mover has. A seat that does not play best has just one. */
  addChoices(state: BaseState): void {
    const player = this.#players[state.turn!]!;
    if (player === 'best') this.addActions(state, this.actionsAt(state));
    else if (player !== 'random') this.addActions(state, [player.ask(state)]);
    else {
      for (const action of this.actionsAt(state)) this.#addEdges(state, action);
      this.graph.addChoice();
    }
  }

  explore(): void {
    const { graph } = this;
    for (let next = this.#waiting.pop(); next; next = this.#waiting.pop()) {
      graph.firstChoice[next.node] = graph.choices;
      const checkUnchanged = this.#toWatch-- > 0 ? watch(next.state) : undefined;
      this.addChoices(next.state);
      checkUnchanged?.();
      graph.endChoice[next.node] = graph.choices;
    }
  }

  /** Ends a piece of work, keeping only the first `nodes` and `choices`. The next has new limits. */
  keep(nodes: number, choices: number): void {
    if (nodes < this.graph.nodes) this.keys.cutBack(nodes);
    this.graph.cutBack(nodes, choices);
    this.#waiting.length = this.#samples.length = this.work = this.#moves = this.#watchedUntil = 0;
    this.#nextCheck = STRIDE;
  }

  #addEdges(state: BaseState, action: unknown): void {
    const throws = this.#throwsOf(state, action);
    const had = this.#payoffs?.(state);
    for (let i = 0; i < throws.length; i++) {
      const { faces, chance } = throws[i]!;
      const move = this.#moves < this.#watchedUntil ? watchedStep : moveStep;
      const after = move(this.#rules, this.#players.length, state, action, faces.slice()).state;
      this.graph.addEdge(this.nodeOf(after), chance);
      if (had) this.#addGains(had, after, chance);
      this.#moves++;
      this.work += 1 + Math.floor(faces.length / this.#diceInAMove);
      if (this.work > this.#nextCheck) this.#checkLimits(after);
    }
  }

  #addGains(had: readonly number[], after: BaseState, chance: number): void {
    const has = this.#payoffs!(after);
    for (let seat = 0; seat < has.length; seat++)
      this.graph.addGain(seat, chance * (has[seat]! - had[seat]!));
  }

  /** `sample` stands for the states that are waiting. */
  #checkLimits(sample: BaseState): void {
    const { length } = JSON.stringify(sample);
    this.work += STRIDE * Math.floor(length / STATE_IN_A_MOVE);
    const { graph, positions, work } = this;
    const waiting = this.#waiting.length;
    const explored = positions - waiting;
    // A state takes about twice the bytes of its JSON, and each node's odds are still to come.
    const held = 2 * waiting * length + 8 * (graph.endings + graph.payees) * graph.nodes;
    const usage = {
      positions,
      explored,
      work: work < FAIR_SAMPLE ? work : (work * positions) / Math.max(1, explored),
      bytes: graph.bytes + this.keys.bytes + held,
      manyThrows: this.#moves > Math.min(2 * graph.edges, 50 * graph.choices),
      growing: () => growingField(this.#samples),
    };
    this.#samples.push(sample);
    checkUsage(usage, this.#maxPositions, this.#model);
    this.#nextCheck = work + STRIDE;
    this.#watchedUntil = Math.max(this.#watchedUntil, this.#moves + LATER_WATCHED);
    this.report?.(explored);
  }
}
