// Every code sample in the manual and in the reference, against the built package. One that opens
// with a comment such as `// climb.mjs` is that file, in a folder that its page's files share.

import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { transformSync } from 'esbuild';
import { build, preview } from 'vite';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { houseRule, pig, save } from '../../src/entries/index.js';
import { CLI, folderWith } from '../cli/run.js';
import { played, scratchFolder } from '../helpers.js';
import { sees } from './browser.js';
import { launch } from './launch.js';
import { ROOT, shell } from './shell.js';

// Inside the package, so that samples can import it by name.
const FOLDER = join(ROOT, 'out/samples');
const REACT = join(ROOT, 'examples/online/node_modules');

const files = shell(
  'git ls-files --cached --others --exclude-standard README.md "docs/*.md" "examples/*.md" src',
)
  .trim()
  .split('\n');
const samples = files
  .filter((file) => !file.startsWith('docs/api/'))
  .flatMap((file) => {
    const text = readFileSync(join(ROOT, file), 'utf8').replace(/^ \* ?/gm, '');
    const found = text.matchAll(/^```(tsx?|js)\n(.*?)^```\n(?:\n```text\n(.*?)^```)?/gms);
    const page = file.replace(/\W/g, '-');
    return [...found].map(([, language, code, output], i) => {
      const [, ownName] = /^\/\/ ([\w-]+\.(?:mjs|tsx?))\n/.exec(code) ?? [];
      const name = ownName ? `${page}/${ownName}` : `${page}-${i}.ts`;
      return { file, name, ownName, language, code, output };
    });
  });

beforeAll(() => {
  rmSync(FOLDER, { recursive: true, force: true });
  for (const { name, code } of samples) {
    mkdirSync(dirname(join(FOLDER, name)), { recursive: true });
    writeFileSync(join(FOLDER, name), code);
  }
  // The stores of "In your app" are installed with the examples.
  symlinkSync(
    join(ROOT, 'examples/node_modules'),
    join(FOLDER, 'docs-in-your-app-md/node_modules'),
  );
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    target: 'es2023',
    types: ['node'],
    allowJs: true,
    checkJs: true,
    jsx: 'react-jsx',
    paths: {
      react: [`${REACT}/@types/react/index.d.ts`],
      'react/*': [`${REACT}/@types/react/*.d.ts`],
    },
    skipLibCheck: true,
    noEmit: true,
  };
  writeFileSync(join(FOLDER, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
});

test('all of them type-check', () => {
  expect(samples.length).toBeGreaterThan(40);
  expect(shell(`npx --no -- tsc -p "${FOLDER}"`)).toBe('');
});

// The commands of one block share a folder, since one may read what another wrote.
const blocks = readFileSync(join(ROOT, 'docs/command-line.md'), 'utf8').match(
  /^roll-or-hold .*(\nroll-or-hold .*)*/gm,
);

test.each(blocks)('%s runs', (block) => {
  const folder = folderWith({
    'mine.mjs': "export default ({ turnTotal }) => (turnTotal < 20 ? 'roll' : 'hold');",
    'shut-the-box.mjs': readFileSync(join(ROOT, 'examples/shut-the-box.js')),
    'house.json': JSON.stringify(houseRule([6], ([face]) => (face === 6 ? 'bust' : face))),
    'game.json': save(played(pig(), '4 h')),
  });
  for (const args of block.match(/(?<=^roll-or-hold ).*/gm))
    expect(shell(`node "${CLI}" ${args}`, folder)).not.toBe('');
});

// A sample that declares what its host provides has nothing to run against. A browser's files run below.
test.each(
  samples.filter(({ code, ownName = '' }) => !/^declare /m.test(code) && !/\.tsx?$/.test(ownName)),
)('$name runs', ({ name, language, code, output }) => {
  const script = language === 'js' ? code : transformSync(code, { loader: 'ts' }).code;
  writeFileSync(join(FOLDER, `${name}.js`), script);
  const printed = shell(`node ${name}.js`, FOLDER, '!pig computer\n!roll\n');
  if (output) expect(printed).toBe(output);
  // What a comment says that a line prints, it must print, allowing for rounding.
  for (const [, claim] of code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)) {
    const rounded = printed.replace(/\d+\.\d{5,}/g, (number) => Number(number).toFixed(4));
    for (const word of claim.match(/[\w.-]+/g).filter((each) => each !== 'and'))
      expect(rounded).toContain(word);
  }
});

