/**
 * Why a call was refused. A code never changes its meaning, but the list may grow.
 *
 * @category Errors
 */
export type GameErrorCode =
  | 'invalid-options'
  | 'invalid-players'
  | 'unknown-player'
  | 'not-your-turn'
  | 'illegal-action'
  | 'stale-move'
  | 'game-over'
  | 'invalid-faces'
  | 'invalid-seed'
  | 'invalid-dice'
  | 'invalid-save'
  | 'unsupported'
  | 'limit-exceeded';

/**
 * The facts behind a refusal, as plain JSON, so that you can word it yourself. `reason` says which
 * facts they are. Reasons and facts may be added.
 *
 * @category Errors
 */
export interface GameErrorData {
  /** What was wrong, more finely than the code, such as `out-of-range`. */
  readonly reason: string;
  readonly [fact: string]: unknown;
}

/**
 * How the library refuses a call. A refusal changes nothing.
 *
 * @example
 * ```ts
 * import { GameError } from 'roll-or-hold';
 *
 * // In a ruleset of your own:
 * const refusal = new GameError('illegal-action', 'Throw at least one die.');
 * ```
 * @category Errors
 */
export class GameError extends Error {
  /** Always `'GameError'`. */
  override readonly name = 'GameError';
  /** What to branch on. The wording of `message` may change. */
  declare readonly code: GameErrorCode;
  /** Set where what a player typed may be the cause. */
  declare readonly data?: GameErrorData | undefined;

  /** The message should be a sentence that names the cause. */
  constructor(
    code: GameErrorCode,
    message: string,
    options?: { readonly cause?: unknown; readonly data?: GameErrorData | undefined },
  ) {
    super(message, options);
    this.code = code;
    if (options?.data) this.data = options.data;
  }

  /** Keeps the code, the message and the data through `JSON.stringify`. */
  toJSON(): {
    name: string;
    code: GameErrorCode;
    message: string;
    data?: GameErrorData | undefined;
  } {
    const { name, code, message, data } = this;
    return { name, code, message, data };
  }
}

/**
 * Whether a value is a {@link GameError}. Unlike `instanceof`, this also works when a process has
 * loaded both the ESM and the CJS build.
 *
 * @example
 * ```ts
 * import { isGameError, parseDice } from 'roll-or-hold';
 *
 * try {
 *   parseDice('3d');
 * } catch (error) {
 *   if (!isGameError(error)) throw error;
 *   console.log(error.code); // invalid-dice
 * }
 * ```
 * @category Errors
 */
export function isGameError(value: unknown): value is GameError {
  return value instanceof Error && value.name === 'GameError' && 'code' in value;
}

/** The message of anything that was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
