// examples/online: its protocol from plain sockets, and its page in browsers.

import { createHash } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import fs, { cpSync, mkdirSync, readFileSync, rmdirSync, utimesSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { farkle, history } from '../../src/entries/index.js';
import { cases, scratchFolder } from '../helpers.js';
import { hiddenPairs } from '../hidden-pairs.js';
import { overflows, sees, shot } from './browser.js';
import { launch } from './launch.js';
import { connect, proxied, spawnServer, startServer } from './online-server.js';
import { eventually } from './run-bot.js';
import { ROOT } from './shell.js';

const why = ({ type, error }) => (type === 'refused' ? (error.data?.reason ?? error.code) : type);
const move = (action, revision) => ({ type: 'move', action, revision });
const open = ({ key, ask }, kind = 'pig', options = {}) =>
  ask({ type: 'open', key, name: 'Ada', kind, options });

/** Ada and Bo in a game that has just started. */
async function seated(server, kind) {
  const [ada, bo] = [await connect(server), await connect(server)];
  const { id } = await open(ada, kind);
  await bo.watch(id);
  await Promise.all([bo.ask({ type: 'join', name: 'Bo' }), ada.next()]);
  const [{ board }] = await Promise.all([ada.ask({ type: 'start' }), bo.next()]);
  return { ada, bo, id, board };
}

describe('the server', () => {
  test('listens on loopback, serves only the page, and names a bad setting', async () => {
    const { url } = await startServer();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const paths = ['?table=1', 'page.js', 'server.js', '..%2fpackage.json'];
    const responses = await Promise.all(paths.map((path) => fetch(url + path)));
    expect(responses.map(({ status }) => status)).toEqual([200, 200, 404, 404]);

    for (const [name, value] of [
      ['ONLINE_HOST', ''],
      ['ONLINE_IDLE_MS', 'soon'],
      ['ONLINE_PORT', new URL(url).port],
    ]) {
      const other = spawnServer({ ONLINE_STORE: scratchFolder(), ONLINE_PORT: '0', [name]: value });
      expect(await other.closed).toBe(1);
      expect(other.errors).toMatch(name);
    }
  });

  test('seats each browser once, under a name of its own, until the game starts', async () => {
    const server = await startServer();
    const [ada, bo, cy] = await Promise.all([1, 2, 3].map(() => connect(server)));
    const joins = async (who, name) => why(await who.ask({ type: 'join', name }));
    expect(why(await open(ada, 'pig', { target: '0' }))).toBe('out-of-range');
    expect(why(await open(ada, 'pig', { house: 'mine.js' }))).not.toBe('table');
    expect(why(await open(ada, 'constructor'))).toBe('malformed');
    expect(why(await bo.watch('../nothing'))).toBe('no-table');
    expect(await joins(bo, 'Bo')).toBe('no-table');
    expect(server.stored()).toEqual([]);

    await cy.watch((await open(ada, 'shut-the-box')).id);
    expect(await joins(cy, 'Cy')).toBe('full');

    const { id } = await open(ada);
    expect(await bo.watch(id)).toMatchObject({ names: ['Ada'], you: null, board: null });
    expect(why(await ada.ask({ type: 'start' }))).toBe('player-count');
    expect(why(await ada.ask(move('roll', 0)))).toBe('not-started');
    expect(await joins(ada, 'Ada again')).toBe('seated');
    expect(await joins(bo, ' Ada ')).toBe('repeated-name');
    expect(await joins(bo, ' ')).toBe('malformed');
    expect(await joins(bo, 'B'.repeat(31))).toBe('malformed');
    expect(await joins(bo, 'Bo')).toBe('table');
    expect(await ada.next()).toMatchObject({ names: ['Ada', 'Bo'], you: 'Ada' });

    await cy.watch(id);
    expect(why(await cy.ask({ type: 'start' }))).toBe('unknown-player');
    await Promise.all([ada.ask({ type: 'start' }), cy.next()]);
    expect(await joins(cy, 'Cy')).toBe('started');
    expect(why(await ada.ask({ type: 'start' }))).toBe('started');
  });

  test('refuses a message that is malformed, too large, stale or from the wrong seat', async () => {
    const server = await startServer();
    const { ada, bo, id } = await seated(server);
    const [cy, stranger] = [await connect(server), await connect(server)];
    await cy.watch(id);
    const before = server.stored();

    for (const [who, request, reason] of [
      ...['', '{', 'null', '[]', '7', '['.repeat(2000) + ']'.repeat(2000)].map((text) => [
        ada,
        text,
        'malformed',
      ]),
      [ada, { type: 'constructor' }, 'malformed'],
      [ada, move('roll'), 'malformed'],
      [ada, move('roll', '0'), 'malformed'],
      [ada, { ...move('roll', 0), faces: [6] }, 'malformed'],
      [bo, { ...move('roll', 0), player: 'Ada' }, 'malformed'],
      [cy, { type: 'watch', id, key: '' }, 'malformed'],
      [ada, move('win', 0), 'not-legal'],
      [ada, move('roll', 1), 'stale-move'],
      [bo, move('roll', 0), 'not-your-turn'],
      [cy, move('roll', 0), 'unknown-player'],
      [stranger, move('roll', 0), 'no-table'],
    ])
      expect(why(await who.ask(request)), JSON.stringify(request)).toBe(reason);

    const twin = await connect(server, ada.key);
    await twin.watch(id);
    twin.socket.send(JSON.stringify(move('roll', 0)).padEnd(4097));
    expect((await once(twin.socket, 'close'))[0]).toBe(1009);
    expect(server.stored()).toEqual(before);

    // The second of two clicks is stale, and the others hear of the first alone.
    const moved = await ada.ask(move('roll', 0));
    expect(moved).toMatchObject({ type: 'moved', line: expect.stringMatching('Ada rolls') });
    expect(why(await ada.ask(move('roll', 0)))).toBe('stale-move');
    expect([(await bo.next()).line, (await cy.next()).line]).toEqual([moved.line, moved.line]);
    expect((await cy.watch(id)).board.revision).toBe(1);
    expect(server.errors).toBe('');
  });

  test('tells nobody a key or the dice to come', async () => {
    const server = await startServer();
    const { ada, bo, id } = await seated(server);
    const { seats, game } = JSON.parse(server.stored()[0]);
    expect(JSON.parse(game).rng).toEqual({ type: 'secure' });
    expect(ada.heard.join()).not.toMatch('rng');
    expect(server.stored()[0]).not.toContain(ada.key);
    for (const secret of [ada.key, bo.key, ...seats.map(({ user }) => user)])
      expect([...ada.heard, ...bo.heard].join()).not.toContain(secret);
    expect((await (await connect(server)).watch(id)).you).toBeNull();
  });

  test('sends a seat, and a watcher, the same bytes in two games that differ only in secrets', async () => {
    const { GAMES } = await import('../../examples/online/games.js');
    const { hostTables } = await import('../../examples/online/host.js');
    const { createGame, leave, scripted } = await import('roll-or-hold');
    const { present } = await import('roll-or-hold/kit');
    vi.useFakeTimers({ now: 0 });
    onTestFinished(() => {
      vi.useRealTimers();
      delete GAMES.secrets;
    });
    const keyOf = (seat) => String(seat).repeat(32);

    /** All that each seat, and then a watcher, is sent. */
    function sentIn(original) {
      const { players, rules } = original;
      if (rules.id === 'secrets') GAMES.secrets = present(rules);
      const moves = history(original).flatMap((each) => each.move ?? []);
      const rng = scripted(moves.flatMap(({ faces = [] }) => faces));
      let table = {
        id: 'a',
        kind: rules.id,
        options: {},
        seats: players.map((name, seat) => ({
          name,
          user: createHash('sha256').update(keyOf(seat)).digest('hex'),
        })),
        game: createGame(rules, { players, rng, order: 'given' }),
      };
      const accept = hostTables({ get: () => table, put: (next) => (table = next) }, 60_000);
      const clients = [...players, 'watcher'].map((_, seat) => {
        const sent = [];
        const socket = Object.assign(new EventEmitter(), { send: (text) => sent.push(text) });
        accept(socket);
        const ask = (request) => socket.emit('message', JSON.stringify(request));
        return { sent, ask, watch: () => ask({ type: 'watch', id: 'a', key: keyOf(seat) }) };
      });
      for (const { watch } of clients) watch();
      for (const { type, seat, action } of moves) {
        if (type === 'played') clients[seat].ask(move(action, table.game.revision));
        else table = { ...table, game: leave(table.game, players[seat]) };
        for (const { ask } of clients) ask(move('nonsense', table.game.revision));
      }
      for (const { watch } of clients) watch();
      expect(table.game.state).toEqual(original.state);
      return clients.map(({ sent }) => sent);
    }

    let differed = 0;
    for (const { seat, games } of fc.sample(hiddenPairs(), cases(100))) {
      const [one, other] = games.map(sentIn);
      expect([other[seat], other.at(-1)]).toEqual([one[seat], one.at(-1)]);
      differed += Number(one.join() !== other.join());
    }
    expect(differed).toBeGreaterThan(30);
  });

  test('keeps games and seats through a failed write, a kill and a damaged file', async () => {
    let server = await startServer();
    const { ada, id } = await seated(server);
    const blocker = join(server.store, `${id}.json.new`);
    mkdirSync(blocker);
    expect(await ada.ask(move('roll', 0))).toEqual({ type: 'refused', error: null });
    rmdirSync(blocker);
    const { board } = await ada.ask(move('roll', 0));

    await server.kill();
    writeFileSync(join(server.store, 'damaged.json'), '{"id":');
    server = await server.again();
    const back = await connect(server, ada.key);
    const table = await back.watch(id);
    expect(table.board).toMatchObject({ view: board.view, revision: 1 });
    expect(table.you).toBe('Ada');
    await eventually(() => expect(server.errors).toMatch('Skipped damaged.json'));
  });

  test('holds 1,000 tables, and makes room by forgetting old ones', async () => {
    const store = scratchFolder();
    for (let id = 0; id < 1000; id++) {
      const table = { id: String(id), kind: 'pig', options: {}, seats: [], game: null };
      writeFileSync(join(store, `${id}.json`), JSON.stringify(table));
    }
    const ada = await connect(await startServer({ ONLINE_STORE: store }));
    expect(why(await open(ada))).toBe('no-room');
    utimesSync(join(store, '7.json'), 0, 0);
    expect(why(await open(ada))).toBe('table');
    expect([why(await ada.watch('7')), why(await ada.watch('8'))]).toEqual(['no-table', 'table']);
  });

  test('plays an idle turn, but only while another player waits', async () => {
    let server = await startServer();
    const { ada, bo, id } = await seated(server, 'farkle');
    const other = await seated(server);
    await server.kill();
    server = await server.again({ ONLINE_IDLE_MS: '1' });
    async function back({ key }, table) {
      const player = await connect(server, key);
      await player.watch(table);
      return player;
    }
    // Ada is to move, and only a watcher is with her.
    await Promise.all([back(ada, id), back({}, id)]);
    // Meanwhile, at a table where both wait, the clock runs out twenty times.
    const [waiter] = [await back(other.ada, other.id), await back(other.bo, other.id)];
    for (let moves = 0; moves < 20; moves++)
      expect((await waiter.next()).line).toMatch('Out of time');
    waiter.socket.close();
    const watcher = await connect(server);
    expect((await watcher.watch(id)).board.revision).toBe(0);

    await back(bo, id);
    for (let turn = 0; turn === 0;) {
      const { line, board } = await watcher.next();
      expect(line).toMatch(/^Ada.*Out of time/);
      ({ turn } = board.view);
    }
  });

  test('plays an idle turn on time, however often the waiting player reconnects', async () => {
    const server = await startServer({ ONLINE_IDLE_MS: '1500' });
    const { ada, bo, id } = await seated(server);
    for (const { socket } of [ada, bo]) socket.close();
    const times = [];
    for (let table; !table?.board.revision;) {
      const back = await connect(server, bo.key);
      table = await back.watch(id);
      if (table.board.revision === 0) times.push(table.board.leftMs);
      await sleep(100);
      back.socket.close();
      await once(back.socket, 'close');
    }
    expect(times).toEqual(times.toSorted((a, b) => b - a));
    expect(times[0]).toBeGreaterThan(0);
  });

  test('keeps a silent socket open through nginx, and drops one that does not answer', async () => {
    const server = await startServer({ ONLINE_IDLE_MS: '2500', ONLINE_PING_MS: '400' });
    const { bo } = await seated(await proxied(server));
    const gone = await connect(server, undefined, { autoPong: false });
    await once(gone.socket, 'close');
    expect((await bo.next()).line).toMatch(/^Ada.*Out of time/);
  });

  test("refuses a socket from another site's page", async () => {
    const server = await startServer();
    const from = (origin, query = '') =>
      connect({ url: server.url + query }, undefined, { origin });
    for (const origin of ['http://other.test', 'http://127.0.0.1:1', 'null'])
      for (const query of ['', '?pass=']) await expect(from(origin, query)).rejects.toThrow('401');
    expect(why(await open(await from(new URL(server.url).origin)))).toBe('table');
  });

  test('refuses to start on a folder that another server has', async () => {
    const first = await startServer();
    const second = spawnServer({ ONLINE_STORE: first.store, ONLINE_PORT: '0' });
    expect([await second.closed, second.errors]).toEqual([1, expect.stringMatching('Another')]);
    expect(why(await open(await connect(first)))).toBe('table');
  });

  test('flushes a table before it is renamed, and its folder after', async () => {
    const { openStore } = await import('../../examples/online/store.js');
    const { unlock } = createRequire(join(ROOT, 'examples/online/store.js'))('proper-lockfile');
    const folder = scratchFolder();
    const store = await openStore(folder);
    await unlock(folder, { lockfilePath: join(folder, 'lock') });
    const [write, rename, flush] = ['writeFileSync', 'renameSync', 'fsyncSync'].map((name) =>
      vi.spyOn(fs, name),
    );
    onTestFinished(() => vi.restoreAllMocks());
    store.put({ id: 'a', kind: 'pig', options: {}, seats: [], game: null });
    expect(write.mock.lastCall[2]).toEqual({ flush: true });
    expect(flush.mock.invocationCallOrder.at(-1)).toBeGreaterThan(
      rename.mock.invocationCallOrder[0],
    );
  });

  // Never edit these files: they stand for what users have stored.
  test('goes on with every game in a store of format 1', async () => {
    const store = scratchFolder();
    cpSync(join(ROOT, 'test/fixtures/online-v1'), store, { recursive: true });
    const server = await startServer({ ONLINE_STORE: store });
    const tables = server.stored().map((text) => JSON.parse(text));
    expect([tables.length, server.errors]).toEqual([8, '']);
    for (const { id, kind, game: before } of tables) {
      const watcher = await connect(server, 'a'.repeat(32));
      const { board, you } = await watcher.watch(id);
      expect([you, board === null]).toEqual(['Ada', before === null]);
      if (!board) continue;
      const { turn, ranks, choices } = board.view;
      expect(board.revision, kind).toBe(JSON.parse(before).revision);
      if (turn === null) continue;
      const { name } = ranks.find(({ seat }) => seat === turn);
      const mover = await connect(server, name[0].toLowerCase().repeat(32));
      await mover.watch(id);
      expect(why(await mover.ask(move(choices[0].action, board.revision)))).toBe('moved');
    }
  });

  test('plays every game to its end', async () => {
    const { GAMES } = await import('../../examples/online/games.js');
    const library = await import('roll-or-hold');
    const server = await startServer();
    for (const [kind, ui] of Object.entries(GAMES)) {
      const target = ui.options.find(({ key }) => key === 'target');
      const options = target ? { target: String(Math.ceil(target.default / 5)) } : {};
      const players = { Ada: await connect(server) };
      const { id } = await open(players.Ada, kind, options);
      if (ui.rules().seats.max > 1) {
        await (players.Bo = await connect(server)).watch(id);
        await Promise.all([players.Bo.ask({ type: 'join', name: 'Bo' }), players.Ada.next()]);
      }
      await Promise.all([players.Ada.ask({ type: 'start' }), players.Bo?.next()]);
      const stored = () =>
        library.load(
          JSON.parse(readFileSync(join(server.store, `${id}.json`), 'utf8')).game,
          ui.rules(options),
        );
      let game = stored();
      for (; game.state.turn !== null; game = stored()) {
        const request = move(ui.computer(game, 'easy'), game.revision);
        players[game.players[game.state.turn]].socket.send(JSON.stringify(request));
        const replies = await Promise.all(Object.values(players).map(({ next }) => next()));
        for (const { board } of replies)
          expect(board.view, kind).toEqual(ui.view(stored(), { seat: board.seat }));
      }
      expect(why(await players.Ada.ask(move('roll', game.revision)))).toBe('game-over');
    }
  });
});

describe('the page', () => {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterAll(() => browser?.close());

  /** A browser of its own, with its own storage. */
  async function visit(url, width = 700, prepare) {
    const context = await browser.newContext({ viewport: { width, height: 700 } });
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().message));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    const page = await context.newPage();
    if (prepare) await page.addInitScript(prepare);
    await page.goto(url);
    return page;
  }
  const press = (page, name) => page.getByRole('button', { name }).click();
  const choices = (page) => page.locator('[aria-label=Choices] button');
  const BO = '<b>Bo</b>';

  async function meet(ada) {
    await ada.getByLabel('Your name').fill('Ada');
    await press(ada, 'Open a table');
    const bo = await visit(await ada.getByLabel('Send this link').inputValue(), 320);
    await bo.getByLabel('Your name').fill(BO);
    await shot(bo, 'online-lobby');
    await press(bo, 'Join');
    await press(ada, 'Start');
    return bo;
  }

  test('two browsers play Farkle through a link and a restart, and a third watches', async () => {
    const server = await startServer();
    const ada = await visit(server.url);
    await ada.getByLabel('Your name').fill('Ada');
    await ada.getByLabel('Game').first().selectOption('Farkle');
    await ada.getByText('Options').click();
    await ada.locator('[name=target]').fill('0');
    await press(ada, 'Open a table');
    await sees(ada, '[role=alert]').toMatch('must be a whole number from 1');
    await shot(ada, 'online-form');
    await ada.locator('[name=target]').fill('300');
    await ada.locator('[name=opening]').fill('0');
    await ada.locator('[name=ending]').selectOption('last-round');
    const bo = await meet(ada);
    const cy = await visit(ada.url());
    await sees(cy, 'main').toMatch('You are watching.');
    const pages = [ada, bo, cy];

    const stored = () => JSON.parse(JSON.parse(server.stored()[0]).game);
    for (let revision = 0; stored().check.state.turn !== null; revision++) {
      if (revision === 1) {
        await server.kill();
        await sees(ada, '[role=alert]').toBe('Connecting…');
        await server.again();
        await bo.reload();
      }
      const { turn, thrown } = stored().check.state;
      const page = pages[turn];
      for (const each of pages)
        await sees(each, `fieldset[data-revision="${revision}"] h1`).toMatch('Farkle');
      for (const other of pages.toSpliced(turn, 1)) expect(await choices(other).count()).toBe(0);
      if (thrown.length > 0) {
        const [{ keep }] = farkle().actions(stored().check.state);
        for (const face of keep)
          await page
            .locator('.die[aria-pressed=false]', { hasText: String(face) })
            .first()
            .click();
        await sees(page, '[aria-label=Choices]').toMatch(
          new RegExp(`Keep ${keep.join(' ')}\\s+\\d`),
        );
        await shot(page, `online-farkle-${turn}`);
      }
      await choices(page).last().click();
      await eventually(() => expect(stored().revision).toBe(revision + 1));
    }

    const winner = ['Ada', BO][stored().check.state.winner];
    for (const page of pages) await sees(page, '[role=status]').toMatch(`${winner} wins`);
    await sees(bo, '[aria-label=Scores]').toMatch(`${BO} (you)`);
    expect(await overflows(bo)).toBe(false);
    await shot(cy, 'online-end');
  });

  /** Two clicks at one spot, whatever is under it by the second. */
  async function pressTwice(page, name, gap) {
    const button = page.getByRole('button', { name }).first();
    await button.click({ trial: true });
    const { x, y, width, height } = await button.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await sleep(gap);
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.locator('fieldset[aria-disabled=false]').waitFor();
  }

  test.each([0, 100, 200])('two clicks %i ms apart do one thing', async (gap) => {
    const server = await startServer();
    const ada = await visit(server.url);
    await ada.getByLabel('Your name').fill('Ada');
    await pressTwice(ada, 'Open a table', gap);
    expect(server.stored()).toHaveLength(1);
    const bo = await visit(ada.url());
    await bo.getByLabel('Your name').fill('Bo');
    await pressTwice(bo, 'Join', gap);
    expect(bo.url()).toBe(ada.url());
    await pressTwice(ada, 'Start', gap);
    const stored = () => JSON.parse(JSON.parse(server.stored()[0]).game);
    for (let moves = 0; moves < 3; moves++) {
      expect(stored().revision).toBe(moves);
      const page = [ada, bo][stored().check.state.turn];
      await pressTwice(page, 'Roll', gap);
      await sees(page, '[role=alert]').toBe('');
    }
    expect(stored().revision).toBe(3);
  });

  test('behind nginx and with no storage, it warns of an idle turn, and a reload keeps the log', async () => {
    const server = await startServer({ ONLINE_IDLE_MS: '3000', ONLINE_PING_MS: '400' });
    const ada = await visit((await proxied(server)).url, 320, () =>
      Object.defineProperty(globalThis, 'localStorage', {
        get() {
          throw new Error('Blocked');
        },
      }),
    );
    const bo = await meet(ada);
    await sees(ada, '.hurry').toMatch(/^[1-3] s left. Move, or/);
    await shot(ada, 'online-clock');
    await sees(bo, 'main').toMatch('(Out of time.)');
    await choices(bo).last().click();
    await sees(bo, 'main').toMatch('Bo</b> passes');
    await bo.reload();
    await sees(bo, 'main').toMatch(/Bo<\/b> passes.*Ada passes.*\(Out of time.\)/s);
  });

  test("in Liar's Dice each page has only its own dice, until a doubt", async () => {
    const server = await startServer();
    const ada = await visit(server.url, 360);
    await ada.getByLabel('Game').first().selectOption("Liar's Dice");
    const pages = { Ada: ada, [BO]: await meet(ada) };
    const watcher = await visit(ada.url(), 360);
    await sees(watcher, 'main').toMatch('You are watching.');
    const stored = () => JSON.parse(JSON.parse(server.stored()[0]).game);
    const [opener, other] = stored().players.map((name) => pages[name]);
    await press(opener, 'Shake');
    const diceOn = (page) => page.locator('.die').allTextContents();
    await sees(other, '[aria-label=Dice]').toMatch(/\d/);
    const { hands } = stored().check.state;
    await opener.getByLabel('Other choices').selectOption('Three 5s');
    expect(await Promise.all([opener, other, watcher].map(diceOn))).toEqual([
      ...hands.map((hand) => hand.map(String)),
      [],
    ]);
    await shot(opener, 'online-liars-bid');
    await press(opener, 'Three 5s');
    await sees(other, '[aria-label=Choices]').toMatch('Liar');
    await shot(other, 'online-liars-doubt');
    expect([await overflows(opener), await overflows(other)]).toEqual([false, false]);
    await press(other, 'Liar');
    for (const hand of hands) await sees(watcher, 'main').toMatch(hand.join(' '));
    await shot(watcher, 'online-liars-shown');
  });

  test('five dice has its sheet, and a wrong link says so', async () => {
    const server = await startServer();
    const ada = await visit(`${server.url}?table=gone`, 320);
    await sees(ada, '[role=alert]').toBe('There is no table at this link.');
    await ada.getByText('New table').click();
    await ada.getByLabel('Game').first().selectOption('Five dice');
    const bo = await meet(ada);
    await press(ada, 'Roll');
    await ada.locator('.die').first().click();
    await shot(ada, 'online-five-dice');
    expect(await overflows(ada)).toBe(false);
    await press(ada, /^Keep \d/);
    await press(ada, 'Chance');
    await sees(bo, '[aria-label="Score sheet"]').toMatch(/Chance\s+\d+/);
  });
});
