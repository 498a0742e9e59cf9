import { expect, test } from 'vitest';
import { createGame, pig, save, scripted } from '../../src/index.js';
import { useSite } from './browser.js';

const open = useSite();
const PAGE = 'play/index.html';
const PHONE = { viewport: { width: 320, height: 640 } };

const sees = (page, selector) =>
  expect.poll(() => page.locator(selector).innerText(), { timeout: 30_000 });
const shot = (page, name) =>
  page.screenshot({ path: `out/screenshots/${name}.png`, fullPage: true, animations: 'disabled' });
const overflows = (page) => page.evaluate('document.documentElement.scrollWidth > innerWidth');

/** Opens the page on a stored game, which is how a test chooses the dice. */
function openStored(text, options) {
  return open(PAGE, options, (page) =>
    page.addInitScript((stored) => (localStorage['roll-or-hold'] ??= stored), text),
  );
}

function stored(faces, { players = ['Ada', 'Bo'], level = null, ...options } = {}) {
  return JSON.stringify({
    level,
    save: save(createGame(pig(options), { players, rng: scripted(faces) })),
  });
}

test('two people play to a winner, through a bust and a reload', async () => {
  const page = await openStored(
    stored([6, 5, 4, 3, 1, 2, 6, 6, 6, 6, 6, 5, 6, 6, 3], { target: 40 }),
  );
  const press = async (...names) => {
    for (const name of names) await page.getByRole('button', { name, exact: true }).click();
  };
  await press('Roll', 'Roll', 'Roll');
  expect(await page.locator('#throws li').allInnerTexts()).toEqual(['6', '5', '4']);
  expect(await page.locator('.pip').count()).toBe(4);
  await sees(page, '#news[role=status]').toBe('Ada rolls 4. Turn total: 15.');
  await press('Hint');
  await sees(page, '#advice').toMatch(/^Roll\. You win .*% by rolling/);
  await shot(page, 'play');

  await page.reload();
  await sees(page, '#total').toBe('15');
  await press('Hold', 'Roll', 'Roll');
  await sees(page, '#bust[role=alert]').toMatch(/Bust!\s+Bo rolls 1 and loses 3 points/);
  await sees(page, '#turn').toBe('Ada’s turn');
  await shot(page, 'bust');

  await press(
    'Roll',
    'Hold',
    'Roll',
    'Roll',
    'Roll',
    'Hold',
    'Roll',
    'Roll',
    'Roll',
    'Roll',
    'Hold',
  );
  await sees(page, '#winner').toBe('Ada wins!');
  await sees(page, '#final').toMatch(/Ada\s+40\s+Bo\s+18/);
  await sees(page, '#mistakes li >> nth=0').toMatch(/^(Ada|Bo) held with \d+ at stake/);
  expect((await page.locator('polyline').getAttribute('points')).split(' ')).toHaveLength(18);
  await shot(page, 'winner');

  await press('Play again');
  await sees(page, '#players').toMatch(/Ada\s+0\s+Bo\s+0/);
});

test("a double click does not play the next friend's turn, and a second tab takes the game over", async () => {
  const page = await openStored(stored([4]));
  await page.getByRole('button', { name: 'Hold' }).dblclick();
  await sees(page, '#news').toBe('Ada passes. Score: 0. Bo to roll.');

  const other = await page.context().newPage();
  await other.goto(PAGE);
  await other.getByRole('button', { name: 'Roll' }).click();
  await sees(page, '#problem').toMatch('another tab');
  await page.reload();
  await sees(page, '#total').toBe('4');
});

