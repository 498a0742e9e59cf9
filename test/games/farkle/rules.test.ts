import { expect, test } from 'vitest';
import { farkle, leave, load, play, save } from '../../../src/entries/index.js';
import { pointsKept } from '../../../src/games/farkle/scoring.js';
import { checkRuleset } from '../../../src/entries/testing.js';
import { expectRefusal, fixture, refusal } from '../../helpers.js';
import { turnLaws } from '../turns.js';
import { actionsOf, facesOf, played } from './played.js';

test.each(
  [
    ['1', 100],
    ['155', 200],
    ['222', 200],
    ['555', 500],
    ['111', 1000],
    ['1111', 1100],
    ['3333', 1000],
    ['33335', 1050],
    ['44444', 2000],
    ['666666', 3000],
    ['123456', 1500],
    ['224466', 1500],
    ['222233', 1500],
    ['111155', 1500],
    ['222333', 2500],
    ['12', 0],
    ['2233', 0],
    ['12345', 0],
    ['111', 300, { threeOnes: 0 }],
    ['111', 300, { threeOnes: 250 }],
    ['2222', 0, { four: 0 }],
    ['5555', 550, { four: 0 }],
    ['22222', 0, { five: 0 }],
    ['222222', 400, { six: 0 }],
    ['111111', 2100, { six: 0 }],
    ['222333', 500, { twoTriples: 0 }],
    ['111155', 1200, { threePairs: 750 }],
    ['123456', 0, { straight: 0 }],
  ].map(([keep, points, scoring = {}]) => [keep, points, scoring]),
)('%s scores %i with %j', (keep, points, scoring) => {
  expect(pointsKept(farkle({ scoring }).options, facesOf(keep))).toBe(points);
});

test('a turn opens with a roll, and a throw must be kept from, the best keep listed first', () => {
  expect(actionsOf(played(farkle(), ''))).toEqual(['roll']);
  const game = played(farkle(), '425144');
  expect(game.events).toEqual([
    { type: 'rolled', seat: 0, faces: [4, 2, 5, 1, 4, 4], turnTotal: 0 },
  ]);
  expect(actionsOf(game)).toEqual(['14445', '1444', '4445', '444', '15', '1', '5']);
  for (const action of ['roll', 'hold', { keep: [] }, { keep: [1, 2] }, { keep: [1, 1] }])
    expectRefusal(() => game.rules.apply(game.state, action, []), 'illegal-action');
});

test('kept dice add to the turn total, and a hold banks it', () => {
  const game = played(farkle(), '152346 k15');
  expect(game.events).toEqual([
    { type: 'kept', seat: 0, faces: [1, 5], points: 150, turnTotal: 150, diceLeft: 4 },
  ]);
  expect(actionsOf(game)).toEqual(['roll', 'hold']);
  const { state, events } = play(game, 'hold');
  expect(events).toEqual([{ type: 'held', seat: 0, points: 150, score: 150 }]);
  expect(state).toEqual({
    turn: 1,
    winner: null,
    scores: [150, 0],
    turnTotal: 0,
    diceLeft: 6,
    thrown: [],
    left: [],
  });
});

test('dice combine only within one throw', () => {
  expect(played(farkle(), '112346 k11 1234 k1').state.turnTotal).toBe(300);
  const { state, events } = played(farkle(), '222346 k222 234');
  expect(events).toEqual([{ type: 'busted', seat: 0, faces: [2, 3, 4], lost: 200, score: 0 }]);
  expect(state).toMatchObject({ turn: 1, turnTotal: 0, diceLeft: 6 });
});

test('with all six set aside, a roll throws six again', () => {
  const { rules, state } = played(farkle(), '222346 k222 155 k155');
  expect([state.turnTotal, rules.dice(state, 'roll').length]).toEqual([400, 6]);
});

test('an opening binds only a player with no score', () => {
  const rules = farkle({ opening: 300 });
  expect(actionsOf(played(rules, '222346 k222'))).toEqual(['roll']);
  expect(actionsOf(played(rules, '333246 k333 h 223346 523346 k5'))).toEqual(['roll', 'hold']);
});

