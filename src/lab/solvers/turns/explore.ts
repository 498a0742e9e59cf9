// Finds every state of one turn. Most turns could go on for ever, so states are taken in the order
// of their stake, the points that stopping there would bank, up to a bound.

import { broken, diceFor } from '../../../core/move.js';
import type { BaseState, Model, Ruleset } from '../../../core/ruleset.js';
import { hasNaN } from '../../../core/state.js';
import type { TurnRules, TurnStep } from '../../../core/turn.js';
import { keyFor, turnStep } from '../../../turns/structure.js';
import { Graph } from '../graph.js';
import { Samples } from '../samples.js';
import { onCopy, someActions, watch } from '../../model/guard.js';
import { candidatesOf, keyOf } from '../../model/model.js';
import { throwLister, type ThrowsOf } from '../../model/throws.js';

export interface Reach {
  /** The points that a result banks; undefined where that does not bound the turn. */
  readonly stakeOf: (result: unknown) => number | undefined;
  /** With this much at stake, the player can only stop. */
  readonly bound: number;
  /** After this many moves, the bound is lowered to where the search has come. */
  readonly budget?: number;
  /** Called now and then, to refuse a turn that is too large. */
  readonly check?: (explorer: TurnExplorer) => void;
}

/** The result of a turn that the budget cut short. */
export const UNKNOWN = Symbol.for('roll-or-hold.unknown');

/** A state, with its actions, and the step of each one that throws no dice. */
interface Stop {
  readonly state: BaseState;
  readonly node: number;
  readonly actions: readonly unknown[];
  readonly steps: readonly (TurnStep | undefined)[];
  readonly stake: number;
  readonly checkUnchanged: (() => void) | undefined;
}

/** A plan need look no further than this many different stakes, however much budget is left. */
const PLANNED_STAKES = 300;
const WATCHED_MOVES = 100;
/** A solver also watches the first states, and then some, for a change by any of their moves. */
const WATCHED_STATES = 1000;
const WATCH_EVERY = 64;
const CHECK_EVERY = 2000;
/** A key may grow too fast to wait for that many moves. */
const CHECKED_BYTES = 1_000_000;
/** For each state or result, besides the characters of its key. */
const NODE_BYTES = 100;

/** Arithmetic on a field that a `next` left out throws nothing, and would give wrong odds. */
function spoilt(state: object): Error {
  const [field] = Object.entries(state).find(([, value]) => Number.isNaN(value))!;
  return broken(`"${field}" of a turn's state`, 'a number that each "next" passes on', NaN);
}

export class TurnExplorer {
  /** A node is a state of the turn, or a result, which has no choices. */
  readonly graph = new Graph(0);
  /** By the nodes of results. */
  readonly results = new Map<number, unknown>();
  /** The nodes at which the player was made to stop, with the results that they could choose. */
  readonly cut = new Map<number, unknown[]>();
  /** How many different stakes have been played on from, and the highest of them. */
  stakes = 0;
  horizon = -Infinity;
  /** Whether the budget lasted as far as the bound. */
  isAtBound = false;
  moves = 0;
  /** What the keys and the results take. */
  bytes = 0;
  /** Of the states, in the order that they were found. */
  readonly found = new Samples<unknown>();
  /** The states that are not yet played on from, by node. */
  readonly pending = new Map<number, BaseState>();

  readonly #rules: TurnRules;
  /** A turn has the hooks of a ruleset and of a model, for a state of its own. */
  readonly #turn: Ruleset & Model;
  readonly #reach: Reach;
  readonly #throwsOf: ThrowsOf;
  readonly #stateNodes = new Map<string | number, number>();
  readonly #resultNodes = new Map<unknown, number>();
  #waiting: number[] = [];
  #checkedBytes = 0;
  readonly #byStake = new Map<number, Stop[]>();

  constructor(rules: TurnRules, reach: Reach) {
    this.#rules = rules;
    this.#turn = rules.turn as unknown as Ruleset & Model;
    this.#reach = reach;
    this.#throwsOf = throwLister(this.#turn, this.#turn);
  }

  find(state: unknown): number | undefined {
    return this.#stateNodes.get(keyOf(this.#turn, state as BaseState));
  }

