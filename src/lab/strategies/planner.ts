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
import { checkContext, type Strategy } from './strategy.js';
import { treeSearch } from './tree-search.js';
import { UNKNOWN } from '../solvers/turns/explore.js';
import { sumOf } from '../solvers/turns/operations.js';
import { impatient } from '../solvers/turns/table.js';
import type { TurnGraph } from '../solvers/turns/turn-graph.js';
import { graphAt, planOf, type Plan } from './plan.js';
import { raceWorth, roundsWorth, type Worth } from './worth.js';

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

function ends(turns: TurnStructure, current: unknown, action: unknown): boolean {
  return (
    turnDice(turns, current, action).length === 0 &&
    turnStep(turns, current, action, []).next === undefined
  );
}

/** Our own estimate of a sudden race between two is the same from either seat. */
function standingKey(turns: TurnStructure, state: Scored, isOwnWorth: boolean): string {
  const { turn, scores, left, lastRound } = state;
  const holdings = scores.map((_, seat) => holdingOf(turns, state, seat));
  const isAlike =
    isOwnWorth && scores.length === 2 && !turns.rounds && (turns.ending ?? 'first') === 'first';
  if (isAlike) return JSON.stringify(turn === 0 ? holdings : holdings.reverse());
  return JSON.stringify([turn, holdings, left, lastRound, turns.rounds && state.roundsPlayed]);
}

function worthsOf(
  turns: TurnStructure,
  graph: TurnGraph,
  holding: Holding,
  worth: Worth,
): number[] {
  return graph.results.map((result) => {
    const after = result === UNKNOWN ? holding : banked(turns, result, holding);
    if (!after) return -Infinity;
    const value = worth(after);
    if (!(value < Infinity)) throw mustBe('What "worth" returns', 'a number', value);
    const isUnchanged =
      after.score === holding.score && keyFor(after.card) === keyFor(holding.card);
    return isUnchanged ? impatient(value) : value;
  });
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
    const graph = plan && graphAt(plan, turns, current, quick);
    if (!plan || !graph) return search(state, context);

    const scored = state as Scored;
    const holding = holdingOf(turns, scored, seat);
    const key = `${label} ${graph.operations.size} ${standingKey(turns, scored, !given)}`;
    const ofResults = (): number[] => worthsOf(turns, graph, holding, worthAt(turns, scored, plan));
    const mayLose = !given && turns.target !== undefined && scored.scores.length > 1;
    const isPlanned = graph === plan.graph;
    if (isPlanned && !quick && !(given && mayLearn)) {
      const action = plan.chooser.actionAt(current, {
        key,
        worths: ofResults,
        floor: mayLose ? 0 : -Infinity,
      });
      if (action !== undefined) return action;
    }

    const { priced } = plan;
    const isPriced = isPlanned && priced?.key === key && priced.worth === given;
    const values = isPriced ? priced.values : graph.operations.price(ofResults());
    if (isPlanned) plan.priced = { key, worth: given, values };
    const actions = allowed(turns, current, graph.explorer.candidatesAt(current), holding);
    const { terms, played } = graph.optionsAt(current, actions);
    const worths = terms.map((each) => sumOf(each, values));
    // The plan may be too short to see a way to win, but stopping surely loses.
    if (mayLose && Math.max(...worths) <= 0)
      return actions.find((action) => !ends(turns, current, action)) ?? legal[0];
    const best =
      played((operation) => graph.operations.best(operation, values)) ??
      worths.indexOf(Math.max(...worths));
    return actions[best] ?? legal[0];
  };
  return Object.assign(choose, { label, byPosition: !given });
}

/**
 * A strong strategy for any game of turns, with nothing to solve first. It plays each turn as well as it
 * can be played for an estimate of what each result is worth.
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
