// These run the built command, as a user would.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { load, pig, save } from '../../src/index.js';
import { played, scratchFolder } from '../helpers.js';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

function run(args, input = '', cwd = undefined) {
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    [CLI, ...args.split(' ').filter(Boolean)],
    { input, cwd, encoding: 'utf8', env: { ...process.env, FORCE_COLOR: '1' } },
  );
  return { stdout, stderr, status };
}

function output(...args) {
  const { stdout, ...rest } = run(...args);
  expect(rest).toEqual({ stderr: '', status: 0 });
  expect(stdout).not.toContain('\x1b');
  return stdout;
}

function expectMistake({ stderr, status }, message) {
  expect(stderr).toMatch(/^roll-or-hold: [^\n]+\n$/);
  expect(stderr).toMatch(message);
  expect(status).toBe(1);
}

test.each([
  [
    'pig',
    'pig --target 20 --seed 42',
    'Ada,Ada\nAda\n\nx\nR\n?\n roll \r\nh\nr\nr\nr\nh\nr\nr\nr\nh\n',
    /wins with/,
  ],
  ['race', 'race --seed 11', `1\n2\nten\n12\nx\n${'r\n'.repeat(20)}`, /Congratulations/],
  ['roll', 'roll --seed 1', 'many\n3\n1\n6\n\nx\n0\n', /Faces rolled/],
  ['solve', 'solve --score 41 --opponent 49 --turn-total 27', '', /: roll\./],
  ['tournament', 'tournament hold-at-20 hold-at-25 keep-pace optimal', '', /1 .* optimal/],
])('a session of %s', async (name, args, input, ending) => {
  const text = output(args, input);
  expect(text).toMatch(ending);
  await expect(text).toMatchFileSnapshot(`../fixtures/transcripts/cli-${name}.txt`);
});

test('help and version; Pig is the default', () => {
  expect(output('--help')).toMatch(/pig.*race.*roll.*solve.*tournament.*review/s);
  expect(output('--version').trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
  expect(output('--target 7', 'Ada\nBo\n')).toMatch(/Pig to 7.*Bo/s);
});

test('without an exact answer, the computer and the hint say that they keep pace', () => {
  expect(output('pig --players Ada,Bo --computer hard', '?\n').match(/keep-pace/g)).toHaveLength(2);
  expect(output('pig --players Ada --computer hard', '?\nh\n')).not.toMatch('keep-pace');
});

test('a name cannot control the terminal', () => {
  expect(output('race --target 3 --players A\x1b[2J,B\u202e', 'r\n')).not.toContain('\u202e');
});

test('roll without prompts', () => {
  expect(output('roll 3d6 + 2 --seed 42')).toMatch(/^3d6\+2: \[\d, \d, \d\] \+ 2 = \d+\n$/);
  const { throws, statistics } = JSON.parse(output('roll 3d6+2 --times 2000 --json'));
  expect([throws.length, statistics.dice]).toEqual([2000, 6000]);
  expect(throws.every(({ faces: [a, b, c], total }) => total === a + b + c + 2)).toBe(true);
  expect(output('roll', '0\n')).not.toMatch('sides');
});

test.each([
  ['pig --targt 5', /unknown option.*--target/],
  ['pig --target 1e2', /whole number/],
  ['pig --target 0', /1 to 1000000/],
  ['pig --variant hog', /classic/],
  ['pig --computer brutal', /easy, normal, hard/],
  ['pig --players Ada,Ada', /Two players/],
  ['pig --players Ada,Bo --save nowhere/game.json', /Cannot save to nowhere.*no such file/],
  ['race --players 101', /2 to 100/],
  ['race --target 0', /target/],
  ['roll 2 3d6', /like 3d6/],
  ['roll d6 --times 0', /--times/],
  ['roll --json', /need dice/],
  ['solve --target 5000', /up to a target of 1000/],
  ['solve --score 100', /--score/],
  ['solve --after-six --turn-total 6', /two-sixes/],
  ['tournament random optimal --max-moves 0', /maxMoves/],
  ['tournament optimal nonsense', /no strategy or file/],
  ['tournament optimal random --json --csv', /cannot be used with/],
  ['review nothing.json', /no such file/],
  ['poker', /unknown command/],
])('%s is one clear line', (args, message) => {
  expectMistake(run(args), message);
});

describe('--save', () => {
  test.each(['pig --players Ada --computer easy', 'race --players 3 --target 50'])(
    '%s resumes as if unbroken',
    (game) => {
      const folder = scratchFolder();
      output(`${game} --seed 1 --save a.json`, 'r\n'.repeat(6), folder);
      output(`${game} --seed 1 --save b.json`, 'r\n'.repeat(3), folder);
      expect(output(`${game} --save b.json`, 'r\n', folder)).toMatch('Resuming');
      output(`${game.split(' ')[0]} --save b.json`, 'r\n'.repeat(2), folder);
      const [a, b] = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
      expect(readdirSync(folder)).toEqual(['a.json', 'b.json']);
      expect(JSON.parse(a).moves.length).toBeGreaterThanOrEqual(6);
      expect(b).toBe(a);
    },
  );

  test.each([
    ['pig', 'my notes', /not valid JSON/],
    ['pig', '', /not valid JSON/],
    ['pig', Buffer.from(save(played(pig(), '')).replace('Ada', 'Zoë'), 'latin1'), /not UTF-8/],
    ['race', save(played(pig(), '4')), /"race", not "pig"/],
    ['pig --target 50', save(played(pig(), '4')), /--target 100, not 50/],
  ])('%s never overwrites a file that it cannot use', (args, content, message) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'game.json'), content);
    expectMistake(run(`${args} --save game.json`, 'Ada,Bo\nr\n', folder), message);
    expect(readFileSync(join(folder, 'game.json'))).toEqual(Buffer.from(content));
  });

  test('the same command resumes a game whose second player was typed in', () => {
    const folder = scratchFolder();
    output('pig --players Ada --save game.json', 'Bo\nh\nq\n', folder);
    expect(output('pig --players Ada --save game.json', '', folder)).toMatch(
      /Resuming.*Bo, \(r\)oll/s,
    );
  });

  test('a finished game stays, and can be reviewed, even from UTF-16', () => {
    const folder = scratchFolder();
    writeFileSync(
      join(folder, 'game.json'),
      `\ufeff${save(played(pig({ target: 10 }), '4 h 6 6 h'))}`,
      'utf16le',
    );
    expect(output('pig --save game.json', '', folder)).toMatch('is over: Bo won');
    expect(load(readFileSync(join(folder, 'game.json'), 'utf16le'), pig).moveCount).toBe(5);
    expect(output('review game.json', '', folder)).toMatch(
      /2 +0-0 +4 .* hold +roll .*Ada.*Mistakes.* 1 .*Ada.* 0 .*Bo/s,
    );
    expect(JSON.parse(output('review game.json --json', '', folder)).moves).toHaveLength(5);
  });
});

