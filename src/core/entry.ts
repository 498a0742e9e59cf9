// The log as a game holds it.

import { isList } from './json.js';
import type { ActionOf, BaseState, GameEvent, Ruleset } from './ruleset.js';

/**
 * One move of the log, linked to the one before, so that a move never copies the past. It keeps no
 * state, since states can be large. Most moves have one face and one event, and a list of one would
 * take more memory than the whole entry, so those are kept bare.
 */
export interface Entry {
  /** Null at the start of the game, which is an entry but not a move. */
  readonly previous: Entry | null;
  readonly seat: number;
  readonly action: unknown;
  /** Null when the seat left. */
  readonly faces: number | readonly number[] | null;
  readonly events: GameEvent | readonly GameEvent[];
  /** Set if the move was played on a copy of a game, whose state may have been edited. */
  readonly onCopy?: true;
  /** Set at the start of a game that began at a state of the caller's. */
  readonly from?: BaseState | undefined;
}

/** A game's entries, with what is worth keeping for the latest alone. */
export class Log {
  declare readonly last: Entry;
  /** The state before the last move. */
  declare readonly before: BaseState | undefined;
  /** A checksum of the sides of all the dice so far; 0 before the first. */
  declare readonly dice: number;

  constructor(last: Entry, before?: BaseState, dice = 0) {
    this.last = last;
    this.before = before;
    this.dice = dice;
  }

  /**
   * From the start of the game. Valtio leaves what is iterable alone, where it would otherwise
   * follow a long log until the stack ran out.
   */
  [Symbol.iterator](): Iterator<Entry> {
    const entries = [];
    for (let entry: Entry | null = this.last; entry; entry = entry.previous) entries.push(entry);
    return entries.reverse().values();
  }
}

export function diceChecksum(dice: readonly number[], sum = 0): number {
  for (let i = 0; i < dice.length; i++) sum = (Math.imul(sum, 0x9e3779b1) + dice[i]!) | 0;
  return sum;
}

const NO_FACES: readonly number[] = [];

/** A copy to keep, since rules may reorder the faces that they are given. */
export function packFaces(faces: readonly number[]): number | readonly number[] {
  if (faces.length === 1) return faces[0]!;
  return faces.length === 0 ? NO_FACES : faces.slice();
}

export function packEvents(events: readonly GameEvent[]): Entry['events'] {
  return events.length === 1 ? events[0]! : events;
}

/** A list of the caller's own. */
export function facesIn({ faces }: Entry): number[] | null {
  return typeof faces === 'number' ? [faces] : faces && faces.slice();
}

export function eventsIn({ events }: Entry): readonly GameEvent[] {
  return isList(events) ? events : [events];
}

/**
 * One move of a game's log.
 *
 * @category The log
 */
export type Move<R extends Ruleset = Ruleset> =
  | {
      readonly type: 'played';
      readonly seat: number;
      readonly action: ActionOf<R>;
      readonly faces: readonly number[];
    }
  | { readonly type: 'left'; readonly seat: number };

export function moveOf<R extends Ruleset>(entry: Entry): Move<R> {
  const { seat, action } = entry;
  const faces = facesIn(entry);
  return faces ? { type: 'played', seat, action, faces } : { type: 'left', seat };
}
