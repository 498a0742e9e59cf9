import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createChat, hostChat } from '../../src/chat/index.js';
import { seeded } from '../../src/index.js';

const ADA = { id: 'a', name: 'Ada' };
const BO = { id: 'b', name: 'Bo' };
const IDLE = 120_000;
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const isList = (key) => key.startsWith('roll-or-hold:');
const waiting = (data) => [...data].flatMap(([key, list]) => (isList(key) ? list : []));

beforeEach(() => void vi.useFakeTimers({ now: 1_700_000_000_000 }));
afterEach(() => void vi.useRealTimers());

let ids = 0;

/** A host on an asynchronous store of JSON, which asks `before` about each call. */
function setUp({ data = new Map(), chat = createChat({ rng: () => seeded(1) }), ...options } = {}) {
  const bot = { data, sent: [], errors: [], writes: [], before: () => undefined };
  const store = {
    async get(key) {
      await Promise.resolve();
      await bot.before('get', key);
      return data.get(key);
    },
    async set(key, value) {
      if ((await bot.before('set', key)) === false) return false;
      bot.writes.push(key);
      data.set(key, JSON.parse(JSON.stringify(value)));
    },
  };
  bot.host = hostChat(chat, {
    store,
    send: (channel, { text }) => bot.sent.push(`${channel} ${text}`),
    onError: (error, channel) => bot.errors.push([error.code ?? error.message, channel]),
    ...options,
  });
  bot.type = (channel, user, text, send) =>
    bot.host.handle(channel, { id: ++ids, user, text }, send);
  bot.begin = (channel) =>
    Promise.all([
      bot.type(channel, ADA, '!pig'),
      bot.type(channel, BO, '!join'),
      bot.type(channel, ADA, '!start'),
    ]);
  bot.fail = (when) => {
    bot.before = (call, key) => {
      if (when(call, key)) throw new Error('down');
    };
  };
  return bot;
}

describe('messages', () => {
  test('are taken in order, however slow the store is', async () => {
    const bot = setUp();
    let delay = 100;
    bot.before = () => sleep(Math.max(0, delay--));
    const begun = bot.begin('#a');
    await pass(2000);
    expect((await begun).map(({ table }) => table.revision)).toEqual([1, 2, 3]);
    expect(bot.sent.at(-1)).toMatch("'s turn");
    expect(bot.errors).toEqual([]);
  });

  test('are stored before they are answered, in a plain Map too', async () => {
    const store = new Map();
    const seen = [];
    const host = hostChat(createChat(), { store, send: () => seen.push(store.get('#a')) });
    const { table } = await host.handle('#a', { id: 1, user: ADA, text: '!pig' });
    expect(seen).toEqual([table]);
    expect(await host.view('#a')).toMatchObject({ ruleset: 'pig', players: [ADA] });
    expect(await host.view('#b')).toBeNull();
  });

  test('can be answered in their own context', async () => {
    const bot = setUp();
    const notes = [];
    await bot.type('#a', ADA, '!hold', (reply) => notes.push(reply));
    expect(notes).toMatchObject([{ kind: 'note', to: 'a' }]);
    expect(bot.sent).toEqual([]);
  });

  test('write one table each, and chatter writes nothing', async () => {
    const onResponse = vi.fn();
    const bot = setUp({ onResponse });
    await bot.begin('#a');
    await bot.type('#a', ADA, 'hello');
    await bot.type('#b', ADA, 'hello');
    expect(bot.writes).toEqual(['roll-or-hold:waiting:3', '#a', '#a', '#a']);
    expect(onResponse).toHaveBeenCalledTimes(3);
  });

  test('report each result once, whether a removal or a timer ends the game', async () => {
    const results = [];
    const onResponse = (channel, response) =>
      results.push(...response.results.map(({ reason }) => [channel, reason]));
    const bot = setUp({ onResponse });
    await Promise.all([bot.begin('#a'), bot.begin('#b')]);
    await bot.host.remove('#a', BO.id);
    await pass(10 * IDLE);
    expect(results).toEqual([
      ['#a', 'forfeit'],
      ['#b', 'abandoned'],
    ]);
    expect([waiting(bot.data), vi.getTimerCount()]).toEqual([[], 0]);
  });
});

