import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../helpers.js';
import { ROOT } from './shell.js';

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

/** The bot's one file, in a project of its own with only the packages that it lists. */
function copyOut(name) {
  const [from, to] = [join(ROOT, 'examples', name), scratchFolder()];
  copyFileSync(join(from, 'bot.js'), join(to, 'bot.mjs'));
  const { dependencies } = JSON.parse(readFileSync(join(from, 'package.json'), 'utf8'));
  for (const needed of ['roll-or-hold', ...Object.keys(dependencies)]) {
    const link = join(to, 'node_modules', needed);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(needed in dependencies ? join(from, 'node_modules', needed) : ROOT, link);
  }
  return to;
}

/** The environment is only what is given, so no real token or proxy comes along. */
export function launch(name, env) {
  const guard = new URL('one-port.js', import.meta.url).href;
  const child = spawn(process.execPath, ['--import', guard, 'bot.mjs'], {
    env,
    cwd: copyOut(name),
  });
  onTestFinished(() => child.kill('SIGKILL'));
  const closed = once(child, 'close').then(([status]) => status);
  const bot = { printed: '', errors: '', closed, kill: () => child.kill('SIGKILL') && closed };
  /** Makes each of its writes to a file fail, as a full disk does, or lets them work again. */
  bot.fillDisk = (isFull = true) =>
    execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${isFull ? 0 : 'unlimited'}:`]);
  child.stdout.on('data', (data) => (bot.printed += data));
  child.stderr.on('data', (data) => (bot.errors += data));
  return bot;
}

/** Gives a function that starts the bot on one store, and waits until it is ready. */
export function starter(name, { env, port }, store = join(scratchFolder(), 'tables')) {
  return async (extra) => {
    const bot = launch(name, { ...env, ONLY_PORT: port, BOT_STORE: store, ...extra });
    await eventually(() => expect(bot.printed, bot.errors).toMatch('is ready'));
    return bot;
  };
}
