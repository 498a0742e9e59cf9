// Every way to make a move refuses the same broken steps, in the same words.

import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  createGame,
  eventLog,
  leave,
  load,
  play,
  save,
  seeded,
  step,
} from '../../src/entries/index.js';
import {
  analyse,
  decide,
  outcomes,
  simulate,
  tournament,
  treeSearch,
} from '../../src/entries/lab.js';
import { checkRuleset } from '../../src/entries/testing.js';
import { openChannel } from '../chat/channel.js';
import { refusal } from '../helpers.js';

const players = ['Ada', 'Bo'];
const start = { turn: 0, winner: null };
const toss = () => 'toss';
const giving = (after, opening = start) => ({
  id: 'coin',
  options: {},
  seats: { min: 2, max: 3, order: 'given' },
  start: () => ({ state: opening, events: [] }),
  actions: () => ['toss', 'flip'],
  dice: () => [2],
  apply: () => after,
  leave: () => after,
  ranks: () => [1, 1],
});

function inChat(rules) {
  const channel = openChannel({ games: [rules], faults: true });
  channel.say('Ada', '!coin computer');
  throw channel.say('Ada', '!toss').errors[0];
}

const MOVERS = {
  play: (rules) => play(createGame(rules, { players }), 'toss'),
  leave: (rules) => leave(createGame(rules, { players }), 'Ada'),
  step: (rules) => step(rules, start, 'toss', seeded(1)),
  simulate: (rules) => simulate(rules, [toss, toss], { games: 1, seed: 1 }),
  tournament: (rules) => tournament(rules, { a: toss, b: toss }, { games: 1 }),
  analyse: (rules) => analyse(rules),
  outcomes: (rules) => outcomes(rules, start, 'toss'),
  treeSearch: (rules) => decide(createGame(rules, { players }), treeSearch({ rollouts: 5 })),
};

describe.each([
  ['winner', { state: { turn: null, winner: 2 }, events: [] }],
  ['winner', { state: { turn: null, winner: '0' }, events: [] }],
  ['turn', { state: { turn: -1, winner: null }, events: [] }],
  ['turn', { state: { turn: 0.5, winner: null }, events: [] }],
  ['turn', { state: { winner: 0 }, events: [] }],
  ['events', { state: { turn: null, winner: 0 }, events: 'won' }],
])('a bad %s in %j', (field, after) => {
  test.each(Object.entries({ ...MOVERS, inChat }))('is refused by %s', (_, move) => {
    expect(refusal(() => move(giving(after)))).toMatchObject({
      code: 'invalid-options',
      message: expect.stringContaining(`The "${field}" that`),
      data: { reason: 'broken-rules', field },
    });
  });
});

test('a bad opening is refused too', () => {
  const rules = giving({}, { turn: 2, winner: null });
  expect(refusal(() => createGame(rules, { players })).message).toMatch(/"turn" that "start"/);
});

test('a missing winner counts as null, and missing events as none', () => {
  const rules = giving({ state: { turn: null } }, { turn: 0 });
  const game = load(save(MOVERS.play(rules)), rules);
  expect([game.state, eventLog(game)]).toEqual([{ turn: null, winner: null }, []]);
  expect(MOVERS.simulate(rules)).toMatchObject({ games: 1, draws: 1 });
  expect(analyse(rules).advise({ turn: 0 })[0].winChances).toEqual([0, 0]);
});

test('checkRuleset says how many of its games ended', () => {
  const endless = {
    ...giving({ state: start, events: [] }),
    leave: undefined,
    seats: { min: 2, max: 2, order: 'given' },
  };
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  checkRuleset(endless, { runs: 7, maxMoves: 20 });
  expect(warn.mock.calls).toEqual([[expect.stringContaining('0 of 7 games of coin ended')]]);
  const onReport = vi.fn();
  checkRuleset({ ...endless, apply: () => ({ state: { turn: null } }) }, { runs: 7, onReport });
  expect(onReport.mock.calls).toEqual([[{ games: 7, ended: 7 }]]);
});
