import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { count, report } from './measure.js';

/** The most bytes, gzipped, and the names to import from each entry. */
const BUDGETS = [
  [9500, { '': 'createGame, play, pig' }],
  [2500, { '/lab': 'randomPlay, groupThrows' }],
  [16_000, { '/lab': 'simulate' }],
  [35_000, { '/lab': 'analyse' }],
  [34_000, { '': 'farkle, save, load', '/kit': 'present, farkleKit, spanish' }],
  [7000, { '/dice': 'rollDice' }],
];

for (const [most, imports] of BUDGETS) {
  const contents = Object.entries(imports)
    .map(([entry, names]) => `export { ${names} } from 'roll-or-hold${entry}';`)
    .join('\n');
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  const bytes = gzipSync(outputFiles[0].contents).length;
  const name = `Bundle of ${Object.values(imports).join(', ')}`;
  report(name, `${bytes} B gzipped`, `at most ${count(most)}`, bytes <= most);
}