describe('timers', () => {
  test('wake at the deadline, and not before', async () => {
    const bot = setUp();
    await bot.begin('#a');
    await pass(IDLE - 1);
    expect(bot.sent).toHaveLength(3);
    await pass(1);
    expect(bot.sent.slice(3)).toEqual([expect.stringMatching('is away')]);
  });

  test('wait longer than setTimeout can', async () => {
    const bot = setUp({ chat: createChat({ idleAfterMs: 2 ** 32 }) });
    await bot.begin('#a');
    bot.before = vi.fn();
    await pass(2 ** 32);
    expect(bot.sent.at(-1)).toMatch('is away');
    expect(bot.before.mock.calls.length).toBeLessThan(50);
  });

  test('are found again after a restart, in every channel', async () => {
    const first = setUp();
    const channels = Array.from({ length: 100 }, (_, i) => `#${i}`);
    await Promise.all(channels.map((channel) => first.type(channel, ADA, '!pig')));
    await first.host.stop();
    expect(vi.getTimerCount()).toBe(0);
    const second = setUp({ data: first.data });
    await pass(5 * IDLE - 1);
    expect([second.sent, second.writes]).toEqual([[], []]);
    await pass(1);
    expect(second.sent.map((text) => text.split(' ')[0]).sort()).toEqual(channels.sort());
    expect(waiting(second.data)).toEqual([]);
  });

  test('are found although the store was down at the restart', async () => {
    const first = setUp();
    await first.begin('#a');
    await first.host.stop();
    const second = setUp({ data: first.data });
    second.fail(() => true);
    await pass(2000);
    expect(second.errors).toEqual(Array(2).fill(['down', undefined]));
    second.fail(() => false);
    await pass(IDLE);
    expect(second.sent).toEqual([expect.stringMatching('is away')]);
  });

  test('are set for tables that other code stored', async () => {
    const first = setUp();
    await first.begin('#a');
    await first.host.stop();
    const data = new Map([...first.data].map(([key, value]) => [key, isList(key) ? [] : value]));
    const second = setUp({ data, adopt: data.keys() });
    await pass(IDLE);
    expect(second.sent).toEqual([expect.stringMatching('is away')]);
    expect([waiting(data), second.errors]).toEqual([['#a'], []]);
  });
});

