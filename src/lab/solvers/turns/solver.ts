// The solver for a game of turns.

import { isGameError } from '../../../core/error.js';
import type { Scored } from '../../../turns/seats.js';
import { Declined, type Problem, type Solver } from '../solver.js';
import { solveFrom, TurnAnswers } from './answers.js';
import { checkStructure } from './check.js';
import { standingOf, type Standing } from './phases.js';
import { restoreTable } from './store.js';

export function turnStart({
  model: { turns },
  players,
  payoffs,
  start,
  isOwnGoal,
}: Problem): Standing {
  const isUsualGoal = isOwnGoal && (payoffs !== undefined) === (players.length === 1);
  const fits =
    turns && isUsualGoal && start.turn !== null && players.every((player) => player === 'best');
  const standing = fits && standingOf(turns, start as Scored);
  if (standing) return standing;
  throw new Declined();
}

export const turnSolver: Solver = {
  name: 'turns',
  solve(problem, onProgress) {
    const { start, from, model } = problem;
    try {
      return new TurnAnswers(
        problem,
        solveFrom(problem, turnStart(problem), { start, onProgress }),
      );
    } catch (error) {
      // From a late state, only a small part of a large table may be in reach.
      const mayFit =
        from && isGameError(error) && error.code === 'limit-exceeded' && !model.endless;
      throw mayFit ? new Declined() : error;
    }
  },
  restore(problem, stored) {
    const solved = restoreTable(
      problem.model.turns!,
      turnStart(problem),
      stored,
      problem.maxPositions,
    );
    if (solved) checkStructure(problem, solved.table, solved.turn.graph, problem.start);
    return solved && new TurnAnswers(problem, solved);
  },
};
