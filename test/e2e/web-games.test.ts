// A whole game of each kind on the page.

import { expect, test } from 'vitest';
import { fiveDice } from '../../examples/five-dice.js';
import { pearlDiver } from '../../examples/pearl-diver.js';
import { shutTheBox } from '../../examples/shut-the-box.js';
import { zombieDice } from '../../examples/zombie-dice.js';
import { reviewGame } from '../../src/page/worker/review.js';
import {
  createGame,
  farkle,
  hog,
  play,
  race,
  scripted,
  seeded,
  turnGame,
} from '../../src/entries/index.js';
import { analyse } from '../../src/entries/lab.js';
import { sees } from './browser.js';
import {
  against,
  calm,
  expectToFitPhone,
  pass,
  press,
  reload,
  screen,
  screenOf,
  storedGame,
  type,
  usePage,
  withoutWorker,
} from './page.js';

const open = usePage();

const die = (page, place) => page.locator('.die').nth(place);
const picked = (page) => page.locator('.die[aria-pressed=true]').count();

/** The scores, the dice and the buttons fit a phone either way up. */
const expectToFit = (page, name, ...more) =>
  expectToFitPhone(page, name, '#dice', '#choice-0', '.choices button >> nth=-1', '#hint', ...more);

/** Plays to the end. A person always takes the last box or button on offer. */
async function finish(page) {
  for (;;) {
    await pass(page, 850);
    await calm(page);
    if ((await screenOf(page)) === 'over') return;
    const offered = page.locator(':is(.box, .choices button):not([aria-disabled])');
    if ((await offered.count()) > 0) await offered.last().click();
  }
}

test('Farkle: dice are tapped, and their points shown, before they are kept', async () => {
  const dice = [5, 2, 1, 3, 5, 6, 2, 3, 4, 6, 1, 1, 1, 2, 3, 4];
  const page = await open(storedGame(farkle({ target: 1000 }), scripted(dice)));
  await press(page, /^Roll/);
  await sees(page, '#large-choices').toBe('Pick dice');
  await die(page, 1).click();
  await sees(page, '#large-choices small').toMatch(/2.* not score/);
  await die(page, 1).click();
  // Either 5 will do.
  await die(page, 4).click();
  await sees(page, '#large-choices').toMatch(/Keep 5\s+50 points, 5 dice left/);
  await page.keyboard.press('3');
  await sees(page, '#large-choices').toMatch(/Keep 1 5\s+150 points, 4 dice left/);
  await sees(page, '.total').toBe('0');
  await expectToFit(page, 'farkle', '#players');
  await type(page, 'k');
  await sees(page, '.total').toBe('150');
  await press(page, /^Roll/);
  await sees(page, '#bust').toMatch('Farkle! Ada rolls 2 3 4 6, and loses 150');

  await sees(page, '#status').toBe('Solved for perfect play');
  await press(page, /^Roll/, 'Hint');
  await sees(page, '#advice').toMatch('Hint: Keep 1 1 1. With best play you win 100.0%');
  expect(await picked(page)).toBe(3);
  await press(page, /^Keep 1 1 1/, /^Hold/);
  await sees(page, '#final').toMatch(/Bo\s+1,000\s+Ada\s+0/);
  await sees(page, '#mistakes').toMatch('Bo: none.');
});

test('Hog: a number of dice is selected, and stays so, against perfect play', async () => {
  const page = await open(storedGame(hog({ target: 30 }), seeded(1), against('hard')));
  await press(page, 'Roll 2');
  await sees(page, '#large-choices').toMatch(/Roll 2\s+69% chance of about 8 points/);
  await type(page, 'r');
  await sees(page, '#news, #bust >> text=rolls').toMatch('Ada rolls 2 dice');
  await expectToFit(page, 'hog', '#players');
  await sees(page, '#large-choices').toBe('Computer (hard) is playing…');
  await sees(page, '#status').toBe('Solved for perfect play');
  await pass(page, 1700);
  await sees(page, '#turn').toBe("It is Ada's turn.");
  await sees(page, '#large-choices').toMatch('Roll 2');
  while ((await screenOf(page)) === 'play') {
    await type(page, 'r');
    await pass(page, 1700);
  }
  await sees(page, '#mistakes').toMatch('Ada: “Roll 2”, where');
});

test("Hog's ten choices and a bust fit a phone, in the longest language", async () => {
  const game = storedGame(hog(), scripted([1, 2, 3, 4, 5]), against('normal'));
  const page = await open({ ...game, 'roll-or-hold:language': 'de' });
  await page.keyboard.press('w');
  await sees(page, '#bust').toMatch('Fehlwurf');
  await expectToFit(page, 'hog-bust', '#players', '#bust');
});

