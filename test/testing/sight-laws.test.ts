import fc from 'fast-check';
import { expect, test } from 'vitest';
import { liarsDice } from '../../src/entries/index.js';
import { checkRuleset } from '../../src/entries/testing.js';
import { cases } from '../helpers.js';
import { secretRules } from '../hidden-pairs.js';

const rules = liarsDice({ dice: 1, sides: 3 });
const check = (changes) => () => checkRuleset({ ...rules, ...changes }, { runs: 10 });
const withEvent = (event) => (state, action, faces) => ({
  ...rules.apply(state, action, faces),
  events: [event],
});
const blanking = (fields) => (state, seat) => ({ ...rules.sight(state, seat), ...fields });

test('rules that hide their secrets well keep the laws, with a guess or without', () => {
  check({})();
  check({ guess: undefined })();
  const property = fc.property(secretRules(), (each) =>
    checkRuleset(each, { runs: 3, onReport() {} }),
  );
  fc.assert(property, { numRuns: cases(5) });
});

test.each([
  ['a sight keeps what is public.*actions', { sight: blanking({ bids: [] }) }],
  ['a sight keeps what is public.*winner', { sight: blanking({ winner: null }) }],
  ['a sight keeps what is public.*ranks', { sight: blanking({ out: [] }) }],
  ['a sight keeps what is public.*"turn"', { sight: blanking({ turn: null }) }],
  ['inputs are never mutated.*sight', { sight: (state) => Object.assign(state, { hands: [] }) }],
  ['data is plain JSON.*sight', { sight: blanking({ hands: undefined }) }],
  [
    'a guess looks like its sight.*which looks like',
    { guess: (sight) => ({ ...sight, hands: sight.hands.map(() => [1]) }) },
  ],
  ['a guess looks like its sight.*lacks the hands', { guess: (sight) => sight }],
  ['inputs are never mutated.*guess', { guess: (sight) => Object.assign(sight, { more: 1 }) }],
  ['seenBy lists seats.*0 is not', { apply: withEvent({ type: 'saw', seenBy: 0 }) }],
  ['seenBy lists seats.*99', { apply: withEvent({ type: 'saw', seenBy: [99] }) }],
  ['seenBy lists seats.*no "sight"', { sight: undefined }],
])('%s', (law, changes) => {
  expect(check(changes)).toThrow(new RegExp(law));
});
