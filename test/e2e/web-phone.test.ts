// The page on short screens, under a thumb that keeps tapping.

import { describe, expect, test } from 'vitest';
import { fiveDice } from '../../examples/five-dice.js';
import { shutTheBox } from '../../examples/shut-the-box.js';
import { farkle, hog, race, scripted, seeded } from '../../src/entries/index.js';
import { overflows, sees, shot } from './browser.js';
import {
  against,
  calm,
  choose,
  expectInView,
  fill,
  KEY,
  press,
  reload,
  screen,
  screenOf,
  stored,
  storedGame,
  usePage,
  withoutWorker,
} from './page.js';

const open = usePage();

const PHONE = screen(320, 568);

const moves = (page) =>
  page.evaluate((key) => JSON.parse(JSON.parse(localStorage[key]).save).moves.length, KEY);

/** Unlike `click`, this never scrolls, and taps the same spot whatever comes to lie there. */
async function tapInPlace(page, selector, times = 1, beat = 350) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  for (let i = 0; i < times; i++) {
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.clock.runFor(beat);
  }
}

/** The second tap goes to the given button, as if that had come under the finger. */
async function doubleTap(page, name, next) {
  await calm(page);
  await page.getByRole('button', { name, exact: true }).click();
  await page.clock.runFor(150);
  await page.locator(next).first().click({ force: true });
}

describe.each([
  [320, 568, 'light'],
  [375, 553, 'dark'],
  [568, 320, 'light'],
])('at %i by %i', (width, height, colorScheme) => {
  const phone = { ...screen(width, height), colorScheme };

  test('a refusal is in view with Options open, and goes once it is mended', async () => {
    const page = await open(undefined, phone);
    await choose(page, 'Pig');
    await fill(page, { 'Player 1': 'Al', 'Who plays seat 2': '', 'Player 2': 'Al' });
    await page.getByText('Options').click();
    await press(page, 'Start');
    await expectInView(page, '#refusal');
    await shot(page, `${width}-refusal`);
    await fill(page, { 'Points to win': '50' });
    await sees(page, '#refusal').toMatch('Two players');
    await fill(page, { 'Player 2': 'Bo' });
    expect(await page.locator('#refusal').isVisible()).toBe(false);
    await press(page, 'Start');
    await expectInView(page, '#players', '#choice-0');
    expect(await overflows(page)).toBe(false);
  });

  test('the scores, the buttons and a hint are in view together', async () => {
    const page = await open(stored([6, 5, 4, 3, 1], against('normal')), phone);
    await tapInPlace(page, '#choice-0', 4);
    await tapInPlace(page, '#hint');
    await sees(page, '#advice').toMatch('after Roll');
    await expectInView(page, '#players', '#dice', '#choice-0', '#advice');
    await shot(page, `${width}-hint`);
    await tapInPlace(page, '#choice-0');
    await expectInView(page, '#players', '#dice', '#bust', '#choice-0');
    await shot(page, `${width}-bust`);
  });
});

describe('a control that has just changed is not yet live', () => {
  const solo = { players: ['Ada'], levels: [null] };
  const straight = () => scripted([1, 2, 3, 4, 5, 6, 2, 3, 4, 6, 6, 2]);

  test.each([
    ["Pig's Roll", stored([4, 5]), [], 'Roll'],
    ["Farkle's Keep", storedGame(farkle(), straight()), [/^Roll/, 'A die showing 1'], /^Keep/],
    ["five dice's Roll", storedGame(fiveDice(), straight(), solo), [], 'Roll'],
    ["Shut the Box's Roll", storedGame(shutTheBox, scripted([1, 1, 3, 4]), solo), [], 'Roll'],
  ])('a double tap on %s is one move', async (_, game, before, name) => {
    const page = await open(game, PHONE, withoutWorker);
    await press(page, ...before);
    const made = await moves(page);
    await doubleTap(page, name, '#choice-0');
    expect(await moves(page)).toBe(made + 1);
    await tapInPlace(page, '#choice-0', 2, 200);
    expect(await moves(page)).toBe(made + 2);
  });

  test('a double tap never acts on the next screen', async () => {
    const page = await open(stored([6], { target: 6 }), PHONE);
    await press(page, 'Roll');
    for (const [name, next] of [
      ['Hold', 'over'],
      ['Play again', 'play'],
      ['New game', 'setup'],
      ['Start', 'play'],
    ]) {
      await doubleTap(page, name, '.primary:visible');
      expect(await screenOf(page), name).toBe(next);
      if (next === 'play') await sees(page, '#news').toBe('');
    }
  });

  test('a double click adds or removes one player', async () => {
    const page = await open();
    await choose(page, 'Pig');
    await press(page, 'Add a player', 'Add a player');
    await doubleTap(page, 'Add a player', '#add');
    expect(await page.locator('#seats li').count()).toBe(5);
    await doubleTap(page, 'Remove Player 1', '#seats .remove');
    expect(await page.locator('#seats li').count()).toBe(4);
  });

  test("taps during the computer's turn do not pass the next one", async () => {
    const page = await open(stored([2, 1], against('easy')), PHONE, withoutWorker);
    await press(page, 'Roll');
    const { x, y } = await page.locator('#choice-1').boundingBox();
    async function tapHold() {
      await page.mouse.click(x + 20, y + 20);
      await page.clock.runFor(200);
    }
    while ((await moves(page)) < 3) await tapHold();
    for (let more = 0; more < 2; more++) await tapHold();
    expect(await moves(page)).toBe(3);
    await sees(page, '#turn').toBe("It is Ada's turn.");
  });

  test.each([
    [1250, 15],
    [400, 15],
    [200, 8],
  ])('in a race for four, 15 taps %i ms apart are %i rolls', async (beat, rolls) => {
    const seats = { players: ['Ada', 'Bo', 'Cy', 'Di'], levels: [null, null, null, null] };
    const game = storedGame(race({ target: 100 }), seeded(1), seats);
    const page = await open(game, PHONE, withoutWorker);
    await tapInPlace(page, '#choice-0', 15, beat);
    expect(await moves(page)).toBe(rolls);
  });
});

test.each([
  ['five dice', storedGame(fiveDice(), seeded(1))],
  ['Shut the Box', storedGame(shutTheBox, scripted([6, 6]), { players: ['Ada'] })],
  ['Hog with 100 dice', storedGame(hog({ maxDice: 100 }), seeded(1))],
])('in %s, every target has 44 px, and the main one is in view', async (_, game) => {
  const page = await open(game, PHONE, withoutWorker);
  await tapInPlace(page, '#choice-0');
  await expectInView(page, '#dice', '.choices button >> nth=0');
  const smallest = await page
    .locator('button:visible')
    .evaluateAll((all) =>
      Math.min(...all.flatMap((each) => [each.offsetWidth, each.offsetHeight])),
    );
  expect(smallest).toBeGreaterThanOrEqual(44);
});

test('there is a way back to the last result, from the form and from the next game', async () => {
  const page = await open(stored([6], { target: 6 }), screen(320, 568));
  await press(page, 'Roll', 'Hold', 'New game', 'Back to the result');
  await sees(page, '#winner:visible').toMatch('Ada wins');
  await press(page, 'Play again');
  await reload(page);
  await press(page, 'New game', /^Result: Pig/);
  await sees(page, '#final:visible').toMatch(/Ada\s+6\s+Bo\s+0/);
});
