import { expect, test } from 'vitest';
import { farkle, load, save } from '../../../src/entries/index.js';
import { pointsKept } from '../../../src/games/farkle/scoring.js';
import { checkRuleset } from '../../../src/entries/testing.js';
import { expectRefusal, fixture } from '../../helpers.js';
import { actionsOf, facesOf, played } from './played.js';

const BUST = '223346';
const runs = { scoring: { lowRun: 500, highRun: 750 } };

test.each([
  ['2222', 400, { extraDice: 'add' }],
  ['44444', 1200, { extraDice: 'add' }],
  ['111111', 4000, { extraDice: 'add' }],
  ['2222', 400, { extraDice: 'double' }],
  ['44444', 1600, { extraDice: 'double' }],
  ['111111', 8000, { extraDice: 'double' }],
  ['12345', 500, runs],
  ['23456', 750, runs],
  ['112345', 600, runs],
  ['234556', 800, runs],
  ['123456', 1500, runs],
  ['123445', 0, runs],
  ['23456', 0, {}],
])('%s scores %i with %j', (keep, points, options) => {
  expect(pointsKept(farkle(options).options, facesOf(keep))).toBe(points);
});

test('no turn is held below leastBank, and the first needs the opening too', () => {
  const rules = farkle({ leastBank: 200, opening: 500 });
  expect(actionsOf(played(rules, '222346 k222'))).toEqual(['roll']);
  const opened = `555234 k555 h ${BUST}`;
  expect(actionsOf(played(rules, `${opened} 122346 k1`))).toEqual(['roll']);
  expect(actionsOf(played(rules, `${opened} 222346 k222`))).toEqual(['roll', 'hold']);
});

test('a third bust in a row costs the penalty, and a hold starts the count again', () => {
  const rules = farkle({ penalty: 500 });
  const hold = '122346 k1 h';
  const game = played(rules, `${BUST} ${BUST} ${BUST} ${BUST} ${hold} ${BUST}`);
  expect(game.state).toMatchObject({ scores: [100, -500], busts: [0, 0] });
  expect(game.events).toMatchObject([{ type: 'busted', seat: 1, score: -500, penalty: 500 }]);
});

test('a score stops at minus five penalties', () => {
  expect(played(farkle({ penalty: 500 }), `${BUST} `.repeat(42)).state.scores).toEqual([
    -2500, -2500,
  ]);
});

test('a player whom a penalty brings back to 0 has still opened', () => {
  const rules = farkle({ penalty: 500, opening: 500 });
  const game = played(rules, `555234 k555 h ${`${BUST} `.repeat(7)} 122346 k1`);
  expect([game.state.scores[0], actionsOf(game)]).toEqual([0, ['roll', 'hold']]);
});

test('at their defaults the house rules leave no trace in the options or the state', () => {
  const rules = farkle({ extraDice: 'fixed', leastBank: 0, penalty: 0, scoring: { lowRun: 0 } });
  expect(JSON.stringify([rules.options, rules.start(2)])).toBe(
    JSON.stringify([farkle().options, farkle().start(2)]),
  );
  expect(Object.keys(rules.options)).toEqual(['target', 'opening', 'ending', 'scoring']);
});

test.each([
  { extraDice: 'triple' },
  { leastBank: 10_001 },
  { penalty: -1 },
  { scoring: { lowRun: 0.5 } },
])('%j is refused by name', (options) => {
  expectRefusal(() => farkle(options), 'invalid-options', /extraDice|leastBank|penalty|lowRun/);
});

test('a game stored in its last round opens, with every house rule', () => {
  const text = fixture('save-v1-farkle-house.json');
  const game = load(text, farkle);
  expect(game.rules.options).toMatchObject({ extraDice: 'add', leastBank: 200, penalty: 500 });
  expect(game.state).toMatchObject({
    turn: 2,
    scores: [0, 2000, 0],
    lastRound: { by: 1 },
    busts: [1, 0, 0],
  });
  expect(JSON.parse(save(game))).toMatchObject(JSON.parse(text));
});

test('the laws hold with every house rule', () => {
  const options = { target: 800, opening: 300, extraDice: 'double', leastBank: 150, penalty: 200 };
  checkRuleset(farkle({ ...options, ...runs, ending: 'last-round' }), { runs: 10, maxMoves: 100 });
});
