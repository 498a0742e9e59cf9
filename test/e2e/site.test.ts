import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { createGame, hog, isGameError, pig, play, scripted, seeded } from 'roll-or-hold';
import { holdAt } from 'roll-or-hold/lab';
import { describe, expect, test } from 'vitest';
import { readExamples } from '../../scripts/typedoc/example-files.js';
import { filesIn } from '../../scripts/typedoc/files.js';
import { overflows, sees, shot, useSite } from './browser.js';
import { shell } from './shell.js';

const open = useSite();
const pages = filesIn('site').filter((file) => file.endsWith('.html'));
const read = (page) => readFileSync(page, 'utf8');
const follow = (page, name, within = '.col-content') =>
  page.locator(within).getByRole('link', { name, exact: true }).first().click();

const ENTRIES = ['', '/lab', '/kit', '/chat', '/dice', '/testing'].map(
  (entry) => `roll-or-hold${entry}`,
);
/** Every other function must have a `@throws` line. */
const NEVER_THROW = ['isGameError', 'secure', 'randomPlay'];

const pageOf = (name) => pages.find((page) => page.endsWith(`.${name}.html`));
const throwsOf = (name) => /tsd-tag-throws[^]*?<\/div>/.exec(read(pageOf(name)))?.[0] ?? '';

