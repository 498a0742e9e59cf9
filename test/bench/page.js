// What a first visit to the page loads before the first roll, for each game and language.

import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { count, report } from './measure.js';

const MOST = 90_000;

const { output } = await build({ root: 'src/page', logLevel: 'warn', build: { write: false } });
const chunks = output.filter(({ type }) => type === 'chunk');
const lazyIn = (folder) =>
  chunks.filter((chunk) => chunk.isDynamicEntry && chunk.facadeModuleId.includes(`page/${folder}/`));

/** The worker's files are scripts among the assets. They are first fetched after a move. */
const always = output.filter((file) => file.isEntry || !file.fileName.endsWith('.js'));

function bytesWith(...more) {
  const files = new Set([...always, ...more]);
  for (const { imports = [] } of files)
    for (const name of imports) files.add(chunks.find(({ fileName }) => fileName === name));
  return [...files].reduce((sum, { code, source }) => sum + gzipSync(code ?? source).length, 0);
}

for (const game of lazyIn('games')) {
  const translated = Math.max(...lazyIn('words').map((words) => bytesWith(game, words)));
  report(
    `First visit to the page, for ${basename(game.facadeModuleId, '.ts')}`,
    `${bytesWith(game)} B gzipped, or up to ${translated} in another language`,
    `at most ${count(MOST)}`,
    translated > 0 && translated <= MOST,
  );
}
