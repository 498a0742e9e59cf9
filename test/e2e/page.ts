// Drives the page. Its clock stands still until a test lets time pass.

import { expect } from 'vitest';
import { createGame, pig, save, scripted } from '../../src/entries/index.js';
import { overflows, sees, shot, useSite } from './browser.js';

export const PAGE = 'play/index.html';

export const screen = (width, height) => ({ viewport: { width, height } });
export const [UPRIGHT, SIDEWAYS] = [screen(320, 568), screen(568, 320)];
export const against = (level) => ({
  players: ['Ada', `Computer (${level})`],
  levels: [null, level],
});

/** Lets time pass. A worker takes none to choose the computer's move. */
export async function pass(page, ms) {
  for (let left = ms; left > 0; left -= 850) {
    await page.clock.runFor(Math.min(left, 850));
    await expect.poll(() => page.locator('.thinking').count(), { timeout: 30_000 }).toBe(0);
  }
}

/** Waits, as a calm player does, until the controls that have just changed are live. */
export async function calm(page) {
  while (await page.evaluate("!!document.querySelector('[aria-disabled]:not(button)')"))
    await page.clock.runFor(350);
}

export async function type(page, ...keys) {
  for (const key of keys) {
    await calm(page);
    await page.keyboard.press(key);
  }
}

export const KEY = 'roll-or-hold:game:test';

/** The page's storage with a new game in it, which is how a test chooses the dice. */
export function storedGame(rules, rng, { players = ['Ada', 'Bo'], levels = [null, null] } = {}) {
  const game = createGame(rules, { players, rng, order: 'given' });
  const facts = { version: 2, id: 'test', kind: rules.id, players, levels, isOver: false, at: 0 };
  return { [KEY]: JSON.stringify({ ...facts, save: save(game) }) };
}

/** The same for Pig. */
export function stored(faces, { players, levels, ...options } = {}) {
  return storedGame(pig(options), scripted(faces), { players, levels });
}

/** Runs in the page, and keeps the fate of each worker in `workers`. */
function watchWorkers() {
  const fates = (globalThis.workers = []);
  globalThis.Worker = class extends globalThis.Worker {
    index = fates.push('running') - 1;
    terminate() {
      fates[this.index] = 'ended';
      super.terminate();
    }
  };
}

/** Runs in the page. A new tab is blank at first, and has no storage then. */
function storeOnce(entries) {
  if (globalThis.location.protocol === 'http:' && !localStorage.isFilled)
    Object.assign(localStorage, entries, { isFilled: true });
}

/** Returns a way to open the page, with these entries in its storage. */
export function usePage() {
  const open = useSite();
  return async (entries = {}, options, prepare, path = PAGE) => {
    const page = await open(path, options, async (page) => {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(60_000);
      await page.addInitScript(`(${watchWorkers})()`);
      await page.addInitScript(storeOnce, entries);
      await prepare?.(page.context());
    });
    return ready(page);
  };
}

/** Waits for the page to load its game and show a screen. */
export async function ready(page) {
  await page.locator('body[data-screen]').waitFor();
  return page;
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

export const screenOf = (page) => page.locator('body').getAttribute('data-screen');

export const withoutWorker = (context) => context.route('**/worker-*', (route) => route.abort());

export async function press(page, ...names) {
  for (const name of names) {
    await calm(page);
    await page.getByRole('button', { name, exact: true }).click();
  }
  await calm(page);
}

/** Chooses a game in the form, and waits for it to load. */
export async function choose(page, game) {
  await calm(page);
  await page.getByLabel(game, { exact: true }).check();
  await sees(page, '#title').toBe(game);
}

/** Fills in the form by its labels. */
export async function fill(page, fields) {
  for (const [label, value] of Object.entries(fields)) {
    const field = fieldOf(page, label);
    const isList = await field.evaluate(({ tagName }) => tagName === 'SELECT');
    await (isList ? field.selectOption(value) : field.fill(value));
  }
}

export const fieldOf = (page, label) =>
  page.locator('input, select').and(page.getByLabel(new RegExp(`^${label}`)));

export async function expectInView(page, ...selectors) {
  for (const selector of selectors) {
    const { y, height } = await page.locator(selector).boundingBox();
    expect(y, selector).toBeGreaterThanOrEqual(0);
    expect(y + height, selector).toBeLessThanOrEqual(page.viewportSize().height);
  }
}

/** These parts are in view on a small phone, either way up. */
export async function expectToFitPhone(page, name, ...selectors) {
  for (const { viewport } of [UPRIGHT, SIDEWAYS]) {
    await page.setViewportSize(viewport);
    await page.evaluate('scrollTo(0, 0)');
    await shot(page, `${name}-${viewport.width}`);
    await expectInView(page, ...selectors);
    expect(await overflows(page)).toBe(false);
  }
}
