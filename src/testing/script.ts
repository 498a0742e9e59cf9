import fc from 'fast-check';
import { checkOptions, whole } from '../core/check.js';
import { isGameError } from '../core/error.js';
import { createGame, type Game } from '../core/game.js';
import { leave, play } from '../core/play.js';
import type { Ruleset } from '../core/ruleset.js';
import { mix } from '../core/seed.js';
import { seeded } from '../core/seeded.js';
import { checkRules } from '../core/step.js';

/** The choices that make a game. They are small numbers, so that fast-check can shrink them. */
export interface Script {
  readonly seats: number;
  readonly seed: number;
  /** `pick` chooses an action, or if `leaves`, a seat. */
  readonly choices: readonly { readonly leaves: boolean; readonly pick: number }[];
  /** How many more moves to draw from the seed, so that long games reach their end too. */
  readonly more: number;
}

export const MAX_MOVES = 2000;
const MOST_CHOICES = 200;
/** So that rules with no real limit on players still get quick tests. */
const MOST_EXTRA_SEATS = 100;

export function scriptArbitrary(rules: Ruleset, maxMoves: number): fc.Arbitrary<Script> {
  checkRules(rules);
  const { min, max } = rules.seats;
  const maxLength = Math.min(whole('maxMoves', maxMoves, 0), MOST_CHOICES);
  const upTo = (extra: number): fc.Arbitrary<number> =>
    fc.integer({ min, max: Math.min(max, min + extra) });
  const choices = (leaves: fc.Arbitrary<boolean>): fc.Arbitrary<Script['choices']> =>
    fc.array(fc.record({ leaves, pick: fc.nat(9999) }), {
      maxLength,
      size: 'max',
    });
  const rarely = fc.noBias(fc.nat(19)).map((n) => n === 19);
  return fc.record({
    // Small tables, and games that nobody leaves, are the ones that get played to the end.
    seats: fc.oneof(
      { arbitrary: upTo(2), weight: 4 },
      { arbitrary: upTo(MOST_EXTRA_SEATS), weight: 1 },
    ),
    seed: fc.nat(),
    more: fc.noBias(fc.nat(4)).map((n) => (n === 4 ? maxMoves - maxLength : 0)),
    choices: rules.leave
      ? fc.oneof(choices(fc.constant(false)), choices(rarely))
      : choices(fc.constant(false)),
  });
}

/** Plays a script, and shows `watch` the game at the start and after each move. */
export function playScript<R extends Ruleset>(
  rules: R,
  script: Script,
  watch?: (game: Game<R>) => void,
): Game<R> {
  const players = Array.from({ length: script.seats }, (_, seat) => `Player ${seat + 1}`);
  let game = createGame(rules, { players, rng: seeded(script.seed) });
  watch?.(game);
  for (let i = 0; i < script.choices.length + script.more && game.state.turn !== null; i++) {
    const { leaves, pick } = script.choices[i] ?? {
      leaves: false,
      pick: mix(script.seed + i) >>> 0,
    };
    if (leaves) {
      try {
        game = leave(game, game.players[pick % script.seats]!);
      } catch (error) {
        // The seat has left already, or the rules do not let it.
        if (isGameError(error)) continue;
        throw error;
      }
    } else {
      const actions = rules.actions(game.state);
      game = play(game, actions[pick % actions.length]);
    }
    watch?.(game);
  }
  return game;
}

/**
 * A fast-check generator of games reached by legal play, from unstarted to finished, with any
 * number of players and with leavers where the rules allow them.
 *
 * @param rules - Any ruleset.
 * @param options - `maxMoves` is the longest game to make; 2,000 by default.
 * @throws `invalid-options` for a bad argument.
 * @example
 * ```ts
 * import fc from 'fast-check';
 * import { pig } from 'roll-or-hold';
 * import { gameArbitrary } from 'roll-or-hold/testing';
 *
 * fc.assert(fc.property(gameArbitrary(pig()), (game) => game.state.turnTotal !== 1));
 * ```
 * @category Testing
 */
export function gameArbitrary<R extends Ruleset>(
  rules: R,
  options: { readonly maxMoves?: number | undefined } = {},
): fc.Arbitrary<Game<R>> {
  checkOptions(options, ['maxMoves']);
  const { maxMoves = MAX_MOVES } = options;
  return scriptArbitrary(rules, maxMoves).map((script) => playScript(rules, script));
}
