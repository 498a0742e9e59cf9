import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../helpers.js';
import { ROOT, shell } from './shell.js';

const page = readFileSync(join(ROOT, 'docs/dice.md'), 'utf8');

test('the example draws the picture in the manual', () => {
  const folder = scratchFolder();
  expect(shell(`node "${join(ROOT, 'examples/dice-odds.js')}"`, folder)).toMatch('mean 12.24');
  const bars = (file) => readFileSync(file, 'utf8').match(/<path d="[^"]*" fill="#3d6f8e"/g);
  const drawn = bars(join(folder, 'out/dice-odds.svg'));
  expect(drawn).toHaveLength(16 + 16 + 28);
  expect(bars(join(ROOT, 'docs/dice-odds.svg'))).toEqual(drawn);
});

const run = (args) => shell(`node "${join(ROOT, 'dist/cli.js')}" ${args}`);

test.each(page.match(/(?<=^roll-or-hold ).*/gm))('roll-or-hold %s runs', (args) => {
  expect(run(args)).not.toBe('');
});

test.each([...page.matchAll(/^\$ roll-or-hold (.*)\n([^`]*)/gm)].map((found) => found.slice(1)))(
  'roll-or-hold %s prints what the manual shows',
  (args, shown) => {
    expect(run(args)).toBe(shown);
  },
);
