import { expect, test } from 'vitest';
import { isOurs } from '../../src/core/provenance.js';
import { codeOf } from '../../src/lab/strategies/label.js';
import { farkle, hog, pig, race, roller } from '../../src/entries/index.js';

test.each([pig, hog, farkle, race, roller])(
  'only the very rules are ours, and a copy has their code until a part differs',
  (make) => {
    const rules = make();
    expect([rules, { ...rules }, Object.create(rules)].map(isOurs)).toEqual([true, false, false]);
    expect(codeOf({ ...rules })).toBe('built-in');
    for (const change of [{ apply: (...args) => rules.apply(...args) }, { dice: () => [4] }])
      expect(codeOf({ ...rules, ...change })).not.toBe('built-in');
  },
);
