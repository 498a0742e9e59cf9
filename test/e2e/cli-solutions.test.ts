// solve --out and --solution, and the examples that are solved and played with them.

import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { farkle, hog, houseRule, load } from '../../src/entries/index.js';
import { analyse, loadAnalysis, review, saveAnalysis } from '../../src/entries/lab.js';
import { exporting, ruleset } from '../cli/awkward.js';
import { CLI, entry, expectMistake, folderWith, json, output, run } from '../cli/run.js';
import { scratchFolder } from '../helpers.js';

const HOG = Buffer.from(saveAnalysis(analyse(hog({ target: 10 }))));
const HOUSE = houseRule([4], ([face]) => (face === 2 ? 'bust' : face));
const bytesIn = (folder, file) => readFileSync(join(folder, file));

describe('solve --out', () => {
  test('writes what loadAnalysis reads, over an older analysis', () => {
    const folder = folderWith({ 'out.bin': HOG });
    expect(output('solve hog --target 12 --out out.bin', '', folder)).toMatch('Wrote out.bin');
    const rules = hog({ target: 12 });
    expect(loadAnalysis(bytesIn(folder, 'out.bin'), rules).winChances()).toEqual(
      analyse(rules).winChances(),
    );
    expect(readdirSync(folder)).toEqual(['out.bin']);
  });

  test.each([
    ['hog --out notes.txt', /Cannot write notes.txt: It holds something other than an analysis/],
    ['hog --out .', /not a file/],
    ['hog --max-positions 1 --out nowhere/out.bin', /Cannot write nowhere.*no such file/],
    ['hog --max-positions 1 --out out.bin', /too large/],
    ['pig --score 5 --out out.bin', /cannot go with a position/],
  ])('%s changes no file', (args, message) => {
    const folder = folderWith({ 'notes.txt': 'Mine', 'out.bin': HOG });
    expectMistake(run(`solve ${args}`, '', folder), message);
    expect(readdirSync(folder).map((file) => bytesIn(folder, file))).toEqual([
      Buffer.from('Mine'),
      HOG,
    ]);
  });

  test.skipIf(process.platform === 'win32')('leaves the old file whole on a full disk', () => {
    const cwd = folderWith({ 'out.bin': HOG });
    const command = [process.execPath, CLI, ...'solve hog --target 30 --out out.bin'.split(' ')];
    const limited = ['-c', 'ulimit -f 1; exec "$@"', 'sh', ...command];
    expectMistake(spawnSync('sh', limited, { cwd, encoding: 'utf8' }), /Cannot write.*too large/);
    expect([readdirSync(cwd), bytesIn(cwd, 'out.bin')]).toEqual([['out.bin'], HOG]);
  });
});

describe('solve --sweep', () => {
  const args = 'solve hog --sweep target=7,13 --sweep max-dice=2,4';
  const settings = [7, 13].flatMap((target) => [2, 4].map((maxDice) => ({ target, maxDice })));
  const chances = settings.map((options) => analyse(hog(options)).winChances());

  test("gives the library's answers as JSON, as CSV and as a table", () => {
    expect(json(args).runs).toMatchObject(
      settings.map((options, i) => ({ options, winChances: chances[i] })),
    );
    const [head, ...rows] = output(`${args} --csv`).trim().split('\n');
    expect(head).toBe('target,max-dice,seat,win_chance,draws,payoff,positions,gap');
    expect(rows.map((row) => row.split(',').slice(0, 4).map(Number))).toEqual(
      settings.flatMap(({ target, maxDice }, i) =>
        chances[i].map((chance, seat) => [target, maxDice, seat, chance]),
      ),
    );
    expect(output(args).match(/[\d.]+(?=%)/g)).toEqual(
      chances.flat().map((chance) => (100 * chance).toFixed(4)),
    );
  });

  test.each(['solve hog', 'solve hog --csv', 'simulate hog perfect --games 9'])(
    '%s has printed a setting before the next one fails',
    (command) => {
      const result = run(`${command} --sweep target=7,100 --max-positions 500`);
      expectMistake(result, /too large/);
      expect(result.stdout).toMatch(/^ *7[ ,]/m);
    },
  );

  test.each([
    ['pig --sweep target=7,9 --score 1', /cannot go with a position/],
    ['hog --sweep target=7,9 --out out.bin', /--out saves one analysis/],
    ['farkle --sweep target=1,000,2,000', /write 1000 and not 1,000/],
  ])('refuses %s', (flags, message) => {
    expectMistake(run(`solve ${flags}`, '', scratchFolder()), message);
  });
});

