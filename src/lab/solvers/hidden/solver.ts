// The solver for two seats with secrets. It ignores any model, since a key or a candidate could tell a secret.

import { quote } from '../../../core/check.js';
import { sameJson } from '../../../core/json.js';
import { openingStep } from '../../../core/move.js';
import type { BaseState } from '../../../core/ruleset.js';
import { hashSeed } from '../../../core/seed.js';
import { sightOf } from '../../../core/sight.js';
import { samplePlay } from '../../model/sample-play.js';
import { randomStream } from '../../strategies/streams.js';
import type { Problem, Solver } from '../solver.js';
import { HiddenAnswers } from './answers.js';
import { unsolvable } from './limits.js';

const GUESSES = 100;
const SAMPLE_MOVES = 2000;

/** Whether a caller's state has a secret. One that equals its blank shows only in a state that looks the same. */
function hasSecret({ rules }: Problem, from: BaseState): boolean {
  const opening = openingStep(rules, 2).state;
  if (from.turn === null || sameJson(opening, from)) return false;
  const looksLikeIt = (state: BaseState, seat: number | null): boolean =>
    sameJson(from, sightOf(rules, state, seat));
  if (!looksLikeIt(from, 0) || !looksLikeIt(from, 1)) return true;
  const random = randomStream(hashSeed('guess'));
  const others = [
    ...Array.from({ length: GUESSES }, () => rules.guess?.(from, random) ?? from),
    ...Array.from(samplePlay(rules, 2, opening, SAMPLE_MOVES), ({ before }) => before),
  ];
  return others.some(
    (other) => !sameJson(from, other) && [0, 1, null].some((seat) => looksLikeIt(other, seat)),
  );
}

function checked(problem: Problem): Problem {
  const { players, from } = problem;
  if (players.length !== 2)
    throw unsolvable('not-two-seats', `it takes two seats, not ${players.length}. Use simulate.`);
  if (from && hasSecret(problem, from))
    throw unsolvable(
      'mid-round',
      `"from" must hide nothing, but ${quote(from)} is within a round.`,
    );
  return problem;
}

export const hiddenSolver: Solver = {
  name: 'hidden',
  solve: (problem, onProgress) => new HiddenAnswers(checked(problem), onProgress).solve(),
  restore: (problem, stored) => new HiddenAnswers(checked(problem)).restore(stored),
};
