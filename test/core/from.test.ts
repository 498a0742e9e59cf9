import { expect, test } from 'vitest';
import {
  createGame,
  eventLog,
  farkle,
  history,
  hog,
  leave,
  load,
  pig,
  play,
  race,
  rewind,
  save,
} from '../../src/entries/index.js';
import {
  analyse,
  holdAt,
  mergeResults,
  randomPlay,
  review,
  simulate,
  simulateAsync,
  simulatedGame,
} from '../../src/entries/lab.js';
import { expectRefusal, fixture, NAMES, playOn } from '../helpers.js';
import { myPig } from '../lab/turns/small-turns.js';

const players = ['Ada', 'Bo'];
const at = (rules, changes, seats = 2) => ({ ...rules.start(seats).state, ...changes });
const rules = pig({ target: 20 });
const from = at(rules, { turn: 1, scores: [15, 7] });
const game = playOn(createGame(rules, { players, from }), '4 h 1');

test('a game starts from a copy of the state, and rewinds to it', () => {
  const mine = structuredClone(from);
  const started = createGame(rules, { players, from: mine });
  mine.scores[0] = 0;
  expect(started.state).toEqual(from);
  expect(game.state.scores).toEqual([15, 11]);
  expect(rewind(game, 0).state).toEqual(from);
  expect(history(game).map(({ state }) => state.scores[1])).toEqual([7, 7, 11, 11]);
  expect(review(game, analyse(rules))[0].state).toEqual(from);
});

test('its players sit as given', () => {
  const options = { players: NAMES, from: at(race(), {}, 4) };
  for (let i = 0; i < 5; i++) expect(createGame(race(), options).players).toEqual(NAMES);
  expectRefusal(
    () => createGame(race(), { ...options, order: 'random' }),
    'invalid-options',
    /given/,
  );
});

test('a seat that had left cannot leave again', () => {
  const three = createGame(rules, { players: NAMES.slice(1), from: at(rules, { left: [2] }, 3) });
  expectRefusal(() => leave(three, 'Di'), 'illegal-action', /already left/);
});

test('it saves in format 2, and any other game in format 1', () => {
  expect(JSON.parse(save(game))).toMatchObject({ version: 2, from });
  expect(JSON.parse(save(createGame(rules, { players }))).version).toBe(1);
  for (const text of [
    save(game),
    JSON.stringify(game),
    fixture('save-v2-pig.json'),
    fixture('game-json-v2-pig.json'),
  ])
    expect(history(load(text, pig))).toEqual(history(game));
  const edited = (changes) => () => load({ ...JSON.parse(save(game)), ...changes }, pig);
  expectRefusal(edited({ from: undefined }), 'invalid-save', /must have a "from"/);
  expectRefusal(edited({ from: at(rules, { turn: 1 }) }), 'invalid-save', /edited/);
});

const spoilers = [
  ['a winner in a game that is on', { winner: 0 }, /winner|out of range/],
  ['a mover who has left', { left: [0] }, /has left/],
  ['a text for a score', { scores: ['x', 0, 0] }, /not a number|out of range/],
  ['no number for a score', { scores: [NaN, 0, 0] }, /not a number|out of range/],
  ['a score that has won', { scores: [0, 1e6, 0] }, /out of range/],
  ['no scores', { scores: undefined }, /lacks "scores"/],
  ['a winner who has no seat', { turn: null, winner: 7 }, /not a seat|3 seats/],
];

test.each(
  [
    pig({ target: 5 }),
    hog({ target: 5 }),
    farkle({ target: 500 }),
    race({ target: 5 }),
    myPig(5),
  ].flatMap((rules) => spoilers.map((spoiler) => [rules.id, ...spoiler, rules])),
)('%s refuses %s wherever a game can start', (_id, _name, changes, message, rules) => {
  const from = at(rules, changes, 3);
  const players = NAMES.slice(1);
  const seated = players.map(() => randomPlay);
  const saved = JSON.parse(save(createGame(rules, { players })));
  for (const start of [
    () => createGame(rules, { players, from }),
    () => simulate(rules, seated, { games: 1, seed: 1, from }),
    () => simulatedGame(rules, seated, { index: 0, seed: 1, from }),
    () => load({ ...saved, version: 2, from }, rules),
  ])
    expect(start).toThrow(message);
});

test.each([
  { thrown: [1, 2, 3, 4, 6, 9] },
  { thrown: [1, 1, 1, 1, 1, 1, 1, 1] },
  { thrown: [1, 5] },
  { scores: [0.5, 0] },
])('Farkle cannot start from %j', (changes) => {
  const from = at(farkle(), changes, 2);
  const start = () => createGame(farkle(), { players: ['Ada', 'Bo'], from });
  expectRefusal(start, 'invalid-options', 'No game of these rules reaches that state');
});

test('a state of other seats, or that lacks a field, is refused', () => {
  const start = (rules, changes, seats) => () =>
    createGame(rules, { players, from: at(rules, changes, seats) });
  expectRefusal(start(rules, {}, 3), 'invalid-players', /not one of 2 seats/);
  expectRefusal(start(rules, { turn: 2 }), 'invalid-players', /not one of 2 seats/);
  expectRefusal(start(rules, { left: [1] }), 'invalid-options', /leavers/);
  expectRefusal(start(rules, { throws: undefined }), 'invalid-options', /lacks "throws"/);
  expectRefusal(start(myPig(5), { current: {} }), 'invalid-options', /"total" NaN/);
  expectRefusal(
    start(myPig(5), { current: { total: '2' } }),
    'invalid-options',
    /from.current.total/,
  );
  expectRefusal(() => createGame(rules, { players, from: null }), 'invalid-options', /a state/);
});

test.each([
  race({ target: 8, until: 'all' }),
  farkle({ target: 500, ending: 'last-round' }),
  hog({ target: 9 }),
  pig({ target: 9, variant: 'two-dice', ending: 'equal-turns' }),
])('a game of $id can start from any state that play reaches', (rules) => {
  for (let index = 0; index < 5; index++) {
    const whole = simulatedGame(rules, [randomPlay, randomPlay, randomPlay], { seed: 1, index });
    for (const { state } of history(whole))
      expect(createGame(rules, { players: whole.players, from: state }).state).toEqual(state);
  }
});

test('every path of a simulation starts from it, and other starts do not merge', async () => {
  const seated = [holdAt(5), holdAt(9)];
  const options = { games: 300, seed: 1, from };
  const result = simulate(rules, seated, options);
  const replayed = Array.from({ length: 300 }, (_, index) =>
    simulatedGame(rules, seated, { seed: 1, index, from }),
  );
  expect(result.wins[0]).toBe(replayed.filter(({ state }) => state.winner === 0).length);
  expect(eventLog(replayed[0])[0].seat).toBe(1);
  expect(await simulateAsync(rules, seated, { ...options, concurrency: 4 })).toEqual(result);

  const later = (from) => simulate(rules, seated, { ...options, firstGame: 300, from });
  expect(mergeResults([result, later(from)]).games).toBe(600);
  for (const other of [undefined, at(rules, {})]) {
    expectRefusal(() => mergeResults([result, later(other)]), 'invalid-options', /their from/);
    expectRefusal(() => mergeResults([later(other), result]), 'invalid-options', /their from/);
  }
});

test('a game that is over can be started from, and is over', () => {
  const { state } = playOn(game, '6 6 h');
  expectRefusal(() => play(createGame(rules, { players, from: state }), 'roll'), 'game-over');
});
