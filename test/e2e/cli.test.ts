// The command line's corners. Its main paths are in cli-play.test.ts.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { farkle, hog, houseRule, pig, race, save } from '../../src/entries/index.js';
import { analyse } from '../../src/entries/lab.js';
import { BOLD, CONTROLS, exporting, ruleset, SHAPES } from '../cli/awkward.js';
import {
  CLI,
  entry,
  expectHarmless,
  expectMistake,
  folderWith,
  json,
  output,
  run,
} from '../cli/run.js';
import { fixture, played, scratchFolder } from '../helpers.js';

const savedIn = (folder) => JSON.parse(readFileSync(join(folder, 'game.json'), 'utf8'));
const mine = (source) => folderWith({ 'mine.mjs': exporting(source) });

test.each(JSON.parse(fixture('cli-v1-sessions.json')))(
  '$args plays as the first release did, and resumes its save',
  ({ args, input, save }) => {
    const folder = scratchFolder();
    output(args, input, folder);
    expect(savedIn(folder)).toMatchObject(JSON.parse(save));
    expect(output(args, '', folderWith({ 'game.json': save }))).toMatch(/Resuming|is over/);
  },
);

test.each([
  ['pig --variant hog', /--variant must be one of classic/],
  ['pig --computer brutal', /easy, normal, hard/],
  ['pig --players Ada,Ada', /Two players/],
  ['pig --players Ada,Bo --save nowhere/game.json', /Cannot save to nowhere.*no such file/],
  ['pig --head-start 0,100', /--head-start must be a whole number from 0 to 99/],
  ['pig --house nothing.json', /Cannot open nothing.json: no such file/],
  ['pig --house README.md', /not valid JSON: .*#/],
  ['race --players 101', /2 to 100/],
  ['race --target 0', /--target/],
  ['play nothing.mjs', /Cannot load nothing.mjs: no such file/],
  ['roll 2 3d6', /like 3d6/],
  ['roll d6 --times 0', /--times/],
  ['roll --json', /need dice/],
  ['solve --target 5000', /up to a target of 1000, not 5000\.\n/],
  ['solve --score 100', /--score/],
  ['solve --after-six --turn-total 6', /two-sixes/],
  ['solve --seats 3 --score 5', /Cannot advise.*two players/],
  ['solve poker', /no game or file called "poker". Use pig, race/],
  ['solve hog --max-positions 50', /more than 50 positions. Lower --target, or raise --max-pos/],
  ['tournament random optimal --max-moves 0', /--max-moves/],
  [
    'tournament optimal easy hard --seats 3',
    /two players, not 3. Enter hard or perfect in place of optimal/,
  ],
  ['tournament optimal nonsense', /no strategy or file/],
  ['tournament optimal random --json --csv', /cannot be used with/],
  ['review nothing.json', /no such file/],
])('%s is one clear line', (args, message) => {
  expectMistake(run(args), message);
});

describe('setting up', () => {
  test.each([
    ['--seed 1 --players=2 race --target 5', /Game of Dice to 5/],
    ['--computer hog --players 1', /Hog to 100.*Player 1.*Computer \(normal\)/s],
    ['--json --target 5 solve hog', /^\{"options":\{"target":5,"maxDice"/],
    ['--seed 1 play --players Ada examples/shut-the-box.js', /Ada, press Enter/],
  ])('flags may come first: %s', (args, shown) => {
    expect(output(args)).toMatch(shown);
  });

  test.each([
    ['pig', ''],
    ['pig', 'Ada\n'],
    ['race', '2\n'],
    ['roll', ''],
  ])('q quits %s after %j', (game, answers) => {
    expect(output(game, `${answers}q\n2\n`)).toMatch(/ q\n$/);
  });

  const NORMAL = 'Computer (normal)';
  test.each([
    ['pig', 'Ada\ncomputer\n', ['Ada', NORMAL]],
    ['pig', 'Ada\nHard\n', ['Ada', 'Computer (hard)']],
    ['pig', 'Ada, computer\n', ['Ada', NORMAL]],
    [
      'pig',
      'Ada, easy computer, the computer, computer\n',
      ['Ada', 'Computer (easy)', NORMAL, 'Computer 2 (normal)'],
    ],
    ['pig', 'Ada, Hardy\n', ['Ada', 'Hardy']],
    ['pig', '\n', ['Player', NORMAL]],
    ['pig', 'hard\n', ['Player', 'Computer (hard)']],
    ['pig --computer easy', '\n', ['Player', 'Computer (easy)']],
    ['farkle --players Ada,hard', '', ['Ada', 'Computer (hard)']],
    ['hog', '\n', ['Player', NORMAL]],
    ['race', '\n\n', ['Player', NORMAL]],
    ['race', 'Ada, computer\n\n', ['Ada', NORMAL]],
  ])('%s and %j seat %j, and the same command resumes', (args, answers, players) => {
    const [folder, command] = [scratchFolder(), `${args} --save game.json`];
    output(command, answers, folder);
    expect(savedIn(folder).players.toSorted()).toEqual(players.toSorted());
    expect(output(command, '', folder)).toMatch('Resuming');
  });

  test('a level that the computer lacks is asked for again', () => {
    expect(output('pig', 'Ada, brutal computer\n')).toMatch(/one of easy, normal, hard\.\nWho is/);
  });

  test('with no command, it says which game this is and that there are others', () => {
    expect(output('')).toMatch(/^Pig to 100\n.*other games.*farkle.*--help\.\n\nWho is playing/);
    expect(output('pig')).toMatch(/^Who is playing/);
  });

  test.each(['all', 'ALL', 'all hold'])('%s keeps every die that scores in Farkle', (answer) => {
    expect(output('farkle --players 2 --seed 2', `\n${answer}\n`)).toMatch('keeps 5 5 6 6 6 for');
  });

  test("Farkle's house rules are played, saved and resumed", () => {
    const folder = scratchFolder();
    const flags = '--ending last-round --target 700 --least-bank 700 --penalty 500 --low-run 400';
    const game = `farkle --players 2 --seed 2 ${flags} --save game.json`;
    expect(output(game, '\nall\nh\n', folder)).toMatch(
      /700 to hold.*banks 700.*last.*Player 2 \(/is,
    );
    expect(savedIn(folder).rules.options).toMatchObject({
      ending: 'last-round',
      leastBank: 700,
      penalty: 500,
      scoring: { lowRun: 400 },
    });
    expect(output(game, '', folder)).toMatch('Resuming');
  });

  test('a house rule comes from JSON or a module', () => {
    const house = houseRule([4], ([face]) => (face === 4 ? 'bust' : face));
    const folder = folderWith({
      'house.json': JSON.stringify(house),
      'house.cjs': `module.exports = ${JSON.stringify(house)};`,
      'never.json': JSON.stringify(houseRule([2], ([face]) => (face === 1 ? 'bust' : 2))),
    });
    const rules = pig({ house, target: 10, opening: 3, headStart: [0, 2] });
    const flags = '--target 10 --opening 3 --head-start 0,2';
    output(`pig --players Ada,Bo --house house.json ${flags} --save game.json`, 'r\n', folder);
    expect(savedIn(folder).rules.options).toEqual(rules.options);
    expect(output('pig --house house.cjs --overshoot wins --save game.json', '', folder)).toMatch(
      'Resuming',
    );
    expect(json(`solve --house house.cjs ${flags}`, folder).winChances[0]).toBeCloseTo(
      analyse(rules).winChances()[0],
      9,
    );
    expect(json(`tournament easy hard --house house.json ${flags}`, folder).standings[0].name).toBe(
      'hard',
    );
    expectMistake(
      run('pig --house house.json --sides 8', '', folder),
      /--house cannot go with --v/,
    );
    const unwinnable = 'pig --house never.json --target 5 --overshoot busts';
    expectMistake(run(unwinnable, '', folder), /Nobody can ever win/);
  });
});

describe('--save', () => {
  const started = save(played(pig(), '4'));
  test.each([
    ['pig', 'my notes', /not valid JSON/],
    ['pig', '', /not valid JSON/],
    ['pig', Buffer.from(started.replace('Ada', 'Zoë'), 'latin1'), /not UTF-8/],
    ['race', started, /"race", not "pig"/],
    ['pig --target 50', started, /--target 100, not 50/],
    ['pig --opening 20', started, /not started with that --opening/],
    ['pig --players Bo,Ada', started, /--players "Ada,Bo", not "Bo,Ada"/],
    ['pig --computer', started, /--computer "none", not "normal"/],
  ])('%s never overwrites a file that it cannot use', (args, content, message) => {
    const folder = folderWith({ 'game.json': content });
    expectMistake(run(`${args} --save game.json`, 'Ada,Bo\nr\n', folder), message);
    expect(readFileSync(join(folder, 'game.json'))).toEqual(Buffer.from(content));
  });

  test('a resumed game of Farkle shows the dice that were thrown', () => {
    const [folder, args] = [scratchFolder(), 'farkle --players 2 --seed 2 --save game.json'];
    const [, faces] = /rolls ([\d ]+)\./.exec(output(args, '\n', folder));
    expect(output(args, '', folder)).toMatch(new RegExp(`Resuming.*: ${faces}\n`, 's'));
  });

  test.skipIf(process.platform === 'win32').each(['SIGTERM', 'SIGINT', 'SIGHUP'])(
    '%s during a save lets it finish, and leaves nothing beside it',
    (signal) => {
      // The signal comes once the temporary copy is written, and before it is renamed.
      const slowDisk = `const fs = require('fs'), { fsync } = fs;
        fs.fsync = (...args) => { process.kill(process.pid, '${signal}'); setTimeout(fsync, 50, ...args); };`;
      const hook = join(folderWith({ 'slow.cjs': slowDisk }), 'slow.cjs');
      const folder = folderWith({ 'game.json': started });
      const args = ['-r', hook, CLI, 'pig', '--save', 'game.json'];
      expect(spawnSync(process.execPath, args, { cwd: folder, input: 'h\n' }).signal).toBe(signal);
      expect([readdirSync(folder), savedIn(folder).moves.length]).toEqual([['game.json'], 2]);
    },
  );
});

test.each([
  ['broken.mjs', /Cannot load broken.mjs: Unexpected token ';' \(line 3\)\n/],
  ['broken.cjs', /Cannot load broken.cjs: Unexpected token ';' \(line 2\)\n/],
  ['outer.mjs', /Cannot load outer.mjs: Unexpected token ';' \(line 3 of broken.mjs\)\n/],
  ['parses.mjs', /Cannot load parses.mjs: .*JSON.* \(line 2\)\n/],
])('a syntax error in %s has its line, and nothing runs twice', (file, message) => {
  const folder = folderWith({
    'broken.mjs': 'export default 1;\n\nconst a = ;',
    'broken.cjs': '\nconst a = ;',
    'outer.mjs': "export { default } from './broken.mjs';",
    'parses.mjs': "import fs from 'fs'; fs.appendFileSync('runs', 'x');\nJSON.parse('{');",
    runs: '',
  });
  expectMistake(run(`solve ${file}`, '', folder), message);
  expect(readFileSync(join(folder, 'runs'), 'utf8')).toBe(file === 'parses.mjs' ? 'x' : '');
});

test.each([
  ['pig --house', 'brackets', () => '['.repeat(8e6) + ']'.repeat(8e6), /more than 500000 values/],
  ['solve --house', 'numbers', () => `[${'1,'.repeat(7e6)}1]`, /more than 500000 values/],
  ['pig --house', 'blanks', () => ' '.repeat(17e6), /larger than 16000000 bytes/],
  ['pig --save', 'bare moves', () => `{"moves":[${'2,'.repeat(24e6)}2]}`, /at most 2000000 moves/],
  ['review', 'brackets', () => '['.repeat(8e6) + ']'.repeat(8e6), /at most 4000000 lists/],
])('%s refuses a huge file of %s with too little memory to parse it', (args, _, text, message) => {
  const folder = folderWith({ 'huge.json': text() });
  expectMistake(run(`${args} huge.json`, '', folder, ['--max-old-space-size=100']), message);
});

describe('a module that Node cannot load gets advice', () => {
  const [esm, cjs] = [exporting(ruleset()), `module.exports = ${ruleset()}`];
  const project = (type) => ({ 'package.json': JSON.stringify({ type }) });

  test
    .skipIf(process.features.typescript)
    .each(['play mine.mts', 'solve mine.ts', 'pig --house mine.mts', 'simulate pig mine.mts'])(
    '%s',
    (args) => {
      const folder = folderWith({ 'mine.mts': esm, 'mine.ts': esm, ...project('module') });
      expectMistake(run(args, '', folder), /does not run TypeScript.*22\.18.*\.mjs/);
    },
  );

  test.each([
    ['play mine.js', { 'mine.js': esm, ...project('commonjs') }, /name in \.mjs.*"type": "module"/],
    ['tournament easy mine.cjs', { 'mine.cjs': esm }, /name in \.mjs/],
    ['play mine.js', { 'mine.js': cjs, ...project('module') }, /name in \.cjs/],
    ['play mine.txt', { 'mine.txt': esm }, /not a JavaScript module/],
    ['play mine.json', { 'mine.json': '{}' }, /not a JavaScript module/],
    [
      'play mine.mjs',
      { 'mine.mjs': "import 'roll-or-hold/lab';" },
      /needs the package roll-or-hold\. Install/,
    ],
  ])('%s (%#)', (args, files, message) => {
    expectMistake(run(args, '', folderWith(files)), message);
  });
});

describe('a game of your own', () => {
  test.each(SHAPES)('with %s is played to its end', (_, changes, flags, shown) => {
    const folder = mine(ruleset(changes));
    const input = `nonsense\n?\nmoves\nscore\nrules\n${'1\n'.repeat(3)}`;
    expect(output(`play mine.mjs --save game.json ${flags}`, input, folder)).toMatch(shown);
    expect(savedIn(folder).moves).toHaveLength(3);
  });

  test('cannot keep the command waiting with a timer', () => {
    const folder = folderWith({
      'mine.mjs': `setInterval(() => 0, 1000); ${exporting(ruleset())}`,
    });
    expect(output('play mine.mjs --players 1', 'Bo\n1\n1\n1\n', folder)).toMatch('Player 1 wins');
  });

  test('that is one of our factories gets our kit', () => {
    const folder = folderWith({
      'mine.mjs': `export { hog as default } from '${entry('index')}';`,
    });
    expect(output('play mine.mjs --players 2 --max-dice 4', '', folder)).toMatch(
      'roll 1 to roll 4',
    );
  });

  test('takes an action as its JSON, its label or its number', () => {
    const folder = mine(ruleset('actions: () => [{ go: 7 }, { go: 8, far: true }, { go: 9 }]'));
    output('play mine.mjs --players 2 --save game.json', '{"far":true, "go":8}\nGo 9\n1\n', folder);
    expect(savedIn(folder).actions.map(({ go }) => go)).toEqual([8, 9, 7]);
  });

  test.each([
    `module.exports = ${ruleset()}`,
    `exports.__esModule = true; exports.default = ${ruleset()}`,
  ])('may be CommonJS (%#)', (source) => {
    const folder = folderWith({ 'mine.cjs': source });
    expect(output('play mine.cjs --players 2', 'left\n'.repeat(3), folder)).toMatch('1 wins');
  });

  test('has flags for the options that its factory fills in, and resumes with them', () => {
    const usual = `{ goal: 5, wild: false, mood: 'calm', odds: 0.5, pips: [1], seed: 1, noLuck: 0 }`;
    const folder = mine(`(given) => (${ruleset(`options: { ...${usual}, ...given, fixed: 1 }`)})`);
    const flags =
      '--goal 9 --wild true --mood 7 --odds 0.25 --pips 2,3 --game-seed 4 --game-no-luck 1';
    output(`play mine.mjs --players 2 ${flags} --save game.json`, 'left\n', folder);
    expect(savedIn(folder).rules.options).toEqual({
      ...{ goal: 9, wild: true, mood: '7', odds: 0.25, pips: [2, 3] },
      ...{ seed: 4, noLuck: 1, fixed: 1 },
    });
    expect(output('play mine.mjs --save game.json', '', folder)).toMatch(/goal 9.*Resuming/s);
    expectMistake(run('play mine.mjs --fixed 2', '', folder), /takes no notice of --fixed/);
  });

  test("cannot control the terminal through its kit's words", () => {
    const hooks = 'title explain tell board prompt status label detail'.split(' ');
    const folder = mine(`{
      rules: ({ mood = 'calm' }) => (${ruleset('options: { mood }')}),
      options: { mood: { type: 'choice', choices: [${CONTROLS}, 'calm'], help: ${CONTROLS}, question: ${CONTROLS} } },
      score: () => 1,
      ${hooks.map((hook) => `${hook}: () => ${CONTROLS}`).join()}
    }`);
    const input = `angry\ncalm\nx\n?\nmoves\n${'1\n'.repeat(3)}`;
    expect(output('play mine.mjs --players 2', input, folder)).toMatch(/mood must be.*1 wins/s);
    expect(output('play mine.mjs --help', '', folder)).toMatch('--mood');
    expect(output('solve mine.mjs', '', folder)).toMatch('100.0000%');
  });

  test.each([
    ["tell() { throw new Error('Oops'); }", /Oops \(line \d+\)\n$/],
    ["async title() { throw new Error('Late'); }", /must not be async/],
  ])("goes on after a fault in its kit's words, which is reported once (%#)", (hook, message) => {
    const folder = mine(`{ rules: ${ruleset()}, ${hook} }`);
    const { stdout, stderr, status } = run('play mine.mjs --players 2', '1\n1\n1\n', folder);
    expect([stdout, status]).toEqual([expect.stringMatching('Player 1 wins'), 0]);
    expect(stderr).toMatch(/^roll-or-hold: A fault in mine.mjs: .+\n$/);
    expect(stderr).toMatch(message);
  });

  test.each([
    ['export const game = 1;', /a kit, a factory or a ruleset.*no default export/],
    ['export default 42;', /a kit, a factory or a ruleset.*not 42/],
    ["export default () => 'roll';", /a kit, a factory or a ruleset.*not "roll"/],
    ['export default {', /Cannot load mine.mjs/],
    [`\nthrow new Error(${CONTROLS});`, /Cannot load mine.mjs: .*\(line 2\)/],
    [exporting(ruleset('id: undefined')), /"id"/],
    [exporting(ruleset('apply: (state) => state.no.such')), /fault in mine.mjs: .*'such'.*line \d/],
    [exporting(ruleset('apply() { throw null; }')), /fault in mine.mjs: null/],
    [exporting(ruleset('actions: () => []')), /no action in a game that is not over/],
    [
      exporting(ruleset('apply: () => ({ state: { turn: 2 }, events: [] })')),
      /"turn" that "apply" returns must be null or a seat/,
    ],
  ])('that is faulty gets one clear line (%#)', (source, message) => {
    const result = run('play mine.mjs --players 2', '1\n', folderWith({ 'mine.mjs': source }));
    expectMistake(result, message);
    expectHarmless(result.stdout);
  });
});

describe('solve', () => {
  test.each([
    ['hog --target 15 --max-dice 3', hog({ target: 15, maxDice: 3 }), 2],
    ['race --seats 3 --target 6', race({ target: 6 }), 3],
    ['pig --seats 3 --target 6', pig({ target: 6 }), 3],
    ['pig --target 6 --ending equal-turns', pig({ target: 6, ending: 'equal-turns' }), 2],
    [
      'farkle --target 300 --ending last-round --extra-dice add --least-bank 100 --penalty 50 --low-run 500 --high-run 750',
      farkle({
        target: 300,
        ending: 'last-round',
        extraDice: 'add',
        leastBank: 100,
        penalty: 50,
        scoring: { lowRun: 500, highRun: 750 },
      }),
      2,
    ],
  ])('%s agrees with analyse', (args, rules, seats) => {
    const { winChances, positions, gap, advise } = analyse(rules, { seats });
    expect(json(`solve ${args}`)).toEqual({
      options: rules.options,
      winChances: winChances(),
      advice: advise(rules.start(seats).state),
      positions,
      gap,
    });
  });

  test('two-player Pig keeps the fast solver, and its JSON', () => {
    const answer = json('solve pig');
    expect(Object.keys(answer)).toEqual(['options', 'position', 'winChances', 'advice']);
    expect(answer.winChances[0]).toBeCloseTo(0.5305927253, 9);
  });

  test('where games are drawn, the figure that ranks the moves is shown', () => {
    // Left wins one game in three and draws the rest. Right wins half, and loses half.
    const folder = mine(
      ruleset(`apply: (state, action, [face]) => {
      const winner = action === 'left' ? (face > 4 ? 0 : null) : face % 2;
      return { state: { ...state, turn: null, winner }, events: [] };
    }`),
    );
    expect(output('solve mine.mjs', '', folder)).toMatch(
      /Draw +With draws shared.*\n +33.3333% +66.6667% +66.6667% +Left\n +50.0000% +0.0000% +50.0000% +Right/,
    );
  });

  test('a game with payoffs gets their means', () => {
    const folder = mine(BOLD);
    expect(output('solve mine.mjs', '', folder)).toMatch(
      /Mean payoff +Player\n +3.5000 +Player 1\n\nMean payoff.*\n +3.5000 +Bold\n +-2.0000 +Timid\n$/,
    );
    expect(json('solve mine.mjs', folder).payoffs).toEqual([expect.closeTo(3.5, 9)]);
  });

  test("a kit's model is used, and a game that nobody wins says so", () => {
    const rules = ruleset(`drawn: true, dice: () => Array(20).fill(6)`);
    expectMistake(run('solve mine.mjs', '', mine(rules)), /throws, and the limit is 300,000/);
    const model = '{ throws: () => [{ faces: Array(20).fill(1), chance: 1 }] }';
    expect(output('solve mine.mjs', '', mine(`{ rules: ${rules}, model: ${model} }`))).toMatch(
      '100.0000%  Nobody',
    );
  });
});

test("a tournament takes the user's own module, and its CSV holds no formula", () => {
  const folder = folderWith({
    '\t=3.mjs': `import { holdAt } from '${entry('lab')}'; export default holdAt(20); export const plain = () => 'hold';`,
  });
  const args = 'tournament \t=3.mjs \t=3.mjs#plain hold-at-20 --games 5 --csv';
  const lines = output(args, '', folder).trim().split('\n');
  expect(lines).toHaveLength(13);
  expect(lines[1]).toMatch(/^1,0,'=3.mjs,1,0\.5\d+,1,0,simulated$/);
  expect(lines[3]).toMatch(/^2,0,'=3.mjs,0\.534698\d+,,,0,exact$/);
});

test('without an exact answer, the hint says that it is an estimate', () => {
  expect(output('pig --players Ada,Bo --computer hard', '?\n')).toMatch('estimate');
});

test('roll without prompts', () => {
  expect(output('roll 3d6 + 2 --seed 42')).toMatch(/^3d6\+2: \[\d, \d, \d\] \+ 2 = \d+\n$/);
  const { throws, statistics } = json('roll 3d6+2 --times 2000');
  expect([throws.length, statistics.dice]).toEqual([2000, 6000]);
  expect(throws.every(({ faces: [a, b, c], total }) => total === a + b + c + 2)).toBe(true);
  expect(output('roll', '0\n')).not.toMatch('sides');
});

test('a line of 600 MB is refused before much of it is read', async () => {
  const child = spawn(process.execPath, ['--max-old-space-size=64', CLI, 'pig']);
  let [stderr, sent] = ['', 0];
  child.stderr.on('data', (data) => (stderr += data));
  function* line() {
    for (; sent < 600; sent++) yield Buffer.alloc(1e6, 'a');
  }
  // The pipe breaks when the command gives up.
  Readable.from(line(), { highWaterMark: 1 })
    .pipe(child.stdin)
    .on('error', () => undefined);
  const [status] = await once(child, 'close');
  expectMistake({ stderr, status }, /longer than 1000000 characters/);
  expect(sent).toBeLessThan(10);
});
