import { checkOptions, mustBe, oneOf } from '../check.js';
import { diceChecksum, type Entry } from '../entry.js';
import { GameError, messageOf } from '../error.js';
import { isCopy, LOG, open, RNG, type Game } from '../game.js';
import { asJson, isList } from '../json.js';
import { entries, redoAll } from '../log.js';
import { diceFor } from '../move.js';
import { isOurs } from '../provenance.js';
import type { Ruleset } from '../ruleset.js';
import { stateDifference } from './check.js';
import { recordOf } from './record.js';
import { saveRng } from './rng.js';
import { checkLength, checkMoveCount, checkText } from './size.js';

/** What tells one set of rules from another, as JSON. */
export function identify({ id, version, options }: Ruleset): {
  id: string;
  version: number;
  options: unknown;
} {
  return { id, version: version ?? 1, options };
}

/** Refuses an edited game now, before its save takes the place of one that loads. */
function checkUnedited(game: Game, log: readonly Entry[], state: unknown): void {
  // Other rules may be slow, or count their calls, so they are run again only if need be.
  if (!isOurs(game.rules) && !isCopy(game) && !log.some(({ onCopy }) => onCopy)) return;
  let fault: string | undefined;
  try {
    fault = stateDifference(game.rules, state, redoAll(game, log));
  } catch (error) {
    fault = `its moves cannot be replayed${game.rules.sight ? '' : ` (${messageOf(error)})`}`;
  }
  if (fault) throw new GameError('invalid-save', `An edited game cannot be saved: ${fault}.`);
}

/** Until a die has been thrown, the log says nothing of the dice, so a save checks those to come. */
export function nextDice(game: Game): number | undefined {
  const { rules, state, [LOG]: log } = open(game);
  if (log.dice !== 0 || state.turn === null) return undefined;
  for (const action of rules.actions(state)) {
    const dice = diceFor(rules, state, action);
    if (dice.length > 0) return diceChecksum(dice);
  }
  return undefined;
}

/**
 * The game as versioned JSON, for {@link load}. A full save tells its reader every future roll, so
 * keep it secret. With `rng: false` it is safe to show to players, and loads with fresh dice.
 *
 * @throws {@link GameError} `invalid-save` if the game was edited, so that its moves do not lead to
 * its state.
 * @throws {@link GameError} `unsupported` for `rng: false` if the rules have a `sight` and the game is on.
 * @throws {@link GameError} `limit-exceeded` past 2,000,000 moves, 50,000,000 characters,
 * 1,000,000 keys, or 4,000,000 lists, objects, keys and strings together.
 * @throws {@link GameError} `invalid-options` if `game` is not a game, its rules have no `id`, or an
 * option is unknown or of the wrong type.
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
  const {
    rules,
    players,
    revision,
    [LOG]: { dice },
    [RNG]: rng,
  } = open(game);
  checkOptions(options, ['rng']);
  const { rng: withRng = true } = options;
  if (!oneOf('rng', withRng, [true, false]) && rules.sight && game.state.turn !== null)
    throw new GameError(
      'unsupported',
      'A save shows every hidden die, even with rng: false, so it is not for players until the game is over. Send each their own view.',
    );
  if (typeof rules.id !== 'string')
    throw mustBe('To be saved, "id" of a ruleset', 'a text', rules.id);
  checkMoveCount(game.moveCount);
  const log = entries(game, 0);
  // A face takes at least two characters, so an oversized game fails before its text is built.
  checkLength(log.reduce((sum, { faces }) => sum + 2 * (isList(faces) ? faces.length : 1), 0));
  const state = asJson(game.state);
  checkUnedited(game, log, state);

  const { check, ...record } = recordOf(rules, log, dice);
  const text = JSON.stringify({
    ...record,
    rules: identify(rules),
    players,
    revision,
    rng: withRng ? saveRng(rng) : null,
    check: { ...check, nextDice: nextDice(game), state },
  });
  checkText(text);
  return text;
}
