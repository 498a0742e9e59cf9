import { describe, expect, test } from 'vitest';
import { createGame, pig } from '../../../src/entries/index.js';
import { decide, holdAt, randomPlay, simulate, treeSearch } from '../../../src/entries/lab.js';
import { randomStream } from '../../../src/lab/strategies/streams.js';
import { expectRefusal, played } from '../../helpers.js';
import { tableGame } from '../analyse/small-games.js';
import { myPig } from '../my-pig.js';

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

describe('with payoffs', () => {
  /** A solitaire of one choice, in which `prizes[action]` lists what each face pays. */
  function lottery(prizes) {
    const apply = (_state, action, [face]) => ({
      state: { turn: null, winner: action === 0 ? 0 : null, prize: prizes[action][face - 1] },
      events: [],
    });
    const rules = tableGame(1, [{ seat: 0, actions: prizes }]);
    return { ...rules, apply, payoffs: ({ prize = 0 }) => [prize] };
  }

  test.each([0.001, 1, 1000])(
    'it plays for the best mean, in units of %d, and not to win',
    (unit) => {
      const scaled = (prizes) => lottery(prizes.map((list) => list.map((prize) => prize * unit)));
      expect(choice(scaled([[2], [0, 6], [1]]))).toBe(1);
      expect(choice(scaled([[-4], [-6, 0], [-5]]))).toBe(1);
    },
  );

  test.each([0, 1, 2])('it goes on trying action %d, though at first all pay the same', (rare) => {
    const prizes = [[0], [0], [0]].with(rare, [...Array(19).fill(0), 100]);
    expect(choice(lottery(prizes))).toBe(rare);
  });

  test('evaluate gives payoffs, and at a depth of 0 only those so far count', () => {
    const rules = myPig({ rounds: 1 });
    const [rollouts, game] = [2, played(rules, '6', 1)];
    expect(decide(game, treeSearch({ rollouts, depth: 0 }))).toBe('hold');
    const choices = [1, 2, 3, 4].map((seed) =>
      decide(game, treeSearch({ rollouts, evaluate: () => [50] }), { seed }),
    );
    expect(choices).toContain('roll');
  });
});

describe('evaluate', () => {
  /** Two endless corridors: places 1, 3, 5... and 2, 4, 6... */
  const corridors = {
    ...tableGame(2, [{ seat: 0, actions: [[0], [0]] }]),
    apply: ({ place }, action) => ({
      state: { turn: 1, winner: null, place: place === 0 ? 1 + action : place + 2 },
      events: [],
    }),
    actions: ({ place }) => (place === 0 ? [0, 1] : [0]),
    dice: () => [],
  };

  test.each([0, 1])('steers the mover by their own seat’s entry', (liked) => {
    const evaluate = ({ place }) => (place % 2 === liked ? [0.2, 0.8] : [0.6, 0.4]);
    expect(choice(corridors, { rollouts: 20, evaluate })).toBe(liked);
  });

  test.each([
    [undefined, [1, 2]],
    [3, [7, 8]],
  ])('is asked %s moves past the tree', (depth, places) => {
    const asked = [];
    choice(corridors, {
      rollouts: 2,
      depth,
      evaluate: ({ place }) => (asked.push(place), [0.5, 0.5]),
    });
    expect(asked.sort()).toEqual(places);
  });

  test('is never asked of a finished game', () => {
    const table = [{ seat: 0, actions: [['w1'], ['w0']] }];
    expect(choice(tableGame(2, table), { evaluate: () => expect.unreachable() })).toBe(1);
  });

  test('tells searches apart, as depth does', () => {
    const options = [{}, { depth: 5 }, { evaluate: () => [0] }, { evaluate: () => [1] }];
    expect(new Set(options.map((each) => treeSearch(each).label)).size).toBe(4);
  });

  test('is refused if it gives points in place of chances, or too few', () => {
    const giving = (worths) => () => choice(corridors, { evaluate: () => worths });
    expectRefusal(giving([30, 12]), 'invalid-options', /"evaluate".*from 0 to 1, not \[30,12]/);
    expectRefusal(giving(0.5), 'invalid-options', /"evaluate" returns must be a list of 2/);
    expectRefusal(() => treeSearch({ evaluate: 1 }), 'invalid-options', /evaluate/);
    expectRefusal(() => treeSearch({ depth: 301 }), 'invalid-options', /depth/);
  });
});
