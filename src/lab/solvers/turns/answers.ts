// A solved game of turns. It keeps a row for each standing, and prices one turn when it is asked.

import type { BaseState } from '../../../core/ruleset.js';
import type { TurnStructure } from '../../../core/turn.js';
import type { Scored } from '../../../turns/seats.js';
import {
  Declined,
  type Answers,
  type Choices,
  type Problem,
  type Prospect,
  type Stored,
} from '../solver.js';
import { generalSolver } from '../general/solver.js';
import { someActions } from '../../model/guard.js';
import { candidatesOf } from '../../model/model.js';
import { buildTable, checkSolvingWork } from './build.js';
import { checkStructure } from './check.js';
import { leastTied } from './operations.js';
import { standingOf, type Standing } from './phases.js';
import { Pricer } from './pricer.js';
import { priceStanding, rowOf, sumOf, type Pricing, type Solved } from './pricing.js';
import { TableSolver } from './fill.js';
import { storeTable } from './store.js';
import { levelsOf } from './order.js';

/** Tables made for states off the first one, such as after somebody has left. */
const MORE_TABLES = 3;

export interface Solving {
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
  /** The state of a game to check the structure from. */
  readonly start?: BaseState;
  /** How much a bound on the turn may matter. */
  readonly negligible?: number;
  /** States of the turn that the table must cover, though the candidates may never reach them. */
  readonly more?: readonly unknown[];
}

export function solveFrom(
  problem: Problem,
  standing: Standing,
  { onProgress, start, negligible, more }: Solving,
): Solved {
  const { maxPositions } = problem;
  const { turn, table } = buildTable(
    problem.model.turns!,
    standing,
    maxPositions,
    negligible,
    more,
  );
  const { levels, hasCircles } = levelsOf(table);
  checkSolvingWork(table, turn, hasCircles, maxPositions);
  if (start) checkStructure(problem, table, turn.graph, start);
  table.makeRoom();

  // A standing counts once when it is found, and once when it is solved.
  const total = table.standings;
  let due = 0;
  let calls = 0;
  function report(done: number): void {
    if (!onProgress || done >= total || (done < due && ++calls % 1000 > 0)) return;
    due = done + total / 1000;
    onProgress(total + Math.floor(done), 2 * total);
  }
  new TableSolver(
    table,
    turn.graph,
    new Pricer(turn.graph, turn.stakeOf),
    maxPositions,
    report,
  ).solve(levels);
  onProgress?.(2 * total, 2 * total);
  return { turn, table };
}

export class TurnAnswers implements Answers {
  readonly #problem: Problem;
  readonly #turns: TurnStructure;
  /** The first is that of the start. */
  readonly #tables: Solved[];
  #latest: { solved: Solved; pricing: Pricing } | undefined;
  #general: Answers | undefined;

  constructor(problem: Problem, solved: Solved) {
    this.#problem = problem;
    this.#turns = problem.model.turns!;
    this.#tables = [solved];
  }

  get positions(): number {
    return this.#tables.reduce(
      (sum, { table }) => sum + table.standings,
      this.#general?.positions ?? 0,
    );
  }

  get gap(): number {
    return Math.min(1, this.#tables[0]!.table.gap);
  }

  store(): Stored {
    return storeTable(this.#tables[0]!);
  }

  prospect(state: BaseState): Prospect {
    return (
      this.#byTurns(state, (standing) => this.#prospect(state, standing)) ??
      this.#generally(state).prospect(state)
    );
  }

  choices(state: BaseState): Choices {
    return (
      this.#byTurns(state, (standing) => this.#choices(state, standing)) ??
      this.#generally(state).choices(state)
    );
  }

  #byTurns<T>(state: BaseState, ask: (standing: Standing) => T): T | undefined {
    const standing = standingOf(this.#turns, state as Scored);
    try {
      return standing && ask(standing);
    } catch (error) {
      if (error instanceof Declined) return undefined;
      throw error;
    }
  }

  #prospect(state: BaseState, standing: Standing): Prospect {
    const { turn } = this.#turns;
    const current = this.#turns.turnOf(state);
    if (JSON.stringify(current) === JSON.stringify(turn.start)) {
      const { solved, index } = this.#find(standing);
      const { values, width } = solved.table;
      return this.#prospectIn(standing, values.subarray(index * width, (index + 1) * width));
    }
    const { prospects, chosen } = this.#choices(state, standing);
    const worth = ({ winChances, gains }: Prospect): number => (gains ?? winChances)[state.turn!]!;
    return prospects[chosen ?? -1] ?? prospects.reduce((a, b) => (worth(b) > worth(a) ? b : a));
  }

  #choices(state: BaseState, standing: Standing): Choices {
    const { rules, model } = this.#problem;
    const actions = candidatesOf(model, state, someActions(rules, state));
    const current = this.#turns.turnOf(state);
    for (
      let { solved, index } = this.#find(standing);
      ;
      { solved, index } = this.#add(standing, [current])
    ) {
      const { terms, isCut, played } = solved.turn.graph.optionsAt(current, actions);
      const pricing = this.#price(solved, index);
      if (!pricing) continue;
      const { table } = solved;
      const prospects = actions.map((action, i) => ({
        action,
        ...this.#prospectIn(standing, rowOf(table, pricing, terms[i]!)),
      }));
      const chosen = played(pricing.choose);
      const worths = terms.map((each) => sumOf(each, pricing.values));
      return {
        prospects,
        chosen: isCut && !(worths[chosen!]! >= leastTied(Math.max(...worths))) ? undefined : chosen,
      };
    }
  }

  #price(solved: Solved, index: number): Pricing | undefined {
    const { pricing: known } = this.#latest?.solved === solved ? this.#latest : {};
    if (known?.index === index && known.size === solved.turn.graph.operations.size) return known;
    const pricing = priceStanding(solved, index);
    this.#latest = pricing && { solved, pricing };
    return pricing;
  }

  #find(standing: Standing): { solved: Solved; index: number } {
    for (const solved of this.#tables) {
      const index = solved.table.locate(standing);
      if (index !== undefined) return { solved, index };
    }
    return this.#add(standing);
  }

  #add(standing: Standing, more: readonly unknown[] = []): { solved: Solved; index: number } {
    const solved = solveFrom(this.#problem, standing, { more });
    this.#tables.splice(1, 0, solved);
    this.#tables.length = Math.min(this.#tables.length, 1 + MORE_TABLES);
    return { solved, index: solved.table.locate(standing)! };
  }

  /** For the few states that no table has room for, such as a last round whose beginner has left. */
  #generally(state: BaseState): Answers {
    return (this.#general ??= generalSolver.solve({ ...this.#problem, start: state }));
  }

  #prospectIn({ seats }: Standing, row: ArrayLike<number>): Prospect {
    const winChances = this.#problem.players.map((_, seat) =>
      seats.includes(seat) ? row[seats.indexOf(seat)]! : 0,
    );
    return { winChances, gains: this.#problem.payoffs && [row[2]!] };
  }
}
