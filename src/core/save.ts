import { checkOptions, oneOf } from './check.js';
import { GameError } from './error.js';
import { open, RNG, type Game } from './game.js';
import { entries } from './log.js';
import { saveRng } from './rng-json.js';
import type { Ruleset } from './ruleset.js';

export const FORMAT = 'roll-or-hold';
export const VERSION = 1;
export const MOST_CHARACTERS = 50_000_000;
const MOST_MOVES = 2_000_000;

/** `save` and `load` share these limits, so whatever saves also loads. */
export function checkSize(moves: number, characters: number): void {
  if (moves > MOST_MOVES)
    throw new GameError(
      'limit-exceeded',
      `A save holds at most ${MOST_MOVES} moves, not ${moves}.`,
    );
  if (characters > MOST_CHARACTERS)
    throw new GameError('limit-exceeded', `A save holds at most ${MOST_CHARACTERS} characters.`);
}

/** What tells one set of rules from another, as JSON. */
export function identify({ id, version, options }: Ruleset): {
  id: string;
  version: number;
  options: unknown;
} {
  return { id, version: version ?? 1, options };
}

/**
 * The game as versioned JSON, for {@link load}. A full save tells its reader every future roll, so
 * keep it secret. With `rng: false` it is safe to show to players, and loads with fresh dice.
 *
 * @example
 * ```ts
 * import { createGame, pig, save } from 'roll-or-hold';
 *
 * const game = createGame(pig(), { players: ['Ada', 'Bo'] });
 * const forTheDatabase = save(game);
 * const forThePlayers = save(game, { rng: false });
 * ```
 * @category Saving
 */
export function save(game: Game, options: { readonly rng?: boolean | undefined } = {}): string {
  const { rules, players, revision, [RNG]: rng } = open(game);
  checkOptions(options, ['rng']);
  const { rng: withRng = true } = options;
  checkSize(game.moveCount, 0);

  // Each action is spelt once, and a move is its index followed by the faces. The commonest kind,
  // the first action with one die, is just the face.
  const actions = new Map<string, number>();
  let faceCount = 0;
  const moves = entries(game, 1).map(({ seat, action, faces }) => {
    if (!faces) return { left: seat };
    // A face takes at least two characters, so an oversized game fails before its text is built.
    checkSize(0, 2 * (faceCount += faces.length));
    const key = JSON.stringify(action);
    if (!actions.has(key)) actions.set(key, actions.size);
    const index = actions.get(key);
    return index === 0 && faces.length === 1 ? faces[0] : [index, ...faces];
  });

  const text = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    rules: identify(rules),
    players,
    revision,
    actions: Array.from(actions.keys(), (key): unknown => JSON.parse(key)),
    moves,
    rng: oneOf('rng', withRng, [true, false]) ? saveRng(rng) : null,
  });
  checkSize(0, text.length);
  return text;
}
