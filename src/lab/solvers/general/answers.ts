// An explored and solved game, which grows when it is asked about a position that it does not hold.

import { quote } from '../../../core/check.js';
import { isList } from '../../../core/json.js';
import type { BaseState, Model } from '../../../core/ruleset.js';
import { untrue } from '../../model/model.js';
import type { Answers, Choices, Problem, Progress, Prospect, Stored } from '../solver.js';
import { Explorer } from './explore.js';
import { CLOSE, margin } from '../rounding.js';
import { Solution } from './solution.js';
import { Iteration } from './iterate.js';

/** About the most work to spend on checking keys. */
const SPOT_CHECK_WORK = 200_000;
const REPORTS = 100;

/** Besides its odds, a stored position has its mover, whether it is trapped, and its choice's signature. */
const STORED_FIELDS = 3;

export class GeneralAnswers implements Answers {
  gap = 0;

  readonly #explorer: Explorer;
  readonly #solver: Iteration;
  readonly #solution: Solution;
  readonly #model: Model;
  readonly #players: Problem['players'];
  /** By node, for positions that came from a file and so have no choices in the graph. */
  #signatures = new Int32Array(0);

  constructor(problem: Problem) {
    const free = problem.players.map((player) => player === 'best');
    this.#model = problem.model;
    this.#players = problem.players;
    this.#explorer = new Explorer(problem);
    this.#solution = new Solution(this.#explorer.graph, free);
    this.#solver = new Iteration(this.#solution);
  }

  get positions(): number {
    return this.#explorer.positions;
  }

