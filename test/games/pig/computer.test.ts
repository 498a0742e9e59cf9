import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pigHint, pigOpponents, playsExactly } from '../../../src/games/pig/strategies/computer.js';
import { makePolicy } from '../../../src/games/pig/strategies/policy.js';
import { ruleOfThumb } from '../../../src/games/pig/strategies/rule-of-thumb.js';
import { pig } from '../../../src/entries/index.js';
import { evaluate, keepPace, pigLevels, simulate, solve } from '../../../src/entries/lab.js';
import { played, VARIANTS } from '../../helpers.js';
import { die, doublesRollOn, forced, houseRules, pigShaped } from './houses.js';

const { easy, normal, hard } = pigLevels;
const thumb = makePolicy('thumb', ruleOfThumb);

function firstHold(strategy, scores, rules = pig(), quick = false) {
  const state = { ...rules.start(scores.length).state, scores };
  return [...Array(200).keys()].find(
    (turnTotal) => strategy({ ...state, turnTotal }, { rules, quick }) === 'hold',
  );
}

test('the levels suit the dice', () => {
  const levels = (variant) =>
    [easy, normal].map((level) => firstHold(level, [0, 0], pig({ variant })));
  expect(['classic', 'piglet', 'two-dice'].map(levels)).toEqual([
    [10, 20],
    [1, 1],
    [9, 18],
  ]);
});

test('without the solver, hard is keepPace on a plain die', () => {
  for (const scores of [
    [0, 0, 0],
    [10, 50, 0],
    [70, 0, 0],
    [0, 0, 71],
  ])
    expect(firstHold(hard, scores)).toBe(firstHold(keepPace, scores));
});

test.each([{ variant: 'piglet' }, { sides: 3 }, { sides: 20, target: 400 }, { variant: 'big' }])(
  'the rule of thumb beats normal with %j',
  (options) => {
    const first = (seated) => evaluate(pig(options), seated).winChances[0];
    expect(first([thumb, normal])).toBeGreaterThan(first([normal, thumb]));
  },
);

test.each([
  ['a long game', { target: 1000 }],
  ['an exact target', { overshoot: 'busts' }],
  [
    'an exact target with large dice',
    { variant: 'big', sides: 12, target: 300, overshoot: 'busts' },
  ],
  ['an opening', { opening: 40 }],
  ['equal turns', { ending: 'equal-turns' }],
  ['two-sixes', { variant: 'two-sixes', target: 200 }],
  ['doubles that must roll', { house: doublesRollOn }],
  ['pig-shaped dice', { house: pigShaped }],
])('the rule of thumb beats easy with %s', (_, options) => {
  const wins = (seated) => simulate(pig(options), seated, { games: 1500, seed: 1 }).wins[0];
  expect(wins([thumb, easy])).toBeGreaterThan(wins([easy, thumb]) + 100);
});

test('hard wins its share of three-player Piglet, where keepPace does not', () => {
  const rate = (policy) =>
    simulate(pig({ variant: 'piglet' }), [normal, normal, policy], { games: 2000, seed: 1 })
      .winRates[2];
  expect(rate(hard)).toBeGreaterThan(1 / 3);
  expect(rate(keepPace)).toBeLessThan(0.05);
});

test('no level leaves a game unfinished that starts from 0', () => {
  fc.assert(
    fc.property(houseRules({ target: 12 }), ({ options }) => {
      const rules = pig({ ...options, headStart: [] });
      fc.pre(playsExactly(rules, 2, false));
      for (const level of [easy, normal, thumb, hard])
        expect(evaluate(rules, [level, level]).unfinished, level.label).toBe(0);
    }),
    { numRuns: 40 },
  );
});

test('when quick, only cheap problems and the standard games are solved', () => {
  const quick = (options, seats = 2) => playsExactly(pig(options), seats, true);
  const standard = [...VARIANTS.map((variant) => ({ variant })), { house: pigShaped }];
  for (const options of [...standard, { target: 50 }, { opening: 20 }])
    expect(quick(options)).toBe(true);
  for (const change of [
    { target: 99 },
    { sides: 7 },
    { opening: 1 },
    { overshoot: 'busts' },
    { headStart: [1] },
  ]) {
    expect(quick({ variant: 'two-sixes', ...change })).toBe(false);
    expect(playsExactly(pig({ variant: 'two-sixes', ...change }), 2, false)).toBe(true);
  }
  expect([quick({ target: 300 }), quick({}, 3), quick({ ending: 'equal-turns' })]).toEqual([
    false,
    false,
    false,
  ]);
});

test('cheap problems do not push a standard game out, and a cached one changes no choice', () => {
  const hint = (options) =>
    pigHint(pig(options).start(2).state, { rules: pig(options), quick: true });
  hint({});
  const first = solve(pig());
  for (let target = 2; target < 12; target++) hint({ target });
  expect(hint({}).chances).toHaveLength(2);
  // Had the hint solved it again, `solve` would now hold that in place of target 4.
  const four = solve(pig({ target: 4 }));
  for (let target = 12; target < 19; target++) hint({ target });
  hint({});
  expect(solve(pig({ target: 4 }))).toBe(four);
  expect(solve(pig())).not.toBe(first);

  const rules = pig({ target: 130 });
  expect(firstHold(pigOpponents.hard, [0, 100], rules)).not.toBe(firstHold(thumb, [0, 100], rules));
  expect(firstHold(pigOpponents.hard, [0, 100], rules, true)).toBe(
    firstHold(thumb, [0, 100], rules),
  );
  expect(hint({ target: 130 })).toEqual({ action: 'roll' });
});

test('a hint lists the legal actions, the best first', () => {
  const hint = ({ state, rules }) => pigHint(state, { rules });
  const game = played(pig(), '6 6 6 6');
  const { roll, hold } = solve(pig()).advise(game.state);
  expect(hint(game)).toEqual({
    action: 'hold',
    chances: [
      { action: 'hold', chance: hold },
      { action: 'roll', chance: roll },
    ],
  });
  const { chances } = hint(played(pig({ house: die('bust', 1, forced(9)), target: 9 }), '3'));
  expect(chances.map(({ action }) => action)).toEqual(['roll']);
});
