// Debian's WebKit, which Playwright cannot drive, through the few calls of WebDriver that we need.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { listen } from './servers.js';

async function start(program, args, env) {
  const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  await once(child, 'spawn');
  onTestFinished(() => void child.kill());
  return child;
}

/** Opens an address. `run` gives the value of an expression in the page. */
export async function openInWebKit(url) {
  const [display] = await once((await start('Xvfb', ['-displayfd', '1'])).stdout, 'data');
  const spare = await listen();
  const { port } = spare.address();
  await once(spare.close(), 'close');
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}` };
  await start('WebKitWebDriver', [`--port=${port}`], env);

  async function call(path, body, method = 'POST') {
    const request = { method, body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await expect.poll(() => call('status', undefined, 'GET'), { timeout: 30_000 }).toBeDefined();
  const session = `session/${(await call('session', { capabilities: {} })).sessionId}`;
  onTestFinished(() => call(session, undefined, 'DELETE'));
  await call(`${session}/url`, { url });

  const run = (code) => call(`${session}/execute/sync`, { script: `return ${code}`, args: [] });
  const until = (code) => expect.poll(() => run(code), { timeout: 60_000 });
  return {
    run,
    sees: (selector) => until(`document.querySelector('${selector}')?.innerText`),
    /** Waits until it is live. */
    async click(selector) {
      const element = `document.querySelector('${selector}')`;
      await until(`${element}?.offsetWidth > 0 && !${element}.closest('[aria-disabled]')`).toBe(
        true,
      );
      const found = await call(`${session}/element`, { using: 'css selector', value: selector });
      await call(`${session}/element/${Object.values(found)[0]}/click`, {});
    },
  };
}
