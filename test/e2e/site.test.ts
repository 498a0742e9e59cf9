import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { useSite } from './browser.js';
import { ROOT } from './shell.js';

const open = useSite();
const SITE = join(ROOT, 'site');
const pages = readdirSync(SITE, { recursive: true }).filter((file) => file.endsWith('.html'));
const read = (page) => readFileSync(join(SITE, page), 'utf8');

test('every link within the site leads somewhere', () => {
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/(?:href|src)="(?!\w+:)([^"#]+)/g)].map(([, link]) =>
      join(dirname(page), link),
    ),
  );
  expect(links.length).toBeGreaterThan(500);
  expect(links.filter((link) => !existsSync(join(SITE, link)))).toEqual([]);
});

test.each(['roll-or-hold', 'roll-or-hold/lab', 'roll-or-hold/chat', 'roll-or-hold/testing'])(
  'every export of %s has a page with an example',
  async (entry) => {
    const names = Object.keys(await import(/* @vite-ignore */ entry));
    const pageOf = (name) =>
      pages.find((page) => page.endsWith(`${entry.replace('/', '_')}.${name}.html`));
    expect(names.length).toBeGreaterThan(1);
    expect(names.filter((name) => !read(pageOf(name)).includes('tsd-tag-example'))).toEqual([]);
  },
);

test('a reader gets from the front page to a guide, and on to the game', async () => {
  const page = await open('index.html');
  await page.locator('.site-menu').getByRole('link', { name: 'Chatbots' }).click();
  await page.getByRole('link', { name: 'Play Pig' }).click();
  await page.getByRole('button', { name: 'Start' }).waitFor();
  expect(await page.title()).toMatch('Pig');
});
