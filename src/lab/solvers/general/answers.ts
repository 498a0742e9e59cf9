// An explored and solved game, which grows when it is asked about a position that it does not hold.

import { quote } from '../../../core/check.js';
import { moveStep } from '../../../core/move.js';
import type { BaseState } from '../../../core/ruleset.js';
import { untrue } from '../../model/model.js';
import { checkHooks, type MoveEffect } from '../check-hooks.js';
import { Fingerprint } from '../fingerprint.js';
import { isClose } from '../rounding.js';
import type { Answers, Choices, Problem, Progress, Prospect, Stored } from '../solver.js';
import { Explorer } from './explore.js';
import { Iteration } from './iterate.js';
import { Solution } from './solution.js';

const REPORTS = 100;
/** Before its odds, a stored position has whether it is trapped, and its choice. */
const STORED_FIELDS = 2;
const VERSION_1_FIELDS = 3;

export class GeneralAnswers implements Answers {
  gap = 0;

  readonly #problem: Problem;
  readonly #explorer: Explorer;
  readonly #iteration: Iteration;
  readonly #solution: Solution;
  /** The nodes that the start leads to, and the work of finding them. Later questions may add more. */
  readonly #nodes: number;
  readonly #work: number;

  /** Explores the game. `solve` or `restore` comes next. */
  constructor(problem: Problem, onProgress?: Progress, onPosition?: Explorer['onPosition']) {
    this.#problem = problem;
    const explorer = (this.#explorer = new Explorer(problem));
    const { graph } = explorer;
    explorer.report = (explored) => onProgress?.(explored, 2 * explorer.positions);
    explorer.onPosition = onPosition;
    explorer.enter(problem.start);
    explorer.explore();
    explorer.report = explorer.onPosition = undefined;
    this.#nodes = graph.nodes;
    this.#work = explorer.work;
    explorer.keep(graph.nodes, graph.choices);
    this.#solution = new Solution(
      graph,
      problem.players.map((player) => player === 'best'),
    );
    this.#iteration = new Iteration(this.#solution);
  }

  get positions(): number {
    return this.#explorer.positions;
  }

