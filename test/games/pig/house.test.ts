import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  eventLog,
  history,
  houseRule,
  load,
  pig,
  play,
  save,
  weightedFaces,
} from '../../../src/entries/index.js';
import { decide, holdAt, randomPlay, simulate, solve } from '../../../src/entries/lab.js';
import { checkRuleset } from '../../../src/entries/testing.js';
import { expectRefusal, fixture, played, refusal, reorderKeys } from '../../helpers.js';
import { die, doublesRollOn, forced, houseRules, loaded } from './houses.js';

const actionsOf = ({ rules, state }) => rules.actions(state);

describe('houseRule', () => {
  test('is plain JSON, with the last die counting fastest', () => {
    const house = houseRule([2, [1, 2, 3]], ([a, b]) => (a + b === 2 ? 'bust' : 10 * a + b));
    expect(JSON.parse(JSON.stringify(house))).toEqual({
      version: 1,
      dice: [2, [1, 2, 3]],
      throws: ['bust', 12, 13, 21, 22, 23],
    });
  });

  test.each([-1, 1.5, NaN, 1_000_001, '3', 'Bust', undefined, null, { points: 3 }, forced(-1)])(
    'names the throw that is worth %j',
    (bad) => {
      const worth = ([a, b]) => (a === 3 && b === 4 ? bad : 1);
      expectRefusal(() => houseRule([6, 6], worth), 'invalid-options', /throw 3,4/);
      const house = { ...doublesRollOn, throws: doublesRollOn.throws.with(15, bad) };
      expectRefusal(() => pig({ house }), 'invalid-options', /throw 3,4/);
    },
  );

  test('refuses bad dice, and a table that is too large before it asks about a throw', () => {
    for (const dice of [6, [], [1], [101], ['6'], [null], [[1]], [[1, 0]], [[1, 0.5]]])
      expectRefusal(() => houseRule(dice, () => 1), 'invalid-options');
    expectRefusal(() => houseRule([6]), 'invalid-options', /function/);
    expectRefusal(() => houseRule(Array(40).fill(6), expect.fail), 'invalid-options', /50000/);
    expect(houseRule([100, 100, 5], () => 1).throws).toHaveLength(50_000);
  });

  test('stored JSON is checked, and copied', () => {
    const { throws } = loaded;
    for (const change of [
      { version: 2 },
      { throws: throws.slice(1) },
      { throws: [...throws, 1] },
      { dice: 6 },
    ])
      expectRefusal(() => pig({ house: { ...loaded, ...change } }), 'invalid-options');
    for (const house of [null, 'loaded', () => 1])
      expectRefusal(() => pig({ house }), 'invalid-options');
    const house = structuredClone(loaded);
    const rules = pig({ house });
    house.throws[1] = 50;
    expect([rules, pig({ house })].map((each) => played(each, '2').state.turnTotal)).toEqual([
      2, 50,
    ]);
  });
});

describe('the options', () => {
  test('stay out at their defaults', () => {
    expect(
      pig({ opening: 0, overshoot: 'wins', headStart: [0, 0], house: undefined }).options,
    ).toStrictEqual({
      target: 100,
      sides: 6,
      variant: 'classic',
      ending: 'first',
    });
  });

  test('are refused out of range, or in conflict', () => {
    for (const options of [
      { opening: 101 },
      { opening: -1 },
      { overshoot: true },
      { headStart: [100] },
      { headStart: 4 },
    ])
      expectRefusal(() => pig(options), 'invalid-options');
    for (const options of [
      { house: loaded, sides: 7 },
      { house: loaded, variant: 'big' },
      { overshoot: 'busts', ending: 'equal-turns' },
    ])
      expect(refusal(() => pig(options)).data.reason).toBe('conflict');
  });
});

