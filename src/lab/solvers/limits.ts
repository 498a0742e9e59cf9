import { GameError, type GameErrorData } from '../../core/error.js';

export const MAX_POSITIONS = 2_000_000;
/** So that every index into the typed arrays fits 32 bits. */
export const MOST_POSITIONS = 16_000_000;
/** For each position allowed. */
const BYTES = 150;

/** A game that is too large. The `cure` is for whoever wrote its rules. */
export class TooLarge extends GameError {
  readonly fault: string;
  readonly cure: string;

  constructor(fault: string, cure: string, data: GameErrorData) {
    super('limit-exceeded', `${fault} ${cure}`, { data });
    this.fault = fault;
    this.cure = cure;
  }
}

/** Time and memory are allowed in step with `maxPositions`, but never less than by default. */
export function allowance(forEachPosition: number, maxPositions: number): number {
  return forEachPosition * Math.max(maxPositions, MAX_POSITIONS);
}

export const mostBytes = (maxPositions: number): number => allowance(BYTES, maxPositions);
