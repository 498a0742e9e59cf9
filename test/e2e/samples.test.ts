// Every code sample in the manual and in the reference, against the built package.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { houseRule, pig, save } from '../../src/index.js';
import { CLI, folderWith } from '../cli/run.js';
import { played } from '../helpers.js';
import { ROOT, shell } from './shell.js';

// Inside the package, so that samples can import it by name.
const FOLDER = join(ROOT, 'out/samples');

const files = shell(
  'git ls-files --cached --others --exclude-standard README.md "docs/*.md" "examples/*.md" src',
)
  .trim()
  .split('\n');
const samples = files
  .filter((file) => !file.startsWith('docs/api/'))
  .flatMap((file) => {
    const text = readFileSync(join(ROOT, file), 'utf8').replace(/^ \* ?/gm, '');
    const found = text.matchAll(/^```(ts|js)\n(.*?)^```\n(?:\n```text\n(.*?)^```)?/gms);
    return [...found].map(([, language, code, output], i) => ({
      name: `${file.replace(/\W/g, '-')}-${i}`,
      language,
      code,
      output,
    }));
  });

beforeAll(() => {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  for (const { name, code } of samples) writeFileSync(join(FOLDER, `${name}.ts`), code);
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    target: 'es2023',
    types: ['node'],
    skipLibCheck: true,
    noEmit: true,
  };
  writeFileSync(join(FOLDER, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
});

test('all of them type-check', () => {
  expect(samples.length).toBeGreaterThan(40);
  expect(shell(`npx --no -- tsc -p "${FOLDER}"`)).toBe('');
});

const commands = readFileSync(join(ROOT, 'docs/command-line.md'), 'utf8').match(
  /(?<=^roll-or-hold ).*/gm,
);

test.each(commands)('roll-or-hold %s runs', (args) => {
  const folder = folderWith({
    'mine.mjs': "export default ({ turnTotal }) => (turnTotal < 20 ? 'roll' : 'hold');",
    'shut-the-box.mjs': readFileSync(join(ROOT, 'examples/shut-the-box.js')),
    'house.json': JSON.stringify(houseRule([6], ([face]) => (face === 6 ? 'bust' : face))),
    'game.json': save(played(pig(), '4 h')),
  });
  expect(shell(`node "${CLI}" ${args}`, folder)).not.toBe('');
});

// A sample that declares what its host provides has nothing to run against.
test.each(samples.filter(({ code }) => !/^declare /m.test(code)))(
  '$name runs',
  ({ name, language, code, output }) => {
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
  },
);
