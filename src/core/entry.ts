// The log as a game holds it.

import { isList } from './json.js';
import type { ActionOf, BaseState, GameEvent, Ruleset } from './ruleset.js';

/**
 * One move of the log, linked to the one before, so that a move never copies the past. It keeps no
 * state, since states can be large. Most moves have one face and one event, and a list of one would
 * take more memory than the whole entry, so those are kept bare.
 */
export class Entry {
  /** Null at the start of the game, which is an entry but not a move. */
  declare readonly previous: Entry | null;
  declare readonly seat: number;
  declare readonly action: unknown;
  /** Null when the seat left. */
  declare readonly faces: number | readonly number[] | null;
  declare readonly events: GameEvent | readonly GameEvent[];
  /** A checksum of the sides of all the dice so far; 0 before the first. */
  declare readonly dice: number;
  /** Set if the move was played on a copy of a game, whose state may have been edited. */
  declare onCopy?: true;
  /** Set at the start of a game that began at a state of the caller's. */
  declare from?: BaseState;

  constructor(
    previous: Entry | null,
    seat: number,
    action: unknown,
    faces: Entry['faces'],
    events: readonly GameEvent[],
    dice: readonly number[] = [],
  ) {
    this.previous = previous;
    this.seat = seat;
    this.action = action;
    this.faces = faces;
    this.events = events.length === 1 ? events[0]! : events;
    this.dice = diceChecksum(dice, previous?.dice);
  }

  /**
   * The log up to here, from the start. Valtio leaves what is iterable alone, where it would
   * otherwise follow a long log until the stack ran out.
   */
  [Symbol.iterator](): Iterator<Entry> {
    const log: Entry[] = [this];
    for (let entry = this.previous; entry; entry = entry.previous) log.push(entry);
    return log.reverse().values();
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
