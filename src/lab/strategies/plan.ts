// As much of a turn as a planner has time to explore.

import type { Holding, TurnStructure } from '../../core/turn.js';
import { banked, turnDice, turnStep } from '../../turns/structure.js';
import { Declined } from '../solvers/solver.js';
import { Chooser } from '../solvers/turns/chooser.js';
import { UNKNOWN, type TurnExplorer } from '../solvers/turns/explore.js';
import { TurnGraph } from '../solvers/turns/turn-graph.js';
import { Cache } from './remember.js';
import { paceOf, type Pace } from './worth.js';

/** The moves that exploring may take: from the start of a race's turn, and from a state far into it. */
const BUDGETS = { start: 100_000, quickStart: 10_000, later: 20_000, quickLater: 3000 };
/** In a turn of rounds, such as five dice, a small stake says little, so it is explored whole if it can be. */
const ROUNDS_BUDGET = 1_000_000;
/** A turn whose states are larger than this in all is left to a search. */
const MOST_BYTES = 200_000_000;

/** Named dice are counted, not listed, so such a turn is cheap enough to explore as far as a win. */
const NAMED_BUDGET = 2_000_000;
/** For the graphs from states past a plan. A chat keeps many plans. */
const REMEMBERED_BYTES = { usual: 50_000_000, quick: 1_000_000 };

/** A turn, explored from its start, and what has been worked out from it. */
export interface Plan {
  readonly graph: TurnGraph;
  readonly pace: Pace;
  readonly chooser: Chooser;
  /** By a state's JSON. */
  readonly laterGraphs: Cache<TurnGraph | null>;
  /** The latest full pricing. */
  priced?: { readonly key: string; readonly worth: unknown; readonly values: Float64Array };
}

/** Only a cache: a plan depends on nothing but the structure and the budget. Null for a tangled turn. */
const plans = /* @__PURE__ */ new WeakMap<TurnStructure, Map<number, Plan | null>>();

/** A player who has opened, and has little to lose. */
const typical = ({ card }: TurnStructure): Holding => ({ score: 1, card });

function stakeOf(turns: TurnStructure, result: unknown): number | undefined {
  if (result === UNKNOWN) return undefined;
  const after = banked(turns, result, typical(turns));
  return after ? after.score - 1 : typeof result === 'number' ? result : undefined;
}

function check({ bytes }: TurnExplorer): void {
  if (bytes > MOST_BYTES) throw new Declined();
}

function explore(
  turns: TurnStructure,
  budget: number,
  bound: number,
  from?: unknown,
): TurnGraph | null {
  try {
    return new TurnGraph(
      turns,
      { stakeOf: (result) => stakeOf(turns, result), bound, budget, check },
      from,
    );
  } catch (error) {
    if (error instanceof Declined) return null;
    throw error;
  }
}

function newPlan(turns: TurnStructure, budget: number, bytes: number): Plan | null {
  const graph = explore(turns, budget, budget === NAMED_BUDGET ? turns.target! : Infinity);
  const bytesOf = (later: TurnGraph | null): number =>
    1000 + (later ? later.explorer.bytes + 50 * later.operations.edges : 0);
  return (
    graph && {
      graph,
      pace: paceOf(turns, graph, typical(turns)),
      chooser: new Chooser(graph, (result) => stakeOf(turns, result)),
      laterGraphs: new Cache(bytes, bytesOf),
    }
  );
}

export function planOf(turns: TurnStructure, quick: boolean): Plan | null {
  const raceBudget = quick ? BUDGETS.quickStart : turns.kinds ? NAMED_BUDGET : BUDGETS.start;
  const budget = turns.target === undefined ? ROUNDS_BUDGET : raceBudget;
  const known = plans.get(turns) ?? new Map<number, Plan | null>();
  if (!known.has(budget))
    plans.set(
      turns,
      known.set(budget, newPlan(turns, budget, REMEMBERED_BYTES[quick ? 'quick' : 'usual'])),
    );
  return known.get(budget)!;
}

/** Whether a plan looks far enough past this state: as far again as it has come, or to the very end. */
function covers(
  explorer: TurnExplorer,
  turns: TurnStructure,
  current: unknown,
  depth = 1,
): boolean {
  const node = explorer.find(current);
  if (node === undefined || explorer.cut.has(node)) return false;
  const seesWin = (turns.ending ?? 'first') === 'first' && explorer.isAtBound;
  if (explorer.cut.size === 0 || seesWin) return true;
  return explorer.candidatesAt(current).every((action) => {
    if (turnDice(turns, current, action).length > 0) return true;
    const { next, result } = turnStep(turns, current, action, []);
    if (next === undefined) return 2 * (stakeOf(turns, result) ?? 0) <= explorer.horizon;
    return depth === 0 || covers(explorer, turns, next, depth - 1);
  });
}

/** The plan's graph, or for a state that is too far into the turn, one of its own. */
export function graphAt(
  plan: Plan,
  turns: TurnStructure,
  current: unknown,
  quick: boolean,
): TurnGraph | null {
  if (covers(plan.graph.explorer, turns, current)) return plan.graph;
  const budget = quick ? BUDGETS.quickLater : BUDGETS.later;
  return plan.laterGraphs.get(JSON.stringify([budget, current]), () =>
    explore(turns, budget, Infinity, current),
  );
}
