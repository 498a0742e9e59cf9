// What a first visit to the page loads before the first roll, and the size of the package.

import { execFileSync, execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { count, report } from './measure.js';

const MOST_A_VISIT = 90_000;
const MOST_UNPACKED = 3_000_000;

const site = mkdtempSync(join(tmpdir(), 'page-'));
execFileSync(process.execPath, ['scripts/web.js', '--out', site]);
const read = (file) => readFileSync(join(site, file), 'utf8');
const bytesOf = (...files) => files.reduce((sum, file) => sum + gzipSync(read(file)).length, 0);

const games = JSON.parse(/id="offered"[^>]*>([^<]*)/.exec(read('index.html'))[1]);
for (const [place, { id }] of games.entries()) {
  // A game's worker is first fetched for a move or a hint.
  const english = bytesOf('index.html', 'page.css', 'snout.svg', 'main.js', `game-${place}.js`);
  const translated = english + Math.max(bytesOf('es.js'), bytesOf('de.js'));
  report(
    `First visit to the page, for ${id}`,
    `${english} B gzipped, or up to ${translated} in another language`,
    `at most ${count(MOST_A_VISIT)}`,
    translated <= MOST_A_VISIT,
  );
}
rmSync(site, { recursive: true });

const [{ unpackedSize }] = JSON.parse(execSync('npm pack --dry-run --json --ignore-scripts'));
report(
  'The package, unpacked',
  `${unpackedSize} B`,
  `at most ${count(MOST_UNPACKED)}`,
  unpackedSize <= MOST_UNPACKED,
);
