// Dice that players can check. How a draw becomes a face is a promise to users, and never changes.

import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { checkOptions, mustBe } from './check.js';
import { GameError } from './error.js';
import { isRecord } from './json.js';
import { checkSides, rngOf, type Rng } from './rng.js';

const SHORTEST_SECRET = 32;
/** HMAC replaces a longer key with its hash, which is the public commitment. */
const LONGEST_SECRET = 64;
const DRAW_VALUES = 0x1_0000_0000;

function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** The secret's bytes. A refusal may be logged, so it never quotes the secret. */
function keyOf(secret: unknown): Uint8Array {
  const key = typeof secret === 'string' ? utf8(secret) : undefined;
  if (key && key.length >= SHORTEST_SECRET && key.length <= LONGEST_SECRET) return key;
  const found = key ? `has ${key.length}` : 'is not a text';
  throw new GameError(
    'invalid-seed',
    `A secret must be a text of ${SHORTEST_SECRET} to ${LONGEST_SECRET} bytes in UTF-8, and this one ${found}.`,
  );
}

function fairDice(secret: string, salt: string, draws: number): Rng {
  function roll(sides: number): readonly [number, Rng] {
    // The values past the last whole run of faces would favour the low ones.
    const spare = DRAW_VALUES - (DRAW_VALUES % checkSides(sides));
    const key = utf8(secret);
    for (let n = draws; ; n++) {
      const hash = hmac(sha256, key, utf8(`${salt}:${n}`));
      const draw = new DataView(hash.buffer, hash.byteOffset).getUint32(0);
      if (draw < spare) return [(draw % sides) + 1, fairDice(secret, salt, n + 1)];
    }
  }
  return rngOf(roll, () => ({ type: 'fair', secret, salt, draws }));
}

/** Fair dice that have used this many draws. */
export function fairFrom(secret: unknown, salt: unknown, draws: number): Rng {
  keyOf(secret);
  if (typeof salt !== 'string') throw mustBe('A salt', 'a text', salt, 'invalid-seed');
  return fairDice(secret as string, salt, draws);
}

/**
 * Dice that players can check. Publish the secret's {@link commitment}, then let the players choose
 * the salt, and reveal the secret when the game is over. A full save holds the secret.
 *
 * @param options - `secret` is a random text of 32 to 64 bytes in UTF-8, new for each game. `salt`
 * is any text.
 * @throws {@link GameError} `invalid-seed` if the secret is too short or too long, or if it or the
 * salt is not a text.
 * @throws {@link GameError} `invalid-options` for an unknown option.
 * @example
 * ```ts
 * import { commitment, createGame, fair, pig } from 'roll-or-hold';
 *
 * const secret = crypto.randomUUID();
 * console.log(commitment(secret));
 * // Only now do the players choose the salt.
 * const rng = fair({ secret, salt: 'apple banana' });
 * const game = createGame(pig(), { players: ['Ada', 'Bo'], rng });
 * ```
 * @category Randomness
 */
export function fair(options: { readonly secret: string; readonly salt: string }): Rng {
  // Not left to checkOptions, which would quote a secret that was passed bare.
  if (!isRecord(options))
    throw new GameError('invalid-options', 'The options must be an object: { secret, salt }.');
  checkOptions(options, ['secret', 'salt']);
  return fairFrom(options.secret, options.salt, 0);
}

/**
 * What a host publishes before a game with {@link fair} dice: the SHA-256 of the secret's UTF-8, in
 * lower-case hex. It binds the host to the secret without giving it away.
 *
 * @throws {@link GameError} `invalid-seed` unless the secret is a text of 32 to 64 bytes in UTF-8.
 * @example
 * ```ts
 * import { commitment } from 'roll-or-hold';
 *
 * console.log(commitment(crypto.randomUUID()).length); // 64
 * ```
 * @category Randomness
 */
export function commitment(secret: string): string {
  return bytesToHex(sha256(keyOf(secret)));
}

/** 32 random bytes, in hex. */
export function freshSecret(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
}
