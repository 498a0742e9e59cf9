// The solver for any ruleset.

import { GameError } from '../../../core/error.js';
import { sameJson } from '../../../core/json.js';
import { samplePlay } from '../../model/sample-play.js';
import { CLOSE, margin } from '../rounding.js';
import type { Problem, Prospect, Solver } from '../solver.js';
import { GeneralAnswers } from './answers.js';
import { widening } from './widen.js';

const SAMPLE_MOVES = 300;

/** Whether each position on a sample of play is held, and is worth what its mover's choice leads to. */
function isTrue(study: GeneralAnswers, { rules, players, start }: Problem): boolean {
  const numbersIn = ({ winChances, gains = [] }: Prospect): number[] => [...winChances, ...gains];
  for (const { before, action } of samplePlay(rules, players.length, start, SAMPLE_MOVES, (state) =>
    study.playedAt(state),
  )) {
    if (!study.holds(before)) return false;
    const own = numbersIn(study.prospect(before));
    const { prospects, chosen } = study.choices(before);
    const player = players[before.turn!];
    if (player === 'random') continue;
    const played =
      player === 'best'
        ? prospects[chosen ?? -1]
        : prospects.find((each) => sameJson(each.action, action));
    if (
      !played ||
      numbersIn(played).some((value, i) => !(Math.abs(value - own[i]!) < margin(value, CLOSE)))
    )
      return false;
  }
  return true;
}

export const generalSolver: Solver = {
  name: 'general',
  solve(problem, onProgress) {
    const { endless } = problem.model;
    if (endless === undefined)
      return widening(problem, (wide) => new GeneralAnswers(wide).begin(wide.start, onProgress));
    throw new GameError(
      'unsupported',
      `This game has no last position, so it cannot be solved exactly: ${endless}. Use simulate.`,
      { data: { reason: 'endless-game' } },
    );
  },
  restore(problem, stored, gap) {
    const answers = Object.assign(new GeneralAnswers(problem), { gap });
    return answers.restore(stored) && isTrue(answers, problem) ? answers : undefined;
  },
};