test('only banked points win', () => {
  const game = played(farkle({ target: 200 }), '222346 k222');
  expect(game.state.winner).toBe(null);
  expect(play(game, 'hold').events.at(-1)).toEqual({ type: 'won', seat: 0, score: 200 });
});

test('with equal turns the round is finished, and a tie plays another', () => {
  const rules = farkle({ target: 200, ending: 'equal-turns' });
  const after = (moves) => played(rules, `222346 k222 h ${moves}`).state;
  expect(after('')).toMatchObject({ turn: 1, winner: null });
  expect(after('223346').winner).toBe(0);
  expect(after('333246 k333 h').winner).toBe(1);
  expect(after('222346 k222 h')).toMatchObject({ turn: 0, winner: null });
});

test('a leaver loses the turn total, and another seat leaving disturbs no throw', () => {
  const game = played(farkle(), '222346 k222 134', 3);
  expect(leave(game, 'Bo').state).toEqual({ ...game.state, left: [1] });
  const { state, events } = leave(game, 'Ada');
  expect(events).toEqual([{ type: 'left', seat: 0, lost: 200 }]);
  expect(state).toMatchObject({ turn: 1, turnTotal: 0, diceLeft: 6, thrown: [] });
});

test('options are filled in and checked', () => {
  expect(farkle({ scoring: { four: 0, five: undefined } }).options).toEqual({
    target: 10_000,
    opening: 0,
    ending: 'first',
    scoring: {
      threeOnes: 1000,
      four: 0,
      five: 2000,
      six: 3000,
      straight: 1500,
      threePairs: 1500,
      twoTriples: 2500,
    },
  });
  expect(refusal(() => farkle({ target: 400, opening: 500 })).data).toEqual({
    reason: 'out-of-range',
    name: 'opening',
    min: 0,
    max: 400,
  });
  expect(refusal(() => farkle({ scoring: { six: -1 } })).data).toMatchObject({ name: 'six' });
  expect(refusal(() => farkle({ ending: 'last' })).data).toMatchObject({ reason: 'not-a-choice' });
  for (const scoring of [null, 5, [], { seven: 1 }, { six: null }, { six: 1e6 + 1 }])
    expectRefusal(() => farkle({ scoring }), 'invalid-options');
});

test('a stored game opens in the middle of a turn', () => {
  const text = fixture('save-v1-farkle.json');
  const game = load(text, farkle);
  expect(game.rules.options).toMatchObject({ opening: 350, scoring: { straight: 1200 } });
  expect(game.state).toEqual({
    turn: 2,
    winner: null,
    scores: [1200, 0, 0],
    turnTotal: 100,
    diceLeft: 5,
    thrown: [1, 4, 1, 4, 5],
    left: [1],
  });
  expect(JSON.parse(save(game))).toMatchObject(JSON.parse(text));
});

const laws = {
  ...turnLaws,
  'points are conserved': ({ before, after, events: [event] }) => {
    if (event.type === 'left') return after.scores.join() === before.scores.join();
    const owned = ({ scores, turnTotal }) => scores.reduce((sum, score) => sum + score, turnTotal);
    return (
      owned(after) - owned(before) === (event.type === 'kept' ? event.points : -(event.lost ?? 0))
    );
  },
  'keeps come from the throw, in rising order, and score less down the list': ({
    rules,
    after,
  }) => {
    if (after.thrown.length === 0) return true;
    const keeps = rules.actions(after).map(({ keep }) => keep);
    const points = keeps.map((keep) => pointsKept(rules.options, keep));
    const thrown = after.thrown.toSorted().join('');
    return keeps.every(
      (keep, i) =>
        new RegExp(keep.join('.*')).test(thrown) && points[i] > 0 && !(points[i] > points[i - 1]),
    );
  },
  'no score is under the opening': ({ rules, after }) =>
    after.scores.every((score) => score === 0 || score >= rules.options.opening),
};

test.each([
  {},
  { target: 600, opening: 300 },
  { target: 200, ending: 'equal-turns', scoring: { threeOnes: 0, four: 7, threePairs: 0 } },
])('the laws hold with %j', (options) => {
  checkRuleset(farkle(options), { laws, runs: 20, maxMoves: 100 });
});
