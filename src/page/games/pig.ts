import { isGameError, pig, type Game, type PigRules } from 'roll-or-hold';
import { pigKit } from 'roll-or-hold/kit';
import { make } from '../dom.js';
import { turnTotal } from './turn-total.js';

export default pigKit;

export const atStake = ({ state }: Game<PigRules>): number => state.turnTotal;

export function board({ state }: Game<PigRules>): Node[] {
  const throws = state.throws.map((faces) => make('li', '', faces.join('+')));
  return [turnTotal(state.turnTotal), make('ol', 'throws', ...throws)];
}

/** With an exact target, a player can bank a score from which no throws add up to it. */
export function isStuck({ rules: { options }, state }: Game<PigRules>, seat: number): boolean {
  const score = state.scores[seat];
  if (!options.overshoot || score >= options.target) return false;
  try {
    pigKit.check?.(pig({ ...options, headStart: [score, score] }));
    return false;
  } catch (error) {
    if (isGameError(error)) return true;
    throw error;
  }
}
