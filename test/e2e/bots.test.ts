import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../helpers.js';
import { fakeDiscord, fakeTelegram, serve } from './fake-apis.js';
import { ROOT } from './shell.js';

const ADA = { id: 1, name: 'Ada' };
const BO = { id: 2, name: '<b>@everyone' };
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 5 });

/** The environment is only what is given, so no real token or proxy comes along. */
function launch(name, env) {
  const args = [
    '--import',
    new URL('one-port.js', import.meta.url).href,
    join(ROOT, 'examples', name, 'bot.js'),
  ];
  const child = spawn(process.execPath, args, { env });
  onTestFinished(() => child.kill('SIGKILL'));
  return child;
}

describe.each([
  ['telegram', fakeTelegram],
  ['discord', fakeDiscord],
])('%s', (name, fake) => {
  test('plays a whole game, through a double press, a kill and a restart', async () => {
    const api = await fake();
    const env = { ...api.env, ONLY_PORT: api.port, BOT_STORE: join(scratchFolder(), 'tables') };
    let errors = '';
    async function start(extra) {
      const child = launch(name, { ...env, ...extra });
      let printed = '';
      child.stdout.on('data', (data) => (printed += data));
      child.stderr.on('data', (data) => (errors += data));
      await eventually(() => expect(printed, errors).toMatch('ready'));
      return () => child.kill('SIGKILL') && once(child, 'exit');
    }
    async function answers(act, count = 1) {
      const before = api.said.length;
      act();
      await eventually(() => expect(api.said.length, errors).toBe(before + count));
      return api.said.slice(before);
    }
    const prompt = () => api.said.findLast(({ commands }) => commands.length > 0);
    const mover = () => (prompt().text.includes("Ada's turn") ? ADA : BO);

    let kill = await start();
    await answers(() => api.type(ADA, 'pig', '30'));
    await answers(() => api.press(BO, prompt().commands[0]));
    await answers(() => api.type(ADA, 'start'));
    expect(await answers(() => api.type(BO, 'roll'))).toMatchObject([
      { isPrivate: true, text: expect.stringMatching('not your turn') },
    ]);

    const [roll] = prompt().commands;
    const twice = await answers(() => [0, 1].forEach(() => api.press(ADA, roll)), 2);
    expect(twice).toMatchObject([
      { isPrivate: false, text: expect.stringMatching('Ada rolls') },
      { isPrivate: true, text: expect.stringMatching('out of date') },
    ]);

    const [before] = await answers(() => api.type(BO, 'score'));
    await kill();
    kill = await start();
    expect(await answers(() => api.type(BO, 'score'))).toEqual([before]);

    while (!api.said.at(-1).text.includes('wins with')) {
      const stake = Number(/(\d+) at stake/.exec(prompt().text)?.[1] ?? 0);
      await answers(() => api.press(mover(), prompt().commands[stake >= 10 ? 1 : 0]));
    }

    // A restart also sets the timers again: nobody speaks, and the game plays itself out.
    await answers(() => api.type(ADA, 'pig', 'computer easy 1000'));
    await kill();
    await start({ BOT_IDLE_MS: '300' });
    await eventually(() => expect(api.said.at(-1).text).toMatch(/Ada is away again.*Ada leaves/s));

    expect(api.said.filter(({ text, isSafe }) => !isSafe || /<b>|@everyone/.test(text))).toEqual(
      [],
    );
    expect(errors).toBe('');
  });

  test('says so when its token is missing', async () => {
    const child = launch(name, {});
    const [message, [status]] = await Promise.all([readText(child.stderr), once(child, 'exit')]);
    expect([message, status]).toEqual([expect.stringMatching(/^Set [A-Z]+_TOKEN to .*\n$/), 1]);
  });

  test('can reach no server but the one that the test allows', async () => {
    const allowed = await serve(() => undefined);
    const api = await fake();
    const child = launch(name, { ...api.env, ONLY_PORT: allowed.port });
    const [message, [status]] = await Promise.all([readText(child.stderr), once(child, 'exit')]);
    expect([message, status]).toEqual([expect.stringMatching(/Cannot use/), 1]);
  });
});
