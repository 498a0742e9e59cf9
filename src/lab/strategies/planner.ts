import { checkCallback, checkOptions, mustBe } from '../../core/check.js';
import { GameError } from '../../core/error.js';
import type { BaseState, Ruleset, StateOf } from '../../core/ruleset.js';
import { mover } from '../../core/step.js';
import type { Holding, TurnStructure } from '../../core/turn.js';
import type { Scored } from '../../turns/seats.js';
import { allowed, banked, holdingOf, keyFor, turnDice, turnStep } from '../../turns/structure.js';
import { someActions } from '../model/guard.js';
import { ownModel } from '../model/model.js';
import { labelOf } from './label.js';
import { Cache } from './remember.js';
import { checkContext, type Strategy } from './strategy.js';
import { treeSearch } from './tree-search.js';
import { TurnExplorer, UNKNOWN } from '../solvers/turns/explore.js';
import { sumOf } from '../solvers/turns/operations.js';
import { impatient } from '../solvers/turns/table.js';
import { TurnGraph } from '../solvers/turns/turn-graph.js';
import { Declined } from '../solvers/solver.js';
import { paceOf, raceWorth, roundsWorth, type Pace, type Worth } from './worth.js';

/**
 * Options of {@link turnPlanner}.
 *
 * @category Strategies
 */
export interface TurnPlannerOptions<R extends Ruleset = Ruleset> {
  /**
   * What it is worth to the mover to end the turn with this score and card. More is better. It may
   * read the scores, the cards and the round from `state`. Default: an estimate of the chance of
   * winning, or with `rounds`, of the final score.
   */
  readonly worth?: ((holding: Holding<CardOf<R>>, state: StateOf<R>) => number) | undefined;
}

/** @inline */
type CardOf<R extends Ruleset> =
  StateOf<R> extends { readonly cards: readonly (infer Card)[] } ? Card : unknown;

/** The moves that exploring may take: from the start of a race's turn, and from a state far into it. */
const BUDGETS = { start: 100_000, quickStart: 10_000, later: 20_000, quickLater: 3000 };
/** In a turn of rounds, such as five dice, a small stake says little, so it is explored whole if it can be. */
const ROUNDS_BUDGET = 1_000_000;
/** A turn whose states are larger than this in all is left to a search. */
const MOST_BYTES = 200_000_000;

/** Named dice are counted, not listed, so such a turn is cheap enough to explore as far as a win. */
const NAMED_BUDGET = 2_000_000;
/** For a plan's pricings, and for the graphs from states past it. A chat keeps many plans. */
const REMEMBERED_BYTES = { usual: 70_000_000, quick: 1_000_000 };
const REMEMBERED_STATES = 20_000;

/** A turn, explored from its start, and what has been worked out from it. */
interface Plan {
  readonly graph: TurnGraph;
  readonly pace: Pace;
  /** By a state's JSON. */
  readonly covers: Cache<boolean>;
  readonly laterGraphs: Cache<TurnGraph | null>;
  /** By the standing. */
  readonly values: Cache<Float64Array>;
}

/** Only a cache: a plan depends on nothing but the structure and the budget. Null for a tangled turn. */
const plans = /* @__PURE__ */ new WeakMap<TurnStructure, Map<number, Plan | null>>();

/** A player who has opened, and has little to lose. */
const typical = ({ card }: TurnStructure): Holding => ({ score: 1, card });

function stakeOf(turns: TurnStructure, result: unknown): number | undefined {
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
      covers: new Cache(REMEMBERED_STATES),
      laterGraphs: new Cache(bytes, bytesOf),
      values: new Cache(bytes, (values) => 300 + values.byteLength),
    }
  );
}

