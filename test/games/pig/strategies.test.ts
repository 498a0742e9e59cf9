import { expect, test } from 'vitest';
import { createGame, leave, load, pig, race, save, seeded } from '../../../src/index.js';
import { computer } from '../../../src/games/pig/computer.js';
import {
  decide,
  evaluate,
  holdAt,
  holdWhen,
  keepPace,
  randomPlay,
} from '../../../src/lab/index.js';
import { expectRefusal, played } from '../../helpers.js';

function firstHold(policy, scores, rules = pig()) {
  const state = { ...rules.start(scores.length).state, scores };
  return [...Array(200).keys()].find(
    (turnTotal) => policy({ ...state, turnTotal }, { rules }) === 'hold',
  );
}

test('a policy banks a winning total, which with equal turns must lead', () => {
  expect(firstHold(holdAt(20), [0, 0])).toBe(20);
  expect(firstHold(holdAt(20), [95, 0])).toBe(5);
  expect(firstHold(holdAt(20), [95, 107], pig({ ending: 'equal-turns' }))).toBe(13);
});

test('keep pace', () => {
  expect(
    [
      [0, 0],
      [10, 50],
      [70, 0],
      [71, 0],
      [0, 71],
    ].map((scores) => firstHold(keepPace, scores)),
  ).toEqual([21, 26, 12, 29, 100]);
  expect(firstHold(keepPace, [400, 0], pig({ target: 1000 }))).toBe(1);
});

test("the computer's levels suit the variant", () => {
  const levels = (variant) =>
    ['easy', 'normal'].map((level) => firstHold(computer(level, false), [0, 0], pig({ variant })));
  expect(['classic', 'piglet', 'two-dice'].map(levels)).toEqual([
    [10, 20],
    [1, 1],
    [9, 18],
  ]);
});

test('without the solver, hard is keepPace on a plain die, and beats normal on any other', () => {
  const hard = computer('hard', false);
  for (const scores of [
    [0, 0],
    [10, 50],
    [70, 0],
    [0, 71],
  ])
    expect(firstHold(hard, scores)).toBe(firstHold(keepPace, scores));
  for (const options of [
    { variant: 'piglet' },
    { sides: 3 },
    { sides: 20, target: 400 },
    { variant: 'big' },
  ]) {
    const seats = [hard, computer('normal', false)];
    const [first, second] = [seats, seats.toReversed()].map(
      (seated) => evaluate(pig(options), seated).winChances[0],
    );
    expect(first, JSON.stringify(options)).toBeGreaterThan(second);
  }
});

test('holdWhen sees the best opponent who has not left', () => {
  const seen = [];
  decide(
    leave(played(pig(), '2 h 6 h 4 h 3', 3), 'Bo'),
    holdWhen((view) => seen.push(view) < 0),
  );
  expect(seen).toEqual([{ score: 2, opponent: 4, turnTotal: 3, target: 100 }]);
});

test('decide depends on the game and its own seed, never on the dice', () => {
  const choices = (game) =>
    Array.from({ length: 30 }, (_, seed) => decide(game, randomPlay, { seed }));
  const [a, b] = [1, 2].map((seed) =>
    createGame(pig(), { players: ['Ada', 'Bo'], rng: seeded(seed) }),
  );
  expect(choices(a)).toEqual(choices(load(save(b), pig)));
  expect(new Set(choices(a))).toEqual(new Set(['roll', 'hold']));
  expect(choices(played(pig(), '2'))).not.toEqual(choices(played(pig(), '3')));
});

test('slips are refused', () => {
  for (const points of [0, 1.5, '20']) expectRefusal(() => holdAt(points), 'invalid-options');
  expectRefusal(
    () =>
      decide(
        played(pig(), ''),
        holdWhen(() => undefined),
      ),
    'invalid-options',
    /true or false/,
  );
  expectRefusal(() => decide(played(pig(), ''), holdAt), 'invalid-options');
  expectRefusal(() => decide(played(pig(), ''), () => 'fold'), 'illegal-action');
  expectRefusal(() => decide(played(race(), ''), holdAt(20)), 'unsupported', /plays Pig/);
  expectRefusal(() => decide(played(pig({ target: 2 }), '2 h'), holdAt(20)), 'game-over');
});
