// Monte Carlo tree search (UCT). Each rollout walks down the tree, adds a position to it, plays on
// to the end, and credits each choice on the way with what its seat got. With secrets, each rollout
// starts from a new guess, and a position is known by its mover's sight alone, and not by the way to
// it, so that no choice can depend on what its seat could not see.

import { checkCallback, checkOptions, mustBe, whole } from '../../core/check.js';
import { GameError } from '../../core/error.js';
import { broken, diceFor, moveStep } from '../../core/move.js';
import { checkSides } from '../../core/rng.js';
import type { BaseState, Ruleset, StateOf } from '../../core/ruleset.js';
import { sightOf } from '../../core/sight.js';
import { mover, seatsAt } from '../../core/step.js';
import { onCopy, someActions, watchedStep } from '../model/guard.js';
import { labelOf } from './label.js';
import { bySeat, payoffsOf, type Payoffs } from '../model/payoffs.js';
import {
  askStrategy,
  checkContext,
  checkStrategy,
  type Strategy,
  type StrategyContext,
} from './strategy.js';

/**
 * Options of {@link treeSearch}.
 *
 * @category Strategies
 */
export interface TreeSearchOptions<R extends Ruleset = Ruleset> {
  /** How many games to imagine for each decision, up to 1,000,000. Default 1,000. */
  readonly rollouts?: number | undefined;
  /** Plays an imagined game on from where the tree ends. Default {@link randomPlay}. */
  readonly playout?: Strategy<R> | undefined;
  /**
   * What an unfinished position is worth to each seat, in place of playing it out: a chance of
   * winning from 0 to 1, or with payoffs, the payoff to expect at the end. Like `playout`, it is
   * given the mover's sight.
   */
  readonly evaluate?: ((state: StateOf<R>) => readonly number[]) | undefined;
  /** The most moves to play on from where the tree ends, up to 300. Default: 0 with `evaluate`, and otherwise 300. */
  readonly depth?: number | undefined;
}

/** An action at a position of the tree. */
interface Branch {
  readonly action: unknown;
  visits: number;
  /** What the seat that chose it has got, over all the visits. */
  reward: number;
  /** The positions that it has led to, by their JSON. */
  readonly next: Map<string, Node>;
}

interface Node {
  readonly seat: number;
  readonly actions: readonly unknown[];
  /** Where among the actions to start trying, so that a search that is cut short favours none. */
  readonly first: number;
  readonly branches: Branch[];
  visits: number;
}

interface Search {
  readonly context: StrategyContext;
  readonly playout: Strategy | undefined;
  /** With secrets, all the positions, by their depth and the mover's sight. */
  readonly sights: Map<string, Node> | undefined;
  readonly seats: number;
  readonly payoffs: Payoffs | undefined;
  readonly evaluate: Payoffs | undefined;
  /** The most moves in a rollout, and the most of them that may lie past the tree. */
  readonly longest: number;
  readonly depth: number;
  /** The least and the most that a rollout has given. */
  low: number;
  high: number;
  /** The moves that are left to spend. */
  budget: number;
  /** How many more moves to make with every check. */
  watched: number;
}

/** A rollout stops at this many moves, and a search at this many for each of its rollouts. */
const ROLLOUT_MOVES = 300;
/** The moves of a whole search, when `context.quick` is set. */
const QUICK_MOVES = 6000;
/** Throwing this many dice, or listing this many actions, is counted as one more move. */
const ITEMS_IN_A_MOVE = 8;
const WATCHED_MOVES = 30;
const EXPLORATION = 0.7;
/** A sooner win is worth a little more, or a seat that cannot lose would never finish. */
const PATIENCE = 0.999;

function extraMoves(items: readonly unknown[]): number {
  return Math.floor(items.length / ITEMS_IN_A_MOVE);
}

function nodeAt(search: Search, state: BaseState): Node {
  const actions = someActions(search.context.rules, state);
  search.budget -= extraMoves(actions);
  const first = Math.floor(search.context.random() * actions.length);
  return { seat: mover(state), actions, first, branches: [], visits: 0 };
}

