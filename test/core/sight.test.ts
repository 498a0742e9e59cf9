import { describe, expect, test } from 'vitest';
import {
  createGame,
  eventLog,
  liarsDice,
  load,
  play,
  save,
  seeded,
  tryPlay,
} from '../../src/entries/index.js';
import { expectRefusal, refusal } from '../helpers.js';

const players = ['Ada', 'Bo'];
const rules = liarsDice({ dice: 1, sides: 20 });
const shaken = (some = rules) => play(createGame(some, { players }), 'shake', { faces: [17, 19] });
const ended = () => play(play(shaken(), { count: 2, face: 2 }), 'liar');
const rngOf = (game) => JSON.parse(save(game)).rng.type;
const SECRET = /17|19/;

test('each seat has its own events, and the host has all', () => {
  const hands = (options) => eventLog(shaken(), options).flatMap(({ hand }) => hand ?? []);
  expect([{}, { seat: 0 }, { seat: 1, since: 0 }].map(hands)).toEqual([[17, 19], [17], [19]]);
  expect([{ seat: null }, { seat: undefined }].map(hands)).toEqual([[], []]);
  for (const seat of [2, -1, '0'])
    expectRefusal(() => hands({ seat }), 'invalid-options', /seat must be .* from 0 to 1/);
});

test('a seenBy that is no list of seats shows its event to nobody', () => {
  const events = [0, null, '0', [null]].map((seenBy) => ({ type: 'saw', seenBy }));
  const game = createGame({ ...rules, start: (n) => ({ ...rules.start(n), events }) }, { players });
  expect([0, null].flatMap((seat) => eventLog(game, { seat }))).toEqual([]);
});

test("the JSON is a watcher's view, which does not load", () => {
  const json = JSON.stringify(shaken());
  expect(json).not.toMatch(SECRET);
  expect(JSON.parse(json)).toMatchObject({ players, moveCount: 1, state: { hands: [[], []] } });
  for (const given of [json, JSON.parse(json), JSON.stringify(ended())])
    expectRefusal(() => load(given, rules), 'invalid-save', /hidden dice.*save\(game\)/);
});

test('a save for players waits for the end, and a full one keeps the hands', () => {
  expectRefusal(() => save(shaken(), { rng: false }), 'unsupported', /until the game is over/);
  expect(load(save(ended(), { rng: false }), rules).state).toEqual(ended().state);
  expect(load(save(shaken()), rules).state.hands).toEqual([[17], [19]]);
});

test('the dice are secure, unless others are given', () => {
  expect(rngOf(shaken())).toBe('secure');
  expect(rngOf(load(save(ended(), { rng: false }), rules))).toBe('secure');
  expect(rngOf(load(save(createGame(rules, { players, rng: seeded(1) })), rules))).toBe('seeded');
});

describe('no error holds a secret', () => {
  const broken = (change) => ({ ...rules, apply: (...args) => change(rules.apply(...args)) });
  const edited = (change) => {
    const data = JSON.parse(save(shaken()));
    change(data);
    return load(data, rules);
  };

  test.each(
    Object.entries({
      'a bare state': () => shaken(broken(({ state }) => state)),
      'a bare event': () => shaken(broken(({ state, events }) => ({ state, events: events[0] }))),
      'a bad turn': () => shaken(broken(({ state }) => ({ state: { ...state, turn: 5 } }))),
      'an impossible start': () =>
        createGame(rules, { players, from: { ...shaken().state, winner: 7 } }),
      'a start for other seats': () =>
        createGame(rules, { players: [...players, 'Cy'], from: shaken().state }),
      'an edited game': () => save({ ...shaken(), state: rules.start(2).state }),
      'a save with another state': () => edited(({ check }) => check.state.hands.reverse()),
      'a save with a die too many': () => edited(({ moves }) => moves[0].push(1)),
      'a save whose moves are no list': () => edited((data) => (data.moves = { ...data.moves })),
    }),
  )('%s', (_name, act) => {
    expect(JSON.stringify(refusal(act))).not.toMatch(SECRET);
  });

  test('a refused move', () => {
    expect(JSON.stringify(tryPlay(shaken(), 'liar').error.data)).not.toMatch(SECRET);
  });
});
