// roll-or-hold report, read in a real browser at a phone's width.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { hog, pig } from '../../src/entries/index.js';
import { analyse, randomPlay } from '../../src/entries/lab.js';
import { BOLD, exporting } from '../cli/awkward.js';
import { entry, expectHarmless, expectMistake, folderWith, output, run } from '../cli/run.js';
import { launch } from './launch.js';

let browser;
beforeAll(async () => void (browser = await launch()));
afterAll(() => browser?.close());

const percent = (chance) => `${(100 * chance).toFixed(1)}%`;

/** Writes a report and opens it. It must fetch nothing, and fit the screen. */
async function opened(name, args, files = {}) {
  const folder = folderWith(files);
  output(`report ${args} --out report.html`, '', folder);
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  onTestFinished(() => page.close());
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const url = pathToFileURL(join(folder, 'report.html')).href;
  await page.goto(url);
  await page.screenshot({ path: `out/screenshots/report-${name}.png`, fullPage: true });
  expect(requests).toEqual([url]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  expectHarmless(await page.locator('body').textContent());
  const section = (title) => page.locator('section', { hasText: title });
  return { page, section, text: (title) => section(title).first().innerText() };
}

test("a solved race has the library's exact figures", async () => {
  const { page, section, text } = await opened('pig', 'pig --target 20 --games 500');
  const rules = pig({ target: 20 });
  const starting = (headStart) => analyse(pig({ target: 20, headStart })).winChances()[0];
  expect(await page.locator('h2').count()).toBe(6);
  expect(await page.locator('section:has(svg)').count()).toBe(6);
  expect(await text('seat matter')).toMatch(
    RegExp(`${percent(starting([0, 0]))} for Player 1.*Exact`, 's'),
  );

  const leads = Array.from({ length: 20 }, (_, given) => Math.abs(starting([0, given]) - 0.5));
  const fairest = leads.indexOf(Math.min(...leads));
  expect(await text('head start')).toMatch(
    `Start Player 2 on ${fairest}, and the chances become ${percent(starting([0, fairest]))}`,
  );
  expect(await text('How long')).toMatch(/takes \d.*Simulated, with 95% intervals/s);

  const [first, second] = [
    analyse(rules, { strategies: [randomPlay, null] }).winChances()[0],
    analyse(rules, { strategies: [null, randomPlay] }).winChances()[1],
  ];
  expect(await text('skill')).toMatch(`${percent((first + second) / 2)} for random play`);

  // The cells run through the second player's scores first, in twos.
  const cells = await section('any score').locator('[aria-label=text] text').allTextContents();
  expect([cells.length, cells[7]]).toEqual([100, String(Math.round(100 * starting([0, 14])))]);
});

test('a game too large to solve is simulated, and the intervals hold the truth', async () => {
  const { page, section } = await opened('large', 'hog --target 30 --max-positions 9 --games 2000');
  expect(await page.locator('body').innerText()).toMatch('could not be solved');
  expect(await page.locator('body').innerText()).not.toMatch('Exact.');
  expect(await page.locator('section:has(svg)').count()).toBe(6);
  const figure = await section('seat matter').locator('td').first().textContent();
  const [, low, high] = figure.match(/[\d.]+/g).map(Number);
  const truth = 100 * analyse(hog({ target: 30 })).winChances()[0];
  expect([low < truth, truth < high, high - low < 5]).toEqual([true, true, true]);
  expect(await section('any score').innerText()).toMatch('±');
});

test('a sweep draws each figure against the option', async () => {
  const { section } = await opened('sweep', 'hog --sweep target=10,20,30 --games 200');
  const seat = section('seat matter');
  expect(await seat.locator('[aria-label="x-axis tick label"] text').allTextContents()).toEqual([
    '10',
    '20',
    '30',
  ]);
  expect(await seat.locator('td').allTextContents()).toEqual(
    [10, 20, 30].flatMap((target) => analyse(hog({ target })).winChances().map(percent)),
  );
  expect(await section('any score').locator('svg').count()).toBe(3);
});

test('a solitaire has no seats, and is judged by its result', async () => {
  const files = { 'bold.mjs': exporting(BOLD) };
  const { page, text } = await opened('solitaire', 'bold.mjs --safe 1 --games 50', files);
  expect(await page.locator('h2').count()).toBe(3);
  expect(await text('skill')).toMatch(/2.3 for random.*3.5 for perfect/);
});

test("a game's name and words stay text", async () => {
  const words = '</title></svg><img src=x><script>document.write(1)</script>&amp;';
  const { page } = await opened('words', 'mine.mjs --sweep mood=<b>,</svg><i> --games 50', {
    'mine.mjs': `import { turnGame } from '${entry('index')}';
      const turn = { start: 0, actions: () => [1, 2], dice: (_, count) => [count * 2],
        apply: (_, count, [face]) => ({ result: face - count + 1 }) };
      export default {
        rules: ({ mood = '<b>' }) => turnGame({ id: 'mine', target: 4, turn, options: { mood } }),
        options: { mood: { type: 'choice', choices: ['<b>', '</svg><i>'] } },
        explain: () => [${JSON.stringify(words)}],
      };`,
  });
  expect(await page.locator('body').innerText()).toContain(words);
  expect(await page.locator('svg').first().textContent()).toContain('</svg><i>');
  expect(await page.locator('img, script, i').count()).toBe(0);
});

test('it is written over a report, and over nothing else', () => {
  const folder = folderWith({ 'notes.html': 'Mine' });
  const report = (args) => run(`report hog --games 9 ${args}`, '', folder);
  expectMistake(report('--out notes.html'), /something other than a report/);
  expectMistake(report(''), /--out/);
  expectMistake(report('--out new.html --seats 99'), /players/);
  for (const target of [5, 6]) expect(report(`--target ${target} --out new.html`).status).toBe(0);
  expect(readdirSync(folder)).toEqual(['new.html', 'notes.html']);
  expect(readFileSync(join(folder, 'new.html'), 'utf8')).toMatch('Hog to 6');
  expect(readFileSync(join(folder, 'notes.html'), 'utf8')).toBe('Mine');
});
