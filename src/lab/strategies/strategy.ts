import { checkOptions, mustBe } from '../../core/check.js';
import { GameError } from '../../core/error.js';
import { open, type Game } from '../../core/game.js';
import { isRecord } from '../../core/json.js';
import { freshWords } from '../../core/rng.js';
import type { ActionOf, BaseState, Ruleset, StateOf } from '../../core/ruleset.js';
import { hashSeed, stir } from '../../core/seed.js';
import { sightOf } from '../../core/sight.js';
import { legalAction, mover } from '../../core/step.js';
import { randomStream } from './streams.js';

/**
 * What a strategy is given besides the state.
 *
 * @category Strategies
 */
export interface StrategyContext<R extends Ruleset = Ruleset> {
  /** The rules being played. */
  readonly rules: R;
  /** A number in [0, 1), from a stream apart from the dice. It never depends on a secret. */
  readonly random: () => number;
  /**
   * Set where anyone can choose the rules, as in chat. A whole turn should then average a few
   * milliseconds, even if that means weaker play.
   */
  readonly quick?: boolean | undefined;
}

/**
 * Chooses an action for the seat to move. A plain function will do, and may say more of itself in
 * these fields.
 *
 * @category Strategies
 */
export interface Strategy<R extends Ruleset = Ruleset> {
  /** The action to play. If the rules have a `sight`, `state` is the mover's. */
  (state: StateOf<R>, context: StrategyContext<R>): ActionOf<R>;
  /** Names it in a result. Default: a fingerprint of its source, which misses what it has captured. */
  readonly label?: string | undefined;
  /** Set this if it reads only what the `positionKey` of the game's own model keeps. */
  readonly byPosition?: boolean | undefined;
  /** Set this if it plays every legal action with the same chance. `analyse` then never calls it. */
  readonly uniform?: boolean | undefined;
}

/** Names one of a game's computer levels, all of which read only the position. */
export function level<R extends Ruleset>(label: string, strategy: Strategy<R>): Strategy<R> {
  return Object.assign(strategy, { label, byPosition: true });
}

export function checkStrategy(name: string, strategy: unknown): void {
  if (typeof strategy !== 'function')
    throw mustBe(name, 'a function, such as holdAt(20)', strategy);
}

/** For a strategy of ours that a program calls by itself. */
export function checkContext(context: unknown): void {
  if (!isRecord(context) || !isRecord(context.rules) || typeof context.random !== 'function')
    throw mustBe('The context', '{ rules, random }, or use decide(game, strategy)', context);
}

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return isRecord(value) && typeof value.then === 'function';
}

/** The ruleset's own copy of what a strategy returned, if that is legal. */
export function chosenAction<A>(legal: readonly A[], action: unknown): A {
  for (let i = 0; i < legal.length; i++) if (legal[i] === action) return legal[i] as A;
  return otherAction(legal, action);
}

// Apart from chosenAction, so that V8 can inline the common case.
function otherAction<A>(legal: readonly A[], action: unknown): A {
  if (isThenable(action)) {
    // Nobody will wait for it, and a rejection that nobody handles would end the process.
    Promise.resolve(action).catch(() => undefined);
    throw new GameError(
      'illegal-action',
      'A strategy must not be async: it has to return an action, not a promise. To wait for one, use simulateAsync.',
      { data: { reason: 'async-strategy' } },
    );
  }
  return legalAction(legal, action);
}

/** What a strategy, a plan or a hint answers from the mover's sight of a whole state. */
export function answerOf<Context extends StrategyContext, Answer>(
  player: (sight: BaseState, context: Context) => Answer,
  state: BaseState,
  context: Context,
): Answer {
  return player(sightOf(context.rules, state, state.turn), context);
}

/** For a loop that calls a strategy with whole states, and must cost other games nothing. */
export function withSight(rules: Ruleset, strategy: Strategy): Strategy {
  return rules.sight ? (state, context) => answerOf(strategy, state, context) : strategy;
}

/** The legal action that a strategy chooses in a whole state. What it throws comes through. */
export function askStrategy<R extends Ruleset>(
  strategy: Strategy<R>,
  state: StateOf<R>,
  context: StrategyContext<R>,
): ActionOf<R> {
  const action = answerOf(strategy, state, context);
  return chosenAction(context.rules.actions(state), action);
}

/**
 * A strategy for any ruleset: every legal action is as likely as the others.
 *
 * @example
 * ```ts
 * import { race } from 'roll-or-hold';
 * import { randomPlay, simulate } from 'roll-or-hold/lab';
 *
 * console.log(simulate(race(), [randomPlay, randomPlay], { games: 1000, seed: 1 }).winRates);
 * ```
 * @function
 * @category Strategies
 */
export const randomPlay: <R extends Ruleset>(
  state: StateOf<R>,
  context: StrategyContext<R>,
) => ActionOf<R> = /* @__PURE__ */ Object.assign(
  function randomPlay(state: BaseState, context: StrategyContext): unknown {
    const actions = context.rules.actions(state);
    return actions[Math.floor(context.random() * actions.length)];
  },
  { label: 'randomPlay', byPosition: true, uniform: true },
);

/**
 * The action that a strategy takes in this game. One game value and one `seed` always give the
 * same answer, and the game's dice are neither read nor used up. If the rules have a `sight`, the
 * strategy is given the mover's, and with no `seed` its random numbers are fresh.
 *
 * @throws `game-over` if nobody is to move.
 * @throws `illegal-action` if the strategy chooses an action that is not legal, or is async.
 * @throws `invalid-options` or `invalid-seed` for a bad argument.
 * @throws `unsupported` if the strategy cannot play these rules.
 * @example
 * ```ts
 * import { createGame, pig, play } from 'roll-or-hold';
 * import { decide, holdAt } from 'roll-or-hold/lab';
 *
 * let game = createGame(pig(), { players: ['Ada', 'Bo'] });
 * while (game.state.turn !== null) game = play(game, decide(game, holdAt(20)));
 * ```
 * @category Strategies
 */
export function decide<G extends Game>(
  game: G,
  strategy: NoInfer<Strategy<G['rules']>>,
  options: { readonly seed?: number | string | undefined } = {},
): ActionOf<G['rules']> {
  open(game);
  checkStrategy('A strategy', strategy);
  checkOptions(options, ['seed']);
  const context = contextFor<G['rules']>(game, options.seed);
  mover(game.state);
  return askStrategy(strategy, game.state, context);
}

/** With secrets it is fresh, or a rival could work out what each hand would play. */
export function defaultSeed(rules: Ruleset): number | string {
  return rules.sight ? freshWords(4).join() : 0;
}

/** One sight and one seed always give the same random numbers. */
export function contextFor<R extends Ruleset>(
  { rules, state, moveCount }: Pick<Game<R>, 'rules' | 'state' | 'moveCount'>,
  seed = defaultSeed(rules),
): StrategyContext<R> {
  const words = hashSeed(seed);
  let stream: (() => number) | undefined;
  // The state is stirred in so that two games do not make the same choices move for move.
  const random = (): number =>
    (stream ??= randomStream(
      [moveCount, ...hashSeed(JSON.stringify(sightOf(rules, state, state.turn)))].reduce(
        stir,
        words,
      ),
    ))();
  return { rules, random };
}
