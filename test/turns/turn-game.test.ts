import { expect, test } from 'vitest';
import {
  createGame,
  leave,
  load,
  pig,
  play,
  save,
  seeded,
  step,
  turnGame,
} from '../../src/entries/index.js';
import { analyse, outcomes, randomPlay, simulate } from '../../src/entries/lab.js';
import { checkRuleset } from '../../src/entries/testing.js';
import { expectRefusal, played, playOn } from '../helpers.js';
import { myPig } from '../lab/turns/small-turns.js';

/** Throw a die, and write it in one of two boxes. The second counts twice. */
const boxes = turnGame({
  id: 'boxes',
  rounds: 2,
  card: [],
  turn: {
    start: 0,
    actions: (face) => (face ? [1, 2] : ['roll']),
    dice: (face) => (face ? [] : [6]),
    apply: (face, box, [thrown]) =>
      face ? { result: { box, face } } : { next: thrown, events: [{ type: 'thrown', thrown }] },
  },
  bank: ({ box, face }, { score, card }) =>
    card.includes(box) ? undefined : { score: score + box * face, card: [...card, box] },
});

test('a race banks results, passes the turn, and ends at the target', () => {
  const game = played(myPig({ target: 10 }), '4 h 6 1 3 3');
  expect(game.state).toMatchObject({ turn: 0, scores: [4, 0], current: { total: 6 } });
  expect(playOn(game, 'h').events).toEqual([
    { type: 'banked', seat: 0, result: 6, points: 6, score: 10 },
    { type: 'won', seat: 0, score: 10 },
  ]);
});

test('equal turns lets the round finish, and a tie plays on', () => {
  const game = played(myPig({ target: 5, ending: 'equal-turns' }), '5 h 5 h');
  expect(game.state.turn).toBe(0);
  expect(playOn(game, '1 2 h').state.winner).toBe(1);
});

test('a result that bank refuses makes its action illegal', () => {
  const game = playOn(play(played(boxes, '3', 1), 2), '5');
  expect(game.events).toEqual([{ type: 'thrown', thrown: 5, seat: 0 }]);
  expect(boxes.actions(game.state)).toEqual([1]);
  expectRefusal(() => play(game, 2), 'illegal-action');
  expect(play(game, 1).state).toMatchObject({ turn: null, scores: [11], cards: [[2, 1]] });
});

test('after the rounds the highest score wins, and a tie is a draw with shared ranks', () => {
  const end = (faces) =>
    faces.reduce((game, face, i) => play(playOn(game, face), i < 2 ? 1 : 2), played(boxes, ''))
      .state;
  expect(end(['1', '2', '3', '3']).winner).toBe(1);
  const tie = end(['1', '3', '3', '2']);
  expect([tie.turn, tie.winner, boxes.ranks(tie)]).toEqual([null, null, [1, 1]]);
});

test('a leaver is skipped, and the last one left wins', () => {
  const game = leave(played(myPig(), '4', 3), 'Ada');
  expect(game.state).toMatchObject({ turn: 1, left: [0], current: { total: 0 } });
  expect(leave(game, 'Bo').state.winner).toBe(2);
});

test('alone, the payoff is the score of rounds, or minus the turns of a race', () => {
  expect(boxes.payoffs(play(played(boxes, '3', 1), 2).state)).toEqual([6]);
  const alone = myPig({ seats: { min: 1 } });
  expect(alone.payoffs(played(alone, '1 4 h 3', 1).state)).toEqual([-2]);
  expect(alone.payoffs(played(alone, '1').state)).toBeUndefined();
});

test('a race takes 2 to 10 by default, and rounds 1 to 10', () => {
  expect([myPig().seats, boxes.seats]).toMatchObject([
    { min: 2, max: 10 },
    { min: 1, max: 10 },
  ]);
});

test('a save opens with the same rules, and not with another target', () => {
  const game = played(myPig(), '4 h 5');
  expect(load(save(game), myPig()).state).toEqual(game.state);
  expectRefusal(() => load(save(game), myPig({ target: 50 })), 'invalid-save', /options|target/);
});

test("the goal is saved beside a game's own options", () => {
  const rules = ({ target = 30, ending, oil = 2 } = {}) =>
    myPig({ target, ending, options: { oil } });
  const chosen = { target: 100, ending: 'last-round', oil: 3 };
  const text = save(played(rules(chosen), '4 h 5'));
  expect(load(text, Object.assign(rules, { id: myPig().id })).rules.options).toEqual(chosen);
});

