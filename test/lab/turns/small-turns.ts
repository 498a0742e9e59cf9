// Small games of turns, written as tables.

import fc from 'fast-check';
import { turnGame } from '../../../src/entries/index.js';

/** `table[state]` lists actions, and an action lists where each face leads: to a state, or a result. */
function turnOf(table) {
  return {
    start: 0,
    actions: (state) => [...table[state].keys()],
    dice: (state, action) => (table[state][action].length > 1 ? [table[state][action].length] : []),
    apply: (state, action, [face = 1]) => table[state][action][face - 1],
  };
}

/** A `bonus` may be taken once. A `flip` turns the card over, and a card of 1 makes a gain of 1 a 2. */
function bank(result, { score, card }) {
  if (result === 'bonus') return card < 2 ? { score: score + 2, card: card + 2 } : undefined;
  if (result === 'flip') return { score, card: card ^ 1 };
  if (result === 'wipe') return { score: 0, card };
  return { score: score + (result === 1 && card === 1 ? 2 : result), card };
}

const tables = (results) =>
  fc.integer({ min: 1, max: 3 }).chain((size) => {
    const result = fc.constantFrom(...results).map((each) => ({ result: each }));
    const next = fc.nat(size - 1).map((state) => ({ next: state }));
    const action = fc.oneof(
      { arbitrary: fc.tuple(result), weight: 3 },
      { arbitrary: fc.tuple(result, fc.oneof(next, result)), weight: 4 },
      { arbitrary: fc.tuple(result, next, fc.oneof(next, result)), weight: 4 },
      { arbitrary: fc.tuple(next), weight: 1 },
    );
    const state = fc
      .tuple(fc.array(action, { minLength: 1, maxLength: 3 }), fc.boolean())
      .map(([actions, mayBonus]) =>
        mayBonus && results.includes('flip') ? [...actions, [{ result: 'bonus' }]] : actions,
      );
    return fc.array(state, { minLength: size, maxLength: size });
  });

/** `goal` is `{ target, ending }` or `{ rounds }`. No score passes `top`. */
export const tableGame = (goal, table, top = Infinity) =>
  turnGame({
    id: 'small',
    options: { table },
    seats: { min: 1 },
    ...goal,
    card: 0,
    bank(result, holding) {
      const after = bank(result, holding);
      return after && { ...after, score: Math.min(after.score, top) };
    },
    turn: turnOf(table),
  });

export const smallTurnGames = (goal, top) =>
  fc.noBias(
    fc
      .tuple(fc.boolean(), fc.boolean())
      .chain(([cards, wipes]) =>
        tables([
          0,
          0,
          1,
          1,
          2,
          3,
          ...(cards ? ['flip'] : []),
          ...(wipes && !goal.rounds ? ['wipe'] : []),
        ]),
      )
      .map((table) => tableGame(goal, table, top)),
  );

/** Pig as a user would write it. */
export const myPig = (more = {}, hooks = {}) =>
  turnGame({
    id: 'my-pig',
    ...(more.rounds ? {} : { target: 100 }),
    turn: {
      start: { total: 0 },
      actions: () => ['roll', 'hold'],
      dice: (_turn, action) => (action === 'roll' ? [6] : []),
      apply: ({ total }, action, [face]) =>
        action === 'hold'
          ? { result: total }
          : face === 1
            ? { result: 0 }
            : { next: { total: total + face } },
      ...hooks,
    },
    ...more,
  });
