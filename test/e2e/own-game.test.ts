// roll-or-hold web, with the README's game, in a project that has only our tarball and esbuild.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { sees, shot } from './browser.js';
import { launch } from './launch.js';
import { ROOT, shell } from './shell.js';
import { openInWebKit } from './webkit.js';

const GAME = /```js\n([^]*?export default turnGame[^]*?)```/.exec(
  fs.readFileSync(`${ROOT}README.md`, 'utf8'),
)[1];
const CLI = 'node_modules/roll-or-hold/dist/cli.js';

const app = fs.mkdtempSync(join(tmpdir(), 'an app '));
const write = (file, text) => fs.writeFileSync(join(app, file), text);
const read = (file) => fs.readFileSync(join(app, file), 'utf8');
const lineOf = (text, part) => text.split('\n').findIndex((line) => line.includes(part)) + 1;
const web = (...words) =>
  spawnSync(process.execPath, [CLI, 'web', ...words], {
    cwd: app,
    encoding: 'utf8',
    timeout: 60_000,
  });

function expectRefusal(words, message) {
  const { status, stderr } = web(...words);
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr.trim().split('\n')).toHaveLength(1);
}

let browser;
let withoutEsbuild;
beforeAll(async () => {
  const packed = shell(`npm pack --json --ignore-scripts --pack-destination "${app}"`);
  write('package.json', '{ "private": true }');
  shell(`npm install --no-audit --no-fund ./${JSON.parse(packed)[0].filename}`, app);
  withoutEsbuild = web();
  shell('npm install --no-audit --no-fund --save-dev esbuild', app);
  browser = await launch();
});
beforeEach(() => write('mine.mjs', GAME));
afterAll(async () => {
  await browser?.close();
  fs.rmSync(app, { recursive: true });
});

/** Returns the address that the command prints. */
async function serve(...games) {
  const child = spawn(process.execPath, [CLI, 'web', ...games, '--port', '0'], { cwd: app });
  onTestFinished(() => void child.kill());
  return /http:\S+/.exec(await once(child.stdout, 'data'))[0];
}

async function visit(url) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(url);
  return page;
}

/** Writes a site, and serves it as any static host would, under a path. */
async function publish(...games) {
  expect(web(...games, '--out', 'www/my games/dice').stderr).toBe('');
  const settings = { build: { outDir: 'www' }, preview: { host: '127.0.0.1', port: 0 } };
  const server = await preview({ root: app, configFile: false, appType: 'mpa', ...settings });
  onTestFinished(() => server.close());
  return `${server.resolvedUrls.local[0]}my%20games/dice/`;
}

test('one command puts the game in a browser, against a perfect computer', async () => {
  const page = await visit(await serve('./mine.mjs'));
  await page.getByRole('button', { name: 'Start' }).click();
  await sees(page, '#players').toMatch('Computer (hard)');
  await page.locator('#choice-1').click();
  await sees(page, '#status').toBe('Solved for perfect play');
  await page.locator('#hint').click();
  await sees(page, '#advice').toMatch(/With best play you win [\d.]+% after Roll/);
  await shot(page, 'own-game');
});

test('a game of rounds for two says what was solved', async () => {
  const capped = GAME.replace('actions: () =>', "actions: ({ total }) => total >= 20 ? ['hold'] :");
  write('mine.mjs', capped.replace('target: 100', 'rounds: 2'));
  const page = await visit(await serve('./mine.mjs'));
  await page.getByRole('button', { name: 'Start' }).click();
  await page.locator('#choice-1').click();
  await sees(page, '#status').toBe('Solved for the best score');
});

test('a reload shows an edit, and a fault with its file and line', async () => {
  const page = await visit(await serve('./mine.mjs'));
  async function edit(text) {
    write('mine.mjs', text);
    await page.reload();
    return `mine.mjs, line ${lineOf(text, 'oops')}: `;
  }
  await edit(GAME.replace("id: 'my-pig'", "id: 'edited'"));
  await sees(page, '#title').toBe('Edited');

  for (const broken of [
    GAME.replace('target:', 'oops <b>target:'),
    GAME.replace('export default', 'oops();\nexport default'),
    GAME.replace('export default', "import './oops.mjs';\nexport default"),
  ]) {
    const place = await edit(broken);
    await sees(page, 'body').toMatch(place);
  }

  const place = await edit(GAME.replace('{ result: total }', '{ result: oops }'));
  await page.getByRole('button', { name: 'Start' }).click();
  await page.locator('#choice-1').click();
  await sees(page, '#problem').toMatch(`${place}oops is not defined`);
});

test('it serves only its own files, only to localhost, and not on a port in use', async () => {
  const { port } = new URL(await serve('./mine.mjs'));
  async function statusOf(path, host = 'localhost') {
    const [response] = await once(
      get({ host: '127.0.0.1', port, path, headers: { host } }),
      'response',
    );
    return response.resume().statusCode;
  }
  expect(await statusOf('/main.js')).toBe(200);
  for (const path of ['/mine.mjs', '/package.json', '/../mine.mjs', '/game-0.js.map', '//', '/%'])
    expect(await statusOf(path), path).toBe(404);
  for (const host of ['games.example', `localhost.example:${port}`])
    expect(await statusOf('/main.js', host), host).toBe(403);
  expectRefusal(['--port', port], /port \d+: address already in use\. Choose another with --port/);
});

