import { checkOptions, mustBe, quote, whole } from '../check.js';
import { GameError, messageOf } from '../error.js';
import { createGame, freshDice, FullGame, LOG, open, type Game } from '../game.js';
import { asJson, isList, isRecord, sameJson } from '../json.js';
import { entries } from '../log.js';
import { leave, play } from '../play.js';
import { isOurs } from '../provenance.js';
import { checkRng, type Rng } from '../rng.js';
import type { ActionOf, BaseState, EventOf, Ruleset, StateOf } from '../ruleset.js';
import { checkRules } from '../step.js';
import { optionsChecksum, stateDifference, turnsChecksum } from './check.js';
import { loadRng } from './rng.js';
import { identify, nextDice } from './save.js';
import { checkMoveCount } from './size.js';
import { invalid, parseSave } from './text.js';

/**
 * What {@link load} knows rules by: a factory such as `pig`, which is given the saved options, or
 * a ruleset, whose options must equal them.
 *
 * @category Saving
 */
export type RulesSource = Ruleset | { (options: never): Ruleset; readonly id: string };

/**
 * The ruleset that a {@link RulesSource}, or a kit, stands for.
 *
 * @category Saving
 */
export type RulesOf<S> = S extends (options: never) => infer R
  ? Extract<R, Ruleset>
  : S extends Ruleset
    ? S
    : S extends { readonly rules: infer Rules }
      ? RulesOf<Rules>
      : never;

/**
 * A game of one of these rules. With several, it can be played as it is, or narrowed by {@link isGameOf}.
 *
 * @category Saving
 */
export type LoadedGame<R extends Ruleset, All extends Ruleset = R> = R extends unknown
  ? [All] extends [R]
    ? Game<R>
    : Game<R> & { readonly rules: Ruleset<StateOf<All>, ActionOf<All>, EventOf<All>> }
  : never;

/** A kit stands for its rules. Its factory needs no `id`, since it has defaults to be called with. */
function sourceOf(given: unknown): Partial<RulesSource> | null | undefined {
  if (!isRecord(given) || 'apply' in given || !('rules' in given)) return given as RulesSource;
  const { rules } = given;
  if (typeof rules !== 'function') return rules as RulesSource;
  const make = (options: unknown): Ruleset =>
    (rules as (options: unknown) => Ruleset)(options ?? {});
  return Object.assign(make, { id: make({}).id });
}

/** Runs a check, and blames a failure on one part of the save. What it says of a secret stays in the `cause`. */
function reading<T>(part: () => string, read: () => T, isSecret = false): T {
  try {
    return read();
  } catch (error) {
    const why = isSecret ? 'it does not fit the rules.' : messageOf(error);
    throw invalid(`Cannot load ${part()} of the save: ${why}`, error);
  }
}

function field<T>(name: string, read: () => T, isSecret?: boolean): T {
  return reading(() => `the field "${name}"`, read, isSecret);
}

function record(value: unknown): Readonly<Record<string, unknown>> {
  if (isRecord(value)) return value;
  throw mustBe('It', 'an object', value);
}

function list(value: unknown): readonly unknown[] {
  if (isList(value)) return value;
  throw mustBe('It', 'a list', value);
}

function findRules(
  saved: Readonly<Record<string, unknown>>,
  sources: readonly RulesSource[],
): Ruleset {
  const named = sources.filter(({ id }) => id === saved.id);
  if (named.length === 0)
    throw mustBe('Its id', sources.map(({ id }) => quote(id)).join(' or '), saved.id);
  let mismatch: unknown;
  // Several sources may share an id: an old version of some rules beside the new one.
  for (const source of named) {
    try {
      return matchRules(saved, source);
    } catch (error) {
      mismatch ??= error;
    }
  }
  throw mismatch;
}

function matchRules(saved: Readonly<Record<string, unknown>>, source: RulesSource): Ruleset {
  const rules = typeof source === 'function' ? source(saved.options as never) : source;
  checkRules(rules);
  const { version } = identify(rules);
  if (saved.version !== version)
    throw mustBe(`The version of ${rules.id}`, quote(version), saved.version);
  // A factory may fill in an option that is newer than the save, but the save must have had some.
  // Ours leave a new option out at its default, so they never fill one in.
  const isBare = (options: unknown): boolean => options === undefined || sameJson({}, options);
  const fits =
    rules === source || isOurs(rules)
      ? sameJson(asJson(rules.options), saved.options)
      : isBare(asJson(rules.options)) || !isBare(saved.options);
  if (!fits) throw mustBe('Its options', quote(rules.options), saved.options);
  return rules;
}