  /** Solves the game from `start`. */
  begin(start: BaseState, onProgress?: Progress): this {
    const explorer = this.#explorer;
    explorer.report = (explored) => onProgress?.(explored, 2 * explorer.positions);
    explorer.enter(start);
    explorer.explore();
    explorer.report = undefined;

    const { positions, work, graph } = explorer;
    let next = 0;
    this.#solver.solve((done, waiting) => {
      if (done === positions || (done < next && !waiting)) return;
      next = done + positions / REPORTS;
      onProgress?.(positions + done, 2 * positions);
    });
    explorer.keep(graph.nodes, graph.choices);
    this.#checkKeys(work / positions);
    this.gap = this.#solver.gap();
    const total = Math.max(1, 2 * positions);
    onProgress?.(total, total);
    return this;
  }

  prospect(state: BaseState): Prospect {
    const { width } = this.#solution;
    let node = 0;
    return this.#ask(
      () => (node = this.#explorer.enter(state)),
      () => this.#prospectIn(this.#solution.odds.subarray(node * width, (node + 1) * width)),
    );
  }

  choices(state: BaseState): Choices {
    const explorer = this.#explorer;
    const solution = this.#solution;
    const seat = state.turn!;
    const actions = explorer.actionsAt(state);
    let node = 0;
    // States that share a key may name or order their actions differently, so they are tried afresh.
    const add = (): void => {
      node = explorer.enter(state);
      explorer.addActions(state, actions);
    };
    return this.#ask(add, (first) => {
      const prospects = actions.map((action, i) => ({
        action,
        ...this.#prospectIn(solution.mix(first + i)),
      }));
      // Of two equal actions one may go round in circles, so the one that was chosen must be found.
      const miss = (i: number): number =>
        solution
          .mix(first + i)
          .reduce(
            (sum, odds, at) => sum + Math.abs(odds - solution.odds[node * solution.width + at]!),
            0,
          );
      const [chosen] = [...actions.keys()]
        .filter(
          (i) =>
            solution.free[seat] && explorer.graph.signature(first + i) === this.#signature(node),
        )
        .sort((a, b) => miss(a) - miss(b));
      return { prospects, chosen };
    });
  }

  store(): Stored {
    const { graph, keys } = this.#explorer;
    const { odds, trapped, width } = this.#solution;
    const size = width + STORED_FIELDS;
    const numbers = new Float64Array(this.positions * size);
    const facts = Array.from({ length: this.positions }, (_, i) => {
      const node = graph.endings + i;
      numbers.set([graph.seat[node]!, trapped[node]!, this.#signature(node)], i * size);
      numbers.set(odds.subarray(node * width, (node + 1) * width), i * size + STORED_FIELDS);
      return keys.keyOf(node);
    });
    return { solver: 'general', facts, numbers };
  }

  /** Takes back what `store` gave. Returns false if it does not fit. */
  restore({ facts, numbers }: Stored): boolean {
    const { graph, keys } = this.#explorer;
    const solution = this.#solution;
    const size = solution.width + STORED_FIELDS;
    if (!isList(facts) || numbers.length !== facts.length * size) return false;
    for (const [i, key] of facts.entries()) {
      if (keys.claim(key as string | number, graph.nodes) !== graph.nodes) return false;
      graph.addPosition(numbers[i * size]!);
    }
    solution.makeRoom();
    solution.solved = graph.nodes;
    this.#signatures = new Int32Array(graph.nodes);
    for (let node = graph.endings, at = 0; node < graph.nodes; node++, at += size) {
      solution.trapped[node] = numbers[at + 1]!;
      this.#signatures[node] = numbers[at + 2]!;
      solution.odds.set(numbers.subarray(at + STORED_FIELDS, at + size), node * solution.width);
    }
    return true;
  }

  /** The actions that the analysis allows for at a state. */
  playedAt(state: BaseState): readonly unknown[] {
    const player = this.#players[state.turn!];
    return typeof player === 'object' ? [player.ask(state)] : this.#explorer.actionsAt(state);
  }

  /** Whether a state's position is held, and its moves lead only to positions that are. */
  holds(state: BaseState): boolean {
    const explorer = this.#explorer;
    const { nodes, choices } = explorer.graph;
    explorer.nodeOf(state);
    explorer.addChoices(state);
    const isHeld = explorer.graph.nodes === nodes;
    explorer.keep(nodes, choices);
    return isHeld;
  }

  #signature(node: number): number {
    return this.#signatures[node] ?? this.#explorer.graph.signature(this.#solution.chosen[node]!);
  }

  #prospectIn(odds: Float64Array): Prospect {
    const { endings, payees } = this.#explorer.graph;
    return {
      winChances: Array.from(odds.subarray(0, endings - 1)),
      gains: payees > 0 ? Array.from(odds.subarray(endings)) : undefined,
    };
  }

  /**
   * `add` adds nodes, or choices that belong to no node, and `read` is told the first such choice
   * once all that they lead to is solved. A failure leaves the study as it was.
   */
  #ask<T>(add: () => unknown, read: (firstChoice: number) => T): T {
    const explorer = this.#explorer;
    const { graph } = explorer;
    const first = graph.choices;
    let { nodes, choices } = graph;
    try {
      add();
      explorer.explore();
      this.#solver.solve();
      if (graph.nodes > nodes) ({ nodes, choices } = graph);
      return read(first);
    } finally {
      explorer.keep(nodes, choices);
    }
  }

  /** A twin must have the same mover as its node, and be worth as much to that seat. */
  #checkKeys(workEach: number): void {
    const explorer = this.#explorer;
    const { graph } = explorer;
    const twins = explorer.stopSampling();
    const stride = Math.ceil((twins.length * workEach) / SPOT_CHECK_WORK);
    for (const { state, node } of twins.filter((_, i) => i % stride === 0)) {
      const seat = graph.seat[node]!;
      let end = 0;
      const add = (): void => {
        explorer.addChoices(state);
        end = graph.choices;
      };
      const agrees = (first: number): boolean => {
        const own = this.#best(graph.firstChoice[node]!, graph.endChoice[node]!, seat);
        return Math.abs(this.#best(first, end, seat) - own) < margin(own, CLOSE);
      };
      if (state.turn === seat && this.#ask(add, agrees)) continue;
      const fault = this.#model.positionKey
        ? `gave ${quote(this.#model.positionKey(state))}, as it did for a state with another future. The key must hold all that the rules, the candidates, the strategies and future gains depend on.`
        : "is the state's JSON, which a state with another future has too. States must be plain JSON, and rules and strategies must keep no memory.";
      throw untrue('positionKey', state, fault);
    }
  }

  #best(first: number, end: number, seat: number): number {
    let best = -Infinity;
    for (let choice = first; choice < end; choice++)
      best = Math.max(best, this.#solution.choiceValue(choice, seat));
    return best;
  }
}
