// The commands simulate, tournament and review, on any game and on several threads.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { hog, pig, save } from '../../src/entries/index.js';
import {
  analyse,
  hogLevels,
  randomPlay,
  review,
  simulate,
  tournament,
} from '../../src/entries/lab.js';
import { BOLD, CONTROLS, exporting, ruleset } from '../cli/awkward.js';
import { CLI, entry, expectMistake, folderWith, json, output, run } from '../cli/run.js';
import { played } from '../helpers.js';

const FILES = {
  'bold.mjs': exporting(BOLD),
  'rules.mjs': exporting(ruleset()),
  'kit.mjs': exporting(`{ rules: ${ruleset()}, opponents: { lefty: () => 'left' } }`),
  'ours.mjs': `export { hog as default } from '${entry('index')}';`,
  'wordy.mjs': exporting(`() => (${ruleset(`about: '${'word '.repeat(50)}'`)})`),
  'mine.mjs': `
    export default ({ turnTotal }) => (turnTotal < 15 ? 'roll' : 'hold');
    export const three = () => 3;
    export const illegal = () => 'jump';
    export const waits = async () => 'roll';
    export const throws = () => { throw new Error('Two\\nlines' + ${CONTROLS}); };
    export const exits = () => process.exit(3);`,
  'shy.mjs': `
    import { isMainThread } from 'node:worker_threads';
    if (!isMainThread) throw new Error('Not here');
    export default () => 'roll';`,
};
const asJson = (value) => JSON.parse(JSON.stringify(value));
const rowsOf = (csv) =>
  csv
    .trim()
    .split('\n')
    .map((line) => line.split(','));

describe('simulate', () => {
  test("gives the library's result for each setting of a sweep, with lengths and scores", () => {
    const flags = '--sweep target=7,13 --sweep max-dice=3,5 --games 200 --seed s';
    const { runs } = json(`simulate hog easy random ${flags}`);
    const settings = [7, 13].flatMap((target) => [3, 5].map((maxDice) => ({ target, maxDice })));
    expect(runs).toEqual(
      settings.map((options) => {
        const measures = {
          moves: ({ moves }) => moves,
          // A turn of Hog is one move.
          turns: ({ moves }) => moves,
          score0: ({ state }) => state.scores[0],
          score1: ({ state }) => state.scores[1],
        };
        const seats = [hogLevels.easy, randomPlay];
        const result = simulate(hog(options), seats, { games: 200, seed: 's', measures });
        return { options, players: ['easy', 'random'], ...asJson(result), run: expect.anything() };
      }),
    );
  });

  test('with the defaults, a slow game stops at a round number, and says so', () => {
    const folder = folderWith({ 'slow.cjs': 'let now = 0; performance.now = () => (now += 20);' });
    const slowly = (args) => run(`simulate hog ${args} --json`, '', folder, ['-r', './slow.cjs']);
    const { stdout, stderr } = slowly('--sweep target=7,9');
    const [games] = /(?<=time for only )[1-9]0*(?= of 10000 games)/.exec(stderr);
    expect(JSON.parse(stdout)).toEqual(json(`simulate hog --sweep target=7,9 --games ${games}`));
    expect(JSON.parse(slowly('easy --target 7').stdout).runs[0].games).toBe(10_000);
  });

  test('counts a turn of several moves once', () => {
    let turns = 0;
    const onMove = ({ events }) =>
      (turns += events.filter(({ type }) => type === 'held' || type === 'busted').length);
    simulate(pig({ target: 30 }), [randomPlay, randomPlay], { games: 50, seed: '0', onMove });
    const [{ measures }] = json('simulate pig random --target 30 --games 50').runs;
    expect(measures.turns.mean).toBeCloseTo(turns / 50, 9);
  });

  test('has a row of CSV for each seat of each setting, with the figures of its JSON', () => {
    const args = 'simulate pig hold-at-5 hard --sweep variant=big,classic --target 20 --games 50';
    const [head, ...rows] = rowsOf(output(`${args} --csv`));
    const column = (name) => rows.map((row) => row[head.indexOf(name)]);
    const { runs } = json(args);
    expect(column('variant')).toEqual(['big', 'big', 'classic', 'classic']);
    expect(column('strategy')).toEqual(['hold-at-5', 'hard', 'hold-at-5', 'hard']);
    expect(column('win_rate').map(Number)).toEqual(runs.flatMap(({ winRates }) => winRates));
    expect(column('score').map(Number)).toEqual(
      runs.flatMap(({ measures }) => [measures.score0.mean, measures.score1.mean]),
    );
  });

  test('keeps numbers as numbers and texts as texts in a CSV, and its columns apart', () => {
    const folder = folderWith({
      'mine.mjs': exporting(
        `(given) => (${ruleset("options: { games: 0.5, mood: 'calm', ...given }")})`,
      ),
    });
    const args = 'simulate mine.mjs random --sweep games=-0.5 --sweep mood==A1 --games 3 --csv';
    const [head, row] = rowsOf(output(args, '', folder));
    expect(head.slice(0, 5)).toEqual(['game-games', 'mood', 'seat', 'strategy', 'games']);
    expect(row.slice(0, 5)).toEqual(['-0.5', "'=A1", '0', 'random', '3']);
  });

  test('shows the payoffs of a solitaire, and no win rate', () => {
    const text = output(
      'simulate bold.mjs perfect --sweep safe=-2,5 --games 600',
      '',
      folderWith(FILES),
    );
    expect(text).toMatch(
      /\nsafe .*\n +-2 +0 +3\.\d\d ±0\.1\d +perfect\n +5 +0 +5\.00 ±0\.00 +perfect/,
    );
    expect(text).toMatch(/\nPayoff .*\n( +\d +1\d\.\d% █+.*\n){6}$/);
    expect(text).not.toMatch('Win rate');
  });

  test.each([
    ['race --seats 7 --target 10', /seat 6/],
    ['farkle easy', /10000 to 1\d+ +\d+\.\d% █/],
    [
      'pig --sweep variant=two-dice,two-sixes --sweep ending=first,equal-turns --target 20',
      /variant two-sixes, ending equal-turns, seat 1/,
    ],
    ['pig --max-moves 2', /Unfinished\n +100.00%\n$/],
    ['kit.mjs lefty', /0 +100.00% .* lefty\n +1 +0.00% .* lefty/],
  ])('%s fits in 80 columns', (args, shown) => {
    const text = output(`simulate ${args} --games 50`, '', folderWith(FILES));
    expect(text).toMatch(shown);
    expect(text).not.toMatch(/.{81}/);
  });
});