test('the README and the guides to a game of your own can be followed in a fresh project', () => {
  const project = scratchFolder();
  const [{ filename }] = JSON.parse(shell(`npm pack --json --pack-destination "${project}"`));
  shell(`npm init -y && npm install --no-audit --no-fund --prefer-offline ./${filename}`, project);

  const pages = ['README.md', 'docs/rulesets.md', 'docs/kits.md', 'docs/hidden-dice.md'];
  const own = samples.filter(({ file }) => pages.includes(file));
  for (const { ownName, code } of own) if (ownName) writeFileSync(join(project, ownName), code);

  const text = pages.map((file) => readFileSync(join(ROOT, file), 'utf8')).join('');
  const steps = [...text.matchAll(/^```sh\n([^`]*)```\n(?:\n```text\n([^`]*))?/gm)].flatMap(
    ([, block, shown]) =>
      [...block.matchAll(/^(npx .*|node .*|npm install --save-dev .*)/gm)].map(([command]) => ({
        // A page that is served would never end, so it is written instead.
        command: command.replace('npx', 'npx --no --').replace(/ web \S+/, '$& --out site'),
        shown: shown ?? /# .*?(\d+\.\d+%?)/.exec(command)?.[1] ?? '',
      })),
  );
  expect(steps.length).toBeGreaterThan(7);
  for (const { command, shown } of steps) {
    const typed = command.includes('--players') ? 'roll\n' : '\nroll\n';
    expect(shell(command, project, typed), command).toContain(shown);
  }

  expect(shell(`node scripts/readme-chart.js "${project}/pig.html"`)).toBe(
    readFileSync(join(ROOT, 'docs/pig-chances.svg'), 'utf8'),
  );

  // Every game that a guide defines plays as copied.
  const games = own.filter(({ code }) => /^export default|= turnGame\(|: Ruleset</m.test(code));
  expect(games.length).toBeGreaterThan(7);
  for (const { name, ownName } of games)
    expect(shell(`npx --no -- roll-or-hold play ./${ownName}`, project, '\n'), name).toMatch(
      /turn|to quit/,
    );

  // The other samples, run as the README says.
  shell('npm install --no-audit --no-fund --prefer-offline tsx', project);
  for (const { ownName, language, code } of own) {
    const name = ownName ?? `sample.m${language}`;
    writeFileSync(join(project, name), code);
    shell(language === 'js' ? `node ${name}` : `npx --no -- tsx ${name}`, project);
  }
});

test('the files of "In your app" play, solve and resume in a browser', async () => {
  const root = join(FOLDER, 'docs-in-your-app-md');
  writeFileSync(
    join(root, 'index.html'),
    `<body><script type="module">
      import { createElement } from 'react';
      import { createRoot } from 'react-dom/client';
      import { createGame, farkle, play } from 'roll-or-hold';
      import { perfect } from './perfect.ts';
      import { keep, resume } from './storage.ts';
      import { Table } from './Table.tsx';
      createRoot(document.body).render(createElement(Table));
      Object.assign(window, { createGame, farkle, play, perfect, keep, resume });
    </script>`,
  );
  const alias = { react: `${REACT}/react`, 'react-dom': `${REACT}/react-dom` };
  await build({ root, configFile: false, logLevel: 'error', resolve: { alias } });
  const server = await preview({ root, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await launch();
  onTestFinished(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  await page.clock.install();
  await page.goto(server.resolvedUrls.local[0]);

  await sees(page, 'h1').toBe('Farkle to 2,000');
  while (!(await page.locator('h2').innerText()).includes('wins. ')) {
    // Only Ada's turn has buttons. The computer's waits for its timer.
    await page.evaluate(() => [...document.querySelectorAll('button')].at(-1)?.click());
    await page.clock.runFor(700);
  }
  await sees(page, '[role=status]').toMatch(/(Ada|Computer) wins with/);

  const seen = await page.evaluate(`(async () => {
    const rules = farkle({ target: 500 });
    const game = createGame(rules, { players: ['Ada', 'Bo'] });
    let progress;
    const hint = (await perfect(rules, (part) => (progress = part))).hint(game).text;
    const before = resume();
    keep(play(game, 'roll'));
    const moves = resume().moveCount;
    localStorage.setItem('game', 'damaged');
    return { progress, hint, before, moves, after: resume(), kept: localStorage['unread-game'] };
  })()`);
  expect(seen).toEqual({
    progress: 1,
    hint: expect.stringMatching(/With best play you win \d/),
    moves: 1,
    kept: 'damaged',
  });
});
