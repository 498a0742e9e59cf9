// Pig on the page, and what all games share: the form, the solver and storage.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGame, pig, play } from '../../src/entries/index.js';
import { decide, pigLevels } from '../../src/entries/lab.js';
import { overflows, sees, shot } from './browser.js';
import { IN_FIREFOX } from './launch.js';
import {
  against,
  choose,
  fieldOf,
  fill,
  KEY,
  pass,
  press,
  reload,
  screen,
  screenOf,
  stored,
  type,
  usePage,
  withoutWorker,
} from './page.js';

const open = usePage();
const PHONE = screen(320, 568);

test('two people play to a winner, through a bust and a reload', async () => {
  const page = await open(stored([6, 5, 4, 3, 1, 2, 6, 6, 6, 6, 6, 5, 6, 6, 3], { target: 40 }));
  await press(page, 'Roll', 'Roll', 'Roll');
  expect(await page.locator('.throws li').allInnerTexts()).toEqual(['6', '5', '4']);
  expect(await page.locator('.pip').count()).toBe(4);
  await sees(page, '#news[role=status]').toBe('Ada rolls 4. Turn total: 15.');
  await press(page, 'Hint');
  await sees(page, '#advice').toMatch(/^Hint: Roll\. With best play you win .*% after Roll/);
  await shot(page, 'play');

  await reload(page);
  await sees(page, '.total').toBe('15');
  await press(page, 'Hold', 'Roll', 'Roll');
  await sees(page, '#bust[role=alert]').toMatch(/Bust!\s+Bo rolls 1 and loses 3 points/);
  await sees(page, '#turn').toBe("It is Ada's turn.");
  await shot(page, 'bust');

  await press(
    page,
    'Roll',
    'Hold',
    'Roll',
    'Roll',
    'Roll',
    'Hold',
    'Roll',
    'Roll',
    'Roll',
    'Roll',
    'Hold',
  );
  await sees(page, '#winner').toMatch(/^Ada wins/);
  await sees(page, '#final').toMatch(/Ada\s+40\s+Bo\s+18/);
  await sees(page, '#mistakes li >> nth=0').toMatch(
    /^Ada: “Hold”, where “Roll” wins [\d.]+% more.*\n(?=.*Ada \d+)(?=.*Bo \d+).*\d+ at stake/,
  );
  expect((await page.locator('polyline').getAttribute('points')).split(' ')).toHaveLength(18);
  await shot(page, 'winner');

  await press(page, 'Play again');
  await sees(page, '#players').toMatch(/Ada\s+0\s+Bo\s+0/);
});

test('by keyboard alone, at phone width, with names as text', async () => {
  const page = await open(undefined, PHONE);
  const name = '<img src=x>WWWWWWWWWWWWW';
  const keys = (...pressed) => type(page, ...pressed);
  await page.locator('[value=pig]:focus').waitFor();
  await keys('Space');
  await sees(page, '#title').toBe('Pig');
  await shot(page, 'phone-setup');
  await keys('Tab');
  await page.keyboard.type(name);
  await keys('Tab', 'Tab', 'Home', 'Shift+Tab');
  await page.keyboard.type(name);
  await keys('Enter');
  await sees(page, '#refusal').toMatch('Two players are called');
  await keys('Backspace', 'Tab', 'Tab', 'Tab', 'Enter', 'Tab', '9', 'Enter');
  await sees(page, '#turn').toBe(`It is ${name}'s turn.`);
  await page.locator('#choice-0:focus').waitFor();
  expect(await overflows(page)).toBe(false);
  await sees(page, '#keys').toMatch(/^Keys:\sR Roll\sP Pass\s\? Hint$/);

  while (await page.locator('#play').isVisible()) {
    await pass(page, 2500);
    await keys('Space', 'h');
  }
  await page.locator('#winner:focus').waitFor();
  await page.locator('.chart').waitFor();
  expect([await page.locator('main img').count(), await overflows(page)]).toEqual([0, false]);
  await shot(page, 'phone-winner');
  await pass(page, 2500);
  await keys('Tab', 'Enter');
  await page.locator('#choice-0:focus').waitFor();
});

