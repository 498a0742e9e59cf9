import { expect, test } from 'vitest';
import { isUnchanged } from '../../src/core/genuine.js';
import { pig, race, roller } from '../../src/index.js';

test.each([pig, race, roller])('a copy of our rules is unchanged until a part differs', (make) => {
  const rules = make();
  expect([rules, { ...rules }].map(isUnchanged)).toEqual([true, true]);
  const changes = [
    { apply: (...args) => rules.apply(...args) },
    { dice: () => [4] },
    { options: {} },
    { ranks: undefined },
    { version: 2 },
  ];
  expect(changes.filter((change) => isUnchanged({ ...rules, ...change }))).toEqual([]);
});
