import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createGame,
  eventLog,
  farkle,
  hog,
  isGameError,
  isGameOf,
  load,
  pig,
  play,
  race,
  rewind,
  roller,
  save,
  scripted,
  secure,
  seeded,
} from '../../src/entries/index.js';
import { gameArbitrary } from '../../src/entries/testing.js';
import {
  cases,
  anyRules,
  damage,
  expectRefusal,
  fixture,
  played,
  reorderKeys,
} from '../helpers.js';

const ALL = [pig, hog, farkle, race, roller];
const players = ['Ada', 'Bo'];
const games = anyRules.chain((rules) => gameArbitrary(rules, { maxMoves: 40 }));
const rollOn = (game, count = 5) =>
  count === 0 || game.state.turn === null
    ? game
    : rollOn(play(game, game.rules.actions(game.state)[0]), count - 1);

test('a save from any point loads, and rolls what the unsaved game would', () => {
  fc.assert(
    fc.property(games, fc.nat(), (end, pick) => {
      const game = rewind(end, pick % (end.moveCount + 1));
      const loaded = load(save(game), ALL);
      expect(JSON.stringify(loaded)).toBe(JSON.stringify(game));
      expect(save(rollOn(loaded))).toBe(save(rollOn(game)));
    }),
  );
});

// Never edit these files: they stand for what users have stored.
test('version 1 saves open whole', () => {
  const [pigGame, raceGame, rollerGame] = ['pig', 'race', 'roller'].map((id) =>
    load(fixture(`save-v1-${id}.json`), ALL),
  );
  expect([pigGame.players, pigGame.revision, pigGame.state, rollOn(pigGame, 2).state.throws])
    .toMatchInlineSnapshot(`
    [
      [
        "Ada",
        "Bö",
        "太郎",
      ],
      10,
      {
        "left": [
          1,
        ],
        "scores": [
          9,
          0,
          7,
        ],
        "throws": [
          [
            3,
            4,
          ],
        ],
        "turn": 2,
        "turnTotal": 7,
        "winner": null,
      },
      [],
    ]
  `);
  expect(
    [raceGame.players, raceGame.state.scores, rollOn(raceGame, 1).events[0].faces].join(' / '),
  ).toMatchInlineSnapshot(`"Cy,Bo,Ada / 8,3,4 / 5"`);
  expect(eventLog(rollerGame).map(({ total }) => total)).toEqual([9, 14]);
});

test.each([
  ['secure', 'with no check', 'secure'],
  ['checked', 'with a check', 'seeded'],
  ['fair', 'with a check', 'fair'],
])('the %s save, %s, opens whole', (name, _, type) => {
  const text = fixture(`save-v1-${name}.json`);
  const game = load(text, pig);
  expect([game.players, game.state.scores, game.state.turnTotal]).toEqual([players, [10, 0], 3]);
  expect(JSON.parse(save(game)).rng).toEqual({ ...JSON.parse(text).rng, type });
});

test.each([
  ['pretty-printed', (text) => JSON.stringify(JSON.parse(text), null, 2)],
  [
    'with a BOM and CRLF',
    (text) => `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}\r\n`,
  ],
  ['with its keys reordered', (text) => JSON.stringify(reorderKeys(JSON.parse(text)))],
])('a save loads %s', (_, change) => {
  const text = save(rollOn(createGame(pig(), { players, rng: seeded(1) })));
  expect(save(load(change(text), pig))).toBe(text);
  expect(save(load(change(text), pig()))).toBe(text);
});

const good = save(played(pig({ target: 5 }), '2 4 h'));
const edited = (changes) => JSON.stringify({ ...JSON.parse(good), ...changes });

test.each([
  ['cut short', good.slice(0, -9), /cut short/],
  ['that is empty', '', /not valid JSON/],
  ['in a Buffer', Buffer.from(good), /bytes.*TextDecoder/],
  ['in an ArrayBuffer', new TextEncoder().encode(good).buffer, /bytes.*TextDecoder/],
  ['in a promise', Promise.resolve(good), /Await it/],
  ['in a Blob', new Blob([good]), /text\(\)/],
  ['that was stringified again', JSON.stringify(good), /JSON\.parse/],
  ['of something else', '{"name":"x"}', /"format"/],
  ['from a newer version', edited({ version: 2 }), /"version" is 2/],
  ['for other rules', save(played(race(), '')), /"rules".*"pig", not "race"/],
  [
    'for newer rules',
    good.replace('"version":1,"options"', '"version":2,"options"'),
    /version of pig/,
  ],
  ['with bad options', good.replace('"target":5', '"target":-5'), /"rules".*target/],
  ['with no options', edited({ rules: { id: 'pig', version: 1 } }), /"rules".*options/],
  [
    'with empty options',
    edited({ rules: { id: 'pig', version: 1, options: {} } }),
    /"rules".*options/,
  ],
  ['with one player', edited({ players: ['Ada'] }), /"players"/],
  ['with a face of 7', good.replace('[2,4,', '[2,7,'), /move 2 .*cannot show 7/],
  ['with a move after the end', edited({ moves: [[0, 6], [1], [0, 2]] }), /move 3 .*over/],
  ['with a revision behind its moves', edited({ revision: 1 }), /"revision"/],
  ['with an RNG of zeros', edited({ rng: { type: 'seeded', state: [0, 0, 0, 0] } }), /"rng"/],
  [
    'with an RNG of junk',
    edited({ rng: { type: 'seeded', state: [1, 2, 'x', 2 ** 32] } }),
    /"rng"/,
  ],
  ['with no RNG field', edited({ rng: undefined }), /"rng"/],
  [
    'nested very deeply',
    good.replace('"Ada"', '['.repeat(20_000) + ']'.repeat(20_000)),
    /"players"/,
  ],
])('a save %s is refused', (_, text, message) => {
  expectRefusal(() => load(text, pig), 'invalid-save', message);
});

