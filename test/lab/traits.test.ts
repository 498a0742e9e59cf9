// What our rules, models and strategies declare, a user's can declare too.

import { describe, expect, test } from 'vitest';
import { farkleKit, hogKit, pigKit } from '../../src/entries/chat.js';
import { farkle, hog, pig } from '../../src/entries/index.js';
import {
  analyse,
  evaluate,
  holdAt,
  mergeResults,
  pigLevels,
  randomPlay,
  simulate,
} from '../../src/entries/lab.js';
import { openChannel } from '../chat/channel.js';
import { expectRefusal, refusal, slowTest } from '../helpers.js';

const part = (rules, seats, firstGame) => simulate(rules, seats, { games: 2, seed: 1, firstGame });

test.each([
  [hog({ target: 20 }), hogKit],
  [farkle({ target: 500 }), farkleKit],
  [pig({ target: 20 }), pigKit],
])('runs of two levels in swapped seats do not merge', (rules, { opponents }) => {
  for (const other of [opponents.normal, opponents.hard]) {
    const parts = [
      part(rules, [opponents.easy, other], 0),
      part(rules, [other, opponents.easy], 2),
    ];
    expectRefusal(() => mergeResults(parts), 'invalid-options', /strategies/);
  }
});

test("a label tells a user's closures apart", () => {
  const throwing = (count) => Object.assign(() => count, { label: `${count} dice` });
  expect(part(hog(), [throwing(2), throwing(5)], 0).run.strategies).toEqual(['2 dice', '5 dice']);
});

describe('a strategy that plays by position gets the model of the rules', () => {
  const rules = pig({ target: 12 });
  const against = (strategy, played = rules) =>
    analyse(played, { strategies: [null, strategy], maxPositions: 30_000 });
  const { positions, winChances } = against(pigLevels.normal);
  const wrapped = () => (state, context) => pigLevels.normal(state, context);

  test.each([pigKit.opponents.normal, Object.assign(wrapped(), { byPosition: true })])(
    '%#',
    (strategy) => {
      expect(against(strategy).positions).toBe(positions);
    },
  );

  test("a user's rules bring their model in the same way", () => {
    const own = { ...rules, model: rules.model };
    expect(against(pigLevels.normal, own).winChances()).toEqual(winChances());
    expect(against(wrapped(), own).winChances()[0]).toBeCloseTo(winChances()[0], 12);
  });

  test("so do Farkle's levels", () => {
    const [first] = against(farkleKit.opponents.normal, farkle({ target: 150 })).winChances();
    expect(first).toBeGreaterThan(0.8);
  });
});

slowTest("a user's uniform strategy is analysed as randomPlay is", () => {
  const uniform = Object.assign((...args) => randomPlay(...args), { uniform: true });
  const [own, ours] = [uniform, randomPlay].map((strategy) =>
    analyse(hog({ target: 10 }), { strategies: [null, strategy] }).winChances(),
  );
  expect(own).toEqual(ours);
});

test("a user's policy is evaluated as ours is", () => {
  const own = Object.assign(() => 'roll', {
    label: 'own',
    holdsFor: () => (_s, _o, total) => total >= 8,
  });
  const rules = pig({ target: 20 });
  expect(evaluate(rules, [own, holdAt(5)])).toEqual(evaluate(rules, [holdAt(8), holdAt(5)]));
});

test.each([1, 30])('a strategy with chance of its own is refused at Hog to %d', (target) => {
  let calls = 0;
  const wavering = () => (Math.sin(++calls) > 0 ? 1 : 2);
  const error = refusal(() => analyse(hog({ target }), { strategies: [wavering, null] }));
  expect(error).toMatchObject({
    code: 'unsupported',
    data: { reason: 'random-strategy', seat: 0 },
  });
});

test('our kit claims nothing exact of other dice', () => {
  const hint = (rules) => {
    const channel = openChannel({ games: [{ ...hogKit, rules, options: {} }] });
    channel.say('Ada', '!hog computer');
    return channel.say('Ada', '!hint').text + channel.say('Ada', '!moves').text;
  };
  const rules = hog({ target: 10 });
  expect(hint(rules)).toMatch(/best play you win \d/);
  expect(hint({ ...rules, dice: (_, count) => Array(count).fill(3) })).toMatch(
    /^[^%]*estimate[^%]*$/,
  );
});

test('a game that nobody can win is refused on every path of simulate', () => {
  const rules = pig({ target: 1, overshoot: 'busts' });
  for (const strategy of [holdAt(5), () => 'roll'])
    for (const onGame of [undefined, () => {}])
      expectRefusal(
        () => simulate(rules, [strategy, strategy], { games: 1, seed: 1, onGame }),
        'invalid-options',
        /Nobody can ever win/,
      );
});