test.each([
  [{ options: 5 }, /options must be an object/],
  [{ target: undefined }, /target.*rounds/],
  [{ rounds: 3, target: 10 }, /target.*rounds/],
  [{ target: 0 }, /target/],
  [{ ending: 'sudden' }, /ending/],
  [{ rounds: 3, ending: 'last-round' }, /ending/],
  [{ id: '' }, /id/],
  [{ turn: { start: 0 } }, /actions/],
  [{ turn: { start: () => 0 } }, /"start".*not a function/],
  [{ bank: 1 }, /bank/],
  [{ targte: 5 }, /targte/],
  [{ seats: { min: 3, max: 2 } }, /seats/],
])('%j is refused by name', (more, message) => {
  expectRefusal(() => myPig(more), 'invalid-options', message);
});

test.each([
  ['neither next nor result', {}, { apply: () => ({}) }, /next.*result/],
  ['a text with no bank', {}, { apply: () => ({ result: 'bust' }) }, /bank/],
  [
    'a refused result after dice',
    { bank: () => undefined },
    { actions: () => ['roll'] },
    /throws no dice/,
  ],
  ['a bank with no score', { bank: () => ({}) }, { actions: () => ['roll'] }, /bank/],
])('%s is named when it is played', (_, more, hooks, message) => {
  const game = createGame(myPig(more, hooks), { players: ['Ada', 'Bo'] });
  expect(() => play(game, 'roll', { faces: [1] })).toThrow(message);
});

test.each([4, undefined])('dice of %s are refused wherever they would be thrown', (dice) => {
  const rules = myPig({}, { dice: () => dice });
  const game = createGame(rules, { players: ['Ada', 'Bo'] });
  for (const use of [
    () => play(game, 'roll'),
    () => step(rules, game.state, 'roll', seeded(1)),
    () => analyse(rules),
    () => outcomes(rules, game.state, 'roll'),
    () => simulate(rules, [randomPlay, randomPlay], { games: 1, seed: 1 }),
  ])
    expectRefusal(use, 'invalid-options', /"dice" returns must be a list of sides/);
});

test('a field that a next state leaves out is named, and gives no odds', () => {
  const rules = myPig(
    {},
    {
      start: { total: 0, lives: 2 },
      apply({ total, lives }, action, [face]) {
        if (action === 'hold') return { result: total };
        if (face > 1) return { next: { total: total + face } };
        return lives === 1 ? { result: 0 } : { next: { total, lives: lives - 1 } };
      },
    },
  );
  expectRefusal(() => analyse(rules), 'invalid-options', /"lives" of a turn's state.*NaN/);
});

test.each([
  ['a race', myPig({ target: 20, seats: { min: 1 } })],
  ['equal turns', myPig({ target: 10, ending: 'equal-turns' })],
  ['rounds', boxes],
])('the laws hold for %s', (_, rules) => {
  checkRuleset(rules, { runs: 20 });
});

test('a head start is in the scores, the options and the odds', () => {
  const { turn } = myPig(10).model.turns;
  const race = (options) => turnGame({ id: 'mine', target: 10, turn, ...options });
  const ahead = race({ headStart: [0, 6] });
  expect(ahead.start(3).state.scores).toEqual([0, 6, 0]);
  expect(race({ headStart: [0, 0] }).options).toEqual({ target: 10 });
  const [exact] = analyse(pig({ target: 10, headStart: [0, 6] })).winChances();
  expect(analyse(ahead).winChances()[0]).toBeCloseTo(exact, 9);
  expectRefusal(() => load(save(played(ahead, '')), race()), 'invalid-save', /options/);
  expectRefusal(() => race({ headStart: [10] }), 'invalid-options', /from 0 to 9/);
  const rounds = { target: undefined, rounds: 2, headStart: [1] };
  expectRefusal(() => race(rounds), 'invalid-options', /Only a race/);
});

test('a "dice" that returns nothing is named, also where a bank asks it', () => {
  const turn = { ...boxes.model.turns.turn, dice: () => undefined };
  for (const bank of [undefined, () => ({ score: 1 })]) {
    const rules = turnGame({ id: 'mine', target: 9, turn, bank });
    const named = /What "dice" returns/;
    expectRefusal(() => played(rules, '1'), 'invalid-options', named);
    expectRefusal(() => rules.model.candidates(rules.start(2).state), 'invalid-options', named);
  }
});

test('a simulation plays the same games with events and without, and by another apply', () => {
  const run = (rules, more) =>
    simulate(rules, [randomPlay, randomPlay], { games: 50, seed: 1, ...more });
  for (const rules of [boxes, myPig(20)]) expect(run(rules)).toEqual(run(rules, { onMove() {} }));
  const apply = (state) => ({ state: { ...state, turn: null, winner: 1 }, events: [] });
  expect(run({ ...boxes, apply }).wins).toEqual([0, 50]);
});
