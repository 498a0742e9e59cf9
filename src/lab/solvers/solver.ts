// What `analyse` needs of a solver.

import type { BaseState } from '../../core/ruleset.js';

/** How a game goes on from some point, by seat. */
export interface Prospect {
  readonly winChances: readonly number[];
  /** With payoffs: what each seat has yet to gain, on average. */
  readonly gains: readonly number[] | undefined;
}

export interface ActionProspect extends Prospect {
  readonly action: unknown;
}

/** What a file holds of a solution. */
export interface Stored {
  readonly solver: 'general' | 'turns';
  /** JSON. */
  readonly facts: unknown;
  readonly numbers: Float64Array;
}

export interface Answers {
  readonly positions: number;
  readonly gap: number;
  /** The game must not be over. */
  prospect(state: BaseState): Prospect;
  /** The mover's candidates, and which of them it plays, if that is not just the best. */
  choices(state: BaseState): { prospects: ActionProspect[]; chosen: number | undefined };
  store(): Stored;
}
