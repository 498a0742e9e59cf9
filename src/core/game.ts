import { checkOptions, mustBe, oneOf, quote, whole } from './check.js';
import { Log, moveOf, type Move } from './entry.js';
import { GameError } from './error.js';
import { isList, isRecord } from './json.js';
import { openingStep } from './move.js';
import { checkRng, secure, type Rng } from './rng.js';
import type { EventOf, Ruleset, StateOf, Step } from './ruleset.js';
import { recordOf } from './saves/record.js';
import { seeded } from './seeded.js';
import { eventsSeen, sightOf } from './sight.js';
import { checkStart } from './state.js';
import { checkRules, throwDice } from './step.js';

/**
 * A game in progress, or over: an immutable value. Its state is plain data, but the game itself is
 * not: {@link load} makes one again from its JSON, or from a {@link save}. If the rules have a `sight`,
 * its JSON is only what a watcher sees, and its own fields are for the host alone.
 *
 * @category Playing
 */
export interface Game<R extends Ruleset = Ruleset> {
  /** The rules that it is played by. */
  readonly rules: R;
  /** The players' names, in seat order. */
  readonly players: readonly string[];
  /** Where the game stands. */
  readonly state: StateOf<R>;
  /** The events of the last move. */
  readonly events: readonly EventOf<R>[];
  /** The latest move, or `null` at the start. Another copy of the game can {@link applyMove} it. */
  readonly lastMove: Move<R> | null;
  /** The moves so far. Leaving counts as one. */
  readonly moveCount: number;
  /** Rises with every move and every rewind, and is kept by a save. */
  readonly revision: number;
}

// Symbols, which JSON.stringify skips. Registered, so that the ESM and CJS builds share them.
export const LOG = Symbol.for('roll-or-hold.log');
export const RNG = Symbol.for('roll-or-hold.dice');

/** A game with its insides. A class, because V8 is slow to build a literal with symbol keys. */
export class FullGame<R extends Ruleset = Ruleset> implements Game<R> {
  declare readonly rules: R;
  declare readonly players: readonly string[];
  declare readonly state: StateOf<R>;
  declare readonly events: readonly EventOf<R>[];
  declare readonly moveCount: number;
  declare readonly revision: number;
  declare readonly [LOG]: Log;
  declare readonly [RNG]: Rng;

  constructor(
    table: Pick<Game<R>, 'rules' | 'players'>,
    { state, events }: Step<StateOf<R>, EventOf<R>>,
    moveCount: number,
    revision: number,
    log: Log,
    rng: Rng,
  ) {
    this.rules = table.rules;
    this.players = table.players;
    this.state = state;
    this.events = events;
    this.moveCount = moveCount;
    this.revision = revision;
    this[LOG] = log;
    this[RNG] = rng;
  }

  get lastMove(): Move<R> | null {
    const { last } = this[LOG];
    return last.previous && moveOf(last);
  }

  toJSON(): object {
    const { rules, players, moveCount, revision } = this;
    const state = sightOf(rules, this.state, null);
    const events = eventsSeen(this.events, null);
    // The log has every face and action.
    if (rules.sight) return { rules, players, state, events, moveCount, revision, hidden: true };
    const log = recordOf(rules, [...this[LOG]], this[LOG].dice);
    return { rules, players, state, events, moveCount, revision, log };
  }
}

const LONGEST_NAME = 100;

function isFull<R extends Ruleset>(game: Game<R>): game is FullGame<R> {
  return (game as Partial<FullGame> | null | undefined)?.[LOG] !== undefined;
}

/** The one door from a caller's value to a game's insides. */
export function open<R extends Ruleset>(game: Game<R>): FullGame<R> {
  if (isFull(game)) return game;
  const cure =
    isRecord(game) && 'log' in game
      ? "It is a game's JSON: pass it through load(json, rules), which Zustand's persist can do in merge."
      : 'Use createGame, or save and load to copy one.';
  throw new GameError('invalid-options', `That is not a game. ${cure}`);
}

/** Whether this is a copy, such as `{ ...game, state }`. So is a game from the other build. */
export function isCopy(game: Game): boolean {
  return !(game instanceof FullGame);
}

export function checkSeats(
  { id, seats: { min, max } }: Pick<Ruleset, 'id' | 'seats'>,
  count: number,
): void {
  if (Number.isInteger(count) && count >= min && count <= max) return;
  const range = min === max ? min : `${min} to ${max}`;
  throw new GameError(
    'invalid-players',
    `A game of ${id} takes ${range} player${max > 1 ? 's' : ''}, not ${quote(count)}.`,
    { data: { reason: 'player-count', min, max } },
  );
}

