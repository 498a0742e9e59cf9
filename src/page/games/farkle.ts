import type { FarkleRules, Game } from 'roll-or-hold';
import type { Look } from '../kind.js';

export { farkleKit as default } from 'roll-or-hold/kit';

export const page: Look = {
  atStake: ({ state }: Game<FarkleRules>) => state.turnTotal,
  keeping: (faces) => ({ keep: faces.toSorted((a, b) => a - b) }),
};
