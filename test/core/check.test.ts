import { expect, test } from 'vitest';
import { quote } from '../../src/core/check.js';
import { createGame, pig } from '../../src/entries/index.js';

const circular = { name: 'Ada' };
circular.self = circular;

test.each([
  [{ sides: 6 }, '{"sides":6}'],
  [
    createGame(pig(), { players: ['Ada', 'Bo'] }),
    'an object with "rules", "players", "state", "events"',
  ],
  [new Array(300).fill(1), 'a list of 300'],
  [circular, 'an object with "name", "self"'],
  [{ ['k'.repeat(500)]: 1 }, 'an object with a text of 500 characters'],
])('an error says what a wrong argument was, however large (%#)', (value, said) => {
  expect(quote(value)).toBe(said);
});
