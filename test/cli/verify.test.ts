import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Command } from '@commander-js/extra-typings';
import { expect, test, vi } from 'vitest';
import { addVerifyCommand } from '../../src/cli/verify.js';
import { commitment, fair } from '../../src/core/fair.js';
import { createGame, history, play, race, roller, save } from '../../src/entries/index.js';
import { scratchFolder } from '../helpers.js';

const secret = '0123456789abcdef'.repeat(4);

function finished(rules, players, salt = 'apple bañana') {
  let game = createGame(rules, { players, rng: fair({ secret, salt }) });
  while (game.state.turn !== null && game.moveCount < 12) game = play(game, 'roll');
  const { draws } = JSON.parse(save(game)).rng;
  const faces = history(game).flatMap(({ move }) => move?.faces ?? []);
  return { game, faces, proof: { commitment: commitment(secret), secret, salt, draws } };
}

const flags = (proof) => Object.entries(proof).map(([name, value]) => `--${name}=${value}`);

async function verify(args, input = '') {
  const program = new Command().exitOverride();
  addVerifyCommand(program);
  let output = '';
  const spies = [
    vi.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((output += text))),
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)])),
  ];
  try {
    await program.parseAsync(['verify', ...args], { from: 'user' });
    return { output };
  } catch (error) {
    return { output, error: error.message };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

test('the seating and faces of a race, from flags, a file, a result or the input', async () => {
  const { game, faces, proof } = finished(race(), ['1', '2', '3', '4']);
  const file = join(scratchFolder(), 'result.json');
  writeFileSync(file, `\ufeff${JSON.stringify({ reason: 'won', proof })}`, 'utf16le');
  const json = JSON.stringify(proof);
  for (const [args, input] of [[flags(proof)], [[file]], [[], json], [['-'], json]]) {
    const { output } = await verify([...args, '--seats', '4', '--json'], input);
    const seating = game.players.map(Number);
    expect(JSON.parse(output)).toEqual({ valid: true, sides: 6, seating, faces });
  }
});

test('other dice, an empty salt and an upper-case commitment, in words', async () => {
  const { faces, proof } = finished(roller({ count: 2, sides: 20 }), ['Ada'], '');
  const shouted = { ...proof, commitment: proof.commitment.toUpperCase() };
  const { output } = await verify([...flags(shouted), '--sides', '20']);
  expect(output).toContain(
    `matches the commitment.\nSalt: ""\nFaces of a 20-sided die: ${faces.join(' ')}\n`,
  );
});

const { proof } = finished(race(), ['Ada', 'Bo']);

test('skipped draws give no face', async () => {
  const { output } = await verify([...flags(proof), `--sides=${2 ** 31 + 1}`, '--json']);
  expect(JSON.parse(output).faces.length).toBeLessThan(proof.draws);
});

test('another secret fails, and no faces are listed', async () => {
  expect(await verify([...flags({ ...proof, secret: 'x'.repeat(64) }), '--json'])).toEqual({
    output: '{"valid":false}\n',
    error: expect.stringMatching(/does not match/),
  });
});

test.each([
  [['--secret', secret], '', /lacks --commitment, --salt, --draws/],
  [flags({ ...proof, commitment: 'abc' }), '', /64 hex digits/],
  [flags({ ...proof, secret: 'short' }), '', /32 to 64 bytes/],
  [flags({ ...proof, draws: 'many' }), '', /0 to 1000000, not "many"/],
  [flags({ ...proof, salt: 'x'.repeat(1e4), draws: 1e6 }), '', /0 to 10000,/],
  [[...flags(proof), '--sides=0'], '', /--sides/],
  [[...flags(proof), '--seats=100'], '', /more draws/],
  [['nowhere.json'], '', /no such file/],
  [[], '[1', /not a JSON object/],
  [[], JSON.stringify({ ...proof, salt: 7 }), /salt must be a text/],
  [[], ' '.repeat(1_000_001), /larger than/],
])('bad input %# is refused', async (args, input, message) => {
  expect(await verify(args, input)).toEqual({ output: '', error: expect.stringMatching(message) });
});