describe('the rules', () => {
  test('after mustRoll there is no hold, even with a winning total', () => {
    const game = played(pig({ house: doublesRollOn, target: 10 }), '6+6');
    expect(game.events).toStrictEqual([
      { type: 'rolled', seat: 0, faces: [6, 6], points: 12, turnTotal: 12, mustRoll: true },
    ]);
    expectRefusal(() => game.rules.apply(game.state, 'hold', []), 'illegal-action');
    expect(actionsOf(game)).toEqual(['roll']);
    expect(actionsOf(play(game, 'roll', { faces: [2, 3] }))).toEqual(['roll', 'hold']);
  });

  test('an opening binds whoever has nothing banked, also after a wipe', () => {
    const rules = pig({ variant: 'two-dice', opening: 10, headStart: [0, 1] });
    const mayHold = (moves) => actionsOf(played(rules, moves)).includes('hold');
    expect(['', '4+5', '4+6', '4+6 h', '4+6 h h', '4+6 h h 1+1 h'].map(mayHold)).toEqual([
      false,
      false,
      true,
      true,
      true,
      false,
    ]);
  });

  test('an overshoot busts, and the target itself wins', () => {
    const rules = pig({ target: 10, overshoot: 'busts' });
    expect(played(rules, '6 5').events).toStrictEqual([
      { type: 'busted', seat: 0, faces: [5], lost: 6, wiped: 0, score: 0, overshot: true },
    ]);
    expect(played(rules, '6 1').events[0]).not.toHaveProperty('overshot');
    expect(played(rules, '6 4 h').state.winner).toBe(0);
  });

  test('head starts go by seat, and a wipe goes to 0', () => {
    const rules = pig({ variant: 'two-dice', headStart: [7, 0, 9] });
    expect([2, 4].map((seats) => rules.start(seats).state.scores)).toEqual([
      [7, 0],
      [7, 0, 9, 0],
    ]);
    expect(played(rules, '1+1').state.scores).toEqual([0, 0]);
  });

  test('a weighted die is thrown as numbers, and shows faces', () => {
    const house = houseRule([[2, 3, 1]], ([face]) => 10 * face);
    const game = played(pig({ house, target: 999 }), '1 2 3 4 5 6');
    expect(game.rules.dice(game.state, 'roll')).toEqual([6]);
    expect(game.state.throws.flat()).toEqual([1, 1, 2, 2, 2, 3]);
    expect(game.events[0]).toMatchObject({ faces: [3], points: 30 });
    expect(history(game).at(-1).move.faces).toEqual([6]);
    expect([1, 2, 3].flatMap((face) => weightedFaces(house, [face]))).toEqual([1, 3, 6]);
    expectRefusal(() => weightedFaces(house, [4]), 'invalid-faces');
  });

  test('keep the laws, and so does the model', () => {
    const laws = {
      'an exact target is never passed': ({ rules: { options }, after }) =>
        !options.overshoot || after.scores.every((score) => score <= options.target),
      'the events say when a hold is forbidden': ({ rules, after, events: [event] }) =>
        event.type !== 'rolled' ||
        rules.actions(after).includes('hold') ===
          !(
            event.mustRoll ||
            (after.scores[event.seat] === 0 && event.turnTotal < rules.options.opening)
          ),
    };
    fc.sample(houseRules({ target: 20, endings: ['first', 'equal-turns'] }), 20).forEach(
      (rules, seed) => checkRuleset(rules, { laws, runs: 3, maxMoves: 40, seed }),
    );
  });
});

test('a stored house rule opens with no user code, in any order of keys', () => {
  const text = fixture('save-v1-pig-house.json');
  for (const stored of [text, JSON.stringify(reorderKeys(JSON.parse(text)))]) {
    const game = load(stored, pig);
    expect(game.state).toMatchObject({ scores: [13, 4], turn: 0, turnTotal: 6, throws: [[3, 3]] });
    expect(actionsOf(game)).toEqual(['roll']);
    expect(eventLog(game).filter(({ overshot }) => overshot)).toHaveLength(1);
    expect(JSON.parse(save(game))).toMatchObject(JSON.parse(text));
  }
});

test('a game that nobody can win is reported', () => {
  for (const worths of [
    ['bust', 'wipe'],
    [0, 0],
    [forced(1), 'bust'],
  ]) {
    expect(refusal(() => die(...worths)).data.reason).toBe('unwinnable');
  }
  for (const options of [
    { house: { version: 1, dice: [2], throws: [forced(1), forced(2)] } },
    { target: 1, overshoot: 'busts' },
    { target: 999_999, overshoot: 'busts', house: die('bust', 4, 6) },
    { overshoot: 'busts', headStart: [99, 99] },
    { overshoot: 'busts', headStart: [99, 99], variant: 'two-sixes' },
  ]) {
    const rules = pig(options);
    for (const use of [
      () => solve(rules),
      () => simulate(rules, [randomPlay, randomPlay], { games: 1e9, seed: 1 }),
      () => decide(played(rules, ''), holdAt(1)),
    ])
      expect(refusal(use).data).toEqual({ reason: 'unwinnable', target: rules.options.target });
  }
});