test.each(['pig', 'hog', 'race', 'farkle', 'examples/zombie-dice.js'])(
  '--head-start helps the second player of %s',
  (game) => {
    const [target, start] = game === 'farkle' ? ['1,000', 500] : ['4', 3];
    const second = (flags) => json(`solve ${game} --target ${target} ${flags}`).winChances[1];
    expect(second(`--head-start 0,${start}`)).toBeGreaterThan(second(''));
  },
);

describe('on a terminal', () => {
  // Its clock runs fast, so that the bar is drawn at every step.
  const TERMINAL = `
    process.env.TERM = 'xterm';
    Object.assign(process.stderr, { isTTY: true, columns: 40 });
    let now = 0;
    performance.now = () => (now += 1000);`;
  const shown = (args) =>
    run(args, '', folderWith({ 'terminal.cjs': TERMINAL }), ['-r', './terminal.cjs']).stderr;

  test.each([
    ['solve hog --target 60 --out out.bin', 'Solving'],
    ['simulate hog --games 500 --jobs 2', 'Playing'],
  ])('%s draws a bar that grows, and clears it', (args, label) => {
    const text = shown(args);
    const shares = Array.from(
      text.matchAll(RegExp(`${label} [█░]{30} (\\d+)%`, 'g')),
      ([, share]) => Number(share),
    );
    expect(new Set(shares).size).toBeGreaterThan(2);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(text).toMatch(/%, \d+ (s|min) left/);
    expect(text.slice(-4)).toBe('\r\x1b[K');
  });

  test('an error is broken between words', () => {
    expect(shown('hog --solution nothing.bin')).toBe(
      'roll-or-hold: Cannot use nothing.bin: no\nsuch file or directory.\n',
    );
  });
});

