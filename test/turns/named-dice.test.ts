import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createGame,
  eventLog,
  load,
  play,
  save,
  seeded,
  turnGame,
} from '../../src/entries/index.js';
import {
  analyse,
  decide,
  mergeResults,
  outcomes,
  randomPlay,
  simulate,
  turnPlanner,
} from '../../src/entries/lab.js';
import { checkRuleset } from '../../src/entries/testing.js';
import { cases, expectRefusal, refusal, reorderKeys } from '../helpers.js';

const players = ['Ada', 'Bo'];

/** A game of one throw, whose result is the dice that `apply` was given. */
const oneThrow = (kinds, dice) =>
  turnGame({
    id: 'one-throw',
    rounds: 1,
    kinds,
    turn: {
      start: 0,
      actions: () => ['roll'],
      dice: () => dice,
      apply: (_turn, _action, thrown) => ({ result: thrown }),
    },
    bank: () => ({ score: 0 }),
  });

const spell = (dice) => dice.map(({ kind, face, drawn }) => `${kind} ${face} ${drawn}`);

function chances(rules, options) {
  const all = new Map();
  for (const { chance, events } of outcomes(rules, rules.start(1).state, 'roll', options)) {
    const key = spell(events.find(({ type }) => type === 'banked').result);
    all.set(key.join(), { key, chance: chance + (all.get(key.join())?.chance ?? 0) });
  }
  return [...all.values()];
}

/** Real dice, taken from real cups one at a time. */
function byHand(kinds, [first, ...rest], shown = [], chance = 1, all = {}) {
  const roll = (kind, drawn, share, after) => {
    for (const face of kinds[kind])
      byHand(kinds, after, [...shown, { kind, face, drawn }], share / kinds[kind].length, all);
  };
  if (first === undefined) {
    const key = spell(shown).sort().join();
    all[key] = (all[key] ?? 0) + chance;
  } else if (typeof first === 'string') roll(first, false, chance, rest);
  else if (first.draw === 0) byHand(kinds, rest, shown, chance, all);
  else {
    const cup = Object.entries(first.from).flatMap(([kind, count]) => Array(count).fill(kind));
    for (const kind of cup) {
      const from = { ...first.from, [kind]: first.from[kind] - 1 };
      roll(kind, true, chance / cup.length, [{ draw: first.draw - 1, from }, ...rest]);
    }
  }
  return all;
}

const faces = fc.array(fc.constantFrom('x', 'y', 0, 7), { minLength: 1, maxLength: 4 });
const draw = fc
  .tuple(fc.record({ c: fc.nat(2), a: fc.nat(2), b: fc.nat(1) }), fc.nat(3))
  .map(([from, most]) => ({ draw: Math.min(most, from.a + from.b + from.c), from }));
const someDice = fc.array(fc.oneof(fc.constantFrom('a', 'b', 'c'), draw), { maxLength: 4 });

test('the counted throws, and the numbers that are rolled, are those of real dice', () => {
  fc.assert(
    fc.property(fc.record({ a: faces, b: faces, c: faces }), someDice, (kinds, dice) => {
      const rules = oneThrow(kinds, dice);
      const sides = rules.dice(rules.start(1).state, 'roll');
      fc.pre(sides.reduce((all, each) => all * each, 1) <= 3000);
      const real = byHand(kinds, dice);
      for (const found of [chances(rules), chances(rules, { model: {} })]) {
        // As many as there are, so no two orders of the same dice reached `apply`.
        expect(found).toHaveLength(Object.keys(real).length);
        const errors = found.map(({ key, chance }) => Math.abs(chance - real[key.sort().join()]));
        expect(Math.max(...errors)).toBeLessThan(1e-12);
      }
    }),
    { numRuns: cases(60) },
  );
});

test('thirteen dice of five faces are 2,380 throws, and too many are refused with their count', () => {
  const kinds = { die: ['tank', 'ray', 'ray', 'human', 'cow', 'hen'] };
  expect(chances(oneThrow(kinds, Array(13).fill('die')))).toHaveLength(2380);
  for (const dice of [Array(60).fill('die'), [{ draw: 60, from: { die: 99 } }]]) {
    const error = refusal(() => chances(oneThrow(kinds, dice)));
    expect(error.code).toBe('limit-exceeded');
    expect(error.message).toMatch(/60 dice fall in 635376 different ways/);
    expect(play(createGame(oneThrow(kinds, dice), { players }), 'roll').moveCount).toBe(1);
  }
});

