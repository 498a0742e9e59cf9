// The solver of turns against the general one.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { farkle, hog, houseRule, isGameError, pig } from '../../../src/entries/index.js';
import { SOURCE } from '../../../src/lab/analyse/analysis.js';
import { analyse, loadAnalysis, saveAnalysis } from '../../../src/entries/lab.js';
import { samplePlay } from '../../../src/lab/model/sample-play.js';
import { TurnAnswers } from '../../../src/lab/solvers/turns/answers.js';
import { cases } from '../../helpers.js';
import { smallTurnGames, tableGame } from './small-turns.js';

const numRuns = cases(3);
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 9));
const isByTurns = (analysis) => analysis[SOURCE].answers instanceof TurnAnswers;

function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (isGameError(error) && error.data?.reason === 'endless-cost') return undefined;
    throw error;
  }
}

/** Returns whether the solver of turns took the game. */
function check(rules, seats) {
  const model = { ...rules.model, turns: undefined };
  const fast = attempt(() => analyse(rules, { seats }));
  // Three players may have several best ways to play, so there the strategy is judged instead.
  const general = seats < 3 && attempt(() => analyse(rules, { seats, model }));
  if (seats < 3) expect(fast === undefined).toBe(general === undefined);
  if (!fast || !isByTurns(fast)) return false;

  const all = Array(seats).fill(fast.strategy);
  const played = analyse(rules, { model, strategies: all });
  const loaded = loadAnalysis(saveAnalysis(fast), rules);
  for (const { before } of samplePlay(rules, seats, rules.start(seats).state, 12)) {
    const values = attempt(() => fast.values(before));
    if (!values) continue;
    if (general) expect(values).toEqual(near(general.values(before)));
    expect(fast.winChances(before)).toEqual(near(played.winChances(before)));
    expect(values).toEqual(near(played.values(before)));
    expect([loaded.strategy(before), loaded.values(before)]).toEqual([
      fast.strategy(before),
      near(values),
    ]);
  }
  if (seats < 3) expect(fast.gap).toBeLessThan(1e-9);
  for (const seat of seats === 3 ? all.keys() : []) {
    const reply = analyse(rules, { model, strategies: all.with(seat, null) });
    expect(reply.values()[seat] - fast.values()[seat]).toBeLessThan(fast.gap + 1e-9);
  }
  return true;
}

test.each([
  [{ target: 5 }, 1],
  [{ target: 4 }, 2],
  [{ target: 2 }, 3],
  [{ target: 3, ending: 'equal-turns' }, 2],
  [{ target: 3, ending: 'last-round' }, 1],
  [{ target: 3, ending: 'last-round' }, 2],
  [{ target: 2, ending: 'last-round' }, 3],
  [{ rounds: 4 }, 1],
  [{ rounds: 2 }, 2],
  [{ rounds: 1 }, 3],
])('small games to %j for %d', (goal, seats) => {
  let taken = 0;
  fc.assert(
    fc.property(smallTurnGames(goal), (rules) => void (taken += check(rules, seats))),
    { numRuns },
  );
  expect(taken).toBeGreaterThan(numRuns / 3);
});

test('a tie that could be played for ever is left, though the turn has a circle', () => {
  const [zero, one, two, bonus, flip] = [0, 1, 2, 'bonus', 'flip'].map((result) => ({ result }));
  const rules = tableGame({ target: 3, ending: 'equal-turns' }, [
    [[one, { next: 1 }], [two, { next: 0 }, zero], [bonus]],
    [
      [one, { next: 0 }, { next: 0 }],
      [flip, zero],
    ],
  ]);
  const { strategy, winChances } = analyse(rules, { seats: 2 });
  const tied = { ...rules.start(2).state, scores: [3, 3], cards: [2, 2] };
  const played = analyse(rules, { strategies: [strategy, strategy] });
  expect(played.winChances(tied)).toEqual(near(winChances(tied)));
});

const forced = houseRule([4], ([face]) => ['bust', 0, 2, { points: 3, mustRoll: true }][face - 1]);

test.each([
  [pig({ target: 12, variant: 'two-sixes', opening: 5 }), 2],
  [pig({ target: 12, house: forced, headStart: [0, 3] }), 2],
  [pig({ target: 8, variant: 'two-dice' }), 3],
  [hog({ target: 10, maxDice: 3 }), 2],
  [farkle({ target: 200, opening: 150 }), 2],
])('our own games take the same door (%#)', (rules, seats) => {
  expect(check(rules, seats)).toBe(true);
});