describe('--solution', () => {
  test('makes the computer and the hint perfect', () => {
    const [folder, flags] = [scratchFolder(), '--target 1000 --ending last-round'];
    output(`solve farkle ${flags} --out farkle.bin`, '', folder);
    const game = `farkle --players Ada --computer --seed 2 --solution farkle.bin`;
    const text = output(
      `${game} --save game.json`,
      `\n?\n5\nh\n${'\nall\nh\n'.repeat(20)}`,
      folder,
    );
    expect(text).toMatch(/Computer \(hard\).*Hint: keep.*With best play you win \d.*Final ranks/s);
    const saved = load(String(bytesIn(folder, 'game.json')), farkle);
    const moves = review(saved, loadAnalysis(bytesIn(folder, 'farkle.bin'), saved.rules));
    const costs = (seat) => moves.filter(({ move }) => move.seat === seat).map(({ cost }) => cost);
    expect(costs(1).length).toBeGreaterThan(3);
    expect(Math.max(...costs(1))).toBeLessThan(1e-9);
    expect(Math.max(...costs(0))).toBeGreaterThan(0.01);
  });

  test.each(['simulate hog perfect easy', 'tournament --game hog perfect easy --jobs 2'])(
    'stands in for solving in %s',
    (command) => {
      const args = `${command} --target 10 --games 100`;
      expect(
        json(`${args} --solution hog.bin --max-positions 1`, folderWith({ 'hog.bin': HOG })),
      ).toEqual(json(args));
    },
  );

  test.each([
    ['pig', '--variant piglet --target 3 --seats 3', '--target 3'],
    ['pig', '--house house.json --target 12 --opening 5', '--opening 5'],
    ['hog', '--target 12 --head-start 0,3', '--head-start 0,3'],
    ['race', '--target 9 --head-start 0,3', '--target 9'],
    ['farkle', '--target 1,000 --head-start 0,300 --three-ones 300', '--target 1000'],
  ])('brings the rules of %s %s', (game, flags, some) => {
    const folder = folderWith({ 'house.json': JSON.stringify(HOUSE) });
    const { options } = json(`solve ${game} ${flags} --out it.bin`, folder);
    const simulated = (more) => json(`simulate ${game} perfect --games 20 ${more}`, folder);
    const typed = simulated(flags);
    expect(typed.runs[0].options).toEqual(options);
    for (const more of ['--jobs 2', some])
      expect(simulated(`--solution it.bin ${more}`)).toEqual(typed);
  });

  const flipped = HOG.map((byte, i) => (i === HOG.length - 50 ? ~byte : byte));
  test.each([
    ['hog --target 10', flipped, /damaged/],
    ['hog --target 10', HOG.subarray(0, -1), /cut short/],
    ['hog --target 10', '', /cut short|not a saved analysis/],
    ['hog --target 10', '{"format":"roll-or-hold"}', /not a saved analysis/],
    ['hog --target 100', HOG, /target 10, not 100/],
    ['farkle', HOG, /"hog", not "farkle"/],
    ['hog --target 10 --players 3', HOG, /solved for 2 players, not 3/],
    ['simulate hog perfect --target 10 --seats 3', HOG, /solved for 2 players, not 3/],
    ['simulate hog perfect --sweep target=10,11 --games 5', HOG, /cannot go with --sweep/],
    ['simulate hog easy --target 10', HOG, /perfect, which is not playing/],
  ])('is refused by %s with its cause (%#)', (args, content, message) => {
    const result = run(`${args} --solution hog.bin`, '', folderWith({ 'hog.bin': content }));
    expectMistake(result, message);
    expect(result.stdout).toBe('');
  });

  test('is refused by its size, unread', () => {
    const folder = folderWith({ 'hog.bin': HOG });
    truncateSync(join(folder, 'hog.bin'), 500_000_001);
    expectMistake(run('hog --solution hog.bin', '', folder), /larger than 500000000 bytes/);
  });

  test('is refused once the rules in a module have changed', () => {
    const folder = folderWith({ 'mine.mjs': exporting(ruleset()) });
    output('solve mine.mjs --out mine.bin', '', folder);
    writeFileSync(join(folder, 'mine.mjs'), exporting(ruleset('drawn: true')));
    expectMistake(
      run('play mine.mjs --solution mine.bin', '', folder),
      /Cannot use mine.bin.*rules/,
    );
  });
});

test("a game's own --out and --solution stay its own", () => {
  const options = 'options: { out: 1, solution: 1, jobs: 1, ...given }';
  const folder = folderWith({ 'mine.mjs': exporting(`(given) => (${ruleset(options)})`) });
  const flags = 'mine.mjs --out 2 --solution 3 --jobs 4';
  const chosen = { out: 2, solution: 3, jobs: 4 };
  expect(json(`solve ${flags} --solve-out mine.bin`, folder).options).toEqual(chosen);
  expect(output(`play ${flags} --players 2 --play-solution mine.bin`, '?\n', folder)).toMatch(
    /out 2, solution 3, jobs 4.*With best play/s,
  );
  const simulated = 'simulate mine.mjs perfect --out 2 --game-solution 3 --game-jobs 4 --games 5';
  expect(json(`${simulated} --solution mine.bin --jobs 2`, folder).runs[0].options).toEqual(chosen);
});

