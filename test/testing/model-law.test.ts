import { expect, test } from 'vitest';
import { hog, pig } from '../../src/entries/index.js';
import { groupThrows } from '../../src/entries/lab.js';
import { checkRuleset } from '../../src/entries/testing.js';
import { expectRefusal } from '../helpers.js';

const rules = { ...pig({ target: 20, variant: 'two-dice' }), leave: undefined };
const worth = ([a, b]) => (a === 1 ? (b === 1 ? 'wipe' : 'bust') : a + b);
const throws = groupThrows([6, 6], worth);
const model = {
  positionKey: ({ turn, scores, turnTotal }) => `${turn} ${scores} ${turnTotal}`,
  throws: () => throws,
  candidates: ({ turnTotal }) => (turnTotal >= 20 ? ['hold'] : ['roll', 'hold']),
};
const small = { runs: 15, maxMoves: 40 };

test('a true model passes', () => {
  expect(() => checkRuleset(rules, { ...small, model })).not.toThrow();
});

test.each([
  ['leaves out the turn', { positionKey: ({ scores, turnTotal }) => `${scores} ${turnTotal}` }],
  ['leaves out the turn total', { positionKey: ({ turn, scores }) => `${turn} ${scores}` }],
  ['is not a key', { positionKey: ({ scores }) => scores }],
  [
    'takes a wipe for a bust',
    { throws: () => groupThrows([6, 6], ([a, b]) => (a === 1 ? 0 : a + b)) },
  ],
  [
    'has the wrong chances',
    { throws: () => throws.map(({ faces }) => ({ faces, chance: 1 / 11 })) },
  ],
  ['loses a throw', { throws: () => throws.slice(1) }],
  ['throws too few dice', { throws: () => groupThrows([6]) }],
  ['has an illegal candidate', { candidates: () => ['roll', 'fold'] }],
  ['has no candidate', { candidates: () => [] }],
])('a model that %s is caught', (_, fault) => {
  const message = new RegExp(`"the model is true".*model's ${Object.keys(fault)[0]}`);
  expect(() => checkRuleset(rules, { ...small, model: { ...model, ...fault } })).toThrow(message);
});

test('with too many throws to list, it checks those that were thrown', () => {
  const tenDice = { ...hog({ target: 1000 }), actions: () => [10] };
  const onlyOnes = { throws: () => [{ faces: Array(10).fill(1), chance: 1 }] };
  expect(() => checkRuleset(tenDice, { ...small, model: onlyOnes })).toThrow(/none that leads to/);
});

test('a misspelt hook is refused', () => {
  expectRefusal(() => checkRuleset(rules, { model: { key: String } }), 'invalid-options', /key/);
});
