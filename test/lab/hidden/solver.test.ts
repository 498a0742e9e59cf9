import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hashSeed } from '../../../src/core/seed.js';
import { liarsDice } from '../../../src/entries/index.js';
import {
  analyse,
  liarsDiceLevels,
  pickWeighted,
  randomPlay,
  simulate,
} from '../../../src/entries/lab.js';
import { sixesWild } from '../../bench/shared/sixes-wild.js';
import { cases, slowTest } from '../../helpers.js';
import { secretRules } from '../../hidden-pairs.js';
import { bruteValue, everyState, hidesNothing, sealedChoice } from './small-games.js';

const TABLE = [
  [2, -1],
  [-1, 1],
];
const smallRules = secretRules({ seats: fc.constant(2), maxSteps: 5 });
const runs = { numRuns: cases(30) };

const playOf = (analysis) => (sight, action) =>
  analysis.advise(sight).find((each) => isDeepStrictEqual(each.action, action)).chance;

function bruteGap(rules, analysis) {
  const gains = everyState(rules)
    .filter((state) => hidesNothing(rules, state))
    .flatMap((state) =>
      [0, 1].map((seat) => {
        const [played, best] = [false, true].map((responds) =>
          bruteValue(rules, state, seat, playOf(analysis), responds),
        );
        expect(analysis.values(state)[seat]).toBeCloseTo(played, 12);
        return best - played;
      }),
    );
  return Math.max(...gains);
}

function expectSolved(rules, value, slack = 0) {
  const analysis = analyse(rules);
  expect(analysis.gap).toBeLessThan(1e-5);
  expect(Math.abs(analysis.values()[0] - value)).toBeLessThanOrEqual(analysis.gap + slack);
  return analysis;
}

describe("Liar's Dice has its published figures", { timeout: 120_000 }, () => {
  test('one die each, with 1s wild', () => {
    expectSolved(liarsDice({ dice: 1 }), 160 / 327);
  });
  slowTest('one die each, plain', () => {
    expect(expectSolved(liarsDice({ dice: 1, ones: 'plain' }), 4 / 9).positions).toBe(24_577);
  });
  slowTest('one die each, with 6s wild', () => {
    expectSolved(sixesWild(liarsDice), 251 / 516);
  });
  slowTest('two dice each of three sides, to the end of the match', () => {
    expectSolved(liarsDice({ dice: 2, sides: 3, ones: 'plain' }), 0.50287, 5e-6);
  });
});

describe('the gap is that of a best response by brute force', () => {
  test('in random games', () => {
    let mixed = 0;
    fc.assert(
      fc.property(smallRules, (rules) => {
        const analysis = analyse(rules);
        expect(analysis.gap).toBeLessThan(1e-5);
        expect(analysis.gap).toBeCloseTo(bruteGap(rules, analysis), 12);
        mixed += Number(analysis.gap > 1e-9);
      }),
      { numRuns: cases(80) },
    );
    expect(mixed).toBeGreaterThan(0);
  });

  test.each([
    ['sealed choices', sealedChoice(TABLE, { rounds: 3 })],
    ["Liar's Dice", liarsDice({ dice: 2, sides: 2, ones: 'plain' })],
  ])('over a whole match of %s', (_, rules) => {
    const analysis = analyse(rules);
    expect(analysis.gap).toBeCloseTo(bruteGap(rules, analysis), 12);
  });
});

test("a sight that hides nothing gives the general solver's value", () => {
  fc.assert(
    fc.property(smallRules, (rules) => {
      const open = { ...rules, sight: undefined, guess: undefined };
      const { values, gap } = analyse({ ...open, sight: (state) => state });
      expect([values()[0], gap]).toEqual(
        [analyse(open).values()[0], 0].map((each) => expect.closeTo(each, 12)),
      );
    }),
    runs,
  );
});

test('a blank that is also a face changes no value', () => {
  fc.assert(
    fc.property(smallRules, (rules) => {
      const sight = (state, seat) => ({
        ...state,
        notes: rules.sight(state, seat).notes.map((note) => note ?? 1),
      });
      expectSolved({ ...rules, sight }, analyse(rules).values()[0], 1e-5);
    }),
    runs,
  );
});

describe('a sealed choice', () => {
  const rules = sealedChoice(TABLE);
  const sealed = (row) => rules.apply(rules.start(2).state, row).state;

  test('is mixed two to three, and each action is then worth the same', () => {
    const { advise } = expectSolved(rules, 0.2);
    for (const state of [rules.start(2).state, sealed(0)]) {
      const value = expect.closeTo(state.turn === 0 ? 0.2 : -0.2, 4);
      expect(advise(state)).toMatchObject([
        { action: 1, chance: expect.closeTo(0.6, 4), value },
        { action: 0, chance: expect.closeTo(0.4, 4), value },
      ]);
    }
  });

  test('gets the same advice whatever was sealed, and from the sight', () => {
    const { advise } = analyse(rules);
    expect(advise(sealed(1))).toEqual(advise(sealed(0)));
    expect(advise(rules.sight(sealed(1), 1))).toEqual(advise(sealed(0)));
    expect(advise(Object.fromEntries(Object.entries(sealed(1)).reverse()))).toEqual(
      advise(sealed(0)),
    );
  });

  test("is played by the context's random numbers", () => {
    const { strategy } = analyse(rules);
    const playing = (number) => strategy(sealed(0), { rules, random: () => number });
    expect([0, 0.59, 0.61, 0.99].map(playing)).toEqual([1, 1, 0, 0]);
    const [{ interval }] = simulate(rules, [strategy, () => 0], { games: 4000, seed: 1 }).payoffs;
    expect([interval[0] < 0.2, interval[1] > 0.2]).toEqual([true, true]);
  });

  test.each([1, 4])('stays secret where it equals its blank, over %i rounds', (rounds) => {
    const blanked = sealedChoice(TABLE, { rounds, blank: 0 });
    const { values } = expectSolved(blanked, 0.2 * rounds);
    const state = blanked.apply(blanked.start(2).state, 0).state;
    expect(() => values(state)).toThrow(/only where a round/);
    expect(() => analyse(blanked, { from: state })).toThrow(/must hide nothing/);
  });

  test('keeps its gap over a long match, and for large stakes', () => {
    expectSolved(sealedChoice(TABLE, { rounds: 12 }), 2.4);
    expectSolved(sealedChoice(TABLE.map((row) => row.map((gain) => 1000 * gain))), 200);
  });

  test.each([{}, { positionKey: () => 0, candidates: () => [0] }])(
    'is not changed by the model %o',
    (model) => {
      expect(analyse(rules, { model }).values()).toEqual(analyse(rules).values());
    },
  );
});