test('what the numbers of a save mean never changes', () => {
  const kinds = { red: ['a', 'b'], blue: [3, 2, 1] };
  const rules = oneThrow(kinds, [{ draw: 2, from: { blue: 2, red: 1 } }, 'blue', 'red']);
  expect(rules.dice(rules.start(2).state, 'roll')).toEqual([2, 3, 18, 12]);
  const [thrown] = play(createGame(rules, { players }), 'roll', { faces: [2, 3, 7, 5] }).events;
  expect(thrown).toMatchObject({ type: 'thrown', seat: 0 });
  expect(spell(thrown.dice)).toEqual(['red a true', 'red b false', 'blue 3 true', 'blue 1 false']);
});

test.each([
  [['pink'], /kind of die must be one of red, not "pink"/],
  [[6], /kind of die must be one of red, not 6/],
  [[{ draw: 1, from: { pink: 1 } }], /not "pink"/],
  [[{ draw: 3, from: { red: 2 } }], /draw from \{"red":2\} must be of 0 to 2 dice, not 3/],
  [[{ draw: -1, from: { red: 2 } }], /not -1/],
  [[{ draw: 1, from: { red: -1 } }], /count of "red"/],
  [[{ draw: 1, from: ['red'] }], /"from" of a draw/],
  [undefined, /What "dice" returns/],
])('the dice %j are refused', (dice, message) => {
  const game = createGame(oneThrow({ red: [1] }, dice), { players });
  expectRefusal(() => play(game, 'roll'), 'invalid-options', message);
});

test.each([{}, null, [], { red: [] }, { red: 6 }, { red: [null] }, { red: [NaN] }])(
  'the kinds %j are refused',
  (kinds) => expectRefusal(() => oneThrow(kinds, []), 'invalid-options', /kinds|faces of "red"/),
);

describe('a game with a cup', () => {
  const turn = {
    start: { cup: { safe: 2, bold: 2 }, total: 0 },
    actions: ({ cup }) => (cup.safe + cup.bold > 0 ? ['roll', 'hold'] : ['hold']),
    dice: ({ cup }, action) => (action === 'roll' ? [{ draw: 1, from: cup }] : []),
    apply({ cup, total }, action, [die]) {
      if (action === 'hold') return { result: total };
      if (die.face === 'bust') return { result: 0 };
      return { next: { cup: { ...cup, [die.kind]: cup[die.kind] - 1 }, total: total + die.face } };
    },
  };
  const kinds = { safe: [1, 1, 'bust'], bold: [3, 'bust'] };
  const rules = turnGame({ id: 'cup', target: 5, kinds, turn });

  test('is the same to both solvers, and keeps the laws', () => {
    const [general] = analyse(rules, {
      model: { ...rules.model, turns: undefined },
    }).winChances();
    expect(analyse(rules).winChances()[0]).toBeCloseTo(general, 9);
    checkRuleset(rules, { runs: 20 });
  });

  test('is planned, and saved with its named dice', () => {
    let game = createGame(rules, { players, rng: seeded(3) });
    while (game.state.turn !== null) game = play(game, decide(game, turnPlanner()));
    const stored = JSON.stringify(reorderKeys(JSON.parse(save(game))));
    expect(eventLog(load(stored, rules))).toEqual(eventLog(game));
  });

  test('has no throws of its own', () => {
    const own = { id: 'cup', target: 5, kinds, turn: { ...turn, throws: () => [] } };
    expectRefusal(() => turnGame(own), 'invalid-options', /needs no "throws"/);
  });
});

test('runs of games that differ in their kinds or their turn do not merge', () => {
  const turn = {
    start: 0,
    actions: () => ['roll'],
    dice: () => ['coin'],
    apply: (_turn, _action, [{ face }]) => ({ result: face }),
  };
  const run = (firstGame, change) =>
    simulate(
      turnGame({ id: 'coin', rounds: 1, kinds: { coin: [0, 1] }, turn, ...change }),
      [randomPlay],
      { games: 1, seed: 1, firstGame },
    );
  expect(mergeResults([run(0), run(1)]).games).toBe(2);
  const others = [
    { kinds: { coin: [1, 1] } },
    { turn: { ...turn, actions: () => ['roll', 'toss'] } },
    { turn: { ...turn, dice: () => ['coin', 'coin'] } },
    { turn: { ...turn, apply: () => ({ result: 2 }) } },
  ];
  for (const other of others)
    expectRefusal(() => mergeResults([run(0), run(1, other)]), 'invalid-options', 'the code is');
});
