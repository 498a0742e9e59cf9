import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readGame, writeGame } from '../../src/cli/save-file.js';
import { createGame, load, pig, play, save } from '../../src/entries/index.js';
import { played, playOn, scratchFolder } from '../helpers.js';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const text = (file) => fs.readFileSync(file, 'utf8');
const beside = (file) => fs.readdirSync(dirname(file));

function stored(game = played(pig({ target: 5 }), '6')) {
  const file = join(scratchFolder(), 'game.json');
  fs.writeFileSync(file, save(game));
  return file;
}

test.skipIf(process.platform === 'win32')('a short write leaves the old save whole', () => {
  const players = [...'ABCDEFGHIJ'].map((letter) => letter.repeat(100));
  const file = stored(createGame(pig(), { players }));
  const before = text(file);
  // A limit on the size of files cuts a write short, as a full disk does.
  const { status, stderr } = spawnSync(
    'sh',
    ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, CLI, 'pig', '--save', file],
    { input: 'h\n', encoding: 'utf8' },
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Cannot save.*too large/)]);
  expect([text(file), beside(file)]).toEqual([before, ['game.json']]);
});

test('a command that waited does not overwrite the game that another finished', async () => {
  const file = stored();
  const waiting = spawn(process.execPath, [CLI, 'pig', '--save', file]);
  await once(waiting.stdout, 'data');
  await writeGame(file, playOn(readGame(file, pig), '3 h'));
  waiting.stdin.end('h\n');
  const [[complaint], [status]] = await Promise.all([
    once(waiting.stderr, 'data'),
    once(waiting, 'exit'),
  ]);
  expect([status, String(complaint)]).toEqual([1, expect.stringMatching(/Something else has/)]);
  expect([load(text(file), pig).state.scores, beside(file)]).toEqual([[9, 0], ['game.json']]);
});

test('a new game does not overwrite a file that has appeared meanwhile', async () => {
  const file = stored();
  const before = text(file);
  await expect(writeGame(file, played(pig(), ''))).rejects.toThrow(/Something else has/);
  expect(text(file)).toBe(before);
});

test('a read-only save opens, and is not overwritten', async () => {
  const file = stored();
  const before = text(file);
  fs.chmodSync(file, 0o444);
  const game = play(readGame(file, pig), 'hold');
  await expect(writeGame(file, game)).rejects.toThrow(/read-only/);
  expect(text(file)).toBe(before);
});

test.skipIf(process.platform === 'win32')(
  'a new save is private; mode and link are kept',
  async () => {
    const folder = scratchFolder();
    const [file, link] = ['g'.repeat(255), 'link'].map((name) => join(folder, name));
    const mode = () => fs.statSync(file).mode & 0o777;
    await writeGame(file, played(pig(), ''));
    expect(mode()).toBe(0o600);
    fs.chmodSync(file, 0o664);
    fs.symlinkSync(file, link);
    await writeGame(link, play(readGame(link, pig), 'hold'));
    expect([mode(), load(text(file), pig).moveCount]).toEqual([0o664, 1]);
  },
);

test.skipIf(process.platform === 'win32')(
  'links to a missing file stay, and it is written',
  async () => {
    const folder = scratchFolder();
    const [link, inner, file] = ['link', 'saves/link', 'saves/game.json'].map((name) =>
      join(folder, name),
    );
    fs.mkdirSync(dirname(file));
    fs.symlinkSync('saves/link', link);
    fs.symlinkSync('game.json', inner);
    await writeGame(link, played(pig(), '4'));
    expect([link, inner].map((each) => fs.readlinkSync(each))).toEqual(['saves/link', 'game.json']);
    expect([load(text(file), pig).moveCount, beside(file)]).toEqual([1, ['game.json', 'link']]);
  },
);

test('a deleted save is written again, and a lock is waited for only until it is stale', async () => {
  const file = stored();
  const game = readGame(file, pig);
  fs.rmSync(file);
  const lock = join(dirname(file), '.game.json.roll-or-hold.lock');
  fs.mkdirSync(lock);
  const made = new Date(Date.now() - 9900);
  fs.utimesSync(lock, made, made);
  await writeGame(file, game);
  expect(Date.now() - made.getTime()).toBeGreaterThanOrEqual(9999);
  expect([text(file), beside(file)]).toEqual([`${save(game)}\n`, ['game.json']]);
});
