// The manual's recipes for stores, as they are printed, and other stores, on the real packages.

import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ROOT, shell } from './shell.js';

const FOLDER = join(ROOT, 'out/stores');
const guide = readFileSync(join(ROOT, 'docs/in-your-app.md'), 'utf8');
const recipe = (name) => new RegExp(`^// ${name}\\.ts\\n[^]*?(?=^\`\`\`)`, 'm').exec(guide)[0];

/** A store's way to keep a game must play what the game alone plays, however long its log. */
const playsAlike = (imports, body) => `
  import assert from 'node:assert';
  import { createGame, eventLog, fair, pig, play, rewind, save, seeded } from 'roll-or-hold';
  import { pigKit, present } from 'roll-or-hold/kit';
  ${imports}
  const ui = present(pigKit);
  for (const rng of [seeded(1), fair({ secret: 'x'.repeat(32), salt: '' })]) {
    const start = () => {
      let game = createGame(pig(), { players: ['Ada', 'Bo'], rng });
      while (game.moveCount < 20_000) game = play(game, 'hold');
      return game;
    };
    ${body}
    const plain = play(play(start(), 'roll'), 'roll');
    assert.equal(save(kept), save(plain));
    assert.equal(JSON.stringify(kept), JSON.stringify(plain));
    assert.deepEqual([ui.tell(kept), ui.hint(kept).text], [ui.tell(plain), ui.hint(plain).text]);
    assert.equal(eventLog(rewind(kept, 3)).length, 3);
  }
  console.log('alike');`;
const TWO_ROLLS = "for (let i = 0; i < 2; i++) store.game = play(store.game, 'roll');";

const FILES = {
  zustand: recipe('zustand'),
  redux: recipe('redux'),
  scorekeeper: recipe('scorekeeper'),
  'use-zustand': `
    import { existsSync, readFileSync, writeFileSync } from 'node:fs';
    import { eventLog } from 'roll-or-hold';
    const localStorage = {
      getItem: (key: string) => (existsSync(key) ? readFileSync(key, 'utf8') : null),
      setItem: writeFileSync,
    };
    Object.assign(globalThis, { localStorage, window: { localStorage } });
    const { table } = await import('./zustand.js');
    table.getState().move('roll');
    console.log(eventLog(table.getState().game).length);`,
  'use-redux': `
    import { moved, selectGame, store } from './redux.js';
    store.dispatch(moved('roll'));
    store.dispatch(moved('hold'));
    const game = selectGame(store.getState());
    console.log(game.moveCount, game === selectGame(store.getState()));`,
  'use-scorekeeper': `
    import { enter } from './scorekeeper.js';
    for (const text of process.argv.slice(2)) console.log(enter(text));`,
  'use-valtio': playsAlike(
    "import { proxy, snapshot } from 'valtio/vanilla';",
    `const store = proxy({ game: start(), rng });
    ${TWO_ROLLS}
    assert.equal(store.rng.roll(6)[0], rng.roll(6)[0]);
    const kept = snapshot(store).game;`,
  ),
  'use-immer': playsAlike(
    "import { freeze, produce } from 'immer';",
    `let store = freeze({ game: start() }, true);
    store = produce(store, (draft) => ({ game: play(draft.game, 'roll') }));
    const kept = play(store.game, 'roll');`,
  ),
  'use-vue': playsAlike(
    "import { reactive } from '@vue/reactivity';",
    `const store = reactive({ game: start() });
    ${TWO_ROLLS}
    const kept = store.game;`,
  ),
  'use-mobx': playsAlike(
    "import { observable } from 'mobx';",
    `const store = observable({ game: start(), rng });
    ${TWO_ROLLS}
    assert.equal(store.rng.roll(6)[0], rng.roll(6)[0]);
    const kept = store.game;`,
  ),
};

beforeAll(() => {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  symlinkSync(join(ROOT, 'examples/node_modules'), join(FOLDER, 'node_modules'));
  for (const [name, code] of Object.entries(FILES)) writeFileSync(join(FOLDER, `${name}.ts`), code);
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    target: 'es2023',
    types: ['node'],
    skipLibCheck: true,
  };
  writeFileSync(join(FOLDER, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  shell('npx --no -- tsc -p .', FOLDER);
});

/** Warnings are in the output too. */
const run = (name, args = '') => shell(`node use-${name}.js ${args} 2>&1`, FOLDER);

test('nothing needs a cast', () => {
  expect(Object.values(FILES).join()).not.toMatch(/\bas (?!")|\bany\b|@ts-/);
});

test('Zustand keeps the log through reloads', () => {
  expect([1, 2, 3].map(() => run('zustand')).join('')).toBe('1\n2\n3\n');
});

test('Redux Toolkit has no complaint', () => {
  expect(run('redux')).toBe('2 true\n');
});

test.each(['valtio', 'immer', 'vue', 'mobx'])('%s plays the same game', (name) => {
  expect(run(name)).toBe('alike\n');
});

test('the scorekeeper takes real dice, says why not, and undoes', () => {
  const typed = [
    '1 5 2',
    '1 5 2 3 3 7',
    'roll',
    '2 2 3 3 4 6',
    'undo',
    '1 5 2 3 3 6',
    'keep 2',
    'keep 1 5',
  ];
  const said = run('scorekeeper', typed.map((text) => `"${text}"`).join(' '));
  const wanted = [/\b6\b/, /\b7\b/, /\b6\b/, /Farkle! Ada/, /back/, /Ada/, /\b2\b/, /Ada.*150/];
  expect(said.trim().split('\n')).toEqual(wanted.map((line) => expect.stringMatching(line)));
});
