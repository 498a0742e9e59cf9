import { CommanderError } from '@commander-js/extra-typings';
import { isGameError } from '../core/error.js';
import { run } from './program.js';
import { complain, Mistake, Quit, write } from './terminal.js';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader has gone, as `head` does once it has enough.
  if (error.code === 'EPIPE') process.exit(0);
  complain(`Cannot write the output: ${error.message}`);
  process.exit(1);
});

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode;
  } else if (error instanceof Mistake || isGameError(error)) {
    complain(error.message);
    process.exitCode = 1;
  } else if (!(error instanceof Quit)) {
    throw error;
  }
}
// An open input, or a timer in a user's module, would keep the process waiting.
await Promise.all([write(''), new Promise((done) => process.stderr.write('', done))]);
process.exit();
