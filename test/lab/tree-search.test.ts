import { expect, test } from 'vitest';
import { createGame, pig } from '../../src/index.js';
import { decide, holdAt, randomPlay, simulate, treeSearch } from '../../src/lab/index.js';
import { randomStream } from '../../src/lab/streams.js';
import { expectRefusal, played } from '../helpers.js';
import { tableGame } from './exact/small-games.js';

function choice(rules, { quick, ...options } = {}) {
  const context = { rules, random: randomStream([1, 2, 3, 4]), quick };
  return treeSearch(options)(rules.start(rules.seats.min).state, context);
}

test('it beats random play', () => {
  const seats = [randomPlay, treeSearch({ rollouts: 50 })];
  expect(simulate(pig({ target: 20 }), seats, { games: 30, seed: 1 }).wins[1]).toBeGreaterThan(20);
});

test('it is repeatable, and banks a win', () => {
  const rules = pig({ target: 20 });
  const run = () =>
    simulate(rules, [treeSearch({ rollouts: 9 }), holdAt(9)], { games: 9, seed: 1 });
  expect(run()).toEqual(run());
  expect(decide(played(rules, '6 6 6 6'), treeSearch())).toBe('hold');
});

test('it expects the other seat to play well, and takes a draw over a loss', () => {
  const table = [
    { seat: 0, actions: [[1], ['draw']] },
    { seat: 1, actions: [['w0'], ['w0'], ['w0'], ['w1']] },
  ];
  expect(choice(tableGame(2, table))).toBe(1);
});

test('it wins now, where it could always win later', () => {
  expect(choice(tableGame(1, [{ seat: 0, actions: [[0], ['w0'], [0]] }]))).toBe(1);
});

test.each([true, false])('it finds the one win among 500 actions (quick: %s)', (quick) => {
  const actions = Array.from({ length: 500 }, (_, i) => [i === 321 ? 'w0' : 1]);
  const table = [0, 1].map((seat) => ({ seat, actions }));
  table[1].actions = actions.map(() => [1]);
  expect(choice(tableGame(2, table), { quick })).toBe(321);
});

test('in a game with no end, its moves are bounded, and many dice count for more', () => {
  const movesOf = (dice, options) => {
    let moves = 0;
    const endless = tableGame(1, [{ seat: 0, actions: [[0], [0]] }]);
    const apply = (state) => (moves++, { state, events: [] });
    choice({ ...endless, dice: () => Array(dice).fill(6), apply }, options);
    return moves;
  };
  expect(movesOf(1, { rollouts: 10 })).toBe(3000);
  expect(movesOf(1, { quick: true })).toBe(6000);
  expect(movesOf(1000, { quick: true })).toBeLessThan(50);
});

test('the playout plays the imagined games', () => {
  const table = [
    { seat: 0, actions: [[1], [2]] },
    { seat: 0, actions: [['w0'], ['draw']] },
    { seat: 0, actions: [['draw'], ['w0']] },
  ];
  for (const action of [0, 1])
    expect(choice(tableGame(1, table), { rollouts: 2, playout: () => action })).toBe(action);
});

test('bad options and calls are refused', () => {
  const game = createGame(pig(), { players: ['Ada', 'Bo'] });
  expectRefusal(() => treeSearch({ rollouts: 0 }), 'invalid-options', /rollouts/);
  expectRefusal(() => treeSearch({ playout: 'random' }), 'invalid-options', /playout/);
  expectRefusal(() => treeSearch()(game.state), 'invalid-options', /decide/);
  expectRefusal(() => decide(game, treeSearch({ playout: () => 'fold' })), 'illegal-action');
});
