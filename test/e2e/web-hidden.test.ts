// Liar's Dice on the page. A user's own hidden game is in own-game.test.ts.

import { expect, test } from 'vitest';
import { liarsDice, scripted, seeded } from '../../src/entries/index.js';
import { sees, shot } from './browser.js';
import {
  against,
  calm,
  choose,
  expectToFitPhone,
  pass,
  press,
  reload,
  screen,
  screenOf,
  storedGame,
  type,
  UPRIGHT,
  usePage,
} from './page.js';

const open = usePage();

const ADA = [1, 2, 3, 5, 5];
const BO = [2, 2, 4, 6, 6];
const LATER = new Array(40).fill(0).map((_, i) => 1 + (i % 6));

const dealing = (hands, seats, options) =>
  storedGame(liarsDice(options), scripted([...hands.flat(), ...LATER]), seats);

const facesIn = async (page, selector) =>
  (
    await page.locator(`${selector} .die`).evaluateAll((dice) => dice.map((die) => die.ariaLabel))
  ).map((label) => Number(label.split(' ').at(-1)));

const setFace = (page, face) => page.locator(`#face-${face}`).click();

test('two people each see their dice only when they ask, and set a count and a face', async () => {
  const page = await open(dealing([ADA, BO]), UPRIGHT);
  await press(page, 'Shake');
  expect(await facesIn(page, '#dice')).toEqual([]);
  expect(await page.locator('#hint').getAttribute('aria-disabled')).toBe('true');
  await expectToFitPhone(page, 'liar-covered', '#look', '#choice-0');

  await press(page, "Show Ada's dice");
  expect(await facesIn(page, '#dice')).toEqual(ADA);
  await press(page, 'More', 'More');
  await setFace(page, 5);
  await press(page, 'Three 5s Make this bid');
  await sees(page, '#position').toMatch(/^Last bid: three 5s, by Ada.\s+10 dice in play/);
  expect(await facesIn(page, '#dice')).toEqual([]);

  await press(page, "Show Bo's dice");
  expect(await facesIn(page, '#dice')).toEqual(BO);
  // A lower face needs a higher count, which does not stay once it is no longer needed.
  await sees(page, '#choice-0 b').toBe('Three 6s');
  await setFace(page, 2);
  await sees(page, '#choice-0 b').toBe('Four 2s');
  await type(page, '6');
  await sees(page, '#choice-0 b').toBe('Three 6s');
  await expectToFitPhone(
    page,
    'liar-looking',
    '#dice',
    '#position',
    '#picker',
    '#choice-1',
    '#hint',
  );
  await press(page, 'Hide');
  expect(await facesIn(page, '#dice')).toEqual([]);

  await press(page, "Show Bo's dice");
  await reload(page);
  expect(await facesIn(page, '#dice')).toEqual([]);
  await press(page, 'Liar');
  await sees(page, '#showdown .outcome').toBe('Bo loses a die, and has 4 left.');
  await sees(page, '#showdown .soft').toMatch(/three 5s, and there are 3, counting 1s/);
  expect(await facesIn(page, '#showdown')).toEqual([...ADA, ...BO]);
  expect(await page.locator('#showdown .kept').count()).toBe(3);
  await expectToFitPhone(page, 'liar-showdown', '#showdown', '#choice-0');
  await press(page, 'Shake');
  await sees(page, '#earlier .outcome').toBe('Bo loses a die, and has 4 left.');
});

test("the page is the same, byte for byte, whatever another seat's dice are", async () => {
  async function pagesWith(hands) {
    const page = await open(dealing(hands));
    const pages = [];
    for (const name of ['Shake', "Show Ada's dice", 'One 2 Make this bid']) {
      await press(page, name);
      pages.push(await page.locator('main').innerHTML());
    }
    return pages;
  }
  const pages = await pagesWith([ADA, BO]);
  expect(await pagesWith([ADA, [1, 1, 3, 3, 4]])).toEqual(pages);
  const [shaken, looking, bid] = await pagesWith([BO, BO]);
  expect([shaken, bid]).toEqual([pages[0], pages[2]]);
  expect(looking).not.toBe(pages[1]);
});

test('one person always sees their dice, resumes, takes hints and plays to the end', async () => {
  const page = await open(storedGame(liarsDice({ dice: 2 }), seeded(1), against('hard')), UPRIGHT);
  await press(page, 'Shake');
  const hand = await facesIn(page, '#dice');
  expect(hand).toHaveLength(2);
  await reload(page);
  await press(page, 'One 2 Make this bid');
  await sees(page, '#turn').toMatch(/Computer/);
  expect(await facesIn(page, '#dice')).toEqual(hand);
  await shot(page, 'liar-waiting');

  for (await pass(page, 850); (await screenOf(page)) !== 'over'; await pass(page, 850)) {
    await calm(page);
    if (!(await page.locator('#turn').innerText()).includes('Ada')) continue;
    if (!(await page.locator('#hint').isVisible())) await page.locator('#choice-0').click();
    else {
      await press(page, 'Hint');
      await sees(page, '#advice').toMatch(/^Hint: /);
      await shot(page, 'liar-hint');
      const [, label] = /^Hint: ([^.]+)/.exec(await page.locator('#advice').innerText());
      await page.locator('.choices button', { hasText: label }).click();
    }
  }
  await sees(page, '#final-showdown .outcome').toMatch(/loses their last die, and is out.$/);
  await sees(page, '#no-review').toBe('A game with hidden dice has no review.');
  await shot(page, 'liar-over');
}, 120_000);

test('ten dice of twenty sides fit a phone, with a face that is stepped', async () => {
  const rules = liarsDice({ dice: 10, sides: 20, ones: 'perudo', spotOn: 'on' });
  const seats = { players: ['Rex', 'Ada', 'Max', 'Sam'], levels: ['hard', null, 'easy', 'normal'] };
  const page = await open(storedGame(rules, seeded(1), seats), UPRIGHT);
  await pass(page, 5100);
  await sees(page, '#turn').toBe("It is Ada's turn.");
  await calm(page);
  const before = await page.locator('#choice-0 b').innerText();
  await page.getByRole('group', { name: 'How many' }).getByRole('button', { name: 'More' }).click();
  await sees(page, '#choice-0 b').not.toBe(before);
  await expectToFitPhone(page, 'liar-large', '#dice', '#picker', '#choice-2');
  await press(page, 'Spot-on');
  await shot(page, 'liar-large-showdown');
});

test('a newcomer starts it from the form, in German', async () => {
  const page = await open({}, { ...screen(390, 750), locale: 'de' });
  await choose(page, 'Lügenwürfel');
  await page.locator('summary').click();
  await shot(page, 'liar-form');
  await page.locator('#table .primary').click();
  await calm(page);
  await shot(page, 'liar-start');
  await press(page, 'Mischen');
  expect(await facesIn(page, '#dice')).toHaveLength(5);
  await shot(page, 'liar-german');
});
