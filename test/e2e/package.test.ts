import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from '../helpers.js';
import { ROOT, shell } from './shell.js';

const GAME = `
  let game = createGame(pig(), { players: ['Ada', 'Bo'], rng: seeded(42) });
  while (game.state.turn !== null) game = play(game, decide(game, holdAt(20)));
  console.log(narrate(game.events, game.players).at(-1));
  console.log(present(pigKit).view(game).ending.text);
  console.log('Dice thrown:', rollDice('3d6', seeded(1)).dice.length);`;
const ENTRIES = {
  'roll-or-hold': 'createGame, pig, play, seeded',
  'roll-or-hold/lab': 'decide, holdAt',
  'roll-or-hold/kit': 'pigKit, present',
  'roll-or-hold/chat': 'narrate',
  'roll-or-hold/dice': 'rollDice',
};
const TO_A_WINNER = `Ada\nBo\n${'r\nh\n'.repeat(200)}`;

function installAndPlay(command) {
  const app = scratchFolder();
  const write = (file, line) =>
    writeFileSync(join(app, file), Object.entries(ENTRIES).map(line).join('\n') + GAME);
  writeFileSync(join(app, 'package.json'), '{ "private": true }');
  write('game.mjs', ([entry, names]) => `import { ${names} } from '${entry}';`);
  write('game.cjs', ([entry, names]) => `const { ${names} } = require('${entry}');`);
  const printed = shell(`(${command}) 2>&1`, app);

  expect(readdirSync(join(app, 'node_modules')).filter((name) => name[0] !== '.')).toEqual([
    'pure-rand',
    'roll-or-hold',
  ]);
  expect(shell('node game.mjs', app)).toMatch(/wins with 1\d\d points.*Dice thrown: 3/s);
  expect(shell('node game.cjs', app)).toBe(shell('node game.mjs', app));
  expect(shell('npx --no roll-or-hold pig --seed 1', app, TO_A_WINNER)).toMatch('wins with');
  return printed;
}

/** The working tree as a repository of its own, with nothing installed or built. */
function freshClone() {
  const folder = scratchFolder();
  for (const file of shell('git ls-files --cached --others --exclude-standard').trim().split('\n'))
    cpSync(join(ROOT, file), join(folder, file));
  shell(
    'git init -q -b main && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test',
    folder,
  );
  return folder;
}

test('the tarball is clean, holds only what users need, and plays', () => {
  const folder = scratchFolder();
  const [{ filename, files }] = JSON.parse(shell(`npm pack --json --pack-destination "${folder}"`));
  const tarball = join(folder, filename);
  const paths = files.map(({ path }) => path);
  const expected =
    /^dist\/([\w-]+\.(c?js|d\.c?ts)$|page\/)|^(docs|examples)\/(?!api|node_modules)|^CHANGELOG/;
  const extras = paths.filter((path) => !expected.test(path));
  expect(extras.sort()).toEqual(['LICENSE', 'README.md', 'dist/licenses.txt', 'package.json']);
  for (const page of paths.filter((path) => /^(README|docs\/.*)\.md$/.test(path)))
    for (const [, link] of readFileSync(join(ROOT, page), 'utf8').matchAll(/\]\(([\w./-]+)[#)]/g))
      expect(paths, `${page} links to it`).toContain(posix.join(page, '..', link));
  shell(`npx --no -- publint --strict "${tarball}"`);
  shell(`npx --no -- attw --no-definitely-typed "${tarball}"`);
  expect(installAndPlay(`npm install --no-audit --no-fund "${tarball}"`)).not.toMatch(
    /warn.*script/i,
  );
});

test("the README's install from git survives npm ci, and plays", () => {
  const [, lines] = /```sh\n([^]*?)\n```/.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'));
  const install = lines.replace(/git\+file:\S+/, `git+${pathToFileURL(freshClone())}`);
  installAndPlay(
    [
      // npm 12's default, which an earlier npm does not have.
      'echo allow-git=none > .npmrc',
      // The package is then built only once.
      `${install.replaceAll('\n', ' && ')} --package-lock-only --no-audit`,
      'npm ci --no-audit --no-fund',
    ].join(' && '),
  );
});

test('only the command uses Node, and what it bundles is licensed', () => {
  const read = (file) => readFileSync(join(ROOT, 'dist', file), 'utf8');
  const importsOf = (file) =>
    [
      ...read(file).matchAll(/(?:from ?|import ?|require\()['"]((?:\.\/)?[\w@][\w:@./-]*)['"]/g),
    ].map(([, name]) => name);
  const reached = new Set(
    readdirSync(join(ROOT, 'src/entries')).flatMap((file) =>
      ['js', 'cjs'].map((ending) => `./${file.replace(/ts$/, ending)}`),
    ),
  );
  for (const file of reached)
    if (file.startsWith('.')) for (const name of importsOf(file)) reached.add(name);
  const packages = [...reached].map((name) => name.split('/')[0]);
  expect(new Set(packages)).toEqual(new Set(['.', 'pure-rand', 'fast-check']));
  for (const name of ['commander', 'picocolors', '@noble/hashes'])
    expect(read('licenses.txt')).toContain(`\n${name} `);
});

test('a fresh clone starts alone, never runs stale code, and can be released', () => {
  const clone = freshClone();
  expect(shell('npm start', clone, TO_A_WINNER)).toMatch('wins with');
  expect(shell('npm start 2>&1', clone)).not.toMatch('Building');
  for (const unneeded of [
    'node_modules/vitest',
    'node_modules/eslint',
    'examples/node_modules/vega',
  ])
    expect(existsSync(join(clone, unneeded)), unneeded).toBe(false);
  shell('npm run web -- --out out/page', clone);
  expect(readFileSync(join(clone, 'out/page/index.html'), 'utf8')).toMatch('Shut the Box');
  const file = join(clone, shell('git grep -lF "Who is playing?" src', clone).split('\n')[0]);
  writeFileSync(file, readFileSync(file, 'utf8').replace('Who is playing?', 'Who dares?'));
  expect(shell('npm start', clone)).toMatch('Who dares?');

  writeFileSync(
    join(clone, '.changeset/trial.md'),
    "---\n'roll-or-hold': patch\n---\n\nA trial.\n",
  );
  shell('npm run release:version', clone);
  const [{ version }, lock] = ['package.json', 'package-lock.json'].map((name) =>
    JSON.parse(readFileSync(join(clone, name), 'utf8')),
  );
  expect(lock.version).toBe(version);
  expect(readFileSync(join(clone, 'CHANGELOG.md'), 'utf8')).toMatch(`## ${version}`);
  expect(shell('npm publish --dry-run', clone)).toMatch(`roll-or-hold@${version}`);
  expect(shell('node dist/cli.js --version', clone).trim()).toBe(version);
});

test('in a fresh clone, an example and a bot each install what they need', () => {
  const clone = freshClone();
  expect(shell('npm run example examples/dice-odds.js', clone)).toMatch('mean 12.24');
  const again = shell('npm run example examples/shut-the-box-odds.js 2>&1', clone);
  expect(again).not.toMatch(/Installing|Building/);
  // With no token, it stops once it has loaded all that it imports.
  expect(shell('TELEGRAM_TOKEN= npm run telegram 2>&1 || true', clone)).toMatch(
    'Set TELEGRAM_TOKEN',
  );
  expect(existsSync(join(clone, 'examples/discord/node_modules'))).toBe(false);
});
