// The log as a game holds it.

import type { BaseState, Ruleset } from './ruleset.js';

export type Events = readonly { readonly type: string }[];

/** What a move was played from, so that a replay can start there. */
export interface Checkpoint {
  readonly rules: Ruleset;
  readonly state: BaseState;
}

/**
 * One move of the log, linked to the one before, so that a move never copies the past. It keeps
 * little that a replay gives back: states can be large, and events outweigh all the rest.
 */
export interface Entry {
  /** Null at the start of the game, which is an entry but not a move. */
  readonly previous: Entry | null;
  readonly seat: number;
  readonly action: unknown;
  /** Null when the seat left. */
  readonly faces: readonly number[] | null;
  /** Every seat that has left so far. */
  readonly left: readonly number[];
  /** Null under our own rules, the only ones that are certain to give the same events again. */
  readonly events: Events | null;
  /** Set now and then under our own rules, and whenever a copy of a game is played on. */
  readonly checkpoint: Checkpoint | null;
}

/** Far enough apart that the largest of our states adds about 60 bytes to a move. */
export const MOVES_PER_CHECKPOINT = 128;