  solve(onProgress?: Progress): this {
    const { positions } = this;
    let next = 0;
    this.#iteration.solve((done, waiting) => {
      if (done === positions || (done < next && !waiting)) return;
      next = done + positions / REPORTS;
      onProgress?.(positions + done, 2 * positions);
    });
    this.gap = this.#iteration.gap();
    this.#checkHooks();
    const total = Math.max(1, 2 * positions);
    onProgress?.(total, total);
    return this;
  }

  prospect(state: BaseState): Prospect {
    return this.#prospectIn(this.#oddsAt(state));
  }

  choices(state: BaseState): Choices {
    const { graph } = this.#explorer;
    const solution = this.#solution;
    const actions = this.#explorer.actionsAt(state);
    return this.#trying(state, actions, (first, node) => {
      const prospects = actions.map((action, i) => ({
        action,
        ...this.#prospectIn(solution.mix(first + i)),
      }));
      // Of two equal actions one may go round in circles, so the one that was chosen must be found.
      const own = solution.oddsOf(node);
      const miss = (i: number): number =>
        solution.mix(first + i).reduce((sum, odds, at) => sum + Math.abs(odds - own[at]!), 0);
      const signature = solution.free[state.turn!] && graph.signature(solution.chosen[node]!);
      const [chosen] = [...actions.keys()]
        .filter((i) => graph.signature(first + i) === signature)
        .sort((a, b) => miss(a) - miss(b));
      return { prospects, chosen };
    });
  }

  store(): Stored {
    const { endings } = this.#explorer.graph;
    const { chosen, trapped, width } = this.#solution;
    const size = STORED_FIELDS + width;
    const numbers = new Float64Array((this.#nodes - endings) * size);
    for (let node = endings, at = 0; node < this.#nodes; node++, at += size) {
      numbers.set([trapped[node]!, chosen[node]!], at);
      numbers.set(this.#solution.oddsOf(node), at + STORED_FIELDS);
    }
    return { solver: 'general', facts: null, numbers, fingerprint: this.#fingerprint() };
  }

  /** Takes back what `store` gave. Returns false if that was for another game. */
  restore({ numbers, fingerprint }: Stored, gap: number): boolean {
    const { endings } = this.#explorer.graph;
    const solution = this.#solution;
    const size = STORED_FIELDS + solution.width;
    if (fingerprint !== this.#fingerprint() || numbers.length !== this.positions * size)
      return false;
    for (let node = endings, at = 0; node < this.#nodes; node++, at += size) {
      solution.trapped[node] = numbers[at]!;
      solution.chosen[node] = numbers[at + 1]!;
      solution.oddsOf(node).set(numbers.subarray(at + STORED_FIELDS, at + size));
    }
    solution.solved = this.#nodes;
    this.gap = gap;
    this.#checkHooks();
    return true;
  }

  /** Whether a position has the odds that a file of version 1 has in some place. */
  agreesWith({ numbers }: Stored, place: number, node: number): boolean {
    const first = place * (VERSION_1_FIELDS + this.#solution.width) + VERSION_1_FIELDS;
    return this.#solution.oddsOf(node).every((odds, at) => isClose(odds, numbers[first + at]!));
  }

  #fingerprint(): string {
    return this.#explorer.graph.addTo(new Fingerprint(), this.#nodes).toString();
  }

  #oddsAt(state: BaseState): Float64Array {
    let node = 0;
    return this.#ask(
      () => (node = this.#explorer.enter(state)),
      () => this.#solution.oddsOf(node),
    );
  }

  #prospectIn(odds: Float64Array): Prospect {
    const { endings, payees } = this.#explorer.graph;
    return {
      winChances: Array.from(odds.subarray(0, endings - 1)),
      gains: payees > 0 ? Array.from(odds.subarray(endings)) : undefined,
    };
  }

  /**
   * States that share a key may name or order their actions differently, so they are tried afresh.
   * `read` is told the choice of the first action, and the state's node. With no `actions`, they are the mover's own.
   */
  #trying<T>(
    state: BaseState,
    actions: readonly unknown[] | undefined,
    read: (first: number, node: number, end: number) => T,
  ): T {
    const explorer = this.#explorer;
    const first = explorer.graph.choices;
    let [node, end] = [0, 0];
    const add = (): void => {
      node = explorer.enter(state);
      if (actions) explorer.addActions(state, actions);
      else explorer.addChoices(state);
      end = explorer.graph.choices;
    };
    return this.#ask(add, () => read(first, node, end));
  }

  /**
   * `add` adds nodes, or choices that belong to no node, and `read` is called once all that they lead
   * to is solved. A failure leaves the answers as they were.
   */
  #ask<T>(add: () => unknown, read: () => T): T {
    const explorer = this.#explorer;
    const { graph } = explorer;
    let { nodes, choices } = graph;
    try {
      add();
      explorer.explore();
      this.#iteration.solve();
      if (graph.nodes > nodes) ({ nodes, choices } = graph);
      return read();
    } finally {
      explorer.keep(nodes, choices);
    }
  }

  #checkHooks(): void {
    const { rules, model, players, isBuiltIn } = this.#problem;
    const explorer = this.#explorer;
    if (isBuiltIn) return;
    const subject = {
      rules,
      model,
      actionsAt(state: BaseState): readonly unknown[] {
        const player = players[state.turn!];
        return typeof player === 'object' ? [player.ask(state)] : explorer.actionsAt(state);
      },
      follow: this.#follow.bind(this),
      checkKey: this.#checkKey.bind(this),
      size: () => explorer.graph.edges,
    };
    checkHooks(subject, [...explorer.met.list], this.#work);
  }

  #follow(state: BaseState, action: unknown, faces: number[]): MoveEffect {
    const { rules, players, payoffs } = this.#problem;
    const after = moveStep(rules, players.length, state, action, faces).state;
    // Weights with no common measure tell any two lists of odds apart.
    const weighed = (numbers: Float64Array | readonly number[], first: number): number =>
      [...numbers].reduce((sum, number, at) => sum + number * Math.sin(1 + first + at), 0);
    const { endings } = this.#explorer.graph;
    const gain = payoffs ? weighed(payoffs(after), endings) - weighed(payoffs(state), endings) : 0;
    return {
      worth: weighed(this.#oddsAt(after), 0) + gain,
      next: after.turn === null ? undefined : after,
    };
  }

  /** A state must have the mover of its key, as good a best choice, and a choice with the same odds. */
  #checkKey(state: BaseState): void {
    const { graph } = this.#explorer;
    const solution = this.#solution;
    const seat = state.turn!;
    const between = (first: number, end: number): number[] =>
      Array.from({ length: end - first }, (_, i) => first + i);
    const best = (choices: readonly number[]): number =>
      Math.max(...choices.map((choice) => solution.choiceValue(choice, seat)));
    const agrees = this.#trying(state, undefined, (first, node, end) => {
      const own = solution.oddsOf(node);
      const fresh = between(first, end);
      return (
        graph.seat[node] === seat &&
        isClose(best(fresh), best(between(graph.firstChoice[node]!, graph.endChoice[node]!))) &&
        fresh.some((choice) => solution.mix(choice).every((odds, at) => isClose(odds, own[at]!)))
      );
    });
    if (agrees) return;
    const { model } = this.#problem;
    const fault = model.positionKey
      ? `gave ${quote(model.positionKey(state))}, as it did for a state with another future. The key must hold all that the rules, the candidates, the strategies and future gains depend on.`
      : "is the state's JSON, which a state with another future has too. States must be plain JSON, and rules and strategies must keep no memory.";
    throw untrue('positionKey', state, fault);
  }
}
