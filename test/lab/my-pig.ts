// Pig as a researcher would write it, with a strategy for it.

import { turnGame } from '../../src/entries/index.js';

/** `goal` is `{ target }` or `{ rounds }`, with any other options of `turnGame`. */
export const myPig = (goal, start = 0) =>
  turnGame({
    id: 'my-pig',
    ...goal,
    turn: {
      start: { total: start },
      actions: () => ['roll', 'hold'],
      dice: (_turn, action) => (action === 'roll' ? [6] : []),
      apply({ total }, action, [face]) {
        if (action === 'hold') return { result: total };
        return face === 1 ? { result: 0 } : { next: { total: total + face } };
      },
      candidates: ({ total }) => (total >= 30 ? ['hold'] : ['roll', 'hold']),
    },
  });

export const holdingAt = (least) =>
  Object.assign(({ current }) => (current.total < least ? 'roll' : 'hold'), {
    label: `holding at ${least}`,
  });