test('by keyboard alone, at phone width, with names as text', async () => {
  const page = await open(PAGE, PHONE);
  const name = '<img src=x>WWWWWWWWWWWWW';
  const keys = async (...pressed) => {
    for (const key of pressed) await page.keyboard.press(key);
  };
  await page.locator('#first:focus').waitFor();
  await shot(page, 'phone-setup');
  await page.keyboard.type(name);
  await keys('Tab', 'Tab');
  await page.keyboard.type(name);
  await keys('Enter');
  await sees(page, '#problem').toMatch('Two players are called');
  await keys('Backspace', 'Tab', 'Enter', 'Tab', '9', 'Enter');
  await sees(page, '#turn').toBe(`${name}’s turn`);
  await page.locator('#roll:focus').waitFor();
  expect(await overflows(page)).toBe(false);

  while (await page.locator('#play').isVisible()) {
    await keys('Space', 'h');
    await page
      .locator('#roll[aria-disabled=false], #winner:focus')
      .first()
      .waitFor({ state: 'attached' });
  }
  await page.locator('#winner:focus').waitFor();
  await page.locator('.chart').waitFor();
  expect([await page.locator('main img').count(), await overflows(page)]).toEqual([0, false]);
  await shot(page, 'phone-winner');
  await keys('Tab', 'Enter');
  await page.locator('#roll:focus').waitFor();
});

test('the computer moves a step at a time, and cannot be played for', async () => {
  const text = stored([6, 6, 3], { players: ['Ada', 'Computer (easy)'], level: 'easy' });
  const page = await open(PAGE, PHONE, async (opening) => {
    await opening.clock.install({ time: 0 });
    await opening.clock.pauseAt(60_000);
    await opening.addInitScript((game) => (localStorage['roll-or-hold'] = game), text);
  });
  await sees(page, '#turn').toBe('Ada’s turn');
  for (const key of 'hrh') await page.keyboard.press(key);
  await page.clock.runFor(1000);
  await sees(page, '#news').toMatch('Ada passes');
  for (const news of ['Turn total: 6', 'Turn total: 12', 'banks 12']) {
    await page.clock.runFor(850);
    await sees(page, '#news').toMatch(news);
  }
  await page.keyboard.press('r');
  await sees(page, '#total').toBe('3');
  await shot(page, 'phone-play');
});

test('the hard computer solves in a worker, and the page answers meanwhile', async () => {
  const page = await open(PAGE);
  await page.getByLabel('Your name').fill('Ada');
  await page.getByLabel('Opponent').selectOption('hard');
  await page.getByText('Options').click();
  await page.getByLabel('Variant').selectOption('two-sixes');
  await shot(page, 'setup');
  await page.getByRole('button', { name: 'Start' }).click();
  // In one task, so the solver cannot have answered in between unless it runs on this thread.
  const seen = await page.evaluate(
    `hint.click(); const said = advice.textContent; hold.click(); [said, turn.textContent]`,
  );
  expect(seen).toEqual(['Thinking…', 'Computer (hard)’s turn']);
  expect(page.workers()).toHaveLength(1);
  await sees(page, '#board').toMatch('Computer (hard) rolls');

  await page.getByRole('button', { name: 'New game' }).click();
  await page.getByRole('button', { name: 'Back to the game' }).click();
  await sees(page, '#players').toMatch('Computer (hard)');
});

test.each([
  ['cut short', stored([]).slice(0, -9)],
  ['impossible', stored([]).replace('moves\\":[]', 'moves\\":[[0,7]]')],
  ['for three', stored([], { players: ['A', 'B', 'C'] })],
  ['null', 'null'],
])('a stored game that is %s gives a message and a fresh start', async (_, text) => {
  const page = await openStored(text);
  await sees(page, '#problem').toMatch('damaged');
  expect(await page.evaluate("localStorage['roll-or-hold']")).toBe(text);
  await page.getByLabel('Your name').fill('Ada');
  await page.getByLabel('Their name').fill('Bo');
  await page.getByRole('button', { name: 'Start' }).click();
  await sees(page, '#turn').toBe('Ada’s turn');
  expect(await page.locator('#problem').isVisible()).toBe(false);
});

test.each([
  ['no-preference', 'tumble', 'light'],
  ['reduce', 'none', 'dark'],
])(
  'with motion at %s, the dice have the animation %s',
  async (reducedMotion, animation, colorScheme) => {
    const page = await openStored(stored([3, 5, 4, 4], { variant: 'big' }), {
      reducedMotion,
      colorScheme,
    });
    for (let i = 0; i < 2; i++) await page.getByRole('button', { name: 'Roll' }).click();
    expect(
      await page.evaluate("getComputedStyle(document.querySelector('.die')).animationName"),
    ).toBe(animation);
    await shot(page, `two-dice-${colorScheme}`);
  },
);