test('the computer moves a step at a time, and cannot be played for', async () => {
  const text = stored([6, 6, 3], against('easy'));
  const page = await open(text, PHONE);
  await sees(page, '#turn').toBe("It is Ada's turn.");
  await type(page, 'p', 'r', 'p');
  await sees(page, '#large-choices').toBe('Computer (easy) is playing…');
  await pass(page, 600);
  await sees(page, '#news').toMatch('Ada passes');
  for (const news of ['Turn total: 6', 'Turn total: 12', 'banks 12']) {
    await pass(page, 850);
    await sees(page, '#news').toMatch(news);
  }
  await type(page, 'r');
  await sees(page, '.total').toBe('3');
  await shot(page, 'phone-play');
});

test("the computer's levels are the library's, which fit the dice", async () => {
  // With two dice, normal rolls on at 20 in Big Pig.
  const dice = [4, 6, 4, 6, 4, 6, 4, 6, 4, 6];
  const page = await open(stored(dice, { ...against('normal'), variant: 'big' }));
  let game = play(createGame(pig({ variant: 'big' }), { players: ['A', 'B'] }), 'hold');
  while (decide(game, pigLevels.normal) === 'roll') game = play(game, 'roll', { faces: [4, 6] });
  expect(game.state.turnTotal).toBeGreaterThan(20);
  await press(page, 'Pass');
  await pass(page, 10_000);
  await sees(page, '#news').toMatch(`banks ${game.state.turnTotal}`);
});

test("after losing to the computer, the mistakes are the player's own", async () => {
  const page = await open(stored([2, 6, 6, 6, 6, 6, 6], { ...against('easy'), target: 30 }));
  await press(page, 'Roll');
  for (let turn = 0; turn < 3; turn++) {
    await press(page, /^(Hold|Pass)$/);
    await pass(page, 5000);
  }
  await sees(page, '#winner').toBe('Computer (easy) wins.');
  await page.locator('.chart').waitFor();
  expect(await page.locator('#mistakes bdi').allInnerTexts()).toEqual(['Ada', 'Ada', 'Ada']);
});

describe('the form', () => {
  const HOUSE = {
    'Player 1': 'Ada',
    'Who plays seat 2': '',
    'Player 2': 'Bo',
    'Points to win': '150',
    Variant: 'big',
    'Points to open': '30',
    'Passing the target': 'busts',
    'Starting scores: Bo': '12',
  };

  async function openForm(game = 'Pig') {
    const page = await open();
    await choose(page, game);
    await page.getByText('Options').click();
    return page;
  }

  test('offers house rules, and the same again after a reload', async () => {
    const page = await openForm();
    await fill(page, HOUSE);
    await press(page, 'Start');
    await sees(page, '#players').toMatch(/Ada\s+0\s+Bo\s+12/);
    await sees(page, '#rule').toMatch(/doubles.*past the target busts.*30 to hold.*150 wins/);

    await reload(page);
    await press(page, 'New game');
    for (const [label, value] of Object.entries(HOUSE))
      expect(await fieldOf(page, label).inputValue(), label).toBe(value);
    expect(await page.getByLabel('Variant').isVisible()).toBe(true);
  });

  test('leaves a variant its own defaults', async () => {
    const page = await openForm();
    await fill(page, { Variant: 'piglet' });
    expect(await fieldOf(page, 'Points to win').getAttribute('placeholder')).toBe('10');
    await press(page, 'Start', 'New game');
    await fill(page, { Variant: 'classic' });
    await sees(page, '#explain').toMatch('The first to bank 100 wins');
  });

  test('refuses what cannot be played, and says why', async () => {
    const page = await openForm();
    const usual = { 'Player 1': 'Ada', 'Points to win': '' };
    for (const [fields, refusal] of [
      [{ 'Points to win': '1' }, 'Nobody could ever win'],
      [{ 'Player 1': '\u200b' }, 'needs a name'],
      [{ 'Player 1': `a${'🐷'.repeat(24)}` }, 'up to 24 letters'],
      [{ 'Starting scores: Ada': '99' }, 'Ada could never reach the target'],
      [{ 'Starting scores: Ada': 'lots' }, 'Starting scores must be a whole number'],
    ]) {
      await fill(page, { 'Passing the target': 'busts', ...usual, ...fields });
      await press(page, 'Start');
      await sees(page, '#refusal').toMatch(refusal);
    }
  });

  test('keeps all that is filled in, through a look at a solitaire and a reload', async () => {
    const page = await openForm();
    await fill(page, HOUSE);
    await choose(page, 'Shut the Box');
    await reload(page);
    await choose(page, 'Pig');
    for (const [label, value] of Object.entries(HOUSE))
      expect(await fieldOf(page, label).inputValue(), label).toBe(value);
  });

  test("a head start is one player's, and numbers are read as people write them", async () => {
    const page = await openForm('Farkle');
    await press(page, 'Add a player');
    await fill(page, {
      'Player 1': 'Ada',
      'Player 3': 'Cy',
      'Starting scores: Ada': '1,000',
      'Starting scores: Cy': '500',
    });
    await press(page, 'Remove Player 2');
    await page.getByLabel('Language').selectOption('de');
    await sees(page, 'summary').toBe('Optionen');
    await fill(page, { 'Startpunkte: Ada': '1.000' });
    await page.locator('[name=target]').fill('12.000');
    await press(page, 'Los');
    await sees(page, '#players').toMatch(/Ada\s+1\.000\s+Cy\s+500/);
    await sees(page, '#rule').toMatch(/12\.?000/);
  });

  test('never cuts a name', async () => {
    const page = await openForm();
    const name = `a${'🐷'.repeat(20)}👩‍👩‍👧`;
    await fill(page, { 'Player 1': name });
    await press(page, 'Start');
    await sees(page, '#turn').toBe(`It is ${name}'s turn.`);
  });

  test('seats people and computers anywhere', async () => {
    const page = await openForm('The Game of Dice');
    await press(page, 'Add a player', 'Add a player', 'Add a player', 'Remove Player 2');
    await fill(page, { 'Who plays seat 1': 'hard', 'Who plays seat 3': 'hard', 'Player 4': 'Di' });
    await press(page, 'Start');
    const names = ['Computer (hard)', 'Player 2', 'Computer (hard) 2', 'Di'];
    expect(await page.locator('#players bdi').allInnerTexts()).toEqual(names);
    await pass(page, 1700);
    await sees(page, '#news').toMatch('Computer (hard) rolls');
  });

  test('says so if a game cannot be fetched', async () => {
    const page = await open({}, {}, (context) =>
      context.route('**/game-1.js*', (route) => route.abort()),
    );
    await page.getByLabel('Hog').check();
    await sees(page, '#problem').toMatch('could not be loaded');
  });
});