/** Whose sight a caller asks for. Nobody's is a watcher's. */
export function checkViewer({ players }: Game, seat: unknown = null): number | null {
  return seat === null ? null : whole('seat', seat, 0, players.length - 1);
}

/** Where there are secrets, not `seeded`, which can be worked out from the faces that it has shown. */
export function freshDice(rules: Ruleset): Rng {
  return rules.sight ? secure() : seeded();
}

function checkPlayers(rules: Ruleset, players: unknown): string[] {
  if (!isList(players)) throw mustBe('players', 'a list of names', players, 'invalid-players');
  checkSeats(rules, players.length);
  const names: string[] = [];
  for (const name of players) {
    if (typeof name !== 'string' || name.length > LONGEST_NAME || !name.trim()) {
      throw mustBe('A name', `a text of 1 to ${LONGEST_NAME} characters`, name, 'invalid-players', {
        reason: 'bad-name',
        max: LONGEST_NAME,
      });
    }
    if (names.includes(name))
      throw new GameError('invalid-players', `Two players are called ${quote(name)}.`, {
        data: { reason: 'repeated-name', name },
      });
    names.push(name);
  }
  return names;
}

/** Shuffles in place (Fisher and Yates), and returns the RNG to go on with. */
export function drawOrder(players: unknown[], rng: Rng): Rng {
  const faces: number[] = [];
  for (let last = players.length - 1; last > 0; last--) {
    rng = throwDice([last + 1], rng, faces);
    const drawn = faces[0]! - 1;
    [players[last], players[drawn]] = [players[drawn], players[last]];
  }
  return rng;
}

/**
 * Options of {@link createGame}.
 *
 * @category Playing
 */
export interface GameOptions<R extends Ruleset = Ruleset> {
  /** Distinct names of 1 to 100 characters. */
  readonly players: readonly string[];
  /** The dice. Default: {@link seeded} with a fresh seed, or {@link secure} if the rules have a `sight`. */
  readonly rng?: Rng | undefined;
  /** Seat the players as given, or in an order drawn with `rng`. Default: as the rules say. */
  readonly order?: 'given' | 'random' | undefined;
  /** The state to start at, with the players seated as given. Default: the rules' opening. */
  readonly from?: StateOf<R> | undefined;
}

/**
 * Seats the players and starts a game.
 *
 * @throws {@link GameError} `invalid-players` for too few or too many players, or a name that is
 * blank, long or repeated, or if `from` has other seats.
 * @throws {@link GameError} `invalid-options` if the rules lack a part of a ruleset, an option is
 * unknown or of the wrong type, or `from` is incomplete or impossible.
 * @throws {@link GameError} `invalid-faces` if the RNG cannot draw the seating, as when a script has
 * run out.
 * @example
 * ```ts
 * import { createGame, pig, seeded } from 'roll-or-hold';
 *
 * const game = createGame(pig(), { players: ['Ada', 'Bo'], rng: seeded(42) });
 * console.log(game.state.scores); // [ 0, 0 ]
 * ```
 * @category Playing
 */
export function createGame<R extends Ruleset>(rules: R, options: NoInfer<GameOptions<R>>): Game<R> {
  checkRules(rules);
  checkOptions(options, ['players', 'rng', 'order', 'from']);
  const players = checkPlayers(rules, options.players);
  const { rng: given = freshDice(rules), from } = options;
  const isOpening = from === undefined;
  const { order = isOpening ? rules.seats.order : 'given' } = options;
  let rng = checkRng(given);
  if (oneOf('order', order, isOpening ? ['given', 'random'] : ['given']) === 'random')
    rng = drawOrder(players, rng);
  const start = isOpening
    ? openingStep(rules, players.length)
    : { state: checkStart(rules, from, players.length), events: [] };
  const { state, events } = start;
  const first = { previous: null, seat: 0, action: null, faces: null, events, from: from && state };
  return new FullGame({ rules, players }, start, 0, 0, new Log(first), rng);
}

/**
 * Whether a game is played by these rules, going by their id. It narrows the game's type.
 *
 * @throws {@link GameError} `invalid-options` if `game` is not a game, or `rules` is missing.
 * @example
 * ```ts
 * import { createGame, isGameOf, load, pig, race, save } from 'roll-or-hold';
 *
 * const text = save(createGame(pig(), { players: ['Ada', 'Bo'] }));
 * const game = load(text, [pig, race]);
 * if (isGameOf(game, pig)) console.log(game.state.turnTotal); // 0
 * ```
 * @category Saving
 */
export function isGameOf<R extends Ruleset>(
  game: Game,
  rules: R | { (options: never): R; readonly id: string },
): game is Game<R> {
  const { id } = open(game).rules;
  if (Object(rules) !== rules) throw mustBe('The rules', 'a ruleset or its factory', rules);
  return id === rules.id;
}
