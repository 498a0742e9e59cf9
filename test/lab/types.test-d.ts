import { expectTypeOf, test } from 'vitest';
import { createGame, farkle, hog, turnGame } from '../../src/entries/index.js';
import {
  analyse,
  farkleLevels,
  hogLevels,
  mergeResults,
  randomPlay,
  review,
  simulate,
  simulateAsync,
  tournament,
  tournamentAsync,
  treeSearch,
} from '../../src/entries/lab.js';
import type {
  AsyncStrategy,
  Measure,
  SimulateOptions,
  SimulationResult,
} from '../../src/entries/lab.js';

const rules = turnGame({
  id: 'my-pig',
  target: 100,
  turn: {
    start: { total: 0 },
    actions: () => ['roll', 'hold'],
    dice: (_turn, action) => (action === 'roll' ? [6] : []),
    apply: ({ total }, action, [face = 0]) =>
      action === 'hold' ? { result: total } : { next: { total: total + face } },
  },
});
const run = { games: 1, seed: 1 };

test("a run knows a user's states and actions, and the names of its measures", () => {
  const { measures } = simulate(
    rules,
    [({ current }) => (current.total < 20 ? 'roll' : 'hold'), randomPlay],
    {
      ...run,
      onMove({ before, action }) {
        expectTypeOf(before.current.total).toEqualTypeOf<number>();
        expectTypeOf(action).toEqualTypeOf<'roll' | 'hold'>();
      },
      measures: { rounds: ({ state }) => state.roundsPlayed },
    },
  );
  expectTypeOf(measures.rounds).toEqualTypeOf<Measure>();
  expectTypeOf<keyof typeof measures>().toEqualTypeOf<'rounds'>();
  // @ts-expect-error A measure is a number.
  simulate(rules, [], { ...run, measures: { won: ({ state }) => state.winner === 0 } });
});

test('a run with no measures, or with any, has the plain result', () => {
  const options: SimulateOptions = run;
  expectTypeOf(simulate(rules, [], run)).toEqualTypeOf<SimulationResult>();
  expectTypeOf(simulate<typeof rules>(rules, [], options)).toEqualTypeOf<SimulationResult>();
  mergeResults([simulate(rules, [], { ...run, measures: { moves: ({ moves }) => moves } })]);
});

test('only the async calls take a strategy that waits', async () => {
  const waiting: AsyncStrategy<typeof rules> = async (_state, { signal }) =>
    signal.aborted ? 'hold' : await Promise.resolve('roll');
  const { measures } = await simulateAsync(
    rules,
    [waiting, randomPlay, treeSearch(), analyse(rules).strategy],
    {
      ...run,
      measures: { moves: ({ moves }) => moves },
    },
  );
  expectTypeOf(measures.moves.mean).toEqualTypeOf<number>();
  await tournamentAsync(
    hog(),
    { ...hogLevels, five: () => Promise.resolve(5) },
    { concurrency: 2 },
  );
  // @ts-expect-error The plain call cannot wait.
  simulate(rules, [waiting], run);
  // @ts-expect-error It is no action of this game.
  await simulateAsync(rules, [() => Promise.resolve('fold')], run);
});

test('a search, a review and the levels keep to their game', () => {
  const search = treeSearch<typeof rules>({ evaluate: ({ scores }) => scores });
  simulate(rules, [search, treeSearch({ evaluate: ({ scores }) => scores })], run);
  const game = createGame(rules, { players: ['Ada', 'Bo'] });
  expectTypeOf(review(game, analyse(rules))[0]!.best).toEqualTypeOf<'roll' | 'hold' | null>();
  tournament(farkle(), farkleLevels);
  // @ts-expect-error These play Hog.
  tournament(farkle(), hogLevels);
  // @ts-expect-error Only Pig can do without an analysis.
  review(game);
});
