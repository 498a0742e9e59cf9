// What a chat knows of one channel.

import type { SavedRng } from '../../core/rng.js';

/** A ruleset's data as JSON text, so that no store can reorder its keys or round its numbers. */
export type Packed = string;

export interface TablePlayer {
  readonly id: string;
  readonly name: string;
  /** Set for the computer. */
  readonly level?: string;
  /** Turns in a row that were played for them. */
  readonly idle: number;
  /** They have left. If the rules still give them turns, those are played for them. */
  readonly gone?: true;
  /** Someone else's `rematch` seated them, and they have not moved yet. */
  readonly unasked?: true;
  /** In a lobby with fair dice, the words that they have stirred them with. */
  readonly salt?: string;
}

/** Which game, under which rules. */
export interface StoredRules {
  /** The kit's name. */
  readonly name: string;
  readonly id: string;
  readonly version: number;
  readonly options: Packed;
}

/** A lobby, or the game that it became. */
export interface Room {
  readonly id: string;
  readonly rules: StoredRules;
  /** The user who may cancel it. */
  readonly opener: string;
  /** In seat order, once the game has started. */
  readonly players: readonly TablePlayer[];
  /** When the wait for the next player began. */
  readonly since: number;
  /** The latest time that a command came with, so that time never runs backwards. */
  readonly clock: number;
  /** A rematch has its order already, so none is drawn. */
  readonly seated?: true;
  /** A game against the computer has all its players, though fair dice keep it waiting. */
  readonly closed?: true;
  /** The salt is empty until the game starts. */
  readonly fair?: { readonly secret: string; readonly salt: string };
  readonly game: {
    readonly state: Packed;
    /** In a game with secrets, a watcher's. It is kept, since the rules that make it may be removed. */
    readonly sight?: Packed;
    readonly moves: number;
    readonly rng: SavedRng;
  } | null;
}

export interface Channel {
  /** Short hashes of the latest message ids. One string is much quicker to store than a list. */
  readonly seen: string;
  /** For loose dice. */
  readonly rng: SavedRng | null;
  /** For each kind of die, the latest last: its name, and the count of each face with commas between. */
  readonly counts: readonly (readonly [die: string, counts: string])[];
  /** Format 1 counted dice of every size together. */
  readonly mixed?: { readonly throws: number; readonly counts: string };
  readonly room: Room | null;
  /** The game that has just ended, for `rematch`. */
  readonly last?: Pick<Room, 'rules' | 'players' | 'since'>;
}