describe('tournament --game', () => {
  test.each(['hog', 'ours.mjs'])("of %s gives the library's result", (game) => {
    const rules = hog({ target: 20 });
    const entrants = {
      easy: hogLevels.easy,
      perfect: analyse(rules).strategy,
      'mine.mjs#three': () => 3,
    };
    const args = `tournament ${Object.keys(entrants).join(' ')} --target 20 --game ${game} --games 200`;
    expect(json(args, folderWith(FILES))).toEqual(
      asJson(tournament(rules, entrants, { games: 200, seed: '0' })),
    );
  });

  test('ranks a solitaire by its payoff', () => {
    const args = 'tournament --game=bold.mjs random perfect --safe 5 --games 50';
    expect(output(args, '', folderWith(FILES))).toMatch(
      /Mean payoff +Strategy\n +1 +5.00 +perfect/,
    );
  });
});

test.each([
  ['tournament rules.mjs random', /rules.mjs is a ruleset, not a strategy.*--game/],
  ['tournament kit.mjs random', /kit.mjs is a game's kit, not a strategy/],
  ['tournament bold.mjs random', /bold.mjs is the factory of a ruleset, not a strategy/],
  ['tournament wordy.mjs random', /wordy.mjs is the factory of a ruleset, not a strategy/],
  ['simulate pig ours.mjs --jobs 2', /ours.mjs is the factory of a ruleset, not a strategy/],
  ['tournament hog random', /hog is a game, not a strategy/],
  [
    'tournament --game hog hold-at-20 easy',
    /no strategy or file called "hold-at-20". Use random, easy/,
  ],
  ['tournament --game poker easy hard', /no game or file called "poker"/],
  ['tournament easy easy', /"easy" is entered twice/],
  ['simulate pig mine.mjs#missing', /does not export a function as "missing"/],
  ['simulate pig easy hard --seats 3', /one strategy for each of the 3 seats/],
  ['simulate pig --sweep target', /as in target=7,10,13/],
  ['simulate pig --sweep target=7,,13', /as in target=7,10,13/],
  ['simulate pig --sweep goal=7', /no option "goal" to sweep. Use target/],
  ['simulate pig --sweep target=7,0', /--target must be a whole number/],
  ['simulate pig --sweep target=7 --target 9', /--target is given twice/],
  ['simulate pig --jobs 0', /--jobs must be a whole number from 1/],
  ['simulate pig --games 0', /--games/],
  ['simulate hog perfect --max-positions 50', /too large to solve/],
])('%s is one clear line', (args, message) => {
  expectMistake(run(args, '', folderWith(FILES)), message);
});

describe('--jobs', () => {
  test.each([
    'simulate pig mine.mjs hard --sweep target=10,30 --games 101 --json',
    'simulate farkle easy normal --games 300 --json',
    'simulate bold.mjs perfect --sweep safe=-2,5 --games 100 --json',
    'simulate race --games 2',
    'tournament mine.mjs random hold-at-20 optimal --target 20 --games 100 --csv',
    'tournament --game hog perfect easy mine.mjs#three --target 10 --seats 3 --games 100 --json',
  ])('changes nothing that %s prints', (args) => {
    const folder = folderWith(FILES);
    expect(output(`${args} --jobs 3`, '', folder)).toBe(output(args, '', folder));
  });

  test.each([
    ['mine.mjs#throws', /seat 1 failed in game \d+: Two lines/],
    ['mine.mjs#illegal', /seat 1 failed in game \d+: Cannot play "jump"/],
    ['mine.mjs#waits', /must not be async/],
    ['mine.mjs#exits', /A fault in mine.mjs: It exited with status 3/],
    ['shy.mjs', /Cannot load shy.mjs: Not here \(line 3\)/],
  ])("shows the fault of a thread's %s in one line", (strategy, message) => {
    const result = run(`simulate pig easy ${strategy} --jobs 2`, '', folderWith(FILES));
    expectMistake(result, message);
    expect(result.stdout).toBe('');
  });

  test.each([
    'pig easy mine.mjs#throws',
    'pig easy mine.mjs#illegal',
    'pig ours.mjs',
    'pig bold.mjs',
    'faulty.mjs random',
  ])('gives the same error as one job for %s', (args) => {
    const faulty = exporting(ruleset('apply: (state) => state.no.such'));
    const folder = folderWith({ ...FILES, 'faulty.mjs': faulty });
    const alone = run(`simulate ${args}`, '', folder);
    expect(alone.status).toBe(1);
    expect(run(`simulate ${args} --jobs 3`, '', folder)).toEqual(alone);
  });

  /** Each thread leaves a file, and then does `next`. */
  const stalling = (next) =>
    folderWith({
      'mine.mjs': `
        import { writeFileSync } from 'node:fs';
        import { threadId } from 'node:worker_threads';
        export default () => { writeFileSync('thread-' + threadId, ''); ${next} };`,
    });

  test('stops the other threads when one fails', () => {
    const folder = stalling("if (threadId === 2) throw new Error('Oops'); for (;;);");
    expectMistake(run('simulate pig mine.mjs --jobs 2', '', folder), /Oops/);
  });

  test('stops every thread on Ctrl-C', async () => {
    const cwd = stalling('for (;;);');
    const child = spawn(process.execPath, [CLI, 'simulate', 'pig', 'mine.mjs', '--jobs', '2'], {
      cwd,
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    await vi.waitUntil(() => readdirSync(cwd).length === 3, 600_000);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  });
});

describe('review', () => {
  test("of three players gives the library's result", () => {
    const game = played(pig({ target: 10 }), '4 h 6 2 h', 3);
    expect(json('review game.json', folderWith({ 'game.json': save(game) }))).toEqual({
      options: game.rules.options,
      players: game.players,
      moves: asJson(review(game, analyse(game.rules, { seats: 3 }))),
    });
  });

  test('of Farkle shows the dice, and is the same from a solution', () => {
    const folder = folderWith({});
    output('farkle --players 2 --seed 2 --target 500 --save game.json', '\n5\nh\n', folder);
    output('solve farkle --target 500 --out farkle.bin', '', folder);
    const text = output('review game.json', '', folder);
    expect(text).toMatch(
      /\nPlayer 1, at 0-0\n +1 .*\n +2 .*( [256]){6} .*% +Keep 5 +Keep (5 )*6 6 6 +\d+\.\d\d%\n/,
    );
    expect(text).not.toMatch(/.{81}/);
    expect(output('review game.json --solution farkle.bin', '', folder)).toBe(text);
  });

  test("of your own game needs --game, and counts in the game's payoffs", () => {
    const folder = folderWith(FILES);
    output('play bold.mjs --safe 1 --save game.json', 'timid\n', folder);
    expect(output('review game.json --game bold.mjs', '', folder)).toMatch(
      /Mean payoff.*\n +1 +3.50 +Timid +Bold +2.50 +Player\n/,
    );
    expectMistake(run('review game.json', '', folder), /not "mine".*your own.*--game/);
    expectMistake(run('review game.json --game hog', '', folder), /"hog", not "mine"/);
  });
});
