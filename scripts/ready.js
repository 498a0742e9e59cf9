// Installs and builds, but only what is out of date, so that npm start and npm test work alone on
// a fresh clone, and are quick after that.

import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const STAMP = 'node_modules/.roll-or-hold-build';

/** @param {string} file */
const read = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined);

/** @param {string} command */
function run(command) {
  try {
    // Standard input and output belong to the game that is about to start.
    execSync(command, { stdio: ['ignore', 2, 2] });
  } catch {
    console.error(`Failed: ${command}`);
    process.exit(1);
  }
}

/** @param {string} folder @returns {string[]} */
function filesIn(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
}

/** By content, since a checkout changes dates; and of dist too, in case something else wrote there. */
function fingerprint() {
  const files = [
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    'tsup.config.ts',
    ...filesIn('src'),
    ...filesIn('dist'),
  ];
  const hash = createHash('sha256');
  for (const file of files.sort()) hash.update(`${file}\0${read(file)}\0`);
  return hash.digest('hex');
}

function isInstalled() {
  /** @type {{ packages: Record<string, { version: string, optional?: boolean }> }} */
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  return Object.entries(packages).every(
    ([folder, { version, optional }]) =>
      !folder ||
      optional ||
      JSON.parse(read(`${folder}/package.json`) ?? '{}').version?.replace(/^v/, '') === version,
  );
}

if (read(STAMP) !== fingerprint() || !isInstalled()) {
  if (!isInstalled()) {
    console.error('Installing the tools…');
    run(
      'npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --no-global --loglevel=error',
    );
  }
  console.error('Building…');
  rmSync('dist', { recursive: true, force: true });
  mkdirSync('dist');
  run('node node_modules/tsup/dist/cli-default.js --silent');
  writeFileSync(STAMP, fingerprint());
}
