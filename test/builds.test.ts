// These run the built library in processes of their own.

import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

const run = (code) =>
  JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', code], { encoding: 'utf8' }),
  );

test('the ESM and the CJS build recognise each other’s games, rules, dice, policies and errors', () => {
  const answers = run(`
    import { createRequire } from 'node:module';
    import * as esm from 'roll-or-hold';
    import * as lab from 'roll-or-hold/lab';
    const require = createRequire(process.cwd() + '/');
    const [cjs, cjsLab] = [require('roll-or-hold'), require('roll-or-hold/lab')];
    const start = (copy) => copy.createGame(copy.pig(), { players: ['Ada', 'Bo'], rng: copy.seeded(1) });
    const thrown = (act) => { try { act(); } catch (error) { return error; } };
    console.log(JSON.stringify([
      esm.pig !== cjs.pig,
      esm.save(esm.play(start(cjs), 'roll')) === cjs.save(cjs.play(start(esm), 'roll')),
      esm.isGameOf(start(cjs), esm.pig),
      esm.isGameError(thrown(() => cjs.pig({ target: 0 }))),
      thrown(() => cjsLab.holdAt(0)) instanceof cjs.GameError,
      cjs.GameError.name === 'GameError',
      lab.evaluate(cjs.pig(), [cjsLab.optimal, lab.holdAt(20)]).winChances[0].toFixed(4) === '0.5715',
    ]));`);
  expect(answers).toEqual(Array(7).fill(true));
});

test('importing and seeded play need neither crypto nor Math.random', () => {
  const moves = run(`
    const fail = () => { throw new Error('no randomness here'); };
    Object.defineProperty(globalThis, 'crypto', { get: fail });
    Math.random = fail;
    const { createGame, load, pig, play, save, seeded } = await import('roll-or-hold');
    const { randomPlay, simulate } = await import('roll-or-hold/lab');
    await import('roll-or-hold/chat');
    simulate(pig(), [randomPlay, randomPlay], { games: 2, seed: 1 });
    console.log(play(load(save(createGame(pig(), { players: ['Ada', 'Bo'], rng: seeded(1) })), pig), 'roll').moveCount);`);
  expect(moves).toBe(1);
});
