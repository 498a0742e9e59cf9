// Draws a finished game, and then its review.

import type { Game, PigRules } from 'roll-or-hold';
import type { ReviewedMove } from 'roll-or-hold/lab';
import { playerCards } from './board.js';
import { chart } from './chart.js';
import { byId, make, percent } from './dom.js';
import type { Session } from './session.js';

/** Anything less would show as 0.0%. */
const WORTH_NAMING = 0.0005;

function mistake(name: string, { move: { seat }, state, best, cost }: ReviewedMove): HTMLElement {
  const { scores, turnTotal } = state;
  const [played, better] = best === 'hold' ? ['rolled', 'Holding'] : ['held', 'Rolling'];
  const story = ` ${played} with ${turnTotal} at stake, at ${scores[seat]} against ${scores[1 - seat]}. ${better} wins ${percent(cost)} more of the games.`;
  return make('li', '', make('bdi', '', name), story);
}

function worstMistakes(name: string, seat: number, moves: readonly ReviewedMove[]): HTMLElement {
  const worst = moves
    .filter(({ move, cost }) => move.seat === seat && cost >= WORTH_NAMING)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, 3);
  if (worst.length === 0) return make('p', `seat-${seat}`, make('bdi', '', name), ' made none.');
  return make('ol', `seat-${seat}`, ...worst.map((move) => mistake(name, move)));
}

export function drawWinner(game: Game<PigRules>, winner: number): void {
  byId('over').className = `seat-${winner}`;
  byId('winner').replaceChildren(make('bdi', '', game.players[winner]), ' wins!');
  byId('final').replaceChildren(...playerCards(game));
  byId('review').hidden = true;
  byId('no-review').textContent = 'Going over the game…';
}

export function drawReview(
  { game, level }: Session,
  moves: readonly ReviewedMove[] | undefined,
): void {
  byId('no-review').textContent = moves
    ? ''
    : 'This game is too long to solve, so it has no review.';
  if (!moves) return;
  const people = level ? game.players.slice(0, 1) : game.players;
  byId('chart').replaceChildren(...chart(game.players, moves));
  byId('mistakes').replaceChildren(...people.map((name, seat) => worstMistakes(name, seat, moves)));
  byId('review').hidden = false;
}