test('a turn that grows for ever is refused with its cure', () => {
  const folder = folderWith({
    'endless.mjs': `import { turnGame } from '${entry('index')}';
      export default turnGame({ id: 'endless', rounds: 3, turn: {
        start: 0,
        actions: () => ['roll', 'hold'],
        dice: (_, action) => (action === 'roll' ? [2] : []),
        apply: (total, _, [face]) => (face === 2 ? { next: total + 1 } : { result: face ? 0 : total }),
      } });`,
  });
  expectMistake(run('solve endless.mjs', '', folder), /A turn has .*keeps growing.*candidates/);
});

test('a computer that cannot plan still plays well, and says why once', () => {
  const folder = folderWith({
    'many.mjs': `import { turnGame } from '${entry('index')}';
      export default turnGame({ id: 'many', target: 3, turn: {
        start: 0,
        actions: () => ['pass', 'throw'],
        dice: (_, action) => (action === 'throw' ? Array(13).fill(6) : []),
        apply: (_, action) => ({ result: action === 'throw' ? 1 : 0 }),
      } });`,
  });
  const args = 'play many.mjs --players Ada --computer hard --seed 1';
  const { stdout, stderr } = run(args, 'pass\n'.repeat(3), folder);
  expect(stderr).toMatch(/^roll-or-hold: The computer cannot plan .* throws.*\n$/);
  expect(stdout).toMatch(/Final ranks\n +1\..*Computer \(hard\)/);
});

describe('the examples', () => {
  const FIVE_DICE = 'examples/five-dice-kit.js';
  const PEARLS = 'examples/pearl-diver-kit.js';

  test('in five dice a number is a face, and never a place in the list', () => {
    const text = output(`play ${FIVE_DICE} --players Ada --seed 1`, '\n6\nfive\n1\nones\n');
    expect(text).toMatch(
      /rolls 1 2 3 3 2\..*\n {2}ones +\+1\n.*keep any other dice, by their faces/s,
    );
    expect(text).not.toMatch(/^ +\d+ {2}|and \d+ more/m);
    expect(text).toMatch(/: 6\nA number keeps a die that shows it, and the dice are 1 2 2 3 3\./);
    expect(text).toMatch(/: five\nDid you mean fives or five alike\?/);
    expect(text).toMatch(/: 1\nAda keeps 1 and.*: ones\n.*Ones/s);
  });

  test('five dice is solved for one, and then played by two', () => {
    const file = join(scratchFolder(), 'five.bin');
    expect(output(`solve ${FIVE_DICE} --out ${file}`)).toMatch(/Mean payoff.*\n +254\.5877 /);
    const play = `play ${FIVE_DICE} --solution ${file} --seed 1 --players`;
    expect(output(`${play} Ada`, '\n?\n')).toMatch(/Hint: keep 3 3\. With best play.* 251\.41/);
    const saved = join(scratchFolder(), 'game.json');
    output(`${play} Ada --save ${saved}`, '\nones\nq\n');
    expect(output(`review ${saved} --game ${FIVE_DICE} --solution ${file}`)).toMatch(
      /1 2 2 3 3 .*Ones +Keep 3 3/,
    );
    expect(output(`${play} hard,easy`)).toMatch(/Final ranks\n +1\..*Computer \(hard\)/);
    expectMistake(run(`solve ${FIVE_DICE} --seats 2 --max-positions 999`), /Solve it for one/);
  });

  test('Pearl Diver is solved, and played to its end', () => {
    const file = join(scratchFolder(), 'pearls.bin');
    expect(output(`solve ${PEARLS} --out ${file}`)).toMatch(/54\.7898% +Player 1/);
    const text = output(
      `play ${PEARLS} --solution ${file} --seed 1`,
      `\n?\n${'dive\nsurface\n'.repeat(40)}`,
    );
    expect(text).toMatch(/Hint: dive\. With best play you win 54\.8%.*Final ranks/s);
  });
});
