// What `simulate` takes from each game: its length, and the final scores.

import type { SimulatedGameEnd } from '../../lab/simulate/run.js';
import type { SimulateOptions } from '../../lab/simulate/simulate.js';
import type { TerminalKit } from '../terminal-kit.js';

export const scoreName = (seat: number): string => `score${seat}`;

/** Counts a turn whenever the dice pass to another seat, and at the end. Games come one at a time. */
export function turnCounter(): Required<Pick<SimulateOptions, 'onMove'>> & { turns: () => number } {
  let [game, turns] = [-1, 0];
  return {
    onMove({ index, before, after }) {
      if (index !== game) [game, turns] = [index, 0];
      if (after.turn !== before.turn) turns++;
    },
    turns: () => turns,
  };
}

export function measuresOf(
  kit: TerminalKit,
  seats: number,
): Pick<SimulateOptions, 'measures' | 'onMove'> {
  const measures: Record<string, (game: SimulatedGameEnd) => number> = {
    moves: ({ moves }) => moves,
  };
  // Alone, the dice never pass.
  const counter = seats > 1 ? turnCounter() : undefined;
  if (counter) measures.turns = counter.turns;
  for (let seat = 0; kit.score && seat < seats; seat++)
    measures[scoreName(seat)] = ({ state }) => kit.score!(state, seat);
  return { measures, onMove: counter?.onMove };
}
