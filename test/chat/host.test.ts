import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createChat, hostChat } from '../../src/entries/chat.js';
import { seeded } from '../../src/entries/index.js';
import { fixture, reorderKeys } from '../helpers.js';

const ADA = { id: 'a', name: 'Ada' };
const BO = { id: 'b', name: 'Bo' };
const IDLE = 120_000;
const CHAT = createChat({ rng: () => seeded(1) });
/** The list that #a belongs in. */
const LIST = 'roll-or-hold:waiting:3';
const CLAIM = 'roll-or-hold:host';
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const never = () => new Promise(() => undefined);
const isList = (key) => key.startsWith('roll-or-hold:waiting:');
const waiting = (data) => [...data].flatMap(([key, list]) => (isList(key) ? (list ?? []) : []));

beforeEach(() => void vi.useFakeTimers({ now: 1_700_000_000_000 }));
afterEach(() => void vi.useRealTimers());

let ids = 0;

/** A host on an asynchronous store of JSON, which asks `before` about each call and `after` about each write. */
function setUp({ data = new Map(), chat = CHAT, canDelete = false, before, ...options } = {}) {
  const bot = { data, sent: [], errors: [], writes: [], results: [], bytes: 0, before };
  const store = {
    async get(key) {
      await Promise.resolve();
      await bot.before?.('get', key);
      return bot.isEmpty?.(key) ? undefined : data.get(key);
    },
    async set(key, value) {
      if ((await bot.before?.('set', key)) === false) return false;
      if (bot.isDropped?.(key)) return;
      bot.writes.push(key);
      bot.bytes += JSON.stringify(value).length;
      data.set(key, reorderKeys(JSON.parse(JSON.stringify(value))));
      await bot.after?.(key);
    },
    ...(canDelete && { delete: (key) => data.delete(key) }),
  };
  bot.host = hostChat(chat, {
    store,
    send: (channel, { text }) => bot.sent.push(`${channel} ${text}`),
    onResponse: (_, { results }) => bot.results.push(...results),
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
  bot.delayWrite = (slow, ms) => {
    bot.before = (call, key) => {
      if (call !== 'set' || key !== slow) return;
      bot.before = undefined;
      return sleep(ms);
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
    await pass(5000);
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
    expect(bot.writes).toEqual([CLAIM, LIST, '#a', '#a', '#a']);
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
    expect([second.sent, second.writes]).toEqual([[], [CLAIM]]);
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
    bot.before = (_, key) => key === CLAIM;
    await bot.type('#a', ADA, '!dice');
    expect([bot.sent, bot.errors]).toEqual([[], [['The store did not write "#a".', '#a']]]);
  });

  test('to unlist a channel do not hide the end of its game', async () => {
    const bot = setUp();
    await bot.begin('#a');
    bot.fail((_, key) => isList(key));
    await bot.host.remove('#a', BO.id);
    await pass();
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

  test.each([
    ['a damaged table', { revision: 1 }],
    [
      'a table with damaged notes',
      { ...JSON.parse(fixture('table-v1-pig.json')), host: { notes: '{}' } },
    ],
  ])('%s is reported, and kept', async (_, table) => {
    const bot = setUp({ data: new Map([['#a', table]]) });
    await bot.type('#a', ADA, '!pig');
    await expect(bot.host.view('#a')).rejects.toMatchObject({ code: 'invalid-save' });
    expect(bot.errors).toEqual([['invalid-save', '#a']]);
    expect(bot.writes).toEqual([CLAIM]);
  });

  test('a bad channel or message, or a call after stop, is reported', async () => {
    const bot = setUp();
    for (const channel of [5, 'roll-or-hold:waiting:0']) await bot.type(channel, ADA, '!pig');
    await bot.type('#a', undefined, '!pig');
    await bot.host.stop();
    await bot.type('#a', ADA, '!pig');
    const codes = bot.errors.map(([code]) => code);
    expect(codes).toEqual([...Array(3).fill('invalid-options'), 'unsupported']);
    expect(bot.writes).toEqual([CLAIM]);
  });

  test.each([
    [{ chat: {} }, 'chat must be'],
    [{ store: new Set() }, 'store must be'],
    [{ send: undefined }, 'send must be'],
    [{ onError: 1 }, 'onError must be'],
    [{ adopt: '#a' }, 'adopt must be'],
    [{ storeTimeoutMs: 0 }, 'storeTimeoutMs must be'],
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

  const CUTS = [1, 2, 3, 4].flatMap((write) => [
    ['before', write, write > 2 ? '#new' : '#old'],
    ['after', write, write > 1 ? '#new' : '#old'],
  ]);

  test.each(CUTS)(
    'with writes failing from %s number %i, ends in %s',
    async (hook, write, home) => {
      const first = setUp();
      await first.begin('#old');
      const { gameId } = await first.host.view('#old');
      let writes = 0;
      const cut = (key) =>
        key.startsWith('#') && ++writes >= write && Promise.reject(new Error('down'));
      first[hook] =
        hook === 'after' ? cut : (call, key) => (call === 'set' && cut(key)) || undefined;
      expect(await first.host.move('#old', '#new')).toBe(home === '#new');
      await first.host.stop();

      const heard = [];
      const onResponse = (channel, { results }) =>
        heard.push(...results.map((result) => [channel, result.gameId]));
      const second = setUp({ data: first.data, onResponse });
      await pass(10 * IDLE);
      expect([heard, waiting(second.data), second.errors]).toEqual([[[home, gameId]], [], []]);
    },
  );
});

describe('a result', () => {
  test('is offered until onResponse returns, and alone after the first time', async () => {
    const heard = [];
    function onResponse(_, { results, replies }) {
      if (results.length > 0 && heard.push([results[0].reason, replies.length]) < 3)
        throw new Error('no leaderboard');
    }
    const bot = setUp({ onResponse });
    await bot.begin('#a');
    await bot.host.remove('#a', BO.id);
    await bot.type('#a', ADA, '!pig');
    await pass(IDLE);
    expect(heard).toEqual([
      ['forfeit', 1],
      ['forfeit', 0],
      ['forfeit', 0],
    ]);
    expect(bot.data.get('#a')).not.toHaveProperty('host');
  });

  test('outlasts a host that dies in onResponse, in a value that is still a table', async () => {
    const first = setUp({ onResponse: never });
    await first.begin('#a');
    const { results } = await first.host.remove('#a', BO.id);
    const message = { id: 'x', user: ADA, text: '!rematch', time: Date.now() };
    expect(CHAT.handle(first.data.get('#a'), message).replies[0].kind).toBe('board');
    const second = setUp({ data: first.data });
    await pass();
    expect(JSON.stringify(second.results)).toBe(JSON.stringify(results));
    expect(waiting(second.data)).toEqual([]);
  });

  test('is offered once by hosts that stop cleanly', async () => {
    const results = [];
    const onResponse = (_, response) => sleep(50).then(() => results.push(...response.results));
    const first = setUp({ onResponse });
    await first.begin('#a');
    await first.host.remove('#a', BO.id);
    await first.type('#a', ADA, '!help');
    await Promise.all([first.host.stop(), pass(50)]);
    setUp({ data: first.data, onResponse });
    await pass(IDLE);
    expect(results).toHaveLength(1);
  });

  test('is offered although its write landed and then threw', async () => {
    const bot = setUp();
    await bot.begin('#a');
    bot.after = vi.fn().mockRejectedValueOnce(new Error('down'));
    expect(await bot.host.remove('#a', BO.id)).toBeUndefined();
    await pass(1000);
    expect(bot.results).toMatchObject([{ reason: 'forfeit' }]);
  });
});

describe('the store', () => {
  test.each([
    ['is no list', { data: new Map([[LIST, '[]']]) }],
    ['holds rubbish', { data: new Map([[LIST, [7, '', LIST]]]) }],
    ['cannot be read', { before: (_, key) => (key === LIST ? JSON.parse('[') : undefined) }],
    ['cannot be written', { before: (call, key) => call !== 'set' || key !== LIST }],
    ['never answers', { before: (_, key) => key !== LIST || never() }],
  ])('serves a channel whose list %s, and finds its timer again', async (_, options) => {
    const first = setUp(options);
    void first.begin('#a');
    await pass(30_000);
    await Promise.all([first.host.stop(), pass(10_000)]);
    expect(first.sent).toHaveLength(3);
    expect(first.errors).not.toEqual([]);
    const second = setUp({ ...options, data: first.data });
    await pass(IDLE);
    expect(second.sent).toEqual([expect.stringMatching('is away')]);
  });

  test('is not read for ever if it has rubbish under every key', async () => {
    const data = new Map();
    const get = vi.fn((key) => data.get(key) ?? (get.mock.calls.length < 1000 ? 'rubbish' : null));
    await setUp({ store: { get, set: data.set.bind(data) } }).host.stop();
    expect(get.mock.calls.length).toBeLessThan(100);
  });

  test.each(['get', 'set'])('has a time limit on %s', async (hung) => {
    const bot = setUp({ storeTimeoutMs: 50 });
    await bot.type('#a', ADA, '!pig');
    bot.before = (call, key) => call !== hung || key !== '#a' || never();
    const joined = bot.type('#a', BO, '!join');
    await pass(50);
    expect(await joined).toBeUndefined();
    expect(bot.errors).toEqual([['The store took more than 50 ms over "#a".', '#a']]);
    bot.before = undefined;
    expect((await bot.type('#a', ADA, '!score')).replies).toMatchObject([{ kind: 'board' }]);
  });

  test('is put right when a write lands on top of a later one', async () => {
    const bot = setUp();
    await bot.type('#a', ADA, '!pig');
    bot.delayWrite('#a', 30_000);
    void bot.type('#a', BO, '!join');
    await pass(10_000);
    const { table } = await bot.type('#a', ADA, '!start');
    bot.writes.length = 0;
    await pass(20_000);
    await bot.type('#a', ADA, 'hello');
    expect([bot.data.get('#a'), bot.writes]).toEqual([table, ['#a', '#a']]);
  });

  test('gets writes in step with the games, and is left with just its claim if it can delete', async () => {
    // Stands in for a chat, since so many real lobbies would be slow.
    const open = () => ({ replies: [], results: [], errors: [], wakeAt: Date.now() + IDLE });
    const first = setUp({ chat: { ...CHAT, handle: open } });
    const bytes = [];
    for (let i = 1; i <= 1024; i++) {
      await first.type(`#${1000 + i}`, ADA, '!pig');
      if (i % 512 === 0) bytes.push(first.bytes);
    }
    // Twice the games would cost four times as much if each rewrote a whole list.
    expect(bytes[1] / bytes[0]).toBeLessThan(2.5);
    await first.host.stop();

    let [reading, most] = [0, 0];
    async function before(call, key) {
      if (call !== 'get' || !key.startsWith('#')) return;
      most = Math.max(most, ++reading);
      for (let i = 0; i < 20; i++) await Promise.resolve();
      reading--;
    }
    setUp({ data: first.data, canDelete: true, before });
    await pass();
    expect([[...first.data.keys()], most]).toEqual([[CLAIM], 32]);
  });

  test('keeps no key for a table that holds nothing, if it can delete', async () => {
    const bot = setUp({ canDelete: true });
    for (let i = 0; i < 2; i++) await bot.host.handle('#help', { id: 1, user: ADA, text: '!help' });
    expect(bot.sent).toHaveLength(1);
    await bot.type('#lobby', ADA, '!pig');
    await bot.type('#old', ADA, '!dice');
    await bot.host.move('#old', '#dice');
    await pass(5 * IDLE);
    expect([[...bot.data.keys()], bot.errors]).toEqual([[CLAIM, '#dice'], []]);
  });

  // Never edit these files: they stand for what users have stored.
  test.each([
    ['v1', { '#game': 'abandoned', '#new': 'abandoned' }],
    ['v3', { '#game': 'abandoned' }],
    [
      'v2',
      { '#game': 'abandoned', '#new': 'abandoned', '#stays': 'abandoned', '#ended': 'forfeit' },
    ],
  ])('of format %s has all its games played out and reported', async (format, expected) => {
    const data = new Map(Object.entries(JSON.parse(fixture(`store-${format}.json`))));
    const lobbies = waiting(data).filter((channel) => channel.startsWith('#lobby'));
    const heard = [];
    const onResponse = (channel, { results }) =>
      heard.push(...results.map(({ reason }) => [channel, reason]));
    const bot = setUp({ data, onResponse, canDelete: true });
    await pass(10 * IDLE);
    expect(heard.sort()).toEqual(Object.entries(expected).sort());
    expect(
      lobbies.filter((channel) => bot.sent.some((text) => text.startsWith(`${channel} `))),
    ).toHaveLength(18);
    expect([waiting(data), bot.errors]).toEqual([[], []]);
  });
});

const namesAt = async ({ host }, channel) =>
  (await host.view(channel))?.players.map(({ name }) => name);

describe('a stray write', () => {
  /** Ada's roll is still on its way to the store, and the game has ended meanwhile. */
  async function overtaken(ms) {
    const bot = setUp();
    await bot.type('#a', ADA, '!pig computer');
    bot.delayWrite('#a', ms);
    void bot.type('#a', ADA, '!roll');
    await pass(10_000);
    await bot.type('#a', ADA, '!cancel');
    await pass();
    bot.errors.length = 0;
    return bot;
  }

  test('is waited for by stop, and put right', async () => {
    const bot = await overtaken(15_000);
    const stopped = bot.host.stop().then(() => CHAT.view(bot.data.get('#a')) ?? Date.now());
    const landsAt = Date.now() + 5000;
    await pass(5000);
    expect([await stopped, bot.errors, vi.getTimerCount()]).toEqual([landsAt, [], 0]);
  });

  test('that outlasts the wait is reported, and still put right if it can be', async () => {
    const bot = await overtaken(60_000);
    await Promise.all([bot.host.stop(), pass(10_000)]);
    expect(bot.errors).toEqual([[expect.stringMatching('late write may leave "#a"'), '#a']]);
    await pass(60_000);
    expect(CHAT.view(bot.data.get('#a'))).toBeNull();
  });

  test('that cannot be put right is reported', async () => {
    const bot = await overtaken(15_000);
    bot.fail((call) => call === 'set');
    await Promise.all([bot.host.stop(), pass(5000)]);
    expect(bot.errors.at(-1)).toEqual([expect.stringMatching('late write'), '#a']);
  });
});

describe('a store that keeps its failures to itself', () => {
  const once = (empty) => {
    let reads = 0;
    return (key) => key === empty && reads++ === 0;
  };

  test.each(['#a', LIST, CLAIM])(
    'loses nothing by an empty read of %s at a restart',
    async (key) => {
      const first = setUp();
      await first.begin('#a');
      await first.host.stop();
      const second = setUp({ data: first.data });
      second.isEmpty = once(key);
      await second.type('#a', ADA, '!race');
      await pass(IDLE);
      expect(second.sent).toEqual([
        expect.stringMatching('already'),
        expect.stringMatching('away'),
      ]);
      expect(second.errors).toMatchObject([{ 0: expect.stringMatching('gave nothing') }]);
    },
  );

  test.each([
    ['its own key', (key) => key === '#a'],
    ['every key', () => true],
  ])('keeps a game while %s reads as empty', async (_, isEmpty) => {
    const bot = setUp();
    await bot.type('#a', ADA, '!pig');
    bot.isEmpty = isEmpty;
    for (let i = 0; i < 3; i++) expect(await bot.type('#a', BO, '!pig')).toBeUndefined();
    bot.isEmpty = undefined;
    expect([await namesAt(bot, '#a'), bot.errors.length]).toEqual([['Ada'], 3]);
  });

  test.each([
    ['a game that was deleted', (data) => data.delete('#a')],
    ['a store that was emptied', (data) => data.clear()],
  ])('is believed in the end about %s', async (_, remove) => {
    const bot = setUp();
    await bot.type('#a', ADA, '!pig');
    remove(bot.data);
    expect(await bot.type('#a', BO, '!pig')).toBeUndefined();
    await pass(10_000);
    await bot.type('#a', BO, '!pig');
    expect(await namesAt(bot, '#a')).toEqual(['Bo']);
  });

  test('gets no answer sent for a write that it dropped', async () => {
    const bot = setUp();
    await bot.type('#a', ADA, '!pig');
    bot.isDropped = () => true;
    expect(await bot.type('#a', BO, '!join')).toBeUndefined();
    expect(bot.errors).toEqual([['The store did not write "#a".', '#a']]);
  });
});

describe('of two hosts on one store', () => {
  test('the older stops, whatever its clock says, and the newer goes on', async () => {
    const older = setUp();
    await older.type('#a', ADA, '!pig');
    vi.setSystemTime(Date.now() - 5000);
    const newer = setUp({ data: older.data });
    await newer.type('#a', BO, '!join');
    older.writes.length = 0;
    for (const text of ['!cancel', '!score']) await older.type('#a', ADA, text);
    await pass(5 * IDLE + 5000);
    expect([older.writes, older.sent.length]).toEqual([[], 1]);
    expect(older.errors).toEqual(Array(2).fill(['unsupported', '#a']));
    expect([newer.sent.at(-1), newer.errors]).toEqual([expect.stringMatching('closed'), []]);
  });

  test('the later of two that start together goes on', async () => {
    const data = new Map();
    const [older, newer] = [setUp({ data }), setUp({ data })];
    await Promise.all([older.type('#a', ADA, '!pig'), newer.type('#a', BO, '!pig')]);
    expect([await namesAt(newer, '#a'), older.sent]).toEqual([['Bo'], []]);
  });

  test.each([
    ['its next read', (newer) => newer.host.view('#a')],
    ['the end of the takeover', () => pass(20_000)],
    ['stop', (newer) => newer.host.stop()],
  ])("the older's last write is not answered, and is put right by %s", async (_, wait) => {
    const older = setUp();
    await older.type('#a', ADA, '!pig');
    older.delayWrite('#a', 1000);
    const cancelled = older.type('#a', ADA, '!cancel');
    await pass();
    const newer = setUp({ data: older.data });
    const { table } = await newer.type('#a', BO, '!join');
    await pass(1000);
    await wait(newer);
    expect([await cancelled, newer.data.get('#a')]).toEqual([undefined, table]);
  });

  test("the older's claim does not win by landing late", async () => {
    const older = setUp();
    older.delayWrite(CLAIM, 1000);
    await pass(1);
    const newer = setUp({ data: older.data });
    await pass(1000);
    await newer.type('#a', BO, '!pig');
    await older.type('#a', ADA, '!join');
    expect([await namesAt(newer, '#a'), newer.errors]).toEqual([['Bo'], []]);
  });
});
