// A solved game of turns. It keeps a row for each standing, and prices one turn when it is asked.

import { sameJson } from '../../../core/json.js';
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
import { CLOSE, isClose } from '../rounding.js';
import type { Solved } from './build.js';
import { Chooser, type Stakes } from './chooser.js';
import { leastTied, sumOf } from './operations.js';
import { seatsFrom } from './phases.js';
import {
  checkLoaded,
  turnExits,
  playedRows,
  priceStanding,
  rowOf,
  type Pricing,
} from './pricing.js';
import { solveFrom, type Solving } from './solve.js';
import { storeTable } from './store.js';

/** Tables made for states off the first one, such as after somebody has left. */
const MORE_TABLES = 3;
/** Each table that is made for one question plays ties on twice as far. */
const MOST_TRIES = 4;

/** A standing in one of the tables. */
interface Found {
  readonly solved: Solved;
  readonly index: number;
}

export class TurnAnswers implements Answers {
  readonly #problem: Problem;
  readonly #turns: TurnStructure;
  /** The first is that of the start. */
  readonly #tables: Solved[];
  readonly #chooser: Chooser;
  #latest: { solved: Solved; pricing: Pricing } | undefined;
  #general: Answers | undefined;

  constructor(problem: Problem, solved: Solved) {
    this.#problem = problem;
    this.#turns = problem.model.turns!;
    this.#tables = [solved];
    this.#chooser = new Chooser(solved.turn.graph, solved.turn.stakeOf);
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
    try {
      return this.#prospect(state as Scored);
    } catch (error) {
      return this.#generally(state, error).prospect(state);
    }
  }

  choices(state: BaseState): Choices {
    try {
      return this.#choices(state as Scored);
    } catch (error) {
      return this.#generally(state, error).choices(state);
    }
  }

  bestAction(state: BaseState): unknown {
    const { model, players } = this.#problem;
    const solved = this.#tables[0]!;
    const { table } = solved;
    const index = players[state.turn!] === 'best' ? table.locate(state as Scored) : undefined;
    if (index === undefined || table.doubtAt(index) >= CLOSE || table.exceptions.has(index))
      return undefined;
    const stakes: Stakes = {
      key: index,
      floor: -Infinity,
      worths() {
        const exits = turnExits(solved, index);
        return exits && table.worthsOf(exits);
      },
      check: (value) => {
        checkLoaded(solved, index, value);
      },
    };
    try {
      const action = this.#chooser.actionAt(this.#turns.turnOf(state), stakes);
      // In a race, the model tries nothing else where an action wins at once.
      const candidates = this.#turns.rounds ? undefined : model.candidates?.(state);
      return candidates ? candidates.find((each) => sameJson(each, action)) : action;
    } catch (error) {
      if (error instanceof Declined) return undefined;
      throw error;
    }
  }

  #prospect(state: Scored): Prospect {
    const { turn } = this.#turns;
    if (this.#problem.players[state.turn!] !== 'best') return this.#played(state)[0]!;
    if (JSON.stringify(this.#turns.turnOf(state)) === JSON.stringify(turn.start)) {
      const { solved, index } = this.#find(state);
      const { values, width } = solved.table;
      if (solved.isLoaded) this.#price(solved, index);
      return this.#prospectIn(state, values.subarray(index * width, (index + 1) * width));
    }
    const { prospects, chosen } = this.#choices(state);
    const worth = ({ winChances, gains }: Prospect): number => (gains ?? winChances)[state.turn!]!;
    return prospects[chosen ?? -1] ?? prospects.reduce((a, b) => (worth(b) > worth(a) ? b : a));
  }

  /** `ask` gives undefined where a table lacks something, and one is then made for this very state. */
  #using<T>(state: Scored, ask: (found: Found) => T | undefined): T {
    let found = this.#find(state);
    for (let tries = 0; ; tries++) {
      const answer = ask(found);
      if (answer !== undefined) return answer;
      if (tries === MOST_TRIES) throw new Declined();
      found = this.#add(state, {
        isAsked: true,
        leastSpan: 2 * found.solved.table.places.layout.tieSpan,
      });
    }
  }

  /** For a fixed seat: after each of some actions, or else after its own. */
  #played(state: Scored, actions?: readonly unknown[]): Prospect[] {
    const rows = this.#using(state, ({ solved, index }) => {
      const { fixed, table } = solved;
      const chances = fixed!.bySeat[state.turn!]!.chancesFrom(state, actions);
      return fixed!.readsScores && table.places.dropsScores
        ? undefined
        : playedRows(solved, index, chances);
    });
    return rows.map((row) => this.#prospectIn(state, row));
  }

  #choices(state: Scored): Choices {
    const { rules, model, players } = this.#problem;
    const legal = someActions(rules, state);
    if (players[state.turn!] !== 'best') {
      const prospects = this.#played(state, legal).map((each, i) => ({
        action: legal[i],
        ...each,
      }));
      return { prospects, chosen: undefined };
    }
    const actions = candidatesOf(model, state, legal);
    return this.#using(state, ({ solved, index }) => {
      const { terms, isCut, played } = solved.turn.graph.optionsAt(
        this.#turns.turnOf(state),
        actions,
      );
      const pricing = this.#price(solved, index);
      if (!pricing) return undefined;
      const worths = terms.map((each) => sumOf(each, pricing.values));
      const { others } = pricing;
      if (others && !terms.every((each, i) => isClose(sumOf(each, others), worths[i]!)))
        return undefined;
      const prospects = actions.map((action, i) => ({
        action,
        ...this.#prospectIn(state, rowOf(solved.table, pricing, terms[i]!)),
      }));
      const chosen = played(pricing.choose);
      return {
        prospects,
        chosen: isCut && !(worths[chosen!]! >= leastTied(Math.max(...worths))) ? undefined : chosen,
      };
    });
  }

  #price(solved: Solved, index: number): Pricing | undefined {
    const { pricing: known } = this.#latest?.solved === solved ? this.#latest : {};
    if (known?.index === index && known.size === solved.turn.graph.operations.size) return known;
    const pricing = priceStanding(solved, index);
    this.#latest = pricing && { solved, pricing };
    return pricing;
  }

  #find(state: Scored): Found {
    for (const solved of this.#tables) {
      const index = solved.table.locate(state);
      if (index !== undefined && solved.table.doubtAt(index) < CLOSE) return { solved, index };
    }
    return this.#add(state);
  }

  #add(state: Scored, solving: Solving = {}): Found {
    const solved = solveFrom(this.#problem, state, solving);
    this.#tables.splice(1, 0, solved);
    this.#tables.length = Math.min(this.#tables.length, 1 + MORE_TABLES);
    return { solved, index: solved.table.locate(state)! };
  }

  /** For the few states that no table has room for, such as a last round whose beginner has left. */
  #generally(state: BaseState, error: unknown): Answers {
    if (!(error instanceof Declined)) throw error;
    return (this.#general ??= generalSolver.solve({ ...this.#problem, start: state }));
  }

  #prospectIn(state: Scored, row: ArrayLike<number>): Prospect {
    const seats = seatsFrom(state);
    const winChances = this.#problem.players.map((_, seat) =>
      seats.includes(seat) ? row[seats.indexOf(seat)]! : 0,
    );
    return { winChances, gains: this.#problem.payoffs && [row[2]!] };
  }
}