test('any damage gives a valid game or a GameError', () => {
  const broken = fc.tuple(
    games.map((game) => save(game)),
    fc.nat(),
    fc.boolean(),
    fc.oneof(fc.jsonValue(), fc.nat(8), fc.constant(undefined)),
  );
  fc.assert(
    fc.property(broken, ([text, pick, asText, junk]) => {
      const at = pick % text.length;
      const damaged = asText
        ? text.slice(0, at) + (JSON.stringify(junk) ?? '') + text.slice(at + 1)
        : JSON.stringify(damage(JSON.parse(text), pick, junk));
      let game;
      try {
        game = load(damaged, ALL);
      } catch (error) {
        return isGameError(error) && error.code === 'invalid-save';
      }
      expect(load(save(rollOn(game)), ALL).state).toEqual(rollOn(game).state);
    }),
    { numRuns: cases(300) },
  );
});

test('what is past the limits is refused', () => {
  expectRefusal(() => load(' '.repeat(50_000_001), pig), 'limit-exceeded', /50000000 characters/);
  expectRefusal(
    () => load(edited({ moves: Array(2_000_001).fill(0) }), pig),
    'limit-exceeded',
    /2000000 moves/,
  );
});

test.each([
  ['nested lists', '['.repeat(4_000_001)],
  ['objects', `[${'{},'.repeat(4_000_000)}`],
  ['keys', `{${'"":0,'.repeat(1_000_001)}`],
  ['strings', `[${'"",'.repeat(4_000_000)}`],
])('too many %s are refused before they are parsed', (_, text) => {
  expectRefusal(() => load(text, pig), 'limit-exceeded', /4000000 lists|1000000 keys/);
});

test('too many bare moves are refused before they are parsed', () => {
  // Parsing would find that it is cut short.
  const text = `{"moves":[${'1,'.repeat(2_000_001)}`;
  expectRefusal(() => load(text, pig), 'limit-exceeded', /2000000 moves/);
  // What follows the moves is not counted with them.
  const most = `{"moves":[${'1,'.repeat(1_999_999)}1],"rng":null,"check":`;
  expectRefusal(() => load(most, pig), 'invalid-save', /not valid JSON/);
});

test('brackets and quotes inside a string do not count against the limit', () => {
  expect(load(edited({ note: '"[{'.repeat(2_100_000) }), pig).moveCount).toBe(3);
});

test('nothing public depends on the seed', () => {
  const [a, b] = [1, 2].map((seed) =>
    play(createGame(pig(), { players, rng: seeded(seed) }), 'roll', { faces: [4] }),
  );
  expect(JSON.stringify(a)).toBe(JSON.stringify(b));
  expect(save(a, { rng: false })).toBe(save(b, { rng: false }));
  expect(save(a)).not.toBe(save(b));
  const [once, again] = [0, 1].map(() => eventLog(rollOn(load(save(a, { rng: false }), pig), 40)));
  expect(once).not.toEqual(again);
});

test('scripted and secure dice survive a save', () => {
  const game = load(save(play(createGame(pig(), { players, rng: scripted([4, 5]) }), 'roll')), pig);
  expect(play(game, 'roll').state.turnTotal).toBe(9);
  expect(save(load(save(createGame(pig(), { players, rng: secure() })), pig))).toMatch('"secure"');
});

test("a user's own RNG is left out, and load insists on one", () => {
  const rng = { ...seeded(1), roll: () => [3, rng] };
  const text = save(createGame(pig(), { players, rng }));
  expectRefusal(() => load(text, pig), 'invalid-options', /RNG of your own/);
  expect(play(load(text, pig, { rng }), 'roll').state.turnTotal).toBe(3);
});

test('load picks the rules by id, version and options', () => {
  const game = load(
    good,
    [race, { ...pig({ target: 5 }), version: 2 }, pig()].concat(pig({ target: 5 })),
  );
  expect([isGameOf(game, pig), isGameOf(game, race), game.state.winner]).toEqual([true, false, 0]);
  expectRefusal(() => load(good, pig()), 'invalid-save', /options/);
  expectRefusal(() => load(good), 'invalid-options', /such as pig/);
});

test("a kit's factory is given {} for a save with no options", () => {
  const rules = ({ target = 5 }) => ({ ...pig({ target }), id: 'bare', options: undefined });
  const game = play(createGame(rules({}), { players: ['Ada', 'Bo'] }), 'roll');
  expect(load(save(game), { rules }).state).toEqual(game.state);
});