describe('failures', () => {
  test.each([
    ['a read', (call, key) => call === 'get' && key === '#a'],
    ['the write of a table', (call, key) => call === 'set' && key === '#a'],
    ['the write of a list', (call, key) => call === 'set' && isList(key)],
  ])('of %s send nothing, and change nothing', async (_, when) => {
    const onResponse = vi.fn();
    const bot = setUp({ onResponse });
    bot.fail(when);
    expect(await bot.type('#a', ADA, '!pig')).toBeUndefined();
    expect([bot.sent, bot.errors, onResponse.mock.calls]).toEqual([[], [['down', '#a']], []]);
    bot.fail(() => false);
    await bot.type('#a', BO, '!pig');
    expect((await bot.host.view('#a')).players).toMatchObject([BO]);
    expect(waiting(bot.data)).toEqual(['#a']);
  });

  test('include a write that gives false', async () => {
    const bot = setUp();
    bot.before = () => false;
    await bot.type('#a', ADA, '!dice');
    expect([bot.sent, bot.errors]).toEqual([[], [['The store did not write "#a".', '#a']]]);
  });

  test('to unlist a channel do not hide the end of its game', async () => {
    const bot = setUp();
    await bot.begin('#a');
    bot.fail((_, key) => isList(key));
    await bot.host.remove('#a', BO.id);
    expect([bot.sent.length, bot.errors]).toEqual([4, [['down', '#a']]]);
  });

  test('of a tick are tried again, less and less often', async () => {
    const bot = setUp();
    await bot.begin('#a');
    bot.fail((call) => call === 'set');
    await pass(IDLE + 63_000);
    expect([bot.errors.length, bot.sent.length]).toEqual([7, 3]);
    bot.fail(() => false);
    await pass(60_000);
    expect(bot.sent.slice(3)).toEqual([expect.stringMatching('is away')]);
  });

  test('of a send or of onResponse lose nothing else', async () => {
    const send = vi.fn().mockRejectedValueOnce(new Error('refused'));
    const onResponse = vi.fn().mockRejectedValueOnce(new Error('no leaderboard'));
    const bot = setUp({ send, onResponse });
    await bot.begin('#a');
    expect(send).toHaveBeenCalledTimes(3);
    expect(bot.errors.sort()).toEqual([
      ['no leaderboard', '#a'],
      ['refused', '#a'],
    ]);
  });

  test('a slow send holds up only the later sends of its channel', async () => {
    const sent = [];
    const send = (channel) => sent.push(channel) === 1 && sleep(5000);
    const bot = setUp({ send });
    void bot.begin('#slow');
    await pass();
    await bot.begin('#b');
    expect(sent).toEqual(['#slow', '#b', '#b', '#b']);
    expect((await bot.host.view('#slow')).state).not.toBeNull();
    const stopped = bot.host.stop().then(() => sent.length);
    await pass(5000);
    expect(await stopped).toBe(6);
  });

  test("the chat's own errors are passed on", async () => {
    const rng = () => {
      throw new Error('no dice');
    };
    const bot = setUp({ chat: createChat({ rng }) });
    await bot.type('#a', ADA, '!dice');
    expect([bot.sent.length, bot.errors]).toEqual([1, [['no dice', '#a']]]);
  });

  test('go to the console if onError is missing, or fails itself', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    for (const onError of [undefined, () => Promise.reject(new Error('worse'))])
      await setUp({ onError }).type('', ADA, '!pig');
    await pass();
    expect(logged.mock.calls.map(([{ message }]) => message)).toEqual([
      expect.stringMatching('A channel must be'),
      'worse',
    ]);
    logged.mockRestore();
  });

  test('a damaged table or list is reported, and kept', async () => {
    const data = new Map([
      ['#a', { revision: 1 }],
      ['roll-or-hold:waiting:0', '[]'],
    ]);
    const bot = setUp({ data });
    await pass();
    await bot.type('#a', ADA, '!pig');
    await expect(bot.host.view('#a')).rejects.toMatchObject({ code: 'invalid-save' });
    expect(bot.errors).toEqual([
      ['invalid-save', undefined],
      ['invalid-save', '#a'],
    ]);
    expect(bot.writes).toEqual([]);
  });

  test('a bad channel or message, or a call after stop, is reported', async () => {
    const bot = setUp();
    for (const channel of [5, 'roll-or-hold:waiting:0']) await bot.type(channel, ADA, '!pig');
    await bot.type('#a', undefined, '!pig');
    await bot.host.stop();
    await bot.type('#a', ADA, '!pig');
    const codes = bot.errors.map(([code]) => code);
    expect(codes).toEqual([...Array(3).fill('invalid-options'), 'unsupported']);
    expect(bot.writes).toEqual([]);
  });

  test.each([
    [{ chat: {} }, 'chat must be'],
    [{ store: new Set() }, 'store must be'],
    [{ send: undefined }, 'send must be'],
    [{ onError: 1 }, 'onError must be'],
    [{ adopt: '#a' }, 'adopt must be'],
    [{ stor: 1 }, 'Unknown option'],
  ])('%o is refused', (options, message) => {
    expect(() => setUp(options)).toThrow(message);
  });
});

describe('move', () => {
  test('takes the game and its timer to the new channel, ahead of later messages', async () => {
    const bot = setUp();
    await bot.begin('#old');
    const before = await bot.host.view('#old');
    const moved = [bot.host.move('#old', '#new'), bot.host.move('#old', '#new')];
    expect(await bot.host.view('#new')).toEqual(before);
    expect([await Promise.all(moved), await bot.host.view('#old')]).toEqual([[true, false], null]);
    await pass(IDLE);
    expect(bot.sent.slice(3)).toEqual([expect.stringMatching(/^#new .*is away/)]);
    expect([waiting(bot.data), bot.errors]).toEqual([['#new'], []]);
  });

  test('loses no game that is in the way, nor one that cannot be written', async () => {
    const bot = setUp();
    await Promise.all([bot.begin('#a'), bot.begin('#b')]);
    const before = [bot.data.get('#a'), bot.data.get('#b')];
    expect(await bot.host.move('#a', '#b')).toBe(false);
    bot.fail((call, key) => call === 'set' && key === '#c');
    expect(await bot.host.move('#a', '#c')).toBe(false);
    expect([bot.data.get('#a'), bot.data.get('#b')]).toEqual(before);
    expect(bot.errors.map(([code]) => code)).toEqual(['invalid-options', 'down']);
  });
});
