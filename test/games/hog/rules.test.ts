import { expect, test } from 'vitest';
import { createGame, hog, leave, load, play, save } from '../../../src/entries/index.js';
import { checkRuleset } from '../../../src/entries/testing.js';
import { expectRefusal, fixture, NAMES, refusal } from '../../helpers.js';
import { turnLaws } from '../turns.js';

const thrown = (rules, throws, seats = 2) =>
  throws.reduce(
    (game, faces) => play(game, faces.length, { faces }),
    createGame(rules, { players: NAMES.slice(0, seats) }),
  );

test('a throw scores its sum and ends the turn', () => {
  const { state, events } = thrown(hog(), [[6, 2, 4]]);
  expect(state).toEqual({ turn: 1, winner: null, scores: [12, 0], left: [] });
  expect(events).toEqual([{ type: 'scored', seat: 0, faces: [6, 2, 4], points: 12, score: 12 }]);
});

test('any 1 scores nothing, and costs nothing banked', () => {
  const { state, events } = thrown(hog(), [[5], [2], [6, 6, 1]]);
  expect(state).toMatchObject({ turn: 1, scores: [5, 2] });
  expect(events).toEqual([{ type: 'busted', seat: 0, faces: [6, 6, 1], score: 5 }]);
});

test('the first to the target wins, and the rest rank by score', () => {
  const { rules, state, events } = thrown(hog({ target: 10 }), [[3], [4, 5], [5, 5]], 3);
  expect(events.at(-1)).toEqual({ type: 'won', seat: 2, score: 10 });
  expect([state.turn, state.winner, rules.ranks(state)]).toEqual([null, 2, [3, 2, 1]]);
  expect(rules.actions(state)).toEqual([]);
});

test('the turn skips a leaver, and the last one left wins', () => {
  const game = leave(thrown(hog(), [[6]], 3), 'Bo');
  expect([game.state.turn, game.events]).toEqual([2, [{ type: 'left', seat: 1 }]]);
  const { rules, state } = leave(game, 'Ada');
  expect([state.winner, rules.ranks(state)]).toEqual([2, [2, 3, 1]]);
});

test('a player throws from 1 to maxDice dice', () => {
  const { rules, state } = thrown(hog({ maxDice: 3 }), []);
  expect(rules.actions(state)).toEqual([1, 2, 3]);
  for (const count of [0, 4, 1.5, '2', 1e12])
    expectRefusal(() => rules.apply(state, count, [2, 2]), 'illegal-action');
  expectRefusal(() => rules.apply(state, 2, [2]), 'invalid-faces');
  expectRefusal(() => rules.apply(state, 1, [7]), 'invalid-faces');
});

test('options are filled in and checked', () => {
  expect(hog().options).toEqual({ target: 100, maxDice: 10 });
  expect(refusal(() => hog({ maxDice: 101 })).data).toEqual({
    reason: 'out-of-range',
    name: 'maxDice',
    min: 1,
    max: 100,
  });
  for (const options of [{ target: 0 }, { target: 1e6 + 1 }, { maxDice: 0 }, { dice: 3 }, null])
    expectRefusal(() => hog(options), 'invalid-options');
  expectRefusal(() => hog().start(11), 'invalid-players');
});

test('a stored game opens, and rolls on as it would have', () => {
  const text = fixture('save-v1-hog.json');
  const game = load(text, hog);
  expect(game.rules.options).toEqual({ target: 60, maxDice: 8 });
  expect(game.state).toEqual({ turn: 2, winner: null, scores: [12, 0, 29], left: [1] });
  expect(play(game, 4).events[0].faces).toEqual([1, 4, 5, 6]);
  expect(JSON.parse(save(game))).toMatchObject(JSON.parse(text));
});

test.each([{ target: 1, maxDice: 1 }, { target: 30, maxDice: 4 }, { maxDice: 100 }])(
  'the laws hold with %j',
  (options) => {
    const laws = {
      ...turnLaws,
      'the mover gains the sum, unless a die shows 1': ({ before, move, after }) => {
        const faces = move.faces ?? [];
        const gain = faces.includes(1) ? 0 : faces.reduce((sum, face) => sum + face, 0);
        return after.scores.every(
          (score, seat) => score === before.scores[seat] + (seat === move.seat ? gain : 0),
        );
      },
    };
    checkRuleset(hog(options), { laws, runs: 15, maxMoves: 60 });
  },
);
