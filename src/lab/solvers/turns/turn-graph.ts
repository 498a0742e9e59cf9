// One turn, explored and compiled to operations. It grows when it is asked about a state that it lacks.
// A turn in which play can go round for ever, or very nearly so, is declined.

import type { TurnRules, TurnStep } from '../../../core/turn.js';
import { turnDice } from '../../../turns/structure.js';
import { eachComponent } from '../components.js';
import { withRoom } from '../graph.js';
import { Cache } from '../../strategies/remember.js';
import { Declined } from '../solver.js';
import { TurnExplorer, type Reach } from './explore.js';
import { MAX, Operations, SUM, type Terms } from './operations.js';

/** A circle is written out again and again, until no more than this chance is still in it. */
const LEFT_IN_CIRCLE = 1e-16;
const LEFT_IN_PLAN = 1e-4;
const MOST_PASSES = 400;
const MOST_UNROLLED = 2_000_000;
const UNBUILT = -1;
const REMEMBERED_STATES = 20_000;

/** What the actions at one state lead to. */
export interface ActionsAt {
  /** By action. */
  readonly terms: readonly Terms[];
  /** Whether the bound stops the player here, so that the turn's own maximum leaves some actions out. */
  readonly isCut: boolean;
  /** The action that is played, given what each maximum chooses. */
  readonly played: (choose: (operation: number) => number) => number | undefined;
}

/** The same for all of a state's candidates, without the terms. */
export interface Candidates extends Omit<ActionsAt, 'terms'> {
  readonly actions: readonly unknown[];
}

export class TurnGraph {
  readonly explorer: TurnExplorer;
  readonly operations = new Operations();
  /** In the order of `operations.ofResult`. */
  readonly results: unknown[] = [];
  readonly root: number;
  /** Whether a circle is written out, so that one choice is several operations. */
  isUnrolled = false;

  readonly #tolerance: number;
  readonly #rules: TurnRules;
  readonly #candidates = new Cache<Candidates>(REMEMBERED_STATES);
  #ofNode = new Int32Array(0);
  #ofChoice = new Int32Array(0);

  constructor(rules: TurnRules, reach: Reach, start: unknown = rules.turn.start) {
    this.explorer = new TurnExplorer(rules, reach);
    this.#rules = rules;
    this.#tolerance = reach.budget === undefined ? LEFT_IN_CIRCLE : LEFT_IN_PLAN;
    const node = this.explorer.nodeOf(start);
    this.#compileFrom(node);
    this.root = this.#ofNode[node]!;
  }

  /** The operation that a step leads to. */
  operationAfter(step: TurnStep): number {
    const { nodes } = this.explorer.graph;
    const node = this.explorer.nodeAfter(step);
    if (node === nodes) this.#compileFrom(nodes);
    return this.#ofNode[node]!;
  }

