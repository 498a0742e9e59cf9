import { checkOptions, whole } from './check.js';
import { diceChecksum, eventsIn, facesIn, Log, moveOf, type Entry, type Move } from './entry.js';
import { checkViewer, FullGame, LOG, open, RNG, type Game } from './game.js';
import { withLazyStates } from './lazy-states.js';
import { diceFor, leavingStep, moveStep, openingStep } from './move.js';
import type { BaseState, EventOf, GameEvent, Ruleset, StateOf, Step } from './ruleset.js';
import { eventsSeen } from './sight.js';

/** The longest history that holds all of its states. */
const MOST_STATES = 10_000;

/**
 * A move, and where it left the game.
 *
 * @category The log
 */
export interface HistoryEntry<R extends Ruleset = Ruleset> extends Step<StateOf<R>, EventOf<R>> {
  /** `null` for the start of the game. */
  readonly move: Move<R> | null;
}

/** The entries from move `first` on, in order. Entry 0 is the start. */
export function entries(game: Game, first: number): Entry[] {
  let entry = open(game)[LOG].last;
  const found = new Array<Entry>(game.moveCount + 1 - first);
  for (let i = found.length - 1; i >= 0; i--, entry = entry.previous!) found[i] = entry;
  return found;
}

/** The state after a logged move is played again. */
function redo({ rules, players }: Game, state: BaseState, entry: Entry): BaseState {
  const faces = facesIn(entry);
  return faces
    ? moveStep(rules, players.length, state, entry.action, faces).state
    : leavingStep(rules, players.length, state, entry.seat).state;
}

/** Where a log that begins with the start of the game leads. */
export function redoAll(game: Game, log: readonly Entry[]): BaseState {
  let state = log[0]!.from ?? openingStep(game.rules, game.players.length).state;
  for (let n = 1; n < log.length; n++) state = redo(game, state, log[n]!);
  return state;
}

/** The state before the last move, if there is one. */
export function stateBefore<R extends Ruleset>(game: Game<R>): StateOf<R> | undefined {
  return open(game)[LOG].before;
}

/** {@link history}, one entry at a time, for walks that need not keep every state. */
export function* replay<R extends Ruleset>(game: Game<R>): Generator<HistoryEntry<R>> {
  const log = entries(game, 0);
  let state = redoAll(game, [log[0]!]);
  for (const entry of log) {
    if (entry.previous) state = redo(game, state, entry);
    const events = entry === log.at(-1) ? game.events : eventsIn(entry);
    yield { move: entry.previous && moveOf(entry), state, events };
  }
}

/**
 * Every event in order, or with `since`, those after that many moves. With `seat`, only those that
 * this seat sees, or a watcher if it is `null` or `undefined`.
 *
 * @throws {@link GameError} `invalid-options` if `game` is not a game, `since` is not a whole
 * number from 0 to `game.moveCount`, or the game has no such seat.
 * @example
 * ```ts
 * import { createGame, eventLog, pig, play } from 'roll-or-hold';
 *
 * const before = createGame(pig(), { players: ['Ada', 'Bo'] });
 * const after = play(play(before, 'roll'), 'hold');
 * console.log(eventLog(after, { since: before.moveCount }));
 * ```
 * @category The log
 */
export function eventLog<G extends Game>(
  game: G,
  options: { readonly since?: number | undefined; readonly seat?: number | null | undefined } = {},
): readonly G['events'][number][] {
  const { moveCount } = open(game);
  checkOptions(options, ['since', 'seat']);
  const first = options.since === undefined ? 0 : whole('since', options.since, 0, moveCount) + 1;
  const log: GameEvent[] = [];
  for (const entry of entries(game, first)) for (const event of eventsIn(entry)) log.push(event);
  // A seat that is there but undefined is a look-up that found nothing, and must not see everything.
  return 'seat' in options ? eventsSeen(log, checkViewer(game, options.seat)) : log;
}

/**
 * The game as it stood after `moveCount` moves. It keeps the latest RNG, so undoing a roll does
 * not tell a player what the next one will be.
 *
 * @throws {@link GameError} `invalid-options` if `game` is not a game, or `moveCount` is not a whole
 * number from 0 to `game.moveCount`.
 * @example
 * ```ts
 * import { createGame, pig, play, rewind } from 'roll-or-hold';
 *
 * const game = play(createGame(pig(), { players: ['Ada', 'Bo'] }), 'roll');
 * const undone = rewind(game, game.moveCount - 1);
 * ```
 * @category The log
 */
export function rewind<G extends Game>(game: G, moveCount: number): G {
  const { revision, [RNG]: rng } = open(game);
  const kept = whole('moveCount', moveCount, 0, game.moveCount);
  const [first, ...moves] = entries(game, 0).slice(0, kept + 1);
  let log = new Log(first!);
  let state = redoAll(game, [first!]);
  for (const entry of moves) {
    const dice = entry.faces === null ? [] : diceFor(game.rules, state, entry.action);
    log = new Log(entry, state, diceChecksum(dice, log.dice));
    state = redo(game, state, entry);
  }
  const step = { state, events: eventsIn(log.last) };
  return new FullGame(game, step, kept, revision + 1, log, rng) as Game as G;
}

/**
 * Every move with the state and events that it led to. The start comes first, so entry `n` is the
 * game after `n` moves. In a game of more than 10,000 moves, each `state` is worked out when it is
 * read, so that the states need not all fit in memory.
 *
 * @throws {@link GameError} `invalid-options` if `game` is not a game.
 * @example
 * ```ts
 * import { createGame, history, pig, play } from 'roll-or-hold';
 *
 * const game = play(createGame(pig(), { players: ['Ada', 'Bo'] }), 'roll');
 * for (const { move, state } of history(game)) console.log(move, state.turnTotal);
 * ```
 * @category The log
 */
export function history<G extends Game>(game: G): readonly HistoryEntry<G['rules']>[] {
  if (open(game).moveCount <= MOST_STATES) return [...replay(game)];
  const log = entries(game, 0);
  return withLazyStates(replay(game), (state, n) => redo(game, state, log[n]!));
}
