// npm run bench [part...]. Each part has its own process, so that none shapes another's compiled code.

import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const PARTS = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.js') && !['run.js', 'measure.js'].includes(file))
  .map((file) => file.slice(0, -3));
const parts = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const part of parts) {
  console.log();
  const { status } = spawnSync(
    process.execPath,
    ['--expose-gc', fileURLToPath(new URL(`${part}.js`, import.meta.url))],
    { stdio: 'inherit' },
  );
  if (status !== 0) process.exitCode = 1;
}