test('the race, for three, in German', async () => {
  const seats = { players: ['Ada', 'Bo', 'Cy'], levels: ['easy', null, null] };
  const page = await open(storedGame(race({ target: 8, until: 'all' }), seeded(1), seats));
  await press(page, 'New game');
  await page.getByLabel('Language').selectOption('de');
  await press(page, 'Zurück zum Spiel');
  await reload(page);
  await sees(page, '#turn').toBe('Ada ist am Zug.');
  expect(await page.locator('html').getAttribute('lang')).toBe('de');
  await expectToFit(page, 'race', '#players');
  expect(await page.locator('#players .rank').allInnerTexts()).toEqual(['1.', '1.', '1.']);
  expect(await page.locator('#hint').isVisible()).toBe(false);
  await finish(page);
  await sees(page, '#winner').toMatch('gewinnt');
  expect(await page.locator('#final .rank').allInnerTexts()).toEqual(['1.', '2.', '3.']);
  await sees(page, '#last-move').toMatch(/3\b[^!]*$/);
  await sees(page, '#review').toMatch('Die Gewinnchance');
  expect(await page.locator('polyline').count()).toBe(3);
  expect(await page.locator('#mistakes-title').isVisible()).toBe(false);
});

test('Shut the Box, in Spanish', async () => {
  const game = storedGame(shutTheBox, scripted([6, 6, 1, 1, 1, 1]), { players: ['Ada'] });
  const page = await open({ ...game, 'roll-or-hold:language': 'es' });
  await press(page, 'Tirar');
  await sees(page, '#news').toBe('Ada saca 6 y 6: 12.');
  await expectToFit(page, 'box', '.tiles');
  await press(page, 'Cerrar 1 2 3 6');
  await sees(page, '.tiles').toMatch(/^\s*4\s+5\s+7\s+8\s+9$/);
  await sees(page, '#players').toMatch(/Ada\s+33/);
  await press(page, 'Tirar');
  await sees(page, '#final').toMatch(/Ada\s+33/);
  await sees(page, '#last-move').toMatch('Las fichas abiertas no dan esa suma');
  await sees(page, '#mistakes').toMatch('«Cerrar 1 2 3 6», cuando «Cerrar 3 9» gana');
});

// Solving it would take half a minute.
test('five dice: kept dice stay picked, and the sheet shows what each box would score', async () => {
  const later = Array.from({ length: 300 }, (_, i) => 1 + ((i * i + (i >> 2)) % 6));
  const dice = scripted([3, 5, 3, 2, 6, 3, 5, 5, ...later]);
  const page = await open(storedGame(fiveDice(), dice, against('hard')), {}, withoutWorker);
  await press(page, 'Roll');
  for (const place of [0, 2]) await die(page, place).click();
  await press(page, 'Keep 3 3');
  await sees(page, '#large-choices').toBe('Keep 3 3');
  expect(await picked(page)).toBe(2);
  await expectToFit(page, 'five-dice', '#players');
  // The sheet comes next after the hint, for the keyboard. Sideways it scrolls, which adds a stop.
  await page.setViewportSize(screen(375, 667).viewport);
  await page.locator('#hint').focus();
  for (let box = 0; box < 9; box++) await page.keyboard.press('Tab');
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Full house +25');
  await page.keyboard.press('Enter');
  await sees(page, 'tr:has-text("Full house")').toMatch(/Full house\s+25/);
  await finish(page);

  const column = page.locator('#final-sheet tbody td:nth-of-type(1)');
  const total = (await column.allInnerTexts()).at(-1);
  await sees(page, '#final').toMatch(new RegExp(`Ada\\s+${total}\\b`));
  await sees(page, '#no-review').toMatch('could not run');
});

test('each seat of a game of rounds is reviewed as a solitaire', () => {
  // One die, or a sure 3.
  const rules = turnGame({
    id: 'gamble',
    rounds: 2,
    turn: {
      start: null,
      actions: () => ['roll', 'three'],
      dice: (_, action) => (action === 'roll' ? [6] : []),
      apply: (_, __, [face = 3]) => ({ result: face }),
    },
  });
  const start = createGame(rules, { players: ['Ada', 'Bo'], rng: scripted([6, 1, 2]) });
  const game = ['roll', 'three', 'roll', 'roll'].reduce(
    (game, action) => play(game, action),
    start,
  );
  const { moves } = reviewGame(game, analyse(rules, { seats: 1 }));
  const near = (values) => values.map((value) => expect.closeTo(value));
  expect(moves.map(({ seat, cost, after }) => [seat, cost, ...after])).toEqual(
    [
      [0, 0, 9.5, 7],
      [1, 0.5, 9.5, 6.5],
      [0, 0, 7, 6.5],
      [1, 0, 7, 5],
    ].map(near),
  );
});

test.each([
  ['zombie', zombieDice({ target: 3 }), 3, /^(brain|feet|shot)\w*$/],
  ['pearls', pearlDiver({ target: 2 }), 2, /^(\d|.*pearls?|.*wave|.*shark)$/],
])('named dice show their faces and colours, and no draw: %s', async (name, rules, count, face) => {
  const page = await open(storedGame(rules, seeded(3), against('hard')));
  expect(await page.locator('.die').allInnerTexts()).toEqual(Array(count).fill('?'));
  await page.locator('#choice-0').click();
  const dice = await page
    .locator('.die')
    .evaluateAll((all) => all.map((each) => [each.textContent, each.style.cssText]));
  const drawn = [expect.stringMatching(face), expect.stringMatching(/^--colour: \w+/)];
  expect(dice).toEqual(Array(count).fill(drawn));
  await expectToFit(page, name, '#players');
});
