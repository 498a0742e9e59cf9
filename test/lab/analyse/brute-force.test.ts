import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse, randomPlay } from '../../../src/entries/lab.js';
import { cases } from '../../helpers.js';
import { alternatives, endings, sum, tableGame, tables, valueTo } from './small-games.js';

const numRuns = cases(60);
const far = (a, b) => !(Math.abs(a - b) < 1e-9);

/** `kinds` has `'best'`, `'random'` or `'first'` for each seat. */
function check(kinds, table) {
  const seats = kinds.length;
  const rules = tableGame(seats, table);
  const strategies = kinds.map(
    (kind) => ({ best: null, random: randomPlay, first: () => 0 })[kind],
  );
  const analysis = analyse(rules, { strategies });
  const picks = table.map(
    ({ seat }, i) =>
      ({ random: 'random', first: 0 })[kinds[seat]] ?? analysis.strategy(rules.stateAt(i)),
  );
  const played = endings(seats, table, picks);
  const valueAt = (odds, i, seat) => valueTo(seat, odds[i].slice(0, seats));

  // The chances are those of the strategy returned.
  const wrong = played.filter((odds, i) =>
    analysis.winChances(rules.stateAt(i)).some((chance, seat) => far(chance, odds[seat])),
  );
  expect(wrong).toEqual([]);

  const gains = table.map(() => 0);
  for (const seat of kinds.keys()) {
    if (kinds[seat] !== 'best') continue;
    for (const other of alternatives(table, picks, seat)) {
      const odds = endings(seats, table, other);
      for (const i of table.keys())
        gains[i] = Math.max(gains[i], valueAt(odds, i, seat) - valueAt(played, i, seat));
      // Where play never ends, nobody could have ended it without a loss.
      const noLoss = table.every(
        (_, i) => valueAt(odds, i, seat) > valueAt(played, i, seat) - 1e-9,
      );
      const frees = table.some((_, i) => sum(played[i]) === 0 && sum(odds[i]) > 0);
      if (seats < 3 && noLoss && frees) throw new Error(`Seat ${seat} circles for nothing.`);
    }
  }
  const reached = new Set([0]);
  for (const i of reached)
    for (const place of table[i].actions.flat()) if (place in table) reached.add(place);
  expect(analysis.gap).toBeCloseTo(Math.max(...[...reached].map((i) => gains[i])), 9);
  if (seats < 3) expect(Math.max(...gains)).toBeLessThan(1e-9);
}

test('three seats may have no best play, and the gap says so', () => {
  // Each seat may stop or pass on. It likes the next seat's stop best, and then its own.
  const stop = (seat) => [0, 0, 0, 2, 2, 2, 2, 2].map((step) => `w${(seat + step) % 3}`);
  const table = [0, 1, 2].map((seat) => ({ seat, actions: [stop(seat), [(seat + 1) % 3]] }));
  expect(analyse(tableGame(3, table)).gap).toBeGreaterThan(0.04);
  check(['best', 'best', 'best'], table);
});

test.each([
  ['best'],
  ['best best'],
  ['best random'],
  ['first best'],
  ['best best best'],
  ['best random best'],
])('no strategy of any seat does better than the gap says: %s', (seating) => {
  const kinds = seating.split(' ');
  fc.assert(
    fc.property(tables(kinds.length, 6), (table) => check(kinds, table)),
    { numRuns },
  );
});
