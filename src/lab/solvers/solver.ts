// What `analyse` and a solver know of each other.

import type { GameError } from '../../core/error.js';
import { invalid } from '../../core/saves/text.js';
import type { BaseState, Model, Ruleset } from '../../core/ruleset.js';
import type { Payoffs } from '../model/payoffs.js';
import type { Player } from './players.js';

/** All that decides the answers of an analysis. */
export interface Problem {
  readonly rules: Ruleset;
  readonly model: Model;
  readonly players: readonly Player[];
  readonly payoffs: Payoffs | undefined;
  /** Whether the payoffs, or the lack of them, are those of the rules. */
  readonly isOwnGoal: boolean;
  /** Whether the rules and the model are ours, which our own tests have held to each other. */
  readonly isBuiltIn: boolean;
  readonly start: BaseState;
  /** The start, if the caller gave it. */
  readonly from: BaseState | undefined;
  readonly maxPositions: number;
}

export type Progress = (done: number, total: number) => void;

/** How a game goes on from some point, by seat. */
export interface Prospect {
  readonly winChances: readonly number[];
  /** With payoffs: what each seat has yet to gain, on average. */
  readonly gains: readonly number[] | undefined;
  /** In place of `gains`, where what a seat has so far may be a secret: its mean payoff at the end. */
  readonly payoffs?: readonly number[] | undefined;
}

export interface Choices {
  /** One for each of the mover's candidates, with the chance of playing it if the mover mixes them. */
  readonly prospects: readonly (Prospect & {
    readonly action: unknown;
    readonly chance?: number;
  })[];
  /** Which of them it plays, if that is not just the best. */
  readonly chosen: number | undefined;
}

/** What a file holds of a solution. */
export interface Stored {
  readonly solver: string;
  /** JSON. */
  readonly facts: unknown;
  readonly numbers: Float64Array;
  /** Of all that the solver explored. A file of version 1 has none. */
  readonly fingerprint?: string | undefined;
}

/** The game must not be over in a state that these are asked about. */
export interface Answers {
  readonly positions: number;
  readonly gap: number;
  prospect(state: BaseState): Prospect;
  choices(state: BaseState): Choices;
  /** A quicker way to the first action of the advice. Undefined where it has none. */
  bestAction?(state: BaseState): unknown;
  store(): Stored;
}

export interface Solver {
  /** Names it in a saved analysis. */
  readonly name: string;
  /** Throws `Declined` to leave the problem to the next solver. */
  solve(problem: Problem, onProgress?: Progress): Answers;
  /** Takes back what `store` gave. Undefined if that was for other rules. */
  restore(problem: Problem, stored: Stored, gap: number): Answers | undefined;
}

/** Says that a problem is not one for this solver. */
export class Declined extends Error {}

export function otherRules(): GameError {
  return invalid(
    'The analysis does not fit these rules. They, their model or a strategy have changed since it was made.',
  );
}
