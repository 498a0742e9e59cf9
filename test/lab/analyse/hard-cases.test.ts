import { expect, test } from 'vitest';
import { hog } from '../../../src/entries/index.js';
import { analyse } from '../../../src/entries/lab.js';
import { refusal } from '../../helpers.js';

/** A run of sixes wins and a run of ones loses. Any other throw starts again. Or toss a coin. */
function runs(sixes, ones, actions) {
  const end = (won) => ({ turn: null, winner: won ? 0 : null, run: 0 });
  function after({ run }, action, face) {
    if (action === 'toss') return end(face === 1);
    const next = face === 6 ? Math.max(run, 0) + 1 : face === 1 && ones ? Math.min(run, 0) - 1 : 0;
    return next === sixes || (ones && next === -ones)
      ? end(next > 0)
      : { turn: 0, winner: null, run: next };
  }
  return {
    id: 'runs',
    options: {},
    seats: { min: 1, max: 1, order: 'given' },
    start: () => ({ state: { turn: 0, winner: null, run: 0 }, events: [] }),
    actions: () => actions,
    dice: (_, action) => [action === 'toss' ? 2 : 6],
    apply: (state, action, [face]) => ({ state: after(state, action, face), events: [] }),
    ranks: () => [1],
  };
}

test.each([
  [18, 0, 1],
  [40, 0, 1],
  [30, 31, 6 / 7],
  // Roll until one more 1 would lose, which comes 36 times as often as the win, and then toss.
  [31, 30, 19 / 37],
])('free tries at %d sixes before %d ones are worth %d', (sixes, ones, chance) => {
  for (const actions of [
    ['toss', 'roll'],
    ['roll', 'toss'],
  ])
    expect(analyse(runs(sixes, ones, actions)).winChances()[0]).toBeCloseTo(chance, 9);
});

test('a refusal names the field that keeps growing', () => {
  const rules = hog({ target: 6, maxDice: 2 });
  function apply(state, ...rest) {
    const after = rules.apply(state, ...rest);
    return { ...after, state: { ...after.state, clock: { turns: (state.clock?.turns ?? 0) + 1 } } };
  }
  expect(refusal(() => analyse({ ...rules, apply }, { maxPositions: 3000 }))).toMatchObject({
    message: expect.stringMatching(/"clock.turns" keeps growing.*positionKey/),
    data: { hook: 'positionKey', field: 'clock.turns' },
  });
});
