// Installs and builds, but only what is needed and out of date, so that each npm script works alone
// on a fresh clone, and is quick after that. It takes what the script needs besides the build:
//
//   vitest              one of the devDependencies
//   examples/telegram   a folder with a lockfile of its own
//   --tools             all the devDependencies
//   --all               those, and every example's folder
//   --no-build          not even the build

import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const STAMP = 'node_modules/.roll-or-hold-build';
const NPM_CI =
  'npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --no-global --loglevel=error';

/** The compiler, and the devDependencies that src imports. */
const FOR_THE_BUILD = [
  ...['tsup', 'esbuild', 'typescript', '@types/node', 'fast-check', '@noble/hashes'],
  ...['commander', '@commander-js/extra-typings', 'csv-stringify', 'picocolors', 'atomically'],
  ...['@observablehq/plot', 'slimdom'],
];

/** @param {string} file */
const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined);
/** @param {string} file */
const readJson = (file) => JSON.parse(read(file) ?? '{}');
/** @param {string} path */
const remove = (path) => fs.rmSync(path, { recursive: true, force: true });

/** @param {string} command */
function run(command, cwd = '.') {
  try {
    // Standard input and output belong to the game that is about to start.
    execSync(command, { cwd, stdio: ['ignore', 2, 2] });
  } catch {
    console.error(`Failed: ${command}`);
    process.exit(1);
  }
}

/** @param {string} folder @returns {string[]} */
function filesIn(folder) {
  if (!fs.existsSync(folder)) return [];
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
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

/**
 * Installs a folder's dependencies and the given devDependencies, at the lockfile's versions.
 * @param {string} folder @param {string[]} tools
 */
function install(folder, tools = []) {
  const manifest = readJson(`${folder}/package.json`);
  /** @param {string} path */
  const versionAt = (path) => readJson(`${folder}/${path}/package.json`).version?.replace(/^v/, '');
  /** @param {string} name */
  const has = (name) => versionAt(`node_modules/${name}`) !== undefined;
  const isCurrent = Object.entries(readJson(`${folder}/package-lock.json`).packages).every(
    ([path, { version }]) => !path || [undefined, version].includes(versionAt(path)),
  );
  if (isCurrent && [...Object.keys(manifest.dependencies), ...tools].every(has)) return;

  console.error(folder === '.' ? 'Installing the tools…' : `Installing what ${folder} needs…`);
  // npm ci cannot be told to install only some packages, so it gets a copy that lists only those.
  // The result moves into place whole, so an interrupted install never passes for a finished one.
  const staging = 'out/install';
  const devDependencies = Object.fromEntries(
    Object.entries(manifest.devDependencies ?? {}).filter(
      ([name]) => tools.includes(name) || has(name),
    ),
  );
  remove(staging);
  fs.mkdirSync(staging, { recursive: true });
  fs.writeFileSync(`${staging}/package.json`, JSON.stringify({ ...manifest, devDependencies }));
  fs.copyFileSync(`${folder}/package-lock.json`, `${staging}/package-lock.json`);
  // Otherwise npm 10 keeps a tool that was left out, if it is another's optional peer.
  const isPart = Object.keys(manifest.devDependencies ?? {}).some((name) => !devDependencies[name]);
  run(`${NPM_CI} --legacy-peer-deps=${isPart}`, staging);
  remove(`${folder}/node_modules`);
  fs.renameSync(`${staging}/node_modules`, `${folder}/node_modules`);
  remove(staging);
}

/** Lets every example import this build by its name. Windows needs no privilege for a junction. */
function linkExamples() {
  const link = 'examples/node_modules/roll-or-hold';
  if (fs.existsSync(link) && fs.realpathSync(link) === fs.realpathSync('.')) return;
  remove(link);
  fs.mkdirSync('examples/node_modules', { recursive: true });
  fs.symlinkSync('../..', link, 'junction');
}

function build() {
  if (read(STAMP) === fingerprint()) return;
  console.error('Building…');
  remove('dist');
  fs.mkdirSync('dist');
  run('node node_modules/tsup/dist/cli-default.js --silent');
  remove(STAMP);
  fs.writeFileSync(STAMP, fingerprint());
}

const needs = process.argv.slice(2);
const all = needs.includes('--all');
const tools = Object.keys(readJson('package.json').devDependencies).filter(
  (name) => all || needs.includes('--tools') || [...FOR_THE_BUILD, ...needs].includes(name),
);
const examples = [
  'examples',
  ...fs.readdirSync('examples').map((name) => `examples/${name}`),
].filter(
  (folder) => (all || needs.includes(folder)) && fs.existsSync(`${folder}/package-lock.json`),
);

install('.', tools);
for (const folder of examples) install(folder);
linkExamples();
if (!needs.includes('--no-build')) build();