  /** A state's node. If it is new, it waits for `explore`. */
  nodeOf(state: unknown): number {
    const key = keyOf(this.#turn, state as BaseState);
    let node = this.#stateNodes.get(key);
    if (node === undefined) {
      if (hasNaN(state as object)) throw spoilt(state as object);
      this.found.add(state);
      this.#stateNodes.set(key, (node = this.#addNode(key, 2)));
      this.pending.set(node, state as BaseState);
      this.#waiting.push(node);
    }
    return node;
  }

  nodeAfter({ next, result }: TurnStep): number {
    return next === undefined ? this.#resultNode(result) : this.nodeOf(next);
  }

  /** How many throws playing on from a state will take. */
  throwsAhead(state: BaseState): number {
    const { actions, stake } = this.#stopAt(state, 0);
    if (stake >= this.#reach.bound) return 0;
    return actions.reduce<number>((sum, action) => sum + this.#throwsOf(state, action).length, 0);
  }

  candidatesAt(state: unknown): readonly unknown[] {
    return candidatesOf(
      this.#turn,
      state as BaseState,
      someActions(this.#turn, state as BaseState),
    );
  }

  /** Adds a choice for an action. `step` is where it leads, if it throws no dice and that is known. */
  addChoice(state: unknown, action: unknown, step?: TurnStep): void {
    if (step) this.graph.addEdge(this.nodeAfter(step), 1);
    else {
      for (const { faces, chance } of this.#throwsOf(state as BaseState, action))
        this.graph.addEdge(
          this.nodeAfter(this.#step(state as BaseState, action, faces.slice())),
          chance,
        );
    }
    this.graph.addChoice();
  }

  choicesOf(node: number): number[] {
    const { firstChoice, endChoice } = this.graph;
    return Array.from(
      { length: endChoice[node]! - firstChoice[node]! },
      (_, i) => firstChoice[node]! + i,
    );
  }

  explore(): void {
    const { bound, budget = Infinity } = this.#reach;
    const mostStakes = budget < Infinity ? PLANNED_STAKES : Infinity;
    for (;;) {
      while (this.#waiting.length > 0) {
        const waiting = this.#waiting;
        this.#waiting = [];
        for (const node of waiting) this.#visit(node);
      }
      if (this.#byStake.size === 0) return;
      let stake = Infinity;
      for (const each of this.#byStake.keys()) stake = Math.min(stake, each);
      const goesOn = stake < bound && this.moves < budget && this.stakes < mostStakes;
      this.isAtBound ||= stake >= bound && this.moves < budget && this.stakes < mostStakes;
      if (goesOn) [this.stakes, this.horizon] = [this.stakes + 1, Math.max(stake, this.horizon)];
      for (const stop of this.#byStake.get(stake)!) this.#expand(stop, goesOn);
      this.#byStake.delete(stake);
    }
  }

  /** Forgets all but the first `nodes` and `choices`. */
  cutBack(nodes: number, choices: number): void {
    if (nodes < this.graph.nodes) {
      for (const known of [this.#stateNodes, this.#resultNodes])
        for (const [key, node] of known) if (node >= nodes) known.delete(key);
      for (const byNode of [this.results, this.cut])
        for (const node of byNode.keys()) if (node >= nodes) byNode.delete(node);
    }
    this.graph.cutBack(nodes, choices);
    this.#waiting = [];
    this.pending.clear();
    this.#byStake.clear();
  }

  /** A character of a key takes two bytes, and a result is kept beside its key. */
  #addNode(key: unknown, bytesEach: number): number {
    const { graph } = this;
    this.bytes += NODE_BYTES + (typeof key === 'string' ? bytesEach * key.length : 0);
    if (this.bytes > this.#checkedBytes + CHECKED_BYTES) {
      this.#checkedBytes = this.bytes;
      this.#reach.check?.(this);
    }
    const node = graph.nodes;
    graph.addPosition(0);
    graph.firstChoice[node] = graph.endChoice[node] = 0;
    return node;
  }

  #step(state: BaseState, action: unknown, faces: number[]): TurnStep {
    if (++this.moves % CHECK_EVERY === 0) this.#reach.check?.(this);
    if (this.moves > WATCHED_MOVES) return turnStep(this.#rules, state, action, faces);
    return onCopy(state, (copy) => turnStep(this.#rules, copy, action, faces));
  }

  #resultNode(result: unknown): number {
    const key = result === UNKNOWN ? result : keyFor(result);
    let node = this.#resultNodes.get(key);
    if (node === undefined) {
      this.#resultNodes.set(key, (node = this.#addNode(key, 6)));
      this.results.set(node, result);
    }
    return node;
  }

  #stopAt(state: BaseState, node: number): Stop {
    const { stakeOf, budget } = this.#reach;
    const isWatched = budget === undefined && (node < WATCHED_STATES || node % WATCH_EVERY === 0);
    const checkUnchanged = isWatched ? watch(state) : undefined;
    const actions = this.candidatesAt(state);
    let stake = -Infinity;
    const steps = actions.map((action) => {
      if (diceFor(this.#turn, state, action).length > 0) return undefined;
      const step = this.#step(state, action, []);
      if (step.result !== undefined) stake = Math.max(stake, stakeOf(step.result) ?? -Infinity);
      return step;
    });
    return { state, node, actions, steps, stake, checkUnchanged };
  }

  #visit(node: number): void {
    const { budget = Infinity } = this.#reach;
    const stop = this.#stopAt(this.pending.get(node)!, node);
    const { stake } = stop;
    if (stake === -Infinity) this.#expand(stop, this.moves < 2 * budget);
    else if (!this.#byStake.get(stake)?.push(stop)) this.#byStake.set(stake, [stop]);
  }

  #expand({ state, node, actions, steps, checkUnchanged }: Stop, goesOn: boolean): void {
    const { graph } = this;
    const first = graph.choices;
    if (goesOn || steps.every((step) => step?.result !== undefined)) {
      for (let i = 0; i < actions.length; i++) this.addChoice(state, actions[i], steps[i]);
    } else {
      const results = steps.flatMap((step) => (step?.result === undefined ? [] : [step.result]));
      // A planner's results may all be refused, so it has one more.
      if (this.#reach.budget !== undefined) results.push(UNKNOWN);
      for (const result of results) this.addChoice(state, undefined, { result });
      this.cut.set(node, results);
    }
    graph.firstChoice[node] = first;
    graph.endChoice[node] = graph.choices;
    checkUnchanged?.();
    this.pending.delete(node);
  }
}