test('a hold that the opening forbids cannot be played', async () => {
  const page = await open(stored([6, 6], { opening: 10 }));
  await press(page, 'Roll');
  await type(page, 'h');
  await sees(page, '#note').toMatch('10 to open');
  expect(await page.locator('#choice-1').getAttribute('aria-disabled')).toBe('true');
  await sees(page, '#choice-1 small').toMatch(/\b4\b/);
  await press(page, 'Roll', 'Hold');
  await sees(page, '#players').toMatch(/Ada\s+12/);
});

test('a player who can no longer hit an exact target is told so, and two make a draw', async () => {
  const page = await open(stored([4, 5, 4, 5], { target: 10, overshoot: 'busts' }));
  await press(page, 'Roll', 'Roll', 'Hold');
  await sees(page, '#players').toMatch(/Ada\s+9\s+cannot finish\s+Bo/);
  await press(page, 'Roll', 'Roll', 'Hold');
  await sees(page, '#winner:visible').toBe('The game ends in a draw.');
  await page.locator('.chart').waitFor();
});

describe('the solver', () => {
  const analyses = (page) =>
    page.evaluate(
      "caches.open('roll-or-hold').then((cache) => cache.keys()).then((keys) => keys.map(({ url }) => url))",
    );

  /** Runs in the page, and keeps all that the status has said in `statuses`. */
  function watchStatus() {
    const { document, MutationObserver } = globalThis;
    const seen = (globalThis.statuses = new Set());
    new MutationObserver(() => seen.add(document.getElementById('status')?.textContent)).observe(
      document,
      { childList: true, subtree: true },
    );
  }
  const hasSolved = (page) => page.evaluate('[...statuses].some((text) => /%/.test(text))');

  test('shows its progress while a stand-in plays, and is dropped for a new game', async () => {
    const options = { ...against('hard'), variant: 'two-dice', target: 200 };
    const page = await open(stored([3, 4], options));
    // The benchmark counts on this: the worker is no part of what loads before the first roll.
    expect(await page.evaluate('workers')).toEqual([]);
    await press(page, 'Pass');
    await pass(page, 1700);
    await sees(page, '#news').toMatch('Computer (hard) rolls');
    await sees(page, '#status').toMatch(/^Solving the game: [1-9]\d?%$/);
    expect(await page.locator('#progress').isVisible()).toBe(true);
    await press(page, 'New game');
    await fill(page, { Variant: 'classic', 'Points to win': '' });
    await press(page, 'Start', 'Hint');
    await sees(page, '#advice').toMatch('53.1% after Roll');
    expect(await page.evaluate('workers')).toEqual(['ended', 'ended', 'running']);
  });

  test('keeps its answer for next time, and solves again if that is damaged', async () => {
    // The kit's own hint is only an estimate here.
    const entries = stored([3, 4], { variant: 'two-dice', target: 40 });
    const page = await open(entries, {}, (context) => context.addInitScript(watchStatus));
    await press(page, 'Hint');
    await sees(page, '#advice').toMatch('That is an estimate');
    await press(page, 'Roll');

    async function expectExact(bySolving) {
      await sees(page, '#status').toBe('Solved for perfect play');
      await press(page, 'Hint');
      await sees(page, '#advice').toMatch('With best play');
      expect(await hasSolved(page)).toBe(bySolving);
    }
    await expectExact(true);
    await reload(page);
    await expectExact(false);
    const [key] = await analyses(page);
    await page.evaluate(
      `caches.open('roll-or-hold').then((cache) => cache.put(${JSON.stringify(key)}, new Response('?')))`,
    );
    await reload(page);
    await expectExact(true);
  });

  test.each([
    ['fails to load', withoutWorker],
    ['never loads', (context) => context.route('**/worker-*', () => undefined)],
  ])('is not waited for if its worker %s', async (_, prepare) => {
    const page = await open(stored([2, 6, 6, 6, 6], against('hard')), {}, prepare);
    await press(page, 'Roll', 'Hint');
    await page.clock.runFor(3000);
    await sees(page, '#advice').toMatch('after Roll');
    await press(page, 'Hold');
    await page.clock.runFor(1700 + 3000);
    await sees(page, '#news').toMatch('Computer (hard) rolls 6');
  });

  test('leaves a slow hint to a worker', async () => {
    const page = await open(stored([], { variant: 'two-sixes' }));
    await press(page, 'Hint');
    await sees(page, '#advice').toMatch('Hint: Roll');
    expect(await page.evaluate('workers')).toEqual(['running']);
  });

  test('gives way to the stand-in in a game too large to solve', async () => {
    const options = { ...against('hard'), target: 2000, headStart: [0, 1995] };
    const page = await open(stored([6], { ...options, variant: 'two-sixes' }));
    await press(page, 'Hint');
    await sees(page, '#advice').toMatch('That is an estimate');
    await press(page, 'Pass');
    await pass(page, 1700);
    await sees(page, '.total').toBe('6');
    await pass(page, 850);
    await sees(page, '#no-review').toMatch('too large to solve');
  });
});

