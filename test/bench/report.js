// A designer's report, from the start of the command to its file.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { count, median, report, time } from './measure.js';
import { stagedValueIteration } from './shared/value-iteration.js';

const path = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'roll-or-hold-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

const staged = () => Array.from({ length: 3 }, () => time(stagedValueIteration));
stagedValueIteration();

const args = ['report', path('examples/zombie-dice.js'), '--out', join(folder, 'report.html')];
const before = staged();
const ms = time(() => execFileSync(process.execPath, [path('dist/cli.js'), ...args]));
const ratio = ms / median([...before, ...staged()]);
report(
  'The report of Zombie Dice',
  `${count(ratio)} times staged value iteration, ${count(ms / 1000)} s`,
  'at most 300',
  ratio <= 300,
);