/** An action not yet tried, or else the one with the best upper confidence bound. */
function select(search: Search, { actions, first, branches, visits }: Node): Branch {
  if (branches.length < actions.length) {
    const action = actions[(first + branches.length) % actions.length];
    branches.push({ action, visits: 0, reward: 0, next: new Map() });
    return branches.at(-1)!;
  }
  search.budget -= extraMoves(actions);
  // While every payoff has been the same, any doubt at all shares the visits out evenly.
  const range = search.high - search.low || 1;
  const doubt = EXPLORATION * range * Math.sqrt(Math.log(visits));
  const bound = ({ reward, visits }: Branch): number => reward / visits + doubt / Math.sqrt(visits);
  return branches.reduce((best, branch) => (bound(branch) > bound(best) ? branch : best));
}

function advance(search: Search, state: BaseState, action: unknown): BaseState {
  const { rules, random } = search.context;
  const dice = diceFor(rules, state, action);
  const faces = new Array<number>(dice.length);
  for (let i = 0; i < faces.length; i++) faces[i] = 1 + Math.floor(random() * checkSides(dice[i]!));
  search.budget -= 1 + extraMoves(dice);
  const move = search.watched-- > 0 ? watchedStep : moveStep;
  return move(rules, search.seats, state, action, faces).state;
}

function playOn(search: Search, state: BaseState): BaseState {
  const { context, playout } = search;
  const actions = someActions(context.rules, state);
  const action = playout
    ? askStrategy(playout, state, context)
    : actions[Math.floor(context.random() * actions.length)];
  search.budget -= extraMoves(actions);
  return advance(search, state, action);
}

/** A win counts as 1, so a seat that was given points in place of chances would avoid winning. */
function chances(evaluate: (state: BaseState) => unknown, seats: number): Payoffs {
  const numbersOf = bySeat('evaluate', evaluate, seats);
  return (state) => {
    const numbers = numbersOf(state);
    if (numbers.every((chance) => chance >= 0 && chance <= 1)) return numbers;
    throw mustBe('With no payoffs, what "evaluate" returns', 'chances from 0 to 1', numbers);
  };
}

/** What each seat gets. A game that was cut short goes half by its ranks, and half as a draw. */
function rewards(
  { context: { rules }, payoffs, evaluate }: Search,
  state: BaseState,
): (seat: number) => number {
  const worths =
    evaluate && state.turn !== null
      ? evaluate(sightOf(rules, state, state.turn))
      : payoffs?.(state);
  if (worths) return (seat) => worths[seat]!;
  if (state.turn === null && state.winner !== null) return (seat) => Number(seat === state.winner);
  const ranks = rules.ranks(state);
  const draw = ranks.length > 1 ? 1 / ranks.length : 0;
  if (state.turn === null || ranks.length === 1) return () => draw;
  const leaders = ranks.filter((rank) => rank === 1).length;
  return (seat) => (draw + (ranks[seat] === 1 ? 1 / leaders : 0)) / 2;
}

/** A whole state that looks like this sight. */
function imagined({ rules, random }: StrategyContext, sight: BaseState): BaseState {
  if (!rules.sight) return sight;
  if (!rules.guess)
    throw new GameError(
      'unsupported',
      `treeSearch cannot imagine the secrets of ${rules.id}. Give its rules a "guess".`,
    );
  const state = rules.guess(sight, random) as BaseState | undefined;
  if (state?.turn === sight.turn) return state;
  throw broken('The "turn" that "guess" returns', `${sight.turn}`, state?.turn);
}

function rollout(search: Search, root: Node, state: BaseState): void {
  const path: [Node, Branch][] = [];
  let moves = 0;
  const goesOn = (): boolean => state.turn !== null && moves < search.longest && search.budget > 0;

  for (let node: Node | undefined = root; node;) {
    const branch = select(search, node);
    path.push([node, branch]);
    state = advance(search, state, branch.action);
    moves++;
    if (!goesOn()) break;
    const known = search.sights ?? branch.next;
    const sight = JSON.stringify(sightOf(search.context.rules, state, state.turn));
    const key = search.sights ? `${moves} ${sight}` : sight;
    node = known.get(key);
    if (!node) known.set(key, nodeAt(search, state));
  }
  for (const end = moves + search.depth; moves < end && goesOn(); moves++)
    state = playOn(search, state);

  const rewardOf = rewards(search, state);
  const patience = search.payoffs ? 1 : PATIENCE ** moves;
  for (const [node, branch] of path) {
    node.visits++;
    branch.visits++;
    const reward = rewardOf(node.seat);
    branch.reward += reward * patience;
    search.low = Math.min(search.low, reward);
    search.high = Math.max(search.high, reward);
  }
}