  /** What each choice of an explored state leads to. */
  termsAt(node: number): Terms[] {
    return this.explorer.choicesOf(node).map((choice) => this.#termsOf(choice));
  }

  /** Play meets the same states again and again, and need not try their throws each time. */
  candidatesAt(state: unknown): Candidates {
    const { explorer } = this;
    const actions = explorer.candidatesAt(state);
    const node = this.#rules.turn.positionKey ? undefined : explorer.find(state);
    if (node !== undefined && !explorer.cut.has(node))
      return { ...this.#playing(node, explorer.choicesOf(node)), actions };
    const tried = (): Candidates => {
      const { isCut, played } = this.optionsAt(state, actions);
      return { isCut, played, actions };
    };
    // States with nothing to throw are quick to try, and may be too many to keep.
    const throws = actions.some((action) => turnDice(this.#rules, state, action).length > 0);
    return throws ? this.#candidates.get(JSON.stringify(state), tried) : tried();
  }

  /** States that share a key may name or order their actions differently, so they are tried afresh. */
  optionsAt(state: unknown, actions: readonly unknown[]): ActionsAt {
    const { explorer } = this;
    const { graph, moves } = explorer;
    const first = graph.choices;
    let { nodes, choices } = graph;
    try {
      const node = explorer.nodeOf(state);
      for (const action of actions) explorer.addChoice(state, action);
      if (graph.nodes > nodes) {
        this.#compileFrom(nodes);
        ({ nodes, choices } = graph);
      }
      const own = this.explorer.choicesOf(node);
      const signatures = own.map((choice) => graph.signature(choice));
      const twins = actions.map((_, i) => {
        const signature = graph.signature(first + i);
        return own.find(
          (choice, j) => signatures[j] === signature && graph.sameChoice(choice, first + i),
        );
      });
      return {
        ...this.#playing(node, twins),
        terms: actions.map((_, i) => this.#termsOf(first + i)),
      };
    } finally {
      explorer.cutBack(nodes, choices);
      // The limit on moves is for one question, or a long run would use it up.
      explorer.moves = moves;
    }
  }

  /** `twins` has, for each action, the node's own choice that is the same. */
  #playing(node: number, twins: readonly (number | undefined)[]): Omit<ActionsAt, 'terms'> {
    const operation = this.#ofNode[node]!;
    const isForced = this.explorer
      .choicesOf(node)
      .some((choice) => this.#ofChoice[choice] === operation);
    const played: ActionsAt['played'] = (choose) => {
      const chosen = isForced ? operation : choose(operation);
      const index = twins.findIndex(
        (twin) => twin !== undefined && this.#ofChoice[twin] === chosen,
      );
      return index < 0 ? undefined : index;
    };
    return { isCut: this.explorer.cut.has(node), played };
  }

  /** Leaves out a return to `node`, which only plays the same choice again, and what is not yet built. */
  #termsOf(choice: number, node = UNBUILT): Terms {
    const { firstEdge, target, chances, chanceShift } = this.explorer.graph;
    const terms: [number, number][] = [];
    for (let edge = firstEdge[choice]!; edge < firstEdge[choice + 1]!; edge++) {
      const operation = this.#ofNode[target[edge]!]!;
      if (target[edge] !== node && operation !== UNBUILT)
        terms.push([operation, chances[edge + chanceShift[choice]!]!]);
    }
    return terms;
  }

  #compileFrom(first: number): void {
    const { graph, results } = this.explorer;
    this.explorer.explore();
    this.#ofNode = withRoom(this.#ofNode, graph.nodes).fill(UNBUILT, first);
    this.#ofChoice = withRoom(this.#ofChoice, graph.choices);
    eachComponent(graph, first, (members) => {
      const node = members[0]!;
      if (results.has(node)) {
        this.results.push(results.get(node));
        this.#ofNode[node] = this.operations.addResult();
      } else if (members.length === 1) {
        if (!this.#build(node)) throw new Declined();
      } else {
        this.isUnrolled = true;
        for (let pass = this.#passesFor(members); pass > 0; pass--)
          for (const each of members) this.#build(each);
      }
    });
  }

  /** Returns whether every choice had somewhere to go. */
  #build(node: number): boolean {
    const { firstChoice, endChoice } = this.explorer.graph;
    const options: [number, number][] = [];
    for (let choice = firstChoice[node]!; choice < endChoice[node]!; choice++) {
      const terms = this.#termsOf(choice, node);
      if (terms.length > 0)
        options.push([(this.#ofChoice[choice] = this.operations.add(SUM, terms)), 1]);
    }
    if (options.length > 0) this.#ofNode[node] = this.operations.add(MAX, options);
    return options.length === endChoice[node]! - firstChoice[node]!;
  }

  /** How often a circle must be written out, if the player tries their best to stay in it. */
  #passesFor(members: Int32Array): number {
    const { graph } = this.explorer;
    const left = new Map(Array.from(members, (node) => [node, 1]));
    const choices = Array.from(members, (node) =>
      this.explorer.choicesOf(node).map((choice) => [...graph.edgesOf(choice)]),
    );
    const most = Math.min(MOST_PASSES, MOST_UNROLLED / choices.flat(2).length);
    for (let passes = 1; passes <= most; passes++) {
      let worst = 0;
      members.forEach((node, i) => {
        const stays = choices[i]!.map((edges) =>
          edges.reduce((sum, [next, chance]) => sum + chance * (left.get(next) ?? 0), 0),
        );
        left.set(node, Math.max(...stays));
        worst = Math.max(worst, ...stays);
      });
      if (worst < this.#tolerance) return passes;
    }
    throw new Declined();
  }
}
