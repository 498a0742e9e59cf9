import { checkOptions, mustBe, quote, whole } from './check.js';
import { diceChecksum, Log, packEvents, packFaces, type Entry, type Move } from './entry.js';
import { GameError, isGameError } from './error.js';
import { FullGame, isCopy, LOG, open, RNG, type Game } from './game.js';
import { isList, isRecord } from './json.js';
import { diceFor, leavingStep, moveStep, type AnyStep } from './move.js';
import type { Rng } from './rng.js';
import type { ActionOf } from './ruleset.js';
import { checkFaces, legalAction, mover, throwDice } from './step.js';

/**
 * Options of {@link play} and {@link tryPlay}.
 *
 * @category Playing
 */
export interface PlayOptions {
  /** Who is moving. A move out of turn is `not-your-turn`, and `undefined` is nobody in the game. */
  readonly player?: string;
  /** The `game.revision` that the player saw. A late or repeated move is `stale-move`. `undefined` is refused. */
  readonly revision?: number;
  /** What real dice showed. The RNG is left alone. **Never take this from a player.** */
  readonly faces?: readonly number[] | undefined;
}

// A field that is there but undefined is a look-up that found nothing, and must not skip its check.

function checkRevision(game: Game, options: PlayOptions): void {
  if (!('revision' in options)) return;
  const revision = whole('revision', options.revision, 0);
  if (revision === game.revision) return;
  throw new GameError(
    'stale-move',
    `That move was for revision ${revision}, and the game is at ${game.revision}.`,
  );
}

function seatOf(game: Game, player: string): number {
  const seat = game.players.indexOf(player);
  if (seat < 0)
    throw new GameError('unknown-player', `Nobody in this game is called ${quote(player)}.`);
  return seat;
}

function checkMove(game: Game, options: PlayOptions): void {
  checkOptions(options, ['player', 'revision', 'faces']);
  // First, so that the second of two clicks is stale even if the first ended the turn or the game.
  checkRevision(game, options);
  const turn = mover(game.state);
  if ('player' in options && seatOf(game, options.player) !== turn) {
    throw new GameError(
      'not-your-turn',
      `It is the turn of ${quote(game.players[turn])}, not of ${quote(options.player)}.`,
    );
  }
}

function moved<G extends Game>(game: G, after: AnyStep, entry: Entry, dice: number, rng: Rng): G {
  const log = new Log(isCopy(game) ? { ...entry, onCopy: true } : entry, game.state, dice);
  return new FullGame(game, after, game.moveCount + 1, game.revision + 1, log, rng) as Game as G;
}

/**
 * Plays one action for the player whose turn it is, and returns the new game.
 *
 * @throws {@link GameError} `stale-move` if `revision` is not the game's.
 * @throws {@link GameError} `game-over` if the game has ended.
 * @throws {@link GameError} `unknown-player` if nobody in the game is called `player`.
 * @throws {@link GameError} `not-your-turn` if `player` is not the one to move.
 * @throws {@link GameError} `illegal-action` if the rules do not allow the action now.
 * @throws {@link GameError} `invalid-faces` if `faces`, or what the RNG rolls, do not fit the dice.
 * @throws {@link GameError} `invalid-dice` if the rules ask for a die that cannot exist.
 * @throws {@link GameError} `invalid-options` if `game` is not a game, an option is unknown or of the
 * wrong type, or the rules return no state, or a `turn` or `winner` that is not a seat.
 * @example
 * ```ts
 * import { createGame, pig, play } from 'roll-or-hold';
 *
 * let game = createGame(pig(), { players: ['Ada', 'Bo'] });
 * game = play(game, 'roll', { player: 'Ada', revision: 0 });
 * console.log(game.events);
 * ```
 * @category Playing
 */
export function play<G extends Game>(
  game: G,
  action: NoInfer<ActionOf<G['rules']>>,
  options?: PlayOptions,
): G {
  const full = open(game);
  if (options !== undefined) checkMove(game, options);
  const { rules, players, state } = game;
  const seat = mover(state);
  const legal = legalAction(rules.actions(state), action);
  const dice = diceFor(rules, state, legal);

  const given = options?.faces;
  const faces = given === undefined ? new Array<number>(dice.length) : checkFaces(dice, given);
  const rng = given === undefined ? throwDice(dice, full[RNG], faces) : full[RNG];

  const kept = packFaces(faces);
  const after = moveStep(rules, players.length, state, legal, faces);
  const log = full[LOG];
  const events = packEvents(after.events);
  const entry = { previous: log.last, seat, action: legal, faces: kept, events };
  return moved(game, after, entry, diceChecksum(dice, log.dice), rng);
}

