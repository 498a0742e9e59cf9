// The page in two tabs of one browser.

import { expect, test } from 'vitest';
import { sees } from './browser.js';
import {
  against,
  fill,
  PAGE,
  pass,
  press,
  ready,
  reload,
  screenOf,
  stored,
  usePage,
} from './page.js';

const open = usePage();

async function openTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(PAGE);
  return ready(tab);
}

test('each tab follows the moves of the other', async () => {
  const a = await open(stored([4, 5]));
  const b = await openTab(a);
  await press(b, 'Roll');
  await sees(a, '.total').toBe('4');
  await press(a, 'Roll');
  await sees(b, '.total').toBe('9');
});

test('Back to the game finds the moves that were made meanwhile', async () => {
  const a = await open(stored([4, 5, 6]));
  const b = await openTab(a);
  await press(a, 'New game');
  await press(b, 'Roll', 'Roll');
  await press(a, 'Back to the game');
  await sees(a, '.total').toBe('9');
  await press(a, 'Roll');
  await sees(b, '.total').toBe('15');
});

test("a new game in one tab leaves the other's game alone, even through a reload", async () => {
  const a = await open(stored([4, 5]));
  const b = await openTab(a);
  await press(b, 'Roll');
  await press(a, 'New game');
  await fill(a, { 'Player 1': 'Cy' });
  await press(a, 'Start');
  await reload(b);
  await press(b, 'Roll');
  await sees(b, '#news').toBe('Ada rolls 5. Turn total: 9.');
  await reload(a);
  await sees(a, '#turn').toBe("It is Cy's turn.");
});

test('the game of a tab that is closed can be resumed in another', async () => {
  const a = await open(stored([4, 5]));
  const b = await openTab(a);
  await press(a, 'New game');
  await fill(a, { 'Player 1': 'Cy' });
  await press(a, 'Start');
  await press(b, 'Roll');
  await b.close();
  await press(a, 'New game', /^Resume: Pig Ada, Bo/);
  await sees(a, '.total').toBe('4');
  await press(a, 'New game', /^Resume: Pig Cy, Bo/);
  await sees(a, '#turn').toBe("It is Cy's turn.");
});

test('each tab keeps its own result', async () => {
  const a = await open(stored([6], { target: 6 }));
  await press(a, 'Roll', 'Hold');
  const b = await openTab(a);
  await press(b, 'New game');
  await fill(b, { 'Player 1': 'Cy', 'Player 2': 'Di', 'Points to win': '1' });
  await press(b, 'Start');
  while ((await screenOf(b)) === 'play')
    await press(b, (await b.locator('.total').innerText()) === '0' ? 'Roll' : 'Hold');
  await reload(a);
  await sees(a, '#winner:visible').toMatch('Ada wins');
});

test('the computer moves once, and goes on in the tab that stays open', async () => {
  const a = await open(stored([2, 3, 4], against('normal')));
  const b = await openTab(a);
  await press(a, 'Pass');
  await sees(b, '#turn').toMatch('Computer');
  await pass(a, 1700);
  for (const tab of [a, b]) await sees(tab, '.total').toBe('2');
  await a.close();
  await pass(b, 2400);
  await sees(b, '.total').toBe('5');
});

test('reading the manual in another tab leaves the game alone', async () => {
  const page = await open(stored([4, 5]));
  await press(page, 'Roll');
  const manual = await page.context().newPage();
  await manual.goto('index.html');
  await manual.evaluate("localStorage['tsd-theme'] = 'dark'");
  await press(page, 'Roll');
  await sees(page, '.total').toBe('9');
  expect(await page.locator('#problem').isVisible()).toBe(false);
});