function planOf(turns: TurnStructure, quick: boolean): Plan | null {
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

function ends(turns: TurnStructure, current: unknown, action: unknown): boolean {
  return (
    turnDice(turns, current, action).length === 0 &&
    turnStep(turns, current, action, []).next === undefined
  );
}

function price(
  turns: TurnStructure,
  graph: TurnGraph,
  holding: Holding,
  worth: Worth,
): Float64Array {
  return graph.operations.price(
    graph.results.map((result) => {
      const after = result === UNKNOWN ? holding : banked(turns, result, holding);
      if (!after) return -Infinity;
      const value = worth(after);
      if (!(value < Infinity)) throw mustBe('What "worth" returns', 'a number', value);
      const isUnchanged =
        after.score === holding.score && keyFor(after.card) === keyFor(holding.card);
      return isUnchanged ? impatient(value) : value;
    }),
  );
}

/** Our games' levels find their turns by the options, since a chat makes its rules afresh. A user's `worth` may learn. */
export function plannerWith(
  findTurns: (rules: Ruleset) => TurnStructure | undefined,
  options: TurnPlannerOptions,
  mayLearn = false,
): Strategy {
  checkOptions(options, ['worth']);
  const { worth: given } = options;
  checkCallback('worth', given);
  const search = treeSearch();
  const label = `turnPlanner(${given ? labelOf(given) : ''})`;
  /** A `worth` that may learn is asked again in each turn. */
  const latest = given && mayLearn ? new WeakMap<Plan, Cache<Float64Array>>() : undefined;

  function worthAt(turns: TurnStructure, state: Scored, { graph, pace }: Plan): Worth {
    if (given) return (holding) => given(holding, state);
    return turns.target === undefined
      ? roundsWorth(turns, state, graph)
      : raceWorth(turns, state, pace);
  }

  const choose: Strategy = (state: BaseState, context) => {
    checkContext(context);
    const seat = mover(state);
    const { rules, quick = false } = context;
    const turns = findTurns(rules);
    if (!turns)
      throw new GameError(
        'unsupported',
        `turnPlanner plays games of turns, and ${rules.id} is not one. Use treeSearch.`,
      );
    const legal = someActions(rules, state);
    if (legal.length === 1) return legal[0];

    const current = turns.turnOf(state);
    const plan = planOf(turns, quick);
    if (!plan) return search(state, context);
    const text = JSON.stringify(current);
    const isCovered = plan.covers.get(text, () => covers(plan.graph.explorer, turns, current));
    const later = (): TurnGraph | null =>
      explore(turns, quick ? BUDGETS.quickLater : BUDGETS.later, Infinity, current);
    const graph = isCovered ? plan.graph : plan.laterGraphs.get(`${String(quick)} ${text}`, later);
    if (!graph) return search(state, context);

    const scored = state as Scored;
    const holding = holdingOf(turns, scored, seat);
    const candidates = graph.candidatesAt(current);
    const holdings = scored.scores.map((_, other) => holdingOf(turns, scored, other));
    const { left, lastRound } = scored;
    const standing = [label, seat, holdings, left, lastRound, turns.rounds && scored.roundsPlayed];
    const key = JSON.stringify([...standing, graph.operations.size, isCovered || text]);
    if (latest && !latest.has(plan)) latest.set(plan, new Cache(1));
    const values = (latest?.get(plan) ?? plan.values).get(key, () =>
      price(turns, graph, holding, worthAt(turns, scored, plan)),
    );
    const chooser = (operation: number): number => graph.operations.best(operation, values);
    const usual = values[candidates.operation]! > 0 ? candidates.played(chooser) : undefined;
    if (usual !== undefined) return candidates.actions[usual];

    const actions = allowed(turns, current, candidates.actions, holding);
    const { terms, played } = graph.optionsAt(current, actions);
    const worths = terms.map((each) => sumOf(each, values));
    const isLost =
      !given && turns.target !== undefined && scored.scores.length > 1 && Math.max(...worths) <= 0;
    // The plan may be too short to see a way to win, but stopping surely loses.
    if (isLost) return actions.find((action) => !ends(turns, current, action)) ?? legal[0];
    const best = played(chooser) ?? worths.indexOf(Math.max(...worths));
    return actions[best] ?? legal[0];
  };
  return Object.assign(choose, { label, byPosition: !given });
}

/**
 * A strong strategy for any game of turns, with nothing to solve first. It plays each turn as well as it
 * can be played for an estimate of what each result is worth, and takes about a millisecond a turn.
 *
 * @throws `invalid-options` for a bad option. The strategy throws `unsupported` for rules that are
 * not a game of turns.
 * @example
 * ```ts
 * import { createGame, farkle, play } from 'roll-or-hold';
 * import { decide, turnPlanner } from 'roll-or-hold/lab';
 *
 * const opening = createGame(farkle(), { players: ['Ada', 'Bo'] });
 * const game = play(opening, 'roll', { faces: [1, 5, 2, 3, 3, 6] });
 * console.log(decide(game, turnPlanner())); // { keep: [ 1 ] }
 * ```
 * @category Strategies
 */
export function turnPlanner<R extends Ruleset = Ruleset>(
  options: TurnPlannerOptions<R> = {},
): Strategy<R> {
  return plannerWith((rules) => ownModel(rules)?.turns, options, true);
}
