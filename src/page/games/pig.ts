import { isGameError, pig, type Game, type PigRules } from 'roll-or-hold';
import { pigKit } from 'roll-or-hold/kit';
import type { Look } from '../kind.js';

export default pigKit;

/** With an exact target, a player can bank a score from which no throws add up to it. */
function isStuck({ rules: { options }, state }: Game<PigRules>, seat: number): boolean {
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

export const page: Look = {
  atStake: ({ state }: Game<PigRules>) => state.turnTotal,
  tiles: ({ state }: Game<PigRules>) => state.throws.map((faces) => faces.join('+')),
  isStuck,
};
