import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../helpers.js';
import { expectMistake, run as attempt } from '../cli/run.js';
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

test.each([
  ['roll 2d6>=7', /"2d6>=7".* tests each die.*\(2d6\)>=7/],
  ['odds 3d6<=10+1 --json', /"3d6<=10".* tests each die/],
  ['roll 5+1d20>=15', /"1d20>=15".* in brackets/],
  ['roll 1d20+2d4>=4', /"2d4>=4".* in brackets/],
  ['roll 3d6!>15', /No die can ever explode/],
  ['roll 1d20 ! attack', /1d20! attack to explode, or 1d20 # attack/],
  ['roll 1d6/2 round up', /Cannot read "round"/],
  ['roll 2d20+5 d1', /"5 d1".* straight after the dice/],
])('%s is refused, with the cause', (args, message) => {
  expectMistake(attempt(args), message);
});

const run = (args) => shell(`node "${join(ROOT, 'dist/cli.js')}" ${args}`);

test.each(
  [...page.matchAll(/^\$ npx roll-or-hold (.*)\n([^`]*)/gm)].map((found) => found.slice(1)),
)('roll-or-hold %s prints what the manual shows', (args, shown) => {
  expect(run(args)).toBe(shown);
});