/** The codes that a call's page lists, and those of the calls that it refers to outside its list. */
function codesOf(name) {
  const html = throwsOf(name);
  const others = html.replace(/<ul>[^]*<\/ul>/, '').matchAll(/\.([a-z]\w*)\.html"/g);
  return [
    ...[...html.matchAll(/GameErrorCode\.html#([\w-]+)/g)].map(([, code]) => code),
    ...[...others].flatMap(([, other]) => codesOf(other)),
  ];
}

/** Every list of up to three arguments that a few good and bad values make. */
function argumentsFor(call) {
  const rules = pig({ target: 2 });
  const game = createGame(rules, { players: ['Ada', 'Bo'], rng: seeded(1) });
  const over = play(play(game, 'roll', { faces: [6] }), 'hold');
  const cheat = () => 'cheat';
  const values = [
    ...[undefined, 'roll', -1, { games: 1 }, { games: 1, seed: {} }, scripted([])],
    ...[rules, hog({ target: 2 }), game, over, over.state, over.lastMove],
    ...[[holdAt(1)], [cheat, cheat], { fair: holdAt(1), cheat }],
  ];
  const thirds = call.length > 1 ? values : [undefined];
  return values.flatMap((a) => values.flatMap((b) => thirds.map((c) => [a, b, c])));
}

describe.each(ENTRIES)('%s', async (entry) => {
  const exports = await import(/* @vite-ignore */ entry);
  const names = Object.keys(exports);
  const calls = names.filter((name) => pageOf(name).includes('/functions/'));
  const lacking = (some, tag) =>
    some.filter((name) => !read(pageOf(name)).includes(`tsd-tag-${tag}`));

  test('has a page with an example for every export', () => {
    expect(names.length).toBeGreaterThan(1);
    expect(lacking(names, 'example')).toEqual([]);
  });

  test('lists the errors of every function', () => {
    expect(calls.length).toBeGreaterThan(0);
    expect(lacking(calls, 'throws').filter((name) => !NEVER_THROW.includes(name))).toEqual([]);
  });

  test('throws only what it lists', async () => {
    const unlisted = new Set();
    for (const name of calls.filter((each) => !NEVER_THROW.includes(each))) {
      const codes = codesOf(name);
      for (const given of argumentsFor(exports[name])) {
        try {
          await exports[name](...given);
        } catch (error) {
          if (!isGameError(error) || !codes.includes(error.code))
            unlisted.add(`${name}: ${error.code ?? error}`);
        }
      }
    }
    expect([...unlisted]).toEqual([]);
  });
});

test('only an error with a code is called a GameError', () => {
  const items = pages.flatMap((page) =>
    [...read(page).matchAll(/tsd-tag-throws[^]*?<\/div>/g)].flatMap(([html]) =>
      html.split('<li>').slice(1),
    ),
  );
  expect(items.length).toBeGreaterThan(100);
  expect(items.filter((item) => !/^\s*<a href="[^"]*GameErrorCode/.test(item))).toEqual([]);
  expect(throwsOf('tryPlay')).toMatch('<p>Nothing');
  expect(throwsOf('checkRuleset')).toMatch(/<\/ul>\s*<p>A plain <code>Error/);
});

test('no guide or example is served as a raw file', () => {
  expect(filesIn('site/media').filter((file) => /(?<!\.api)\.md$|\.m?js$/.test(file))).toEqual([]);
});

test('a reader goes from home to the game, a guide, a call, its errors and back', async () => {
  const page = await open('index.html');
  await shot(page, 'site-home');
  await follow(page, 'Play a game');
  await follow(page, 'The rules', 'footer');
  await follow(page, 'The engine', '.site-menu');
  await follow(page, "play(game, 'roll', { faces: [4] })");
  await sees(page, 'h1').toMatch('Function play');
  await sees(page, '.tsd-tag-throws').toMatch(/not-your-turn \w+/);
  await shot(page, 'site-call');
  await follow(page, 'not-your-turn');
  await sees(page, '#not-your-turn + ul').toMatch('play: ');
  await shot(page, 'site-errors');
  await follow(page, 'play', '#not-your-turn + ul');
  await follow(page, 'The engine', '.col-content p.used-in');
  await sees(page, 'h1').toBe('The engine');
});

test('a command or an option is not taken for the export of the same name', () => {
  const [intro, ...sections] = read('site/guides/experiments.html')
    .split(/<h1 id=/)[1]
    .split(/<h2 id=/);
  const section = (id) => sections.find((html) => html.startsWith(`"${id}"`));
  for (const [html, name] of [
    [read('site/guides/command-line.html'), 'review'],
    [intro, 'simulate'],
    [section('tree-search'), 'evaluate'],
    [read(pageOf('treeSearch')), 'evaluate'],
    [read(pageOf('TreeSearchOptions')), 'evaluate'],
  ]) {
    expect(html).toContain(`<code>${name}</code>`);
    expect(html).not.toContain(`.${name}.html"><code>${name}</code>`);
  }
  expect(read('site/guides/engine.html')).toContain('.rewind.html"><code>rewind</code>');
});

test('a folder opens without its last slash', async () => {
  const page = await open('play');
  expect(page.url()).toMatch(/\/play\/$/);
  await sees(page, 'main').toMatch('Farkle');
});

test('Copy takes the commands of a transcript, and all of a sample', async () => {
  const page = await open('guides/dice.html', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  async function copied(language) {
    const block = page.locator(`pre:has(> code.${language})`).first();
    await block.hover();
    await block.locator('button').click();
    return page.evaluate('navigator.clipboard.readText()');
  }
  expect(await copied('console')).toBe("npx roll-or-hold roll '3#4d6kh3' strength --seed 42");
  expect(await copied('js')).toMatch(/^import .*14\.2446$/s);
});

test('an example is a highlighted page, which leads to the files that it imports', async () => {
  const page = await open('examples/index.html');
  await shot(page, 'site-examples');
  await follow(page, 'sweep.js');
  await sees(page, 'pre code.sh').toBe('npm run example examples/sweep.js\n');
  await sees(page, '.col-content').toMatch('also needs vega and vega-lite');
  await sees(page, 'pre code.js').toContain(read('examples/sweep.js').trim());
  expect(await page.locator('pre span[class^=hl-]').count()).toBeGreaterThan(100);
  await follow(page, 'holdAt');
  await sees(page, '.col-content').toMatch(/In the examples: .*sweep\.js/);
  await follow(page, 'sweep.js');
  await follow(page, 'chart.js');
  await sees(page, 'h1').toBe('examples/chart.js');
  await sees(page, 'pre code.sh').toContain('npm run example examples/sweep.js');
});

test('every example is listed once, in a group that has a command', () => {
  const groups = read('site/examples/index.html')
    .split('<div class="col-sidebar">')[0]
    .split(/<h[23] /);
  for (const { file } of readExamples()) {
    const link = `href="${file.replace('examples/', '').replace(/\.html$/, '-html')}.html"`;
    expect(
      groups.filter((group) => group.includes(link)),
      file,
    ).toEqual([expect.stringContaining('<code class="sh">')]);
  }
  const groupOf = (link) => /^id="([^"]*)/.exec(groups.find((group) => group.includes(link)))[1];
  expect(['shut-the-box-odds.js.html', 'sweep.js.html', 'irc/bot.js.html'].map(groupOf)).toEqual([
    'shut-the-box',
    'experiments',
    'the-irc-bot',
  ]);
});

test("the command beside an example's game starts it", () => {
  const games = readExamples().filter(({ command }) => command?.startsWith('npm start'));
  expect(games.length).toBeGreaterThan(1);
  for (const { command } of games)
    expect(shell(command), command).toMatch(/Who is playing|to quit/);
});

test('a wrong address says so, at any depth, and leads back', async () => {
  // The fixture takes a 404 for a fault, so the browser is handed the page with another status.
  const page = await open('index.html');
  const address = new URL('guides/no/such.html', page.url()).href;
  const response = await fetch(address);
  expect(response.status).toBe(404);
  const body = await response.text();
  await page.route(address, (route) => route.fulfill({ body, contentType: 'text/html' }));
  await page.goto(address);
  await sees(page, 'h1').toBe('Page not found');
  await follow(page, 'See examples');
  await sees(page, 'h1').toBe('Examples');
});

test('no two entries of the sidebar share a name', async () => {
  const page = await open('modules.html');
  await page.locator('#tsd-nav-container a').first().waitFor();
  const entries = page.locator('.site-menu :is(a, h2, summary):not(:has(a))');
  const names = (await entries.allTextContents()).map((name) => name.trim());
  expect(names).toEqual(expect.arrayContaining(['Chatbots', 'Saving', 'createChat']));
  expect(names.filter((name, i) => names.indexOf(name) !== i)).toEqual([]);
});

test('search finds the right page, whatever is typed', async () => {
  const page = await open('guides/rules.html');
  await page.getByRole('button', { name: 'Search' }).click();
  const best = () =>
    page.locator('#tsd-search-results a').evaluateAll(([link]) => link?.href ?? 'nothing');
  for (const [query, address] of [
    ['save a game', /engine\.html#saves|\.save\.html/],
    ['not-your-turn', /engine\.html#errors|GameErrorCode\.html/],
    ['play()', /\.play\.html/],
    ['platform: discord', /guides\/(chatbots|discord)\.html/],
    ['createCh', /\.createChat\.html/],
    ['commands', /guides\/command-line\.html$/],
    ['chat commands', /guides\/chatbots\.html/],
    ['analyze', /\.analyse\.html/],
    ['persist', /engine\.html#saves|\.save\.html/],
    ['serialize', /engine\.html#saves|\.save\.html/],
    ['Deserializing', /engine\.html#saves|\.load\.html/],
    ['undo', /\.rewind\.html/],
    ['i18n', /guides\/languages\.html/],
    ['provably fair', /guides\/fair-dice\.html/],
    ['turn game', /\.turnGame\.html/],
    ['!hint', /guides\/chatbots\.html#what-players-can-type/],
    ['!odds', /guides\/chatbots\.html#what-players-can-type/],
    ['--seed', /guides\/command-line\.html/],
    ['--salt', /guides\/fair-dice\.html/],
    ['play errors', /\.play\.html#throws/],
    ['analyse errors', /\.analyse\.html#throws/],
    ['errors', /engine\.html#errors/],
    ['<img src=x> ~^ zzzz:*', /nothing/],
  ]) {
    await page.locator('#tsd-search-input').fill(query);
    await expect.poll(best, { message: query, timeout: 10_000 }).toMatch(address);
  }
  await page.locator('#tsd-search-input').fill('rewind');
  await shot(page, 'site-search');
  await page.keyboard.press('Enter');
  await sees(page, 'h1').toMatch('Function rewind');
});

test.each(['a click', 'Enter'])('a result on the open page shows its section: %s', async (way) => {
  const page = await open('guides/dice.html');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.locator('#tsd-search-input').fill('Is a die fair?');
  const result = page.locator('#tsd-search-results li:first-child a[href$="#is-a-die-fair"]');
  await result.waitFor();
  await (way === 'Enter' ? page.keyboard.press('Enter') : result.click());
  await page.locator('#tsd-overlay').waitFor({ state: 'detached' });
  expect(await page.evaluate('getComputedStyle(document.body).overflow')).toBe('visible');
  const top = async () => (await page.locator('#is-a-die-fair').boundingBox()).y;
  await expect.poll(async () => Math.abs(await top()), { timeout: 30_000 }).toBeLessThan(200);
  await follow(page, 'fairness(counts)');
  await sees(page, 'h1').toMatch('Function fairness');
});

test('no page is wider than a phone, and no code is cut at the edge', async () => {
  const page = await open('index.html', { viewport: { width: 320, height: 568 } });
  const others =
    /\/(index|404|five-dice\.js|.*\.(createChat|ChatOptions|GameErrorCode|turnGame|Presenter))\.html$/;
  const cut = `[...document.querySelectorAll('pre:has(> code:not(.text, .console))')]
    .filter((pre) => pre.scrollWidth > pre.clientWidth).length`;
  for (const file of pages.filter((each) => each.includes('/guides/') || others.test(each))) {
    await page.goto(new URL(file.replace('site', ''), page.url()).href);
    await page.locator('h1').first().waitFor();
    expect(await overflows(page), file).toBe(false);
    expect(await page.evaluate(cut), file).toBe(0);
  }
});

test('tables and charts can be read on a phone', async () => {
  const page = await open('index.html', { viewport: { width: 360, height: 640 } });
  const cramped = `[...document.querySelectorAll('td')]
    .filter((cell) => cell.innerText.length > 24 && cell.clientWidth < 200)
    .map((cell) => cell.innerText)`;
  let charts = 0;
  for (const file of ['site/index.html', ...pages.filter((each) => each.includes('/guides/'))]) {
    await page.goto(new URL(file.replace('site', ''), page.url()).href);
    await page.locator('h1').first().waitFor();
    expect(await page.evaluate(cramped), file).toEqual([]);
    for (const chart of await page.locator('.col-content img[src$=".svg"]').all()) {
      const svg = read(`site/media/${basename(await chart.getAttribute('src'))}`);
      const scale = (await chart.boundingBox()).width / /viewBox="\S+ \S+ (\S+)/.exec(svg)[1];
      const sizes = svg.match(/(?<=font-size=")[\d.]+/g);
      expect(scale * Math.min(...sizes), file).toBeGreaterThanOrEqual(10);
      charts++;
    }
  }
  expect(charts).toBeGreaterThan(3);
});
