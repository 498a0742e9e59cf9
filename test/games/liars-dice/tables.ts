import { createGame, liarsDice, play } from '../../../src/entries/index.js';
import { NAMES } from '../../helpers.js';

/** `[3, 5]` is a bid of three 5s. */
export const asAction = (move) => (Array.isArray(move) ? { count: move[0], face: move[1] } : move);

export const playAll = (game, ...moves) =>
  moves.reduce((now, move) => play(now, asAction(move)), game);

/** The next round, in which the seats hold these hands, after these moves. */
export const round = (game, hands, ...moves) =>
  playAll(play(game, 'shake', { faces: hands.flat() }), ...moves);

/** A game whose seats have as many dice as these hands, after these moves. */
export function dealt(options, hands, ...moves) {
  const rules = liarsDice(options);
  const from = { ...rules.start(hands.length).state, dice: hands.map((hand) => hand.length) };
  return round(createGame(rules, { players: NAMES.slice(0, hands.length), from }), hands, ...moves);
}
