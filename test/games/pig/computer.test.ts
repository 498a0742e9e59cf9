import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pigHint, pigOpponents, playsExactly } from '../../../src/games/pig/strategies/computer.js';
import { makePolicy } from '../../../src/games/pig/strategies/policy.js';
import { ruleOfThumb } from '../../../src/games/pig/strategies/rule-of-thumb.js';
import { pig } from '../../../src/entries/index.js';
import { evaluate, keepPace, pigLevels, simulate, solve } from '../../../src/entries/lab.js';
import { played } from '../../helpers.js';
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

test('when quick, only cheap problems are solved', () => {
  const quick = (options, seats = 2) => playsExactly(pig(options), seats, true);
  for (const options of [{}, { variant: 'piglet' }, { variant: 'big' }, { opening: 20 }])
    expect(quick(options)).toBe(true);
  for (const options of [{ variant: 'two-sixes' }, { variant: 'two-dice' }, { target: 300 }])
    expect([quick(options), playsExactly(pig(options), 2, false)]).toEqual([false, true]);
  expect([quick({}, 3), quick({ ending: 'equal-turns' })]).toEqual([false, false]);
});

test('when quick, a long turn before a last round is not planned, but still builds a lead', () => {
  const rules = pig({ sides: 100, ending: 'last-round' });
  const at = (changes) =>
    pigOpponents.hard({ ...rules.start(2).state, ...changes }, { rules, quick: true });
  expect([at({ turnTotal: 5000 }), at({ turnTotal: 5100 })]).toEqual(['roll', 'hold']);
  const chasing = { turn: 1, scores: [200, 0], lastRound: { by: 0 } };
  expect([200, 201].map((turnTotal) => at({ ...chasing, turnTotal }))).toEqual(['roll', 'hold']);
});

test('what was solved before changes no quick choice', () => {
  const hint = (options) =>
    pigHint(pig(options).start(2).state, { rules: pig(options), quick: true });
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