describe('storage', () => {
  const fixture = (version) => readFileSync(`test/fixtures/page-v${version}.json`, 'utf8');

  test('a game of version 1 opens, and goes on', async () => {
    const page = await open({ 'roll-or-hold': fixture(1) });
    await sees(page, '.total').toBe('8');
    await press(page, 'Hold');
    await reload(page);
    await sees(page, '#players').toMatch(/Ada\s+15\s+Computer \(normal\)\s+0/);
    await sees(page, '#rule').toMatch('bank 150');
    await pass(page, 3200);
    await sees(page, '#news, #bust >> text=rolls').toMatch('Computer (normal)');
  });

  test("version 1's game in this tab opens, and the one that all tabs shared is kept", async () => {
    const own = JSON.stringify({ id: '0.5', level: null, save: JSON.parse(stored([])[KEY]).save });
    const page = await open({ 'roll-or-hold': fixture(1) }, {}, (context) =>
      context.addInitScript((text) => {
        if (globalThis.location.protocol === 'http:') sessionStorage['roll-or-hold'] = text;
      }, own),
    );
    await sees(page, '#players').toMatch('Bo');
    await press(page, 'New game', /^Resume: Pig Ada, Computer/);
    await sees(page, '.total').toBe('8');
  });

  test('the games and the language of version 2 open', async () => {
    const page = await open(JSON.parse(fixture(2)));
    await sees(page, '#title').toBe('Farkle');
    await sees(page, '#players').toMatch(/Ordenador \(difícil\)\s+0\s+Ada\s+0/);
    await sees(page, '#bust').toMatch('Ordenador (difícil)');
    await press(page, /^Tirar/);
    await sees(page, '#news, #bust >> text=Ada').toMatch(/Ada saca( \d){6}/);
    await press(page, 'Otra partida', /^Resultado: Cerdo/);
    await sees(page, '#winner').toMatch('Ada gana');
  });

  test('a game is removed only once that is confirmed', async () => {
    const page = await open(JSON.parse(fixture(2)));
    await press(page, 'Otra partida');
    for (const [answer, left] of [
      ['dismiss', 1],
      ['accept', 0],
    ]) {
      page.once('dialog', (dialog) => dialog[answer]());
      await press(page, 'Quitar Cerdo');
      await reload(page);
      expect(await page.locator('.stored', { hasText: 'Cerdo' }).count()).toBe(left);
    }
  });

  test('a browser that will not store the game says so, and plays on', async () => {
    const page = await open(stored([4, 5]));
    await page.evaluate('Storage.prototype.setItem = () => { throw new Error("Full"); }; 0');
    await press(page, 'Roll', 'Roll');
    await sees(page, '#problem').toMatch('will not store');
    await press(page, 'New game', 'Back to the game');
    await sees(page, '.total').toBe('9');
  });

  const whole = stored([])[KEY];
  test.each([
    ['cut short', KEY, whole.slice(0, -9)],
    ['empty', KEY, '{}'],
    ['impossible', KEY, whole.replace('moves\\":[]', 'moves\\":[[0,7]]')],
    ['for an unknown level', KEY, whole.replace('[null,null]', '[null,"wise"]')],
    ['of version 1, cut short', 'roll-or-hold', fixture(1).slice(0, -9)],
    ['of version 1, and empty', 'roll-or-hold', '{}'],
  ])('a game that is %s gives a message and a fresh start', async (_, key, text) => {
    const page = await open({ [key]: text });
    await sees(page, '#problem').toMatch('A stored game is damaged');
    expect(await page.evaluate((key) => localStorage[key], key)).toBe(text);
    await choose(page, 'Pig');
    await press(page, 'Start');
    expect(await page.locator('#problem').isVisible()).toBe(false);
    await reload(page);
    expect(await screenOf(page)).toBe('play');
  });

  test.each([
    ['cut short', whole.slice(0, -9), 'is damaged'],
    ['empty', '{}', 'is damaged'],
    ['of an unknown kind', whole.replace('"pig"', '"yacht"').replace('"at":0', '"at":9'), 'yacht'],
  ])('no other game opens in place of one that is %s', async (_, text, message) => {
    const page = await open({ 'roll-or-hold:game:other': whole, [KEY]: text });
    await sees(page, '#problem').toMatch(message);
    expect(await screenOf(page)).toBe('setup');
    await choose(page, 'Hog');
    expect(await page.locator('#problem').isVisible()).toBe(false);
    await press(page, /^Resume: Pig/);
    await sees(page, '#turn:visible').toBe("It is Ada's turn.");
  });

  test("the games of a page under another path are not this one's business", async () => {
    const other = JSON.stringify({ ...JSON.parse(whole), kind: 'yacht', page: '/other/' });
    const page = await open({ [KEY]: other });
    expect(await page.locator('#problem').isVisible()).toBe(false);
    await choose(page, 'Pig');
    await press(page, 'Start');
    expect(await page.evaluate((key) => localStorage[key], KEY)).toBe(other);
  });
});

// Firefox cannot be told which motion to prefer.
test.skipIf(IN_FIREFOX).each([
  ['no-preference', 'tumble', 'light'],
  ['reduce', 'none', 'dark'],
])(
  'with motion at %s, the dice have the animation %s',
  async (reducedMotion, animation, colorScheme) => {
    const page = await open(stored([3, 5, 4, 4], { variant: 'big' }), {
      reducedMotion,
      colorScheme,
    });
    await press(page, 'Roll', 'Roll');
    expect(
      await page.evaluate("getComputedStyle(document.querySelector('.die')).animationName"),
    ).toBe(animation);
    await shot(page, `two-dice-${colorScheme}`);
  },
);