/**
 * {@link play}, with a refusal as a value instead of an exception. The action may be anything that a
 * player sent.
 *
 * @throws Nothing of its own: it returns every `GameError`. Any other error, from a ruleset or an RNG
 * of yours, comes through.
 * @example
 * ```ts
 * import { createGame, pig, tryPlay } from 'roll-or-hold';
 *
 * const game = createGame(pig(), { players: ['Ada', 'Bo'] });
 * const result = tryPlay(game, 'roll', { player: 'Bo' });
 * if (!result.ok) console.log(result.error.code); // not-your-turn
 * ```
 * @category Playing
 */
export function tryPlay<G extends Game>(
  game: G,
  action: unknown,
  options?: PlayOptions,
): { readonly ok: true; readonly game: G } | { readonly ok: false; readonly error: GameError } {
  try {
    return { ok: true, game: play(game, action, options) };
  } catch (error) {
    if (isGameError(error)) return { ok: false, error };
    throw error;
  }
}

/**
 * Takes a player out of the game, in or out of turn. They keep their seat number.
 *
 * @throws {@link GameError} `stale-move` if `revision` is not the game's.
 * @throws {@link GameError} `unsupported` if the rules have no `leave`.
 * @throws {@link GameError} `game-over` if the game has ended.
 * @throws {@link GameError} `unknown-player` if nobody in the game has that name.
 * @throws {@link GameError} `illegal-action` if the player has left already, or the rules refuse.
 * @throws {@link GameError} `invalid-options` if `game` is not a game, or an option is unknown or of
 * the wrong type.
 * @example
 * ```ts
 * import { createGame, leave, pig } from 'roll-or-hold';
 *
 * const game = leave(createGame(pig(), { players: ['Ada', 'Bo'] }), 'Ada');
 * console.log(game.state.winner); // 1
 * ```
 * @category Playing
 */
export function leave<G extends Game>(
  game: G,
  player: string,
  options: Pick<PlayOptions, 'revision'> = {},
): G {
  const { rules, players, state, [LOG]: log, [RNG]: rng } = open(game);
  checkOptions(options, ['revision']);
  checkRevision(game, options);
  if (!rules.leave)
    throw new GameError('unsupported', `Players cannot leave a game of ${rules.id}.`);
  mover(state);
  const seat = seatOf(game, player);
  if ([...log].some((entry) => entry.previous && !entry.faces && entry.seat === seat))
    throw new GameError('illegal-action', `${quote(player)} has already left.`);
  const after = leavingStep(rules, players.length, state, seat);
  const entry = { previous: log.last, seat, action: null, faces: null, events: after.events };
  return moved(game, after, entry, log.dice, rng);
}

/**
 * Plays a move that was made elsewhere, such as the `lastMove` that a server sends. It is checked as
 * any move is, and the RNG is left alone. **Never take a move from a player:** it has the faces in it.
 *
 * @throws {@link GameError} `invalid-options` if it is not a move.
 * @throws {@link GameError} `unknown-player` if the game has no such seat.
 * @throws It also throws whatever {@link play} or {@link leave} would.
 * @example
 * ```ts
 * import { applyMove, createGame, pig, play } from 'roll-or-hold';
 *
 * const [here, there] = [1, 2].map(() => createGame(pig(), { players: ['Ada', 'Bo'] }));
 * const sent = JSON.stringify(play(there, 'roll').lastMove);
 * console.log(applyMove(here, JSON.parse(sent)).moveCount); // 1
 * ```
 * @category Playing
 */
export function applyMove<G extends Game>(game: G, move: NoInfer<Move<G['rules']>>): G {
  const { players } = open(game);
  const given: unknown = move;
  if (
    !isRecord(given) ||
    !(given.type === 'left' || (given.type === 'played' && isList(given.faces)))
  )
    throw mustBe('A move', 'the lastMove of a game', move);
  const player =
    players[whole('The seat of a move', move.seat, 0, players.length - 1, 'unknown-player')]!;
  return move.type === 'left'
    ? leave(game, player)
    : play(game, move.action, { player, faces: move.faces });
}
