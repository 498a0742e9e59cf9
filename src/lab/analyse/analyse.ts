// The door to the solvers.

import type { Ruleset } from '../../core/ruleset.js';
import { generalSolver } from '../solvers/general/solver.js';
import { hiddenSolver } from '../solvers/hidden/solver.js';
import { Declined, type Answers, type Progress, type Solver } from '../solvers/solver.js';
import { turnSolver } from '../solvers/turns/solver.js';
import { analysisOf, explaining } from './analysis.js';
import { questionOf, type Question } from './question.js';
import type { AnalyseOptions, Analysis } from './types.js';

/** The first that does not decline a question answers it. The last declines none. */
export function solversFor(rules: Ruleset): readonly Solver[] {
  // Any other would let a seat see every secret.
  return rules.sight ? [hiddenSolver] : [turnSolver, generalSolver];
}

function answer(question: Question, onProgress: Progress | undefined, solver = 0): Answers {
  try {
    return solversFor(question.rules)[solver]!.solve(question, onProgress);
  } catch (error) {
    if (error instanceof Declined) return answer(question, onProgress, solver + 1);
    throw error;
  }
}

/**
 * Solves any ruleset exactly: each seat's chance of winning or its mean payoff, and the best action in
 * every position. With `strategies`, the same call finds the best reply to a strategy, or scores a
 * head-to-head.
 *
 * It uses the rules' own {@link Model}, which the built-in games and every `turnGame` have. A game of
 * turns is solved by a far quicker method.
 * Rules with a `sight` are solved for two seats, each of which decides from its own sight.
 *
 * @throws `limit-exceeded` if the game has too many positions or throws. `data.hook` names the part
 * of a model that would help, if one would.
 * @throws `unsupported` if a strategy that is not `uniform` uses chance, for a gain or a cost without
 * end, or for a race past the target that cannot be bounded: equal turns for three. With a `sight`:
 * for other than two seats, payoffs whose sum varies, a sight that forgets, or a round that can come back.
 * @throws `illegal-action` if a strategy throws, plays illegally or is async.
 * @throws `invalid-players` if the rules do not take that many seats, or `from` has another number.
 * @throws `invalid-options` for a bad option, an incomplete or impossible state, a model that is
 * found to be untrue, or rules that get stuck or change the state that they are given.
 * @example
 * ```ts
 * import { pig } from 'roll-or-hold';
 * import { analyse } from 'roll-or-hold/lab';
 *
 * const analysis = analyse(pig({ variant: 'piglet', target: 2 }), { seats: 3 });
 * console.log(analysis.winChances()[0].toFixed(4)); // 0.4324
 * ```
 * @category Exact answers
 */
export function analyse<R extends Ruleset>(
  rules: R,
  options: NoInfer<AnalyseOptions<R>> = {},
): Analysis<R> {
  const question = questionOf(rules, options as AnalyseOptions);
  const answers = explaining(question, question.start, () => answer(question, options.onProgress));
  return analysisOf(question, answers) as unknown as Analysis<R>;
}
