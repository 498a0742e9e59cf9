import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { liarsDice } from '../../../src/entries/index.js';
import { analyse, loadAnalysis, saveAnalysis } from '../../../src/entries/lab.js';
import { expectRefusal } from '../../helpers.js';
import { everyState, sealedChoice } from './small-games.js';

const rules = liarsDice({ dice: 2, sides: 2, ones: 'plain' });
const sealed = (corner) =>
  sealedChoice([
    [corner, -1],
    [-1, 1],
  ]);

test('it gives the same answers, and saves to the same bytes', () => {
  const analysis = analyse(rules);
  const bytes = saveAnalysis(analysis);
  const loaded = loadAnalysis(bytes, rules);
  const answers = ({ gap, positions, values, advise }) => [
    gap,
    positions,
    values(),
    everyState(rules).map(advise),
  ];
  expect(answers(loaded)).toEqual(answers(analysis));
  expect(saveAnalysis(loaded)).toEqual(bytes);
});

test('version 2 opens', () => {
  const bytes = readFileSync(new URL('../../fixtures/analysis-v2-hidden.bin', import.meta.url));
  const { gap, values } = loadAnalysis(bytes, rules);
  expect(gap).toBeLessThan(1e-5);
  expect(values()[0]).toBeCloseTo(analyse(rules).values()[0], 4);
});

test.each([
  ['another payoff', [sealed(2)], [sealed(3)]],
  ['another sight', [sealed(2)], [{ ...sealed(2), sight: (state) => state }]],
  ['no sight', [sealed(2)], [{ ...sealed(2), sight: undefined }]],
  ['a sight where there was none', [{ ...sealed(2), sight: undefined }], [sealed(2)]],
  [
    'another strategy',
    [sealed(2), { strategies: [null, () => 0] }],
    [sealed(2), { strategies: [null, () => 1] }],
  ],
])('%s is caught', (_, saved, asked) => {
  const bytes = saveAnalysis(analyse(...saved));
  expect(loadAnalysis(bytes, ...saved).seats).toBe(2);
  expectRefusal(() => loadAnalysis(bytes, ...asked), 'invalid-save', /does not fit/);
});
