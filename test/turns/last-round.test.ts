import { describe, expect, test } from 'vitest';
import { leave, load, pig, save } from '../../src/entries/index.js';
import { checkRuleset } from '../../src/entries/testing.js';
import { played, playOn } from '../helpers.js';
import { myPig } from '../lab/turns/small-turns.js';

describe.each([
  ['Pig', pig({ target: 10, ending: 'last-round' })],
  ['a turnGame', myPig({ target: 10, ending: 'last-round' })],
])('%s', (_, rules) => {
  const begun = played(rules, '1 5 5 h', 3);

  test('everybody else gets one more turn, wherever they sit', () => {
    expect(begun.events.at(-1)).toEqual({ type: 'last-round', seat: 1 });
    expect(playOn(begun, '1').state.turn).toBe(0);
    expect(playOn(begun, '1 1').state).toMatchObject({ turn: null, winner: 1 });
  });

  test('the highest score wins, and a new leader starts no new round', () => {
    expect(playOn(begun, '6 5 h 1').events.at(-1)).toEqual({ type: 'won', seat: 2, score: 11 });
    expect(playOn(begun, '6 5 h 6 6 h').state.winner).toBe(0);
  });

  test('of equal scores, the one reached first wins', () => {
    expect(playOn(begun, '5 5 h 5 5 h').state.winner).toBe(1);
    const { state } = playOn(begun, '6 5 h 6 5 h');
    expect(rules.ranks(state)).toEqual([2, 3, 1]);
  });

  test('if its beginner leaves, the round ends where it would have', () => {
    const game = playOn(leave(begun, 'Bo'), '3 h');
    expect(game.state.turn).toBe(0);
    expect(playOn(game, '3 h').state).toMatchObject({ turn: null, winner: 2 });
  });

  test('a last player who leaves ends it', () => {
    expect(leave(playOn(begun, '1'), 'Ada').state).toMatchObject({ turn: null, winner: 1 });
  });

  test('it is saved', () => {
    expect(load(save(begun), rules).state).toEqual(begun.state);
  });

  test('the laws hold', () => {
    checkRuleset(rules, { runs: 20 });
  });
});
