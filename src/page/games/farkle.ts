import type { FarkleRules, Game } from 'roll-or-hold';
import { turnTotal } from './turn-total.js';

export { farkleKit as default } from 'roll-or-hold/kit';

export const atStake = ({ state }: Game<FarkleRules>): number => state.turnTotal;

export const board = ({ state }: Game<FarkleRules>): Node[] => [turnTotal(state.turnTotal)];
