import { createHash, createHmac } from 'node:crypto';
import { inspect } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commitment, fair, freshSecret } from '../../src/core/fair.js';
import { loadRng, saveRng } from '../../src/core/saves/rng.js';
import { createGame, load, pig, play, save } from '../../src/entries/index.js';
import { expectRefusal, refusal } from '../helpers.js';

const secret = 'correct horse battery staple 1234';
const players = ['Ada', 'Bo'];

function byNodeCrypto(secret, salt, dice) {
  let draws = 0;
  const faces = dice.map((sides) => {
    for (;;) {
      const draw = createHmac('sha256', secret)
        .update(`${salt}:${draws++}`)
        .digest()
        .readUInt32BE();
      if (draw < Math.floor(2 ** 32 / sides) * sides) return (draw % sides) + 1;
    }
  });
  return { faces, draws };
}

test('faces, draws and commitments are those of node:crypto, saved between every roll', () => {
  const secrets = fc
    .string({ unit: 'binary', maxLength: 8 })
    .map((text) => text + secret.slice(0, 32));
  // Nearly half of the draws for 2^31 + 1 sides are skipped.
  const dice = fc.array(fc.constantFrom(1, 2, 6, 1000, 2 ** 31 + 1, 2 ** 32));
  fc.assert(
    fc.property(secrets, fc.string({ unit: 'binary' }), dice, (secret, salt, dice) => {
      let rng = fair({ secret, salt });
      const faces = dice.map((sides) => {
        const [face, next] = rng.roll(sides);
        rng = loadRng(JSON.parse(JSON.stringify(saveRng(next))));
        return face;
      });
      const expected = byNodeCrypto(secret, salt, dice);
      expect(faces).toEqual(expected.faces);
      expect(saveRng(rng)).toEqual({ type: 'fair', secret, salt, draws: expected.draws });
      expect(commitment(secret)).toBe(createHash('sha256').update(secret).digest('hex'));
    }),
  );
});

test('a saved game goes on with the next draw, and only a full save holds the secret', () => {
  const rng = fair({ secret, salt: 'pepper' });
  const game = play(createGame(pig(), { players, rng }), 'roll');
  const { faces } = byNodeCrypto(secret, 'pepper', [6, 6]);
  expect(play(load(save(game), pig), 'roll').events[0].faces).toEqual([faces[1]]);
  const shown = [rng, game].flatMap((value) => [
    JSON.stringify(value),
    inspect(value, { showHidden: true, depth: null }),
  ]);
  expect([...shown, save(game, { rng: false })].join()).not.toContain('horse');
});

test.each([
  ['short', secret.slice(0, 31)],
  ['long', secret.padEnd(65)],
  ['long only in bytes', secret + 'é'.repeat(16)],
  ['not a text', [secret]],
  ['missing', undefined],
])('a secret that is %s is refused, and not quoted', (_, secret) => {
  for (const act of [() => fair({ secret, salt: '' }), () => commitment(secret)]) {
    expectRefusal(act, 'invalid-seed', /32 to 64 bytes/);
    expect(refusal(act).message).not.toContain('horse');
  }
});

test('other bad input is refused', () => {
  expectRefusal(() => fair({ secret }), 'invalid-seed', /salt/);
  expectRefusal(() => fair({ secret, salt: '', draws: 3 }), 'invalid-options', /draws/);
  expectRefusal(() => fair(secret), 'invalid-options', /^(?!.*horse)/);
  expectRefusal(() => fair({ secret, salt: '' }).roll(0), 'invalid-dice');
  expectRefusal(() => loadRng({ type: 'fair', secret, salt: '', draws: -1 }), 'invalid-save');
  expectRefusal(() => loadRng({ type: 'fair', secret: 'x', salt: '', draws: 0 }), 'invalid-seed');
});

test('a fresh secret is 32 new bytes in hex', () => {
  expect(freshSecret()).toMatch(/^[0-9a-f]{64}$/);
  expect(freshSecret()).not.toBe(freshSecret());
});
