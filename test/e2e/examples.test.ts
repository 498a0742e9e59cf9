import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture, scratchFolder } from '../helpers.js';
import { ROOT, shell } from './shell.js';

const run = (name, folder = scratchFolder()) =>
  shell(`node "${join(ROOT, 'examples', name)}"`, folder);

test('the sweep', () => {
  const folder = scratchFolder();
  expect(run('sweep.js', folder)).toMatch('hold at 25, which wins 47.89%');
  expect(readFileSync(join(folder, 'out/sweep.csv'), 'utf8')).toMatch(
    /^20,0\.4916\d+,0\.4285\d+,0\.46007\d+$/m,
  );
  expect(readFileSync(join(folder, 'out/sweep.svg'), 'utf8')).toMatch(/^<svg.*Win chance/s);
});

test('the boundary', () => {
  const folder = scratchFolder();
  run('boundary.js', folder);
  const bars = (file) => readFileSync(file, 'utf8').match(/<path d="[^"]*" fill="#3d6f8e"/g);
  expect(bars(join(folder, 'out/boundary.svg')).length).toBeGreaterThan(100);
  expect(bars(join(ROOT, 'docs/boundary.svg'))).toEqual(bars(join(folder, 'out/boundary.svg')));
});

test('the Farkle agent learns, and the manual has its curve', () => {
  const folder = scratchFolder();
  const rows = run('farkle-agent.js', folder).matchAll(/^(\S.*?) +([\d.]+)% ±/gm);
  const costs = Object.fromEntries([...rows].map(([, name, cost]) => [name, Number(cost)]));
  const [untrained, trained] = [costs['after 10 games'], costs['after 3000 games']];
  expect(trained).toBeLessThan(untrained / 2);
  expect(trained).toBeLessThan(costs.normal);
  expect(trained).toBeGreaterThan(costs.hard);

  const points = (file) => readFileSync(file, 'utf8').match(/"Games of training: \d+; [^";]*"/g);
  const drawn = points(join(folder, 'out/farkle-agent.svg'));
  expect(drawn.length).toBeGreaterThanOrEqual(6);
  expect(points(join(ROOT, 'docs/farkle-agent.svg'))).toEqual(drawn);
});

test('threads', () => {
  expect(run('threads.js')).toMatch(/1000000 games.*identical/s);
});

test('Shut the Box has its published odds', () => {
  expect(run('shut-the-box-odds.js')).toMatch(/chance of 0\.0714316223\.\n\{"shut":\[9\]\}/);
});

test('Shut the Box keeps the laws', async () => {
  const { checkRuleset } = await import('roll-or-hold/testing');
  const { shutTheBox } = await import('../../examples/shut-the-box.js');
  const sum = (tiles) => tiles.reduce((total, tile) => total + tile, 0);
  checkRuleset(shutTheBox, {
    laws: {
      'the tiles shut add up to the roll': ({ before, after }) =>
        sum(before.open) - sum(after.open) === before.sum,
      'only a shut box wins': ({ after }) => (after.winner === 0) === (after.open.length === 0),
    },
  });
});

test('Zombie Dice has its odds, and keeps the laws', async () => {
  const { analyse } = await import('roll-or-hold/lab');
  const { checkRuleset } = await import('roll-or-hold/testing');
  const { zombieDice } = await import('../../examples/zombie-dice.js');
  expect(analyse(zombieDice()).winChances()[0]).toBeCloseTo(0.5656811269, 9);
  // The figure for equal turns is that of a turn which stops at 20 brains.
  const rules = zombieDice({ ending: 'equal-turns' });
  expect(analyse(rules).winChances()[0]).toBeCloseTo(0.46479, 5);
  checkRuleset(zombieDice(), { runs: 10 });
});

test('a save of the first Pearl Diver opens as the same game', async () => {
  const { load } = await import('roll-or-hold');
  const { pearlDiver } = await import('../../examples/pearl-diver.js');
  const { upgradePearlDiver } = await import('../../examples/pearl-diver-saves.js');
  const text = fixture('save-v1-pearl-diver.json');
  const { scores, current } = JSON.parse(text).check.state;
  const { state } = load(upgradePearlDiver(text), pearlDiver);
  const colours = ['white', 'blue', 'black'];
  const count = (colour) => current.cup.filter((each) => colours[each] === colour).length;
  expect(state.scores).toEqual(scores);
  expect(state.current).toEqual({
    ...current,
    cup: Object.fromEntries(colours.map((colour) => [colour, count(colour)])),
    hand: current.hand.map((colour) => colours[colour]),
  });
});
