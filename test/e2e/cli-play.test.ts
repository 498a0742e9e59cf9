// The command line's main paths. Its corners are in cli.test.ts.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { load, pig, save } from '../../src/entries/index.js';
import { played, scratchFolder } from '../helpers.js';
import { CLI, expectMistake, folderWith, output, run } from '../cli/run.js';

test.each([
  [
    'pig',
    'pig --target 20 --seed 42',
    'Ada,Ada\nAda\n\nx\nR\n?\n roll \r\nh\nr\nr\nr\nh\nr\nr\nr\nh\n',
    /wins with/,
  ],
  ['race', 'race --seed 11', `1\n2\nten\n12\nx\n${'r\n'.repeat(20)}`, /Congratulations/],
  [
    'hog',
    'hog --players Ada --computer hard --target 30 --max-dice 6 --seed 3',
    `7\nmoves\n?\nroll 2\n${'3\n'.repeat(20)}`,
    /Congratulations/,
  ],
  [
    'farkle',
    'farkle --players Ada --computer --target 2000 --seed 2',
    `\nkeep 2\n?\n666\nhelp\nscore\nh\n${'\nkeep all\nh\n'.repeat(20)}`,
    /Congratulations/,
  ],
  [
    'bare',
    'play examples/shut-the-box.js --seed 2',
    '\n11\n?\nshut 5 6\n\n{"shut":[7]}\n' + '1\n'.repeat(20),
    /Player won/,
  ],
  ['roll', 'roll --seed 1', 'many\n3\n1\n6\n\nx\n0\n', /Faces rolled/],
  ['solve', 'solve --score 41 --opponent 49 --turn-total 27', '', /: roll\./],
  ['solve-hog', 'solve hog --target 20 --max-dice 4', '', /Player 1's first move/],
  ['tournament', 'tournament hold-at-20 hold-at-25 keep-pace optimal', '', /1 .* optimal/],
  ['simulate', 'simulate hog easy normal --sweep target=7,13 --games 200', '', /Final score/],
])('a session of %s', async (name, args, input, ending) => {
  const text = output(args, input);
  expect(text).toMatch(ending);
  await expect(text).toMatchFileSnapshot(`../fixtures/transcripts/cli-${name}.txt`);
});

test('help and version; Pig is the default', () => {
  const help = output('--help');
  expect(help).not.toMatch(/.{81}/);
  expect(help).toMatch(/pig.*race.*hog.*play.*roll.*solve.*simulate.*tournament.*review.*verify/s);
  expect(output('--version').trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
  expect(output('--target 7', 'Ada\nBo\n')).toMatch(/Pig to 7.*Bo/s);
});

test('a plan plays several moves, and gives back a choice that it does not cover', () => {
  expect(output('pig --players 42 --computer', '')).toMatch(/1\. 42: 0\n.*Computer/s);
  expect(output('pig --players A,B --seed 42', 'roll until 12\n')).toMatch('holds and banks 14');
  expect(output('farkle --players 2 --seed 2', '\nkeep 5 roll\n')).toMatch(
    /keeps 5 for 50.*\nPlayer 1 rolls( \d){5}\.\n( {2}keep.*\n)*Player 1 .*: \n$/,
  );
});

test('a name cannot control the terminal', () => {
  expect(output('race --target 3 --players A\x1b[2J,\u202e', 'r\n')).toMatch('Someone');
});

test.each([
  ['pig --targt 5', /unknown option.*--target/],
  ['pig --target 1e2', /--target must be a whole number from 1 to 1000000/],
  ['poker', /unknown command/],
])('%s is one clear line', (args, message) => {
  expectMistake(run(args), message);
});

describe('--save', () => {
  test('resumes as if unbroken', () => {
    const folder = scratchFolder();
    const game = 'pig --players Ada --computer easy --seed 1';
    output(`${game} --save a.json`, 'r\n'.repeat(6), folder);
    output(`${game} --save b.json`, 'r\n'.repeat(3), folder);
    expect(output(`${game} --save b.json`, 'r\n'.repeat(3), folder)).toMatch('Resuming');
    const [a, b] = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
    expect(readdirSync(folder)).toEqual(['a.json', 'b.json']);
    expect(JSON.parse(a).moves.length).toBeGreaterThanOrEqual(6);
    expect(b).toBe(a);
  });

  test('a finished game stays, and can be reviewed, even from UTF-16', () => {
    const text = `\ufeff${save(played(pig({ target: 10 }), '4 h 6 6 h'))}`;
    const folder = folderWith({ 'game.json': Buffer.from(text, 'utf16le') });
    expect(output('pig --save game.json', '', folder)).toMatch('is over: Bo won');
    expect(load(readFileSync(join(folder, 'game.json'), 'utf16le'), pig).moveCount).toBe(5);
    expect(output('review game.json', '', folder)).toMatch(
      /2 +0-0 +4 .* Hold +Roll .*Ada.*Mistakes.* 1 .*Ada.* 0 .*Bo/s,
    );
    expect(JSON.parse(output('review game.json --json', '', folder)).moves).toHaveLength(5);
  });
});

describe('it exits cleanly', () => {
  async function stopped(args, stop) {
    const child = spawn(process.execPath, [CLI, ...args]);
    let stderr = '';
    child.stderr.on('data', (data) => (stderr += data));
    await stop(child);
    const [status, signal] = await once(child, 'close');
    return { stderr, status, signal };
  }
  const exit = (status) => ({ stderr: '', status, signal: null });

  // Without a handler the signal would kill it, and there would be no status.
  test('on Ctrl-C at a question', async () => {
    const interrupt = (child) => once(child.stdout, 'data').then(() => child.kill('SIGINT'));
    expect(await stopped(['pig'], interrupt)).toEqual(exit(130));
  });

  test('on a closed pipe', async () => {
    const hangUp = (child) => once(child.stdout, 'data').then(() => child.stdout.destroy());
    expect(await stopped(['roll', '1000d6', '--times', '1000000'], hangUp)).toEqual(exit(0));
  });

  test('at the end of a game, with its input still open', async () => {
    const roll = (child) => child.stdin.write('r\n') && child.stdout.resume();
    expect(await stopped(['race', '--players', '2', '--target', '1'], roll)).toEqual(exit(0));
  });
});