test("a tournament takes the user's own module, and its CSV holds no formula", () => {
  const folder = scratchFolder();
  const lab = pathToFileURL(join(CLI, '../lab.js'));
  writeFileSync(
    join(folder, '=mine.mjs'),
    `import { holdAt } from '${lab}'; export default holdAt(20); export const plain = () => 'hold';`,
  );
  const lines = output(
    'tournament =mine.mjs =mine.mjs#plain hold-at-20 --games 5 --csv',
    '',
    folder,
  )
    .trim()
    .split('\n');
  expect(lines).toHaveLength(13);
  expect(lines[1]).toMatch(/^1,0,'=mine.mjs,1,0\.5\d+,1,0,simulated$/);
  expect(lines[3]).toMatch(/^2,0,'=mine.mjs,0\.534698\d+,,,0,exact$/);
  expect(JSON.parse(output('solve --json')).winChances[0]).toBeCloseTo(0.5305927253, 9);
});

describe('it exits cleanly', () => {
  async function stopped(args, stop) {
    const child = spawn(process.execPath, [CLI, ...args]);
    let stderr = '';
    child.stderr.on('data', (data) => (stderr += data));
    await stop(child);
    const [status, signal] = await once(child, 'close');
    return { stderr, status: signal === 'SIGINT' ? 130 : status };
  }

  test('on Ctrl-C', async () => {
    const interrupt = (child) => once(child.stdout, 'data').then(() => child.kill('SIGINT'));
    expect(await stopped(['pig'], interrupt)).toEqual({ stderr: '', status: 130 });
  });

  test('on a closed pipe', async () => {
    const hangUp = (child) => once(child.stdout, 'data').then(() => child.stdout.destroy());
    expect(await stopped(['roll', '1000d6', '--times', '1000000'], hangUp)).toEqual({
      stderr: '',
      status: 0,
    });
  });

  test('at the end of a game, with its input still open', async () => {
    const roll = (child) => child.stdin.write('r\n') && child.stdout.resume();
    expect(await stopped(['race', '--players', '2', '--target', '1'], roll)).toEqual({
      stderr: '',
      status: 0,
    });
  });
});
