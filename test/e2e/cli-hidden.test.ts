// Hidden dice in the terminal.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createGame, liarsDice, play, save } from '../../src/entries/index.js';
import { expectMistake, folderWith, json, output, run } from '../cli/run.js';

const WIPE = '\x1b[H\x1b[2J\x1b[3J';
const SMALL = 'liars-dice --dice 1 --sides 4';
const onTerminal = (term = 'xterm') => [
  `--import=data:text/javascript,Object.assign(process.stdout,{isTTY:true,columns:200});process.env.TERM='${term}'`,
];

/** Plays on from a shake of these faces, and gives what stood on the screen between its wipes. */
function screens(players, faces, input) {
  const game = play(createGame(liarsDice({ dice: 2 }), { players }), 'shake', { faces });
  const folder = folderWith({ 'game.json': save(game) });
  const { stdout, stderr } = run(
    'liars-dice --save game.json --seed 1',
    input,
    folder,
    onTerminal(),
  );
  expect(stderr).toBe('');
  return stdout.split(WIPE);
}

test('two people each see only their own hand, and the same screens whatever the other holds', () => {
  const ASKING = '?\nscore\nmoves\nhelp\nnine 9s\n';
  const input = `\n${ASKING}1 2\nliar\n\n${ASKING}1 3\n\nq\n`;
  const shown = (faces) => screens(['Ada', 'Bo'], faces, input);
  const [game, otherAda, otherBo] = [
    [2, 3, 5, 6],
    [4, 4, 5, 6],
    [2, 3, 1, 1],
  ].map(shown);
  const hands = game.map((screen) => /Your dice: (.*)/.exec(screen)?.[1] ?? '');
  expect(hands).toEqual(['', '2 3', '', '5 6', '', '2 3', '']);
  const without = (hand) => (_, i) => hands[i] !== hand;
  expect(otherAda.filter(without('2 3'))).toEqual(game.filter(without('2 3')));
  expect(otherBo.filter(without('5 6'))).toEqual(game.filter(without('5 6')));
  expect(game[2]).toMatch(/Ada bids one 2.*It is for Bo to press Enter/s);
});

test('one person sees their hand at once, and nothing of the computer’s', () => {
  const shown = (faces) => screens(['Ada', 'Computer (hard)'], faces, '?\nscore\nq\n');
  expect(shown([2, 3, 5, 6])).toEqual([expect.stringContaining('Your dice: 2 3')]);
  expect(shown([2, 3, 5, 6])).toEqual(shown([2, 3, 1, 1]));
});

test('a terminal that cannot be cleared is not shared', () => {
  expectMistake(
    run('liars-dice --players Ada,Bo', '', undefined, onTerminal('dumb')),
    /cannot be cleared/,
  );
});

test('the dice cannot be foreseen unless there is a seed, which repeats the bluffs too', () => {
  const folder = folderWith({});
  output('liars-dice --players Ada,Bo --save game.json', '', folder);
  expect(JSON.parse(readFileSync(join(folder, 'game.json'), 'utf8')).rng).toMatchObject({
    type: 'secure',
  });
  const watched = () => output('liars-dice --players easy,hard --dice 3 --seed 4');
  expect(watched()).toBe(watched());
  expect(watched()).not.toMatch(/Your dice/);
});

test('a solution is written, played and simulated, but reviews nothing', () => {
  const folder = folderWith({});
  const { winChances, gap, advice } = json(`solve ${SMALL} --out best.bin`, folder);
  expect([winChances[0], gap < 1e-5, advice[0].chance]).toEqual([expect.closeTo(0.5, 4), true, 1]);
  const playing = 'liars-dice --solution best.bin --players Ada --computer --save game.json';
  expect(output(playing, '\n?\n', folder)).toMatch(/With best play you win/);
  const simulating = 'simulate liars-dice perfect normal --solution best.bin --games 200';
  expect(json(`${simulating} --jobs 2`, folder)).toEqual(json(simulating, folder));
  expectMistake(run('review game.json', '', folder), /cannot be reviewed/);
});

test('a sweep settles, and a report calls even seats even', () => {
  expect(output('solve liars-dice --dice 1 --sweep sides=3,4')).toMatch(
    /Winner\n +3 +66\.66.*\n.*\n +4 +50\.00/,
  );
  const folder = folderWith({});
  output(`report ${SMALL} --games 50 --out page.html`, '', folder);
  const page = readFileSync(join(folder, 'page.html'), 'utf8');
  expect(page).toMatch(/no better than going last/);
  expect(page).not.toMatch(/did not quite settle/);
});

test.each([
  ['solve liars-dice', /too large.*Throw fewer dice/],
  [`solve ${SMALL} --max-positions 9`, /more than 9 sights.*--max-positions/],
  [`solve ${SMALL} --seats 3`, /two seats/],
  [`simulate ${SMALL} --spot-on on perfect`, /can come back/],
])('%s is refused', (args, message) => {
  expectMistake(run(args), message);
});