test('what cannot be bundled gets one clear line, and no folder', () => {
  expect(withoutEsbuild.stderr).toMatch('npm install --save-dev esbuild');
  expectRefusal(['./nowhere.mjs'], /no game or file called "\.\/nowhere\.mjs"/);
  expectRefusal(['--port', 'x'], /whole number/);
  expectRefusal(['./mine.mjs', './mine.mjs', '--out', 'none'], /Two of the games have the id/);
  for (const [text, message] of [
    ['export const rules = 1;', /mine\.mjs must export a kit, a factory or a ruleset/],
    ['\nexport default {', /mine\.mjs, line 2: Expected/],
    ["import 'node:fs';", /mine\.mjs, line 1: Could not resolve "node:fs"/],
    [GAME.replace('100', '-1'), /mine\.mjs, line \d+: .*target/],
  ]) {
    write('mine.mjs', text);
    expectRefusal(['./mine.mjs', '--out', 'none'], message);
  }
  expect(fs.existsSync(join(app, 'none'))).toBe(false);
});

test('--out replaces its own files, and no others', () => {
  expectRefusal(['race', '--out', '.'], /Cannot write to \.: It holds /);
  expectRefusal(['race', '--out', 'mine.mjs'], /Cannot write to mine\.mjs/);
  expect(read('mine.mjs')).toBe(GAME);

  expect([web('race', 'pig', '--out', 'out').status, web('race', '--out', 'out').status]).toEqual([
    0, 0,
  ]);
  expect(fs.existsSync(join(app, 'out/game-1.js'))).toBe(false);
  write('out/index.html', 'Mine');
  expectRefusal(['race', '--out', 'out'], /It holds index\.html/);
  expect(read('out/index.html')).toBe('Mine');
});

test('a site works under any path, for a factory with no id, in CommonJS', async () => {
  const cjs = GAME.replace(/import (.*) from (.*);/, 'const $1 = require($2);');
  write('mine.cjs', cjs.replace('export default', 'module.exports = () =>'));
  const page = await visit(await publish('./mine.cjs', 'hog'));
  await page.getByLabel('Language').selectOption('es');
  await page.getByLabel('My pig').check();
  await page.getByRole('button', { name: 'Empezar' }).click();
  await page.locator('#choice-1').click();
  await page.reload();
  await sees(page, '#status').toBe('Juego resuelto');
});

test('in WebKit, the worker plays, hints and reviews', async () => {
  write('mine.mjs', GAME.replace('100', '2'));
  const page = await openInWebKit(await publish('./mine.mjs', 'pig'));
  await page.click('[value=my-pig]');
  await page.click('#setup .primary');
  await page.click('#hint');
  await page.sees('#advice').toMatch('Hint: Roll');
  // The player always passes, so the computer wins.
  const screen = () => page.run('document.body.dataset.screen');
  const passing = async () => (
    await page.run("document.querySelector('#choice-1')?.click()"),
    screen()
  );
  await expect.poll(passing, { timeout: 120_000 }).toBe('over');
  await page.sees('#status').toBe('Solved for perfect play');
  await page.sees('#mistakes').toMatch(/where “Roll” wins/);
  await page.sees('#problem').toBe('');
});

const SEALED = `
const SIDES = ['heads', 'tails', 'edge'];
export default {
  id: 'sealed',
  options: {},
  seats: { min: 2, max: 2, order: 'given' },
  start: () => ({ state: { turn: 0, winner: null, sealed: null }, events: [] }),
  actions: () => SIDES,
  dice: (state, side) => (side === 'edge' ? [6, 6] : []),
  apply: ({ turn, sealed }, side) =>
    turn === 0
      ? { state: { turn: 1, winner: null, sealed: side }, events: [{ type: side === 'edge' ? 'busted' : 'sealed', seat: 0, side, seenBy: [0] }] }
      : { state: { turn: null, winner: side === sealed ? 1 : 0, sealed }, events: [] },
  ranks: ({ winner }) => [0, 1].map((seat) => (seat === winner ? 1 : 2)),
  sight: (state, seat) => (seat === 0 || state.turn === null ? state : { ...state, sealed: null }),
};
export const page = { tiles: ({ state, lastMove }) => [state.sealed ?? '', lastMove?.action ?? ''] };
`;

test('a sealed choice leaves no trace on the page for the next player', async () => {
  write('mine.mjs', SEALED);
  const url = await serve('./mine.mjs');
  async function pageAfter(side) {
    const page = await visit(url);
    const press = async (name) => {
      await page.locator('[aria-disabled]:not(button)').first().waitFor({ state: 'detached' });
      await page.getByRole('button', { name }).click();
    };
    await page.locator('#seats select').last().selectOption('');
    await press('Start');
    await press(side);
    const focused = await page.evaluate('document.activeElement.id');
    await press("Show Player 2's dice");
    await page.locator('[aria-disabled]:not(button)').first().waitFor({ state: 'detached' });
    return [focused, await page.locator('#play').evaluate(({ outerHTML }) => outerHTML)];
  }
  const heads = await pageAfter('Heads');
  expect(heads[1]).toContain('Player 1 makes a move.');
  expect(await pageAfter('Edge')).toEqual(heads);
});
