import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shutTheBox } from '../../../examples/shut-the-box.js';
import { analyse } from '../../../src/entries/lab.js';
import { checkRuleset } from '../../../src/entries/testing.js';
import { cases, expectRefusal } from '../../helpers.js';
import { alternatives, sum } from './small-games.js';

const numRuns = cases(40);

/** `table[place]` is `{ seat, actions }`, and each face of an action has where it leads `to`, and its `gains`. */
function payingGame(seats, table) {
  const stateAt = (place, has = Array(seats).fill(0)) => ({
    turn: table[place]?.seat ?? null,
    winner: null,
    place,
    has,
  });
  return {
    id: 'paying',
    options: null,
    seats: { min: seats, max: seats, order: 'given' },
    start: () => ({ state: stateAt(0), events: [] }),
    actions: ({ place }) => [...table[place].actions.keys()],
    dice: ({ place }, action) => [table[place].actions[action].length],
    apply({ place, has }, action, [face]) {
      const { to, gains } = table[place].actions[action][face - 1];
      return {
        state: stateAt(
          to,
          has.map((each, seat) => each + gains[seat]),
        ),
        events: [],
      };
    },
    ranks: () => Array(seats).fill(1),
    payoffs: ({ has }) => has,
    model: { positionKey: ({ place }) => place },
    stateAt,
  };
}

/** Every action has a face that leads on, so the game ends, though the others may go back. */
const tables = (seats) =>
  fc.integer({ min: 1, max: 5 }).chain((size) => {
    const gains = fc.array(fc.integer({ min: -5, max: 5 }), { minLength: seats, maxLength: seats });
    const face = (min) => fc.record({ to: fc.integer({ min, max: size }), gains });
    const position = (_, place) => {
      const action = fc.oneof(fc.tuple(face(place + 1)), fc.tuple(face(size), face(0), face(0)));
      return fc.record({
        seat: fc.nat(seats - 1),
        actions: fc.array(action, { minLength: 1, maxLength: 3 }),
      });
    };
    return fc.noBias(fc.tuple(...Array.from({ length: size }, position)));
  });

/** One seat's mean gain from each place, with one action picked in each. */
function meanGains(table, picks, seat) {
  const means = Array(table.length + 1).fill(0);
  for (let pass = 0; pass < 80; pass++)
    for (let place = table.length - 1; place >= 0; place--) {
      const faces = table[place].actions[picks[place]];
      means[place] = sum(faces.map(({ to, gains }) => gains[seat] + means[to])) / faces.length;
    }
  return means;
}

test.each([1, 2, 3])(
  'the values are those of the play, and no seat of %i does better than the gap says',
  (seats) => {
    fc.assert(
      fc.property(tables(seats), (table) => {
        const rules = payingGame(seats, table);
        const analysis = analyse(rules);
        const picks = table.map((_, place) => analysis.strategy(rules.stateAt(place)));
        const has = [10, 20, 30].slice(0, seats);
        for (const seat of has.keys()) {
          const means = meanGains(table, picks, seat);
          for (const place of table.keys())
            expect(analysis.values(rules.stateAt(place, has))[seat]).toBeCloseTo(
              has[seat] + means[place],
              9,
            );
          const best = Math.max(
            ...alternatives(table, picks, seat).map((other) => meanGains(table, other, seat)[0]),
          );
          expect(best - means[0]).toBeLessThan((seats === 1 ? 0 : analysis.gap) + 1e-9);
        }
      }),
      { numRuns },
    );
  },
);

const stop = [{ to: 1, gains: [0] }];
const again = (gain) => [{ to: 0, gains: [gain] }];

test.each([
  ['gain', [stop, again(1)]],
  ['cost', [again(-1)]],
])('a %s without end is refused by name', (what, actions) => {
  const rules = payingGame(1, [{ seat: 0, actions }]);
  expectRefusal(() => analyse(rules).values(), 'unsupported', new RegExp(`${what} without end`));
});

test('a circle that only costs is left', () => {
  const rules = payingGame(1, [{ seat: 0, actions: [again(-1), [{ to: 1, gains: [-9] }]] }]);
  expect(
    analyse(rules)
      .advise(rules.stateAt(0))
      .map(({ action, value }) => [action, value]),
  ).toEqual([
    [1, -9],
    [0, -10],
  ]);
});

test('the same rules answer another question, and winChances follows that play', () => {
  const least = analyse(shutTheBox, { payoffs: ({ open }) => [-sum(open)] });
  const toWin = analyse(shutTheBox);
  expect(least.values()[0]).toBeCloseTo(-11.15751, 5);
  expect(least.winChances()[0]).toBeLessThan(toWin.winChances()[0] - 1e-4);
  expect(toWin.values()).toEqual(toWin.winChances());
});

test.each([[() => 3], [() => [1, 2]], [() => [NaN]]])(
  'payoffs of the wrong shape are refused, and break a law: %s',
  (payoffs) => {
    const rules = { ...payingGame(1, [{ seat: 0, actions: [stop] }]), payoffs };
    expect(() => analyse(rules)).toThrow(/payoffs/);
    expect(() => checkRuleset(rules, { runs: 2 })).toThrow(/payoffs/);
  },
);
