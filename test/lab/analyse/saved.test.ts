import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pig, race } from '../../../src/entries/index.js';
import { analyse, holdAt, loadAnalysis, saveAnalysis } from '../../../src/entries/lab.js';
import { samplePlay } from '../../../src/lab/model/sample-play.js';
import { expectRefusal } from '../../helpers.js';
import { myPig } from '../turns/small-turns.js';

const near = (numbers) => numbers.map((number) => expect.closeTo(number, 12));

const stored = (version, name) =>
  readFileSync(new URL(`../../fixtures/analysis-v${version}-${name}.bin`, import.meta.url));

function expectSame(loaded, analysis, rules) {
  for (const { before } of samplePlay(rules, analysis.seats, rules.start(analysis.seats).state, 20))
    expect([loaded.strategy(before), loaded.values(before)]).toEqual([
      analysis.strategy(before),
      near(analysis.values(before)),
    ]);
}

describe.each([
  ['turns', pig({ target: 10 }), pig({ target: 11 })],
  ['general', race({ target: 8 }), race({ target: 9 })],
])('from the %s solver', (solver, rules, other) => {
  const analysis = analyse(rules);
  const bytes = saveAnalysis(analysis);
  const refuses = (given, message) =>
    expectRefusal(() => loadAnalysis(given, rules), 'invalid-save', message);

  test('it gives the same answers, and saves to the same bytes', () => {
    const loaded = loadAnalysis(bytes.buffer, rules);
    expectSame(loaded, analysis, rules);
    expect([loaded.positions, loaded.gap]).toEqual([analysis.positions, analysis.gap]);
    expect(saveAnalysis(loadAnalysis(bytes, rules))).toEqual(bytes);
  });

  test.each([1, 2])('version %d opens', (version) => {
    expectSame(loadAnalysis(stored(version, solver), rules), analysis, rules);
  });

  test('any changed bit, and any cut, is refused', () => {
    fc.assert(
      fc.property(fc.nat(bytes.length - 1), fc.nat(7), (at, bit) => {
        refuses(bytes.with(at, bytes[at] ^ (1 << bit)), /damaged|not a saved|version|should have/);
        refuses(bytes.subarray(0, at), /cut short/);
      }),
    );
    refuses(new Uint8Array([...bytes, 10]), /too long/);
    refuses(bytes.with(8, 3), /version 3/);
    refuses(new TextDecoder().decode(bytes), /no encoding/);
  });

  test('other rules, options and seats are refused by name', () => {
    expectRefusal(() => loadAnalysis(bytes, other), 'invalid-save', /target/);
    expectRefusal(() => loadAnalysis(bytes, myPig()), 'invalid-save', /my-pig/);
    expectRefusal(() => loadAnalysis(bytes, rules, { seats: 3 }), 'invalid-save', /seats/);
  });
});

test.each([
  ['turns', (rules) => ({ model: rules.model })],
  ['general', (rules) => ({ model: { ...rules.model, turns: undefined } })],
])('rules that were altered under the same name are caught by the %s solver', (_, optionsOf) => {
  const [six, five] = [6, 5].map((sides) =>
    myPig({ target: 8 }, { dice: (_turn, action) => (action === 'roll' ? [sides] : []) }),
  );
  const bytes = saveAnalysis(analyse(six, optionsOf(six)));
  expect(loadAnalysis(bytes, six, optionsOf(six)).seats).toBe(2);
  expectRefusal(() => loadAnalysis(bytes, five, optionsOf(five)), 'invalid-save', /does not fit/);
});

describe.each([1, 2])("version %d of a user's game", (version) => {
  const holding = ({ current }) => (current.total >= 4 ? 'hold' : 'roll');

  test.each([
    ['own', { target: 6, ending: 'equal-turns' }, {}],
    ['reply', { target: 6 }, { strategies: [null, holding] }],
  ])('opens, but not once its bank has changed at one score: %s', (name, goal, options) => {
    const [bytes, rules] = [stored(version, name), myPig(goal)];
    const chance = analyse(rules, options).winChances()[0];
    expect(loadAnalysis(bytes, rules, options).winChances()[0]).toBeCloseTo(chance, 9);
    const bank = (result, { score }) => ({ score: score + (score === 2 ? 2 : 1) * result });
    expectRefusal(() => loadAnalysis(bytes, myPig({ ...goal, bank }), options), 'invalid-save');
  });
});

test('a reply to a strategy needs that strategy again', () => {
  const rules = pig({ target: 10 });
  const reply = analyse(rules, { strategies: [null, holdAt(4)] });
  const bytes = saveAnalysis(reply);
  expect(loadAnalysis(bytes, rules, { strategies: [null, holdAt(4)] }).values()).toEqual(
    reply.values(),
  );
  expectRefusal(() => loadAnalysis(bytes, rules), 'invalid-save', /strategies/);
  expectRefusal(
    () => loadAnalysis(bytes, rules, { strategies: [null, holdAt(8)] }),
    'invalid-save',
    /does not fit/,
  );
});

test('only an analysis can be saved', () => {
  expectRefusal(() => saveAnalysis({}), 'invalid-options', /analyse/);
});
