#!/usr/bin/env node
import { parentPort, workerData } from 'node:worker_threads';
import { JOB, serve } from './experiments/job.js';
import { run } from './program.js';
import { complain, write } from './terminal.js';

async function main(): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // The reader has gone, as `head` does once it has enough.
    if (error.code === 'EPIPE') process.exit(0);
    complain(`Cannot write the output: ${error.message}`);
    process.exit(1);
  });
  const status = await run(process.argv.slice(2), process.stdin);
  // An open input, or a timer in a user's module, would keep the process waiting.
  await Promise.all([write(''), new Promise((done) => process.stderr.write('', done))]);
  process.exit(status);
}

// The threads of --jobs run this same file.
if (parentPort && workerData === JOB) serve(parentPort);
else await main();
