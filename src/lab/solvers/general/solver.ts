// The solver for any ruleset.

import { GameError } from '../../../core/error.js';
import type { Solver } from '../solver.js';
import { GeneralAnswers } from './answers.js';
import { widening } from './widen.js';

export const generalSolver: Solver = {
  name: 'general',
  solve(problem, onProgress) {
    const { endless } = problem.model;
    if (endless === undefined)
      return widening(problem, (wide) => new GeneralAnswers(wide, onProgress).solve(onProgress));
    throw new GameError(
      'unsupported',
      `This game has no last position, so it cannot be solved exactly: ${endless}. Use simulate.`,
      { data: { reason: 'endless-game' } },
    );
  },
  restore(problem, stored, gap) {
    let fits: boolean | undefined;
    const answers = widening(problem, (wide) => {
      const explored = new GeneralAnswers(wide);
      // A later question has widened the key, so the file is of no more use.
      if (fits) return explored.solve();
      fits =
        stored.fingerprint === undefined
          ? explored.solve().agreesWith(stored)
          : explored.restore(stored, gap);
      return explored;
    });
    return fits ? answers : undefined;
  },
};
