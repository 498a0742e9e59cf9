// The solver for any ruleset.

import { GameError } from '../../../core/error.js';
import { keyOf } from '../../model/model.js';
import type { Answers, Problem, Solver, Stored } from '../solver.js';
import { GeneralAnswers } from './answers.js';
import { widening } from './widen.js';

function restored(problem: Problem, stored: Stored, gap: number): [Answers, fits: boolean] {
  const answers = new GeneralAnswers(problem);
  return [answers, answers.restore(stored, gap)];
}

/** A file of version 1 lists its positions, the start first, by the model's key or else by their JSON. */
function solvedAgain({ model }: Problem, wide: Problem, stored: Stored): [Answers, fits: boolean] {
  const places = new Map((stored.facts as unknown[]).map((key, place) => [key, place]));
  const pairs: [place: number, node: number][] = [];
  const answers = new GeneralAnswers(wide, undefined, (state, node) => {
    const place =
      pairs.length === 0
        ? 0
        : (places.get(JSON.stringify(state)) ?? places.get(keyOf(model, state)));
    if (place !== undefined) pairs.push([place, node]);
  }).solve();
  return [answers, pairs.every(([place, node]) => answers.agreesWith(stored, place, node))];
}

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
      // A later question has widened the key, so the file is of no more use.
      if (fits) return new GeneralAnswers(wide).solve();
      const [found, isSame] =
        stored.fingerprint === undefined
          ? solvedAgain(problem, wide, stored)
          : restored(wide, stored, gap);
      fits = isSame;
      return found;
    });
    return fits ? answers : undefined;
  },
};
