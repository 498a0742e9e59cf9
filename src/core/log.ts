import { checkOptions, whole } from './check.js';
import { MOVES_PER_CHECKPOINT, type Checkpoint, type Entry, type Events } from './entry.js';
import { FullGame, LOG, open, RNG, type Game } from './game.js';
import { withLazyStates } from './lazy-states.js';
import type { ActionOf, BaseState, EventOf, Ruleset, StateOf, Step } from './ruleset.js';

/** The longest history that holds all of its states. */
const MOST_STATES = 10_000;

/**
 * One move of a game's log.
 *
 * @category The log
 */
export type Move<R extends Ruleset = Ruleset> =
  | {
      readonly type: 'played';
      readonly seat: number;
      readonly action: ActionOf<R>;
      readonly faces: readonly number[];
    }
  | { readonly type: 'left'; readonly seat: number };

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
  const found = new Array<Entry>(game.moveCount + 1 - first);
  let entry = open(game)[LOG];
  for (let i = found.length - 1; i >= 0; i--, entry = entry.previous!) found[i] = entry;
  return found;
}

export function moveOf<R extends Ruleset>({ seat, action, faces }: Entry): Move<R> {
  return faces ? { type: 'played', seat, action, faces: faces.slice() } : { type: 'left', seat };
}

/** Plays a logged move again. The rules get a copy of the faces, as they may reorder them. */
export function redo(
  rules: Ruleset,
  state: BaseState,
  { seat, action, faces }: Pick<Entry, 'seat' | 'action' | 'faces'>,
): Step<BaseState, Events[number]> {
  return faces ? rules.apply(state, action, faces.slice()) : rules.leave!(state, seat);
}

/** Where these moves lead from the start. */
export function redoAll(
  { rules, players }: Game,
  moves: readonly Entry[],
): Step<BaseState, Events[number]> {
  let step = rules.start(players.length);
  for (const entry of moves) step = redo(rules, step.state, entry);
  return step;
}

/** {@link history}, one entry at a time, for walks that need not keep every state. */
export function* replay<R extends Ruleset>(game: Game<R>): Generator<HistoryEntry<R>> {
  const { rules, players, [LOG]: last } = open(game);
  const start = rules.start(players.length);
  let { state } = start;
  yield { move: null, state, events: start.events };
  for (const entry of entries(game, 1)) {
    const after = redo(rules, state, entry);
    state = after.state;
    yield {
      move: moveOf(entry),
      state,
      events: entry === last ? game.events : (entry.events ?? after.events),
    };
  }
}

/**
 * Every event in order, or with `since`, those after that many moves.
 *
 * @throws {@link GameError} `invalid-options` if `game` is not a game, or `since` is not a whole
 * number from 0 to `game.moveCount`.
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
export function eventLog<R extends Ruleset>(
  game: Game<R>,
  options: { readonly since?: number | undefined } = {},
): readonly EventOf<R>[] {
  const { moveCount } = open(game);
  checkOptions(options, ['since']);
  const first = options.since === undefined ? 0 : whole('since', options.since, 0, moveCount) + 1;
  if (first > moveCount) return [];
  if (first === moveCount) return game.events.slice();

  // Events that the log did not keep are replayed, from the checkpoint before them.
  const start = first === 0 ? 0 : first - ((first - 1) % MOVES_PER_CHECKPOINT);

  const log: EventOf<R>[] = [];
  let { rules, state }: Checkpoint = game;
  entries(game, start).forEach((move, i) => {
    if (move.checkpoint) ({ rules, state } = move.checkpoint);
    let { events } = move;
    // The last move's events are the very ones in `game.events`.
    if (start + i === moveCount) ({ events } = game);
    else if (!events) ({ state, events } = redo(rules, state, move));
    if (start + i >= first) for (const event of events) log.push(event);
  });
  return log;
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
export function rewind<R extends Ruleset>(game: Game<R>, moveCount: number): Game<R> {
  const { revision, [RNG]: rng } = open(game);
  const kept = whole('moveCount', moveCount, 0, game.moveCount);
  const log = entries(game, 0);
  const entry = log[kept]!;
  const { state, events } = redoAll(game, log.slice(1, kept + 1));
  return new FullGame(
    game,
    { state, events: entry.events ?? events },
    kept,
    revision + 1,
    entry,
    rng,
  );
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
export function history<R extends Ruleset>(game: Game<R>): readonly HistoryEntry<R>[] {
  if (open(game).moveCount <= MOST_STATES) return [...replay(game)];
  const log = entries(game, 0);
  return withLazyStates(replay(game), (state, n) => redo(game.rules, state, log[n]!).state);
}