function redo(game: Game, move: unknown, actions: readonly unknown[]): Game {
  if (isRecord(move)) {
    return leave(
      game,
      game.players[whole('The seat that left', move.left, 0, game.players.length - 1)]!,
    );
  }
  const isFace = typeof move === 'number';
  const index = isFace ? 0 : list(move)[0];
  const faces = isFace ? [move] : list(move).slice(1);
  const action = actions[whole('The index into "actions"', index, 0, actions.length - 1)];
  return play(game, action, { faces: faces as number[] });
}

function checkSameGame(check: Readonly<Record<string, unknown>>, game: Game): void {
  const refuse = (fault: string): GameError =>
    invalid(`The save was edited, or made under other rules: ${fault}.`);
  const difference = stateDifference(game.rules, check.state, game.state);
  if (difference) throw refuse(difference);
  if (check.turns !== turnsChecksum(entries(game, 1)))
    throw refuse('its moves fall to other players');
  // Earlier saves have neither.
  if (
    (check.dice !== undefined && check.dice !== open(game)[LOG].dice) ||
    (check.nextDice !== undefined && check.nextDice !== nextDice(game))
  )
    throw refuse('it had other dice. A factory must put each of its options in "options"');
}

/**
 * Reopens a save by replaying its moves through the rules, so an impossible game cannot be loaded.
 * They must lead to the game that was saved.
 *
 * @param saved - What {@link save} or `JSON.stringify(game)` returned, as text or parsed. A game's
 * JSON has no RNG, and gets fresh dice. It is refused if the rules have a `sight`.
 * @param rules - The rules or kits that the save may be for. With several, narrow by {@link isGameOf}.
 * @param options - `rng` replaces the saved dice. A game that had an RNG of your own needs it.
 * @typeParam S - A ruleset, a factory or a kit.
 * @throws {@link GameError} `invalid-save` if the save is damaged, too new or for other rules. The
 * message names the first bad field or move.
 * @throws {@link GameError} `limit-exceeded` if it is larger than {@link save} would write.
 * @throws {@link GameError} `invalid-options` if the rules have no `id`, an option is unknown or of
 * the wrong type, or the game had an RNG of your own and `rng` is missing.
 * @example
 * ```ts
 * import { createGame, load, pig, play, save } from 'roll-or-hold';
 *
 * const text = save(createGame(pig({ target: 50 }), { players: ['Ada', 'Bo'] }));
 * const game = play(load(text, pig), 'roll');
 * ```
 * @category Saving
 */
export function load<
  S extends RulesSource | Record<'rules', Ruleset | ((options: never) => Ruleset)>,
>(
  saved: unknown,
  rules: S | readonly S[],
  options: { readonly rng?: Rng | undefined } = {},
): LoadedGame<RulesOf<S>> {
  checkOptions(options, ['rng']);
  const sources = (isList(rules) ? rules : [rules]).map(sourceOf);
  if (sources.length === 0 || sources.some((source) => typeof source?.id !== 'string')) {
    throw mustBe(
      'The rules',
      'a ruleset, a kit or a factory with an id, such as pig, or a list of them',
      rules,
    );
  }

  const data = parseSave(saved);
  // The first saves had no check.
  const check = data.check === undefined ? undefined : field('check', () => record(data.check));
  const found = field('rules', () => {
    const named = record(data.rules);
    const matched = findRules(named, sources as RulesSource[]);
    if (check && check.options !== optionsChecksum(named.options))
      throw invalid('Its options have been changed since the game was saved.');
    return matched;
  });
  const isSecret = found.sight !== undefined;
  const actions = field('actions', () => list(data.actions), isSecret);
  const moves = field('moves', () => list(data.moves), isSecret);
  checkMoveCount(moves.length);
  const revision = field('revision', () => whole('It', data.revision, moves.length, 2 ** 52));
  const savedRng = data.rng === null ? null : field('rng', () => loadRng(data.rng));
  if (savedRng === undefined && options.rng === undefined) {
    throw new GameError(
      'invalid-options',
      'This game had an RNG of your own, which a save cannot hold. Pass load an rng.',
    );
  }
  const rng = options.rng === undefined ? (savedRng ?? freshDice(found)) : checkRng(options.rng);

  const players = data.players as string[];
  let game = field('players', () => createGame(found, { players, rng, order: 'given' }));
  const from = data.from as BaseState | undefined;
  if (from !== undefined)
    game = field('from', () => createGame(found, { players, rng, from }), isSecret);
  reading(
    () => `move ${game.moveCount + 1}`,
    () => {
      for (const move of moves) game = redo(game, move, actions);
    },
    isSecret,
  );
  if (check) checkSameGame(check, game);
  const loaded: Game = new FullGame(game, game, game.moveCount, revision, open(game)[LOG], rng);
  return loaded as LoadedGame<RulesOf<S>>;
}
