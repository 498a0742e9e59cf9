import { checkOptions, whole } from './check.js';
import { FullGame, LOG, open, RNG, type Entry, type Game } from './game.js';
import type { ActionOf, BaseState, EventOf, Ruleset, StateOf, Step } from './ruleset.js';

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
  return faces ? { type: 'played', seat, action, faces } : { type: 'left', seat };
}

function redo(rules: Ruleset, state: BaseState, { seat, action, faces }: Entry): BaseState {
  return (faces ? rules.apply(state, action, faces) : rules.leave!(state, seat)).state;
}

/** {@link history}, one entry at a time, for walks that need not keep every state. */
export function* replay<R extends Ruleset>(game: Game<R>): Generator<HistoryEntry<R>> {
  const { rules, players } = open(game);
  const start = rules.start(players.length);
  let { state } = start;
  yield { move: null, state, events: start.events };
  for (const entry of entries(game, 1)) {
    state = redo(rules, state, entry);
    yield { move: moveOf(entry), state, events: entry.events };
  }
}

/**
 * Every move with the state and events that it led to. The start comes first, so entry `n` is the
 * game after `n` moves.
 *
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
  return [...replay(game)];
}

/**
 * Every event in order, or with `since`, those after that many moves.
 *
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
  const log: EventOf<R>[] = [];
  for (const { events } of entries(game, first)) for (const event of events) log.push(event);
  return log;
}

/**
 * The game as it stood after `moveCount` moves. It keeps the latest RNG, so undoing a roll does
 * not tell a player what the next one will be.
 *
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
  const { rules, players, revision, [RNG]: rng } = open(game);
  const kept = whole('moveCount', moveCount, 0, game.moveCount);
  const log = entries(game, 0);
  let { state } = rules.start(players.length);
  for (let i = 1; i <= kept; i++) state = redo(rules, state, log[i]!);
  return new FullGame(game, state, kept, revision + 1, log[kept]!, rng);
}
