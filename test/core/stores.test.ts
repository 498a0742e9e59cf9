// What stores do to a game. test/e2e/stores.test.ts has the real ones.

import { inspect } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stateBefore } from '../../src/core/log.js';
import { isOurs } from '../../src/core/provenance.js';
import {
  createGame,
  fair,
  history,
  leave,
  load,
  pig,
  play,
  race,
  rewind,
  save,
  scripted,
  secure,
  seeded,
  tryPlay,
  turnGame,
} from '../../src/entries/index.js';
import { pigKit } from '../../src/entries/kit.js';
import { gameArbitrary } from '../../src/entries/testing.js';
import {
  anyRules,
  cases,
  expectRefusal,
  fixture,
  played,
  refusal,
  reorderKeys,
} from '../helpers.js';

const players = ['Ada', 'Bo'];
const secret = 'a secret of thirty-two letters or so';
const rngs = [seeded(1), scripted([2, 3, 4]), fair({ secret, salt: '' })];
const games = anyRules.chain((rules) => gameArbitrary(rules, { maxMoves: 30 }));

test('a game survives JSON, as text or parsed, with its log', () => {
  fc.assert(
    fc.property(games, (game) => {
      const text = JSON.stringify(game);
      for (const saved of [text, reorderKeys(JSON.parse(text)), JSON.parse(save(game))]) {
        const loaded = load(saved, game.rules);
        expect(history(loaded)).toEqual(history(game));
        expect([loaded.players, loaded.revision]).toEqual([game.players, game.revision]);
      }
    }),
    { numRuns: cases(30) },
  );
});

test("a game's JSON keeps its fields, has no RNG, and calls no rules", () => {
  const game = play(createGame(pig(), { players, rng: fair({ secret, salt: '' }) }), 'roll');
  const text = JSON.stringify(game);
  expect(Object.keys(JSON.parse(text)).join()).toBe(
    'rules,players,state,events,moveCount,revision,log',
  );
  expect(text + inspect(game, { depth: 9 })).not.toContain(secret);
  const rolls = () => play(play(play(load(text, pig), 'roll'), 'roll'), 'roll').lastMove.faces[0];
  expect(new Set(Array.from({ length: 30 }, rolls)).size).toBeGreaterThan(1);

  const rules = { ...pig(), id: undefined };
  const unsavable = play({ ...createGame(rules, { players }), revision: 3 }, 'hold');
  for (const name of ['start', 'actions', 'dice', 'apply']) rules[name] = undefined;
  expect(JSON.parse(JSON.stringify(unsavable)).moveCount).toBe(1);
});

test('JSON that was edited is refused, and the first format still opens', () => {
  const json = JSON.parse(fixture('game-json-v1-pig.json'));
  expect(load(json, pig).state.scores).toEqual([10, 0]);
  const state = { ...json.state, scores: [99, 0] };
  expectRefusal(() => load({ ...json, state }, pig), 'invalid-save', /edited/);
  expectRefusal(() => load({ ...json, log: undefined }, pig), 'invalid-save', /not a saved game/);
});

test('load takes a kit, whose factory needs no id', () => {
  const text = save(played(pig({ target: 7 }), '4'));
  for (const kit of [
    pigKit,
    [race, pigKit],
    { rules: (options) => pig(options) },
    { rules: pig({ target: 7 }) },
  ])
    expect(load(text, kit).state.turnTotal).toBe(4);
});

/** As Vue does it: whatever is read is wrapped in turn, unless it cannot be. */
const proxied = (value) =>
  typeof value !== 'object' || value === null
    ? value
    : new Proxy(value, {
        get(target, key, receiver) {
          const isFixed = Object.getOwnPropertyDescriptor(target, key)?.writable === false;
          const found = Reflect.get(target, key, receiver);
          return isFixed ? found : proxied(found);
        },
      });

function frozen(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const key of Reflect.ownKeys(Object.freeze(value))) frozen(value[key]);
  return value;
}

test.each([proxied, frozen])('a game and its RNG work when %o', (stored) => {
  for (const rng of rngs) {
    const start = () => createGame(pig(), { players, rng });
    const plain = play(play(start(), 'roll'), 'roll');
    const game = stored(play(stored(play(stored(start()), 'roll')), 'roll'));
    expect(save(game)).toBe(save(plain));
    expect(JSON.stringify(rewind(game, 1))).toBe(JSON.stringify(rewind(plain, 1)));
    expect([isOurs(game.rules), game.rules.model !== undefined]).toEqual([true, true]);
    expect(stored(rng).roll(6)[0]).toBe(rng.roll(6)[0]);
  }
  expect(stored(secure()).roll(1)[0]).toBe(1);
});

test('a game knows the state before its last move, also after a rewind or a load', () => {
  fc.assert(
    fc.property(games, fc.nat(), (whole, pick) => {
      const game = rewind(whole, pick % (whole.moveCount + 1));
      for (const each of [whole, game, load(save(game), game.rules)])
        expect(stateBefore(each)).toEqual(history(each).at(-2)?.state);
    }),
    { numRuns: cases(20) },
  );
});

test('a player or a revision that is there but undefined is refused', () => {
  const game = createGame(pig(), { players });
  expect(tryPlay(game, 'hold', { player: undefined }).error.code).toBe('unknown-player');
  expect(tryPlay(game, 'hold', { revision: undefined }).error.message).toMatch(/^revision/);
  expectRefusal(() => leave(game, undefined), 'unknown-player');
  expectRefusal(() => leave(game, 'Ada', { revision: undefined }), 'invalid-options', /^revision/);
});

test('a refusal of faces has the facts', () => {
  const facts = (faces) => refusal(() => play(played(pig(), ''), 'roll', { faces })).data;
  expect(facts([7])).toEqual({ reason: 'no-such-face', face: 7, sides: 6 });
  expect(facts([1, 2])).toEqual({ reason: 'face-count', count: 1, found: 2 });
});

test.each(['2+3', '2+3 h', '', 'h'])('a save after "%s" does not open with other dice', (moves) => {
  const twins = ({ sides = 6 }) =>
    turnGame({
      id: 'twins',
      target: 50,
      turn: {
        start: 0,
        actions: () => ['hold', 'roll'],
        dice: (_total, action) => (action === 'roll' ? [sides, sides] : []),
        apply: (total, action, faces) =>
          action === 'hold' ? { result: total } : { next: total + Math.max(...faces) },
      },
    });
  twins.id = 'twins';
  const text = save(played(twins({ sides: 8 }), moves));
  expectRefusal(() => load(text, twins), 'invalid-save', /other dice.*"options"/);
  expect(save(load(text, twins({ sides: 8 })))).toBe(text);
});
