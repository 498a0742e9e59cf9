import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pig } from '../../src/entries/index.js';
import { checkRuleset, gameArbitrary } from '../../src/entries/testing.js';
import { expectRefusal } from '../helpers.js';

const good = pig({ target: 10 });
const afterApply = (change) => ({ apply: (...args) => change(good.apply(...args), ...args) });
const withState = (change) =>
  afterApply(({ state, events }) => ({ state: { ...state, ...change(state) }, events }));

let calls = 0;

test.each([
  ['rules are deterministic', withState(() => ({ luck: calls++ }))],
  [
    'rules are deterministic',
    { dice: (state, action) => good.dice(state, action).map(() => 5 + (calls++ % 2)) },
  ],
  ['inputs are never mutated', afterApply((step, state) => ((state.turnTotal = -1), step))],
  [
    'inputs are never mutated',
    { ranks: (state) => (state.scores.sort((a, b) => b - a), good.ranks(state)) },
  ],
  ['data is plain JSON', withState(() => ({ seen: new Set() }))],
  ['data is plain JSON', withState(() => ({ mean: NaN }))],
  [
    'data is plain JSON',
    afterApply(({ state }) => ({ state, events: [{ type: 'rolled', seat: undefined }] })),
  ],
  ['data is plain JSON', { options: { until: Infinity } }],
  ['events have a type', afterApply(({ state }) => ({ state, events: ['rolled'] }))],
  [
    'the turn is a real seat with a legal action',
    withState(({ turn }) => ({ turn: turn === 1 ? 99 : turn })),
  ],
  [
    'the turn is a real seat with a legal action',
    { actions: (state) => (state.turnTotal > 5 ? [] : good.actions(state)) },
  ],
  ['legal moves can be played', { actions: () => ['roll', 'hold', 'fold'] }],
  ['legal moves can be played', { dice: () => [0] }],
  ['the winner ranks first', { ranks: ({ scores }) => scores.map((_, seat) => seat + 1) }],
  ['the winner ranks first', { ranks: () => [1] }],
  ['leavers are out', { leave: (state) => ({ state, events: [] }) }],
  [
    'leavers are out',
    { leave: (state, seat) => ({ state: { ...state, turn: null, winner: seat }, events: [] }) },
  ],
  // It keeps something outside its state.
  [
    'saves round-trip',
    { ...withState(() => ({ calls })), ranks: (state) => (calls++, good.ranks(state)) },
  ],
])('a ruleset can break the law "%s"', (law, broken) => {
  calls = 0;
  expect(() => checkRuleset({ ...good, ...broken })).toThrow(`pig breaks the law "${law}"`);
});

test("a user's law fails with a shrunk game", () => {
  const laws = { 'nobody banks': ({ after }) => after.scores.every((score) => score === 0) };
  expect(() => checkRuleset(pig(), { laws })).toThrow(
    /law "nobody banks".*\nWith 2 seats, after 2 moves:\n {2}seat 0 plays "roll" and throws \[\d\]\n {2}seat 0 plays "hold" and throws \[\]$/,
  );
  expect(() => checkRuleset(pig(), { laws: { throws: () => expect(1).toBe(2) } })).toThrow(
    /law "throws": expected 1/,
  );
  expect(() => checkRuleset(pig(), { laws: { late: async () => false } })).toThrow(
    /cannot be async/,
  );
});

test('a fault at the end of a long game is found, and shrinking it stops', () => {
  const long = pig({ target: 300 });
  const ranks = (state) =>
    Math.max(...state.scores) >= 300 ? state.scores.map(() => 2) : long.ranks(state);
  expect(() => checkRuleset({ ...long, ranks })).toThrow(
    /winner ranks first.*after \d{3,} moves:\n {2}…/s,
  );
});

test('a ruleset may have private fields, and know its own actions by identity', () => {
  const moves = [{ skip: 1 }, { skip: 2 }];
  class Countdown {
    #from = 5;
    id = 'countdown';
    seats = { min: 1, max: 1, order: 'given' };
    get options() {
      return { from: this.#from };
    }
    start() {
      return { state: { turn: 0, winner: null, rest: this.#from }, events: [] };
    }
    actions = () => moves;
    dice = () => [];
    apply = ({ rest }, move) => ({
      state: {
        turn: rest > 2 ? 0 : null,
        winner: null,
        rest: rest - moves[moves.indexOf(move)].skip,
      },
      events: [],
    });
    ranks = () => [1];
  }
  expect(() => checkRuleset(new Countdown())).not.toThrow();
});

test('bad options are refused', () => {
  expectRefusal(() => checkRuleset(pig), 'invalid-options', /pig\(\)/);
  expectRefusal(() => checkRuleset(pig(), { runs: 0 }), 'invalid-options', /runs/);
  expectRefusal(() => checkRuleset(pig(), { laws: [() => true] }), 'invalid-options', /laws/);
});

test('generated games are unstarted, won, forfeited and large', () => {
  const games = fc.sample(gameArbitrary(pig({ target: 20 })), 400);
  expect(games.some(({ moveCount }) => moveCount === 0)).toBe(true);
  expect(games.some(({ events }) => events[0]?.type === 'held' && events[1]?.type === 'won')).toBe(
    true,
  );
  expect(games.some(({ events }) => events[0]?.type === 'left' && events[1]?.type === 'won')).toBe(
    true,
  );
  expect(games.some(({ players }) => players.length === 10)).toBe(true);
});
