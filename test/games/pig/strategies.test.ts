import { expect, test } from 'vitest';
import { createGame, leave, load, pig, race, save, seeded } from '../../../src/entries/index.js';
import {
  decide,
  holdAt,
  holdWhen,
  keepPace,
  randomPlay,
  simulate,
} from '../../../src/entries/lab.js';
import { expectRefusal, played } from '../../helpers.js';
import { doublesRollOn } from './houses.js';
import { scrambledPolicy } from './value-iteration.js';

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

test('no policy holds while it trails a player who has reached the target', () => {
  const rules = pig({ ending: 'equal-turns' });
  const last = { ...rules.start(2).state, scores: [104, 60], turn: 1 };
  for (const policy of [holdAt(20), holdWhen(() => true)]) {
    const actions = [0, 20, 43, 44, 45].map((turnTotal) =>
      policy({ ...last, turnTotal }, { rules }),
    );
    expect(actions).toEqual(['roll', 'roll', 'roll', 'hold', 'hold']);
  }
});

test('a policy rolls where it may not hold', () => {
  expect(firstHold(holdAt(5), [0, 0], pig({ opening: 30 }))).toBe(30);
  expect(firstHold(holdAt(5), [1, 0], pig({ opening: 30 }))).toBe(5);
  const game = played(pig({ house: doublesRollOn, target: 10 }), '6+6');
  expect(decide(game, holdAt(1))).toBe('roll');
  const holds = () => 'hold';
  expectRefusal(
    () => simulate(pig({ opening: 1 }), [holds, holds], { games: 1, seed: 1 }),
    'illegal-action',
  );
});

test('the decisions that simulate remembers are those that the policies make', () => {
  // With 12 sides, many turn totals are too high to be remembered.
  const rules = pig({ sides: 12, target: 60 });
  const seats = [scrambledPolicy(1, 1), keepPace];
  const [tuned, plain] = [rules, { ...rules }].map((each) =>
    simulate(each, seats, { games: 2000, seed: 1 }),
  );
  expect([tuned.wins, tuned.totalMoves]).toEqual([plain.wins, plain.totalMoves]);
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
