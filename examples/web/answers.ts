// The questions that may take the solver seconds to answer.

import { isGameError, type Game, type PigAction, type PigRules } from 'roll-or-hold';
import { decide, pigLevels, review, solve, type Advice, type ReviewedMove } from 'roll-or-hold/lab';

/** Nothing, if the game is too large to solve. */
function ifSolvable<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (isGameError(error)) return undefined;
    throw error;
  }
}

export const ANSWERS = {
  hardMove: (game: Game<PigRules>): PigAction => decide(game, pigLevels.hard),
  hint: (game: Game<PigRules>): Advice | { action: PigAction } =>
    ifSolvable(() => solve(game.rules).advise(game.state)) ?? { action: ANSWERS.hardMove(game) },
  review: (game: Game<PigRules>): readonly ReviewedMove[] | undefined =>
    ifSolvable(() => review(game)),
};

export type Question = keyof typeof ANSWERS;
export type Answer<Q extends Question> = ReturnType<(typeof ANSWERS)[Q]>;
