import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

// As in a user's own shell, with nothing left over from the npm script that runs the tests.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
  ),
);

/** Runs a command that must succeed, and returns its output. */
export function shell(command, cwd = ROOT, input = '') {
  const { status, stdout, stderr } = spawnSync(command, {
    shell: true,
    cwd,
    env,
    input,
    encoding: 'utf8',
  });
  expect(status, `${command}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}
