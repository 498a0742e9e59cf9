import { createGame, play } from '../../../src/entries/index.js';
import { NAMES } from '../../helpers.js';

export const facesOf = (digits) => [...digits].map(Number);

/** Plays moves written as `'152346 k15 h'`: a throw, a keep and a hold. */
export function played(rules, moves, seats = 2) {
  let game = createGame(rules, { players: NAMES.slice(0, seats) });
  for (const move of moves.split(' ').filter(Boolean)) {
    if (move === 'h') game = play(game, 'hold');
    else if (move[0] === 'k') game = play(game, { keep: facesOf(move.slice(1)) });
    else game = play(game, 'roll', { faces: facesOf(move) });
  }
  return game;
}
export const actionsOf = ({ rules, state }) =>
  rules.actions(state).map((action) => action.keep?.join('') ?? action);