test('a state may show how the last round ended, and drop that as the next begins', () => {
  const plain = liarsDice({ dice: 2, sides: 2, ones: 'plain' });
  const showing = {
    ...plain,
    apply(state, action, faces) {
      const step = plain.apply(state, action, faces);
      return {
        ...step,
        state: { ...step.state, shown: action === 'liar' ? state.hands : undefined },
      };
    },
  };
  const { advise, gap } = expectSolved(showing, analyse(plain).values()[0], 1e-5);
  for (const state of everyState(showing)) expect(advise(state)[0].chance).toBeGreaterThan(gap);
});

test('a round can be solved from where it starts', () => {
  const rules = liarsDice({ dice: 2, sides: 2, ones: 'plain' });
  const from = { ...rules.start(2).state, dice: [1, 2] };
  expect(analyse(rules, { from }).winChances()[0]).toBeCloseTo(
    analyse(rules).winChances(from)[0],
    4,
  );
});

test('advice is sound even after moves that best play never makes', () => {
  const rules = liarsDice({ dice: 1, sides: 3, ones: 'plain' });
  const { advise } = analyse(rules);
  // Seat 0 holds a 3, so there cannot be two 2s.
  const bids = [1, 2, 3].map((face) => ({ count: 1, face })).concat({ count: 2, face: 2 });
  const state = { ...rules.start(2).state, hands: [[3], []], shaken: true, bids };
  expect(advise(state)[0]).toMatchObject({
    action: 'liar',
    value: 1,
    chance: expect.closeTo(1, 2),
  });
});

describe('against a fixed strategy', () => {
  test('a best response wins what brute force does', () => {
    fc.assert(
      fc.property(smallRules, fc.nat(1), (rules, seat) => {
        const weightsAt = (sight) =>
          rules
            .actions(sight)
            .map((_, i) => (hashSeed(JSON.stringify(sight))[i] & 3) + Number(i === 0));
        const chanceOf = (sight, action) =>
          weightsAt(sight)[rules.actions(sight).indexOf(action)] /
          weightsAt(sight).reduce((a, b) => a + b);
        const bluffer = (sight, { random }) =>
          rules.actions(sight)[pickWeighted(random, weightsAt(sight))];
        for (const [strategy, play] of [
          [bluffer, chanceOf],
          [randomPlay, (sight) => 1 / rules.actions(sight).length],
        ]) {
          const { values, gap } = analyse(rules, {
            strategies: [strategy, strategy].with(seat, null),
          });
          expect(values()[seat]).toBeCloseTo(
            bruteValue(rules, rules.start(2).state, seat, play, true),
            10,
          );
          expect(gap).toBeLessThan(1e-10);
        }
      }),
      runs,
    );
  });

  test('every path of several picks is followed', () => {
    const twice = (_, { random }) =>
      pickWeighted(random, [1, 1]) && pickWeighted(random, [1, 0, 3]) / 2;
    const { values } = analyse(sealedChoice(TABLE), { strategies: [twice, () => 0] });
    expect(values()[0]).toBeCloseTo(2 * (5 / 8) - 3 / 8, 12);
  });

  test("an analysis's own strategy gives away no more than its gap, and a level does", () => {
    const rules = liarsDice({ dice: 1, sides: 4 });
    const { strategy, values, gap } = analyse(rules);
    const gainOver = (rival) =>
      analyse(rules, { strategies: [null, rival] }).values()[0] - values()[0];
    expect(gainOver(strategy)).toBeLessThanOrEqual(gap + 1e-12);
    expect(gainOver(strategy)).toBeGreaterThan(-1e-12);
    expect(gainOver(liarsDiceLevels.hard)).toBeGreaterThan(gap);
  });

  test('it is handed only its sight', () => {
    const peeker = ({ row }) => (row === 0 ? 1 : 0);
    expect(analyse(sealedChoice(TABLE), { strategies: [null, peeker] }).values()[0]).toBe(2);
  });
});

test('progress rises to its total', () => {
  const heard = [];
  analyse(liarsDice({ dice: 1, sides: 5 }), {
    onProgress: (done, total) => heard.push([done, total]),
  });
  expect(heard.map(([done]) => done)).toEqual(heard.map(([done]) => done).sort((a, b) => a - b));
  expect(heard.at(-1)[0]).toBe(heard.at(-1)[1]);
});
