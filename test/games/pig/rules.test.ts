import { describe, expect, test } from 'vitest';
import { createGame, eventLog, leave, load, pig, play, save } from '../../../src/entries/index.js';
import { expectRefusal, played, playOn } from '../../helpers.js';

describe('a throw', () => {
  test.each([
    ['classic', '6 5 4', 15, 0],
    ['classic', '6 6', 12, 0],
    ['classic', '6 1', 0, 1],
    ['piglet', '2 2 2', 3, 0],
    ['piglet', '2 1', 0, 1],
    ['two-dice', '3+4 2+2', 11, 0],
    ['two-dice', '3+4 5+1', 0, 1],
    ['big', '3+4 1+1', 32, 0],
    ['big', '5+5', 20, 0],
    ['big', '5+5 1+6', 0, 1],
    ['two-sixes', '6 5 6', 17, 0],
    ['two-sixes', '6 6', 0, 1],
  ])(
    'in %s, %s leaves a turn total of %i with seat %i to move',
    (variant, moves, turnTotal, turn) => {
      expect(played(pig({ variant }), moves).state).toMatchObject({
        turnTotal,
        turn,
        scores: [0, 0],
      });
    },
  );

  test.each([
    ['two-dice', '5+4 h h 2+3 1+1', { faces: [1, 1], lost: 5, wiped: 9 }],
    ['two-sixes', '6 h h 6 6', { faces: [6], lost: 6, wiped: 6 }],
  ])('in %s, %s wipes the score', (variant, moves, event) => {
    const game = played(pig({ variant }), moves);
    expect(game.events).toEqual([{ type: 'busted', seat: 0, score: 0, ...event }]);
    expect(game.state.scores).toEqual([0, 0]);
  });

  test("two-sixes means the face 6 on a larger die, and not the last player's 6", () => {
    expect(played(pig({ variant: 'two-sixes', sides: 8 }), '8 8 6 h 6').state).toMatchObject({
      scores: [22, 0],
      turnTotal: 6,
    });
  });

  test('the state keeps the last 100 throws of a turn, and the log keeps them all', () => {
    expect(played(pig(), '6 5 4').state.throws).toEqual([[6], [5], [4]]);
    const game = played(pig(), `3 ${'2 '.repeat(99)} 4`);
    expect(game.state.throws).toEqual([...Array(99).fill([2]), [4]]);
    expect(eventLog(game)).toHaveLength(101);
  });
});

describe('the end', () => {
  test('only banked points win, and a player who has enough may roll on', () => {
    const game = played(pig({ target: 10 }), '6 5 2');
    expect(game.state.winner).toBeNull();
    expect(play(game, 'hold').state).toMatchObject({ turn: null, winner: 0, scores: [13, 0] });
  });

  test('the winner ranks first, then scores, then seats', () => {
    const game = played(pig({ target: 10 }), '2 h 4 h 2 h 6 6 h', 4);
    expect(game.rules.ranks(game.state)).toEqual([3, 2, 4, 1]);
  });

  const equalTurns = pig({ target: 5, ending: 'equal-turns' });

  test('with equal turns, the round is played out', () => {
    expect(played(equalTurns, '5 h').state.turn).toBe(1);
    expect(played(equalTurns, '5 h 1').state.winner).toBe(0);
    expect(played(equalTurns, '5 h 6 h').state.winner).toBe(1);
  });

  test('a tie plays another round for everyone', () => {
    expect(played(equalTurns, '5 h 5 h h h h', 3).state.turn).toBe(2);
    expect(played(equalTurns, '5 h 5 h h h h 6 h', 3).state.winner).toBe(2);
  });

  test('a leave can end the round, and a leaver never leads', () => {
    expect(leave(played(equalTurns, '5 h h', 3), 'Cy').state.winner).toBe(0);
    expect(playOn(leave(played(equalTurns, '6 h', 3), 'Ada'), 'h h').state).toMatchObject({
      turn: 1,
      winner: null,
    });
  });
});

test('B leaves mid-turn, then C: A wins, and it all replays', () => {
  const withoutBo = leave(played(pig(), '3 h 6', 3), 'Bo');
  expect(withoutBo.state).toMatchObject({ turn: 2, turnTotal: 0, throws: [] });
  expect(withoutBo.events).toEqual([{ type: 'left', seat: 1, lost: 6 }]);
  const over = leave(withoutBo, 'Cy');
  expect(over.state).toMatchObject({ turn: null, winner: 0 });
  expect(over.rules.ranks(over.state)).toEqual([1, 3, 2]);
  expect(eventLog(load(save(over), pig))).toEqual(eventLog(over));
});

test('leaving out of turn leaves the turn alone', () => {
  expect(leave(played(pig(), '6', 3), 'Cy').state).toMatchObject({
    turn: 0,
    turnTotal: 6,
    throws: [[6]],
  });
});

test('defaults are filled in', () => {
  expect(pig({ target: undefined }).options).toEqual({
    target: 100,
    sides: 6,
    variant: 'classic',
    ending: 'first',
  });
  expect(pig({ variant: 'piglet' }).options).toMatchObject({ target: 10, sides: 2 });
});

test.each([
  [{ target: 0 }, /target .* 1 to 1000000, not 0/],
  [{ target: 1_000_001 }, /target/],
  [{ target: '50' }, /not "50"/],
  [{ target: null }, /not null/],
  [{ sides: 101 }, /sides/],
  [{ variant: 'two-sixes', sides: 5 }, /from 6/],
  [{ variant: 'constructor' }, /classic, piglet/],
  [{ ending: 'last' }, /ending/],
  [{ goal: 50 }, /Unknown option "goal"/],
  [50, /an object/],
])('%j is refused', (options, message) => {
  expectRefusal(() => pig(options), 'invalid-options', message);
});

test('the rules refuse a bad move even with no game around them', () => {
  const rules = pig({ target: 2 });
  const { state } = createGame(rules, { players: ['Ada', 'Bo'] });
  expectRefusal(() => rules.apply(state, 'fold', []), 'illegal-action');
  expectRefusal(() => rules.apply(state, 'roll', [7]), 'invalid-faces');
  expectRefusal(() => rules.apply(state, 'hold', [2]), 'invalid-faces');
  expectRefusal(() => rules.apply(played(rules, '2 h').state, 'roll', [2]), 'game-over');
  expectRefusal(() => rules.leave(state, 2), 'unknown-player');
  expectRefusal(() => rules.start(11), 'invalid-players');
});
