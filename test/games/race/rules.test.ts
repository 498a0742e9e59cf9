import { expect, test } from 'vitest';
import { leave, race } from '../../../src/entries/index.js';
import { expectRefusal, played, playOn } from '../../helpers.js';

const types = (game) => game.events.map(({ type, seat }) => `${type} ${seat}`);

test('a 6 earns another roll, unless it finishes', () => {
  expect(played(race(), '6 6').state).toMatchObject({ turn: 0, scores: [12, 0] });
  expect(types(played(race(), '6'))).toEqual(['rolled 0', 'rewarded 0']);
  expect(types(played(race({ target: 6, until: 'all' }), '6'))).toEqual([
    'rolled 0',
    'finished 0',
    'won 0',
  ]);
});

// The second player's rolls are the 2s.
test.each([
  ['1 2 1', true],
  ['6 1 2 1', true],
  ['1 2 6 1', false],
  ['1 2 1 2 2 1', false],
  ['1 2 1 2 2 1 2 1', true],
])('after %s, a penalty is %s', (moves, penalised) => {
  expect(types(played(race(), moves)).includes('penalised 0')).toBe(penalised);
});

test('both 1s score, and the skip comes when the turn would', () => {
  const game = played(race(), '1 2 1 2');
  expect(types(game)).toEqual(['rolled 1', 'skipped 0']);
  expect(game.state).toMatchObject({ turn: 1, scores: [2, 4] });
});

test('when everyone is due a skip, each is used up in seat order', () => {
  const game = played(race(), '1 1 1 1 1 1', 3);
  expect(types(game)).toEqual(['rolled 2', 'penalised 2', 'skipped 0', 'skipped 1', 'skipped 2']);
  expect(game.state.turn).toBe(0);
});

test('until all: finishers drop out, and the last plays alone', () => {
  const alone = played(race({ target: 5, until: 'all' }), '2 5 5 1', 3);
  expect(alone.state).toMatchObject({ turn: 0, winner: 1 });
  const over = playOn(alone, '1 5');
  expect(over.state).toMatchObject({ turn: null, winner: 1, scores: [9, 5, 5] });
  expect(over.rules.ranks(over.state)).toEqual([3, 1, 2]);
});

test('a finisher cannot leave, and keeps the win whoever does', () => {
  const game = played(race({ target: 5, until: 'all' }), '5', 3);
  expectRefusal(() => leave(game, 'Ada'), 'illegal-action', /finished/);
  expect(leave(game, 'Bo').state.turn).toBe(2);
  const over = leave(leave(game, 'Bo'), 'Cy');
  expect(over.state).toMatchObject({ turn: null, winner: 0 });
  expect(types(over)).toEqual(['left 2']);
  expect(over.rules.ranks(over.state)).toEqual([1, 3, 2]);
});

test('when all but one have left, that one wins', () => {
  expect(leave(played(race({ until: 'all' }), '5'), 'Ada').state).toMatchObject({
    turn: null,
    winner: 1,
  });
});

test('bad options and moves are refused', () => {
  expectRefusal(() => race({ until: 'last' }), 'invalid-options', /first, all/);
  expectRefusal(() => played(race(), '', 101), 'invalid-players', /2 to 100/);
  expectRefusal(() => race().apply(race().start(2).state, 'hold', [2]), 'illegal-action');
  expectRefusal(() => race().apply(race().start(2).state, 'roll', [0]), 'invalid-faces');
});
