// What a keep, a hold and a bust come to. The rules and the model both read this.

import type { Holding } from '../../core/turn.js';
import { facesKey, keepsOf, pointsKept, type Keeping } from './scoring.js';
import type { FarkleSettings, FarkleState } from './types.js';

const BUSTS_FOR_A_PENALTY = 3;
const MOST_PENALTIES = 5;

/** With a penalty, a card is the busts in a row, plus this if the player has yet to open. */
export const UNOPENED = BUSTS_FOR_A_PENALTY;

export function cardOf({ busts, opened }: FarkleState, seat: number): number | undefined {
  return busts && busts[seat]! + (opened?.[seat] === false ? UNOPENED : 0);
}

/** The least turn total that a player may bank. A turn opens with a roll. */
export function leastToHold(
  { opening, leastBank = 1 }: FarkleSettings,
  { score, card }: Holding,
): number {
  const isNew = typeof card === 'number' ? card >= UNOPENED : score === 0;
  return Math.max(leastBank, isNew ? opening : 0);
}

/** The score after a bust, and the busts in a row. */
export function afterBust(
  penalty: number,
  score: number,
  busts: number,
): [score: number, busts: number] {
  if (busts + 1 < BUSTS_FOR_A_PENALTY) return [score, busts + 1];
  return [Math.max(score - penalty, -MOST_PENALTIES * penalty), 0];
}

interface Scorer {
  /** None is a bust. */
  readonly keepsFrom: (thrown: readonly number[]) => readonly Keeping[];
  readonly pointsFor: (keep: readonly number[]) => number;
}

/** Filled as throws come up, so that making the rules costs nothing. There are 923 at most. */
export function byFaces<T>(make: (faces: readonly number[]) => T): (faces: readonly number[]) => T {
  const known = new Map<number, T>();
  return (faces) => {
    const key = facesKey(faces);
    let found = known.get(key);
    if (found === undefined) known.set(key, (found = make(faces)));
    return found;
  };
}

export function scorerOf(options: FarkleSettings): Scorer {
  const pointsFor = byFaces((keep) => pointsKept(options, keep));
  return { keepsFrom: byFaces((thrown) => keepsOf(pointsFor, thrown)), pointsFor };
}