/**
 * A strategy for any ruleset, for games too large to {@link analyse}. For each decision it imagines
 * many games, and plays the action that did best, for its payoff if the rules have payoffs. It draws
 * only from `context.random`, so it is repeatable, and its work is bounded: 300 moves for each
 * rollout, or 6,000 in all when `context.quick` is set. A game that is cut short is judged by
 * `evaluate`, or else by its payoffs so far, or else by its `ranks`. If the rules have a `sight`,
 * each game is imagined from a new `guess`.
 *
 * @throws `unsupported`, from the strategy, for rules with a `sight` and no `guess`.
 * @throws `invalid-options` for a bad option. The strategy throws it for a bad answer from `evaluate`,
 * and for rules that give no action, or whose `apply` changes its state or returns a bare one.
 * @example
 * ```ts
 * import { createGame, pig } from 'roll-or-hold';
 * import { decide, treeSearch } from 'roll-or-hold/lab';
 *
 * const game = createGame(pig({ target: 20 }), { players: ['Ada', 'Bo', 'Cy'] });
 * console.log(decide(game, treeSearch())); // roll
 * ```
 * @category Strategies
 */
export function treeSearch<R extends Ruleset = Ruleset>(
  options: TreeSearchOptions<R> = {},
): Strategy<R> {
  checkOptions(options, ['rollouts', 'playout', 'evaluate', 'depth']);
  const { rollouts = 1000, evaluate, depth = evaluate ? 0 : ROLLOUT_MOVES } = options;
  checkCallback('evaluate', evaluate);
  whole('depth', depth, 0, ROLLOUT_MOVES);
  const playout = options.playout as Strategy | undefined;
  whole('rollouts', rollouts, 1, 1_000_000);
  if (playout !== undefined) checkStrategy('playout', playout);

  const parts = [
    rollouts,
    ...(playout ? [labelOf(playout)] : []),
    ...(evaluate ? [`evaluate ${labelOf(evaluate)}`] : []),
    ...(depth < ROLLOUT_MOVES ? [`depth ${depth}`] : []),
  ];
  const label = `treeSearch(${parts.join(', ')})`;
  const choose: Strategy<R> = (state, context) => {
    checkContext(context);
    mover(state);
    const sample = imagined(context, state);
    const actions = someActions(context.rules, state);
    if (actions.length === 1) return actions[0];
    const budget = Math.min(rollouts * ROLLOUT_MOVES, context.quick ? QUICK_MOVES : Infinity);
    // With many actions, a short look at each is worth more than a long look at a few.
    const longest = Math.min(ROLLOUT_MOVES, budget / actions.length / (1 + extraMoves(actions)));
    const seats = seatsAt(context.rules, state);
    const payoffs = payoffsOf(context.rules, sample, seats);
    const search = {
      context,
      playout,
      sights: context.rules.sight && new Map<string, Node>(),
      seats,
      payoffs,
      evaluate:
        evaluate && (payoffs ? bySeat('evaluate', evaluate, seats) : chances(evaluate, seats)),
      longest: Math.floor(longest),
      depth,
      // Chances lie between 0 and 1, and payoffs wherever they are found.
      ...(payoffs ? { low: Infinity, high: -Infinity } : { low: 0, high: 1 }),
      budget,
      watched: WATCHED_MOVES,
    };
    const best = (copy: BaseState): unknown => {
      const root = nodeAt(search, copy);
      do rollout(search, root, imagined(context, copy));
      while (root.visits < rollouts && search.budget > 0);
      return root.branches.sort((a, b) => b.visits - a.visits || b.reward - a.reward)[0]?.action;
    };
    return onCopy(state, best, context.rules);
  };
  return Object.assign(choose, { label });
}
