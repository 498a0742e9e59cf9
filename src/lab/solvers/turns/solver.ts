// The solver for a game of turns.

import type { Scored } from '../../../turns/seats.js';
import { TooLarge } from '../limits.js';
import { Declined, type Answers, type Problem, type Solver } from '../solver.js';
import { TurnAnswers } from './answers.js';
import type { Solved } from './build.js';
import { checkStructure } from './check.js';
import { solveFrom } from './solve.js';
import { restoreTable } from './store.js';
import { checkTurnHooks } from './turn-hooks.js';

function checkFits({ model, players, payoffs, start, isOwnGoal }: Problem): void {
  const isUsualGoal = isOwnGoal && (payoffs !== undefined) === (players.length === 1);
  if (!model.turns || !isUsualGoal || start.turn === null) throw new Declined();
}

function answersOf(problem: Problem, solved: Solved): Answers {
  if (!problem.isBuiltIn) checkTurnHooks(problem, solved);
  return new TurnAnswers(problem, solved);
}

export const turnSolver: Solver = {
  name: 'turns',
  solve(problem, onProgress) {
    const { start, from, model, players } = problem;
    checkFits(problem);
    try {
      return answersOf(problem, solveFrom(problem, start as Scored, { onProgress }));
    } catch (error) {
      if (model.endless !== undefined)
        throw error instanceof Declined ? (error.cause ?? error) : error;
      // From a late state, or with fixed ways to fill a card, only a small part of a large table may be in reach.
      const mayFit = from ?? (model.turns!.cardOf && !players.includes('best'));
      throw mayFit && error instanceof TooLarge ? new Declined() : error;
    }
  },
  restore(problem, stored) {
    checkFits(problem);
    const solved = restoreTable(problem, stored);
    if (solved?.isLoaded) checkStructure(problem, solved.table);
    return solved && answersOf(problem, solved);
  },
};
