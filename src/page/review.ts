// Draws the review of a finished game.

import { chart } from './chart.js';
import { byId, make, seatClass } from './dom.js';
import { presenterOf } from './games.js';
import { number, percent, words } from './language.js';
import { namesBySeat } from './players.js';
import { isSame, viewOf, type Session } from './session.js';
import type { NoReview, Review } from './worker/review.js';

const MOST_MISTAKES = 3;

function mistake({ kind, game }: Session, review: Review, index: number): HTMLElement {
  const { seat, action, best, cost } = review.moves[index];
  const view = presenterOf(kind).view(kind.rewind(game, index));
  const label = (wanted: unknown): string =>
    view.choices.find((choice) => isSame(choice.action, wanted))!.label;
  const story = review.hasPayoffs
    ? words.betterScore(label(action), label(best), number(cost))
    : words.betterChance(label(action), label(best), percent(cost));
  const scores = view.ranks.flatMap(({ name, score }) =>
    score === null ? [] : `${name} ${number(score)}`,
  );
  // Only a chance of winning depends on the scores.
  const standing = review.hasPayoffs || scores.length === 0 ? view.note : scores.join(', ');
  const setting = [standing, ...view.board].filter(Boolean).join(' · ');
  const name = make('bdi', '', namesBySeat(view)[seat]);
  return make('li', '', name, `: ${story}`, make('small', 'soft', setting));
}

function worstMistakes(session: Session, review: Review, name: string, seat: number): HTMLElement {
  const { moves, hasPayoffs } = review;
  // Anything less would show as 0.
  const least = hasPayoffs ? 0.05 : 0.0005;
  const worst = [...moves.keys()]
    .filter((index) => moves[index].seat === seat && moves[index].cost >= least)
    .sort((a, b) => moves[b].cost - moves[a].cost)
    .slice(0, MOST_MISTAKES);
  return worst.length > 0
    ? make('ol', seatClass(seat), ...worst.map((index) => mistake(session, review, index)))
    : make('p', seatClass(seat), make('bdi', '', name), `: ${words.noMistakes}`);
}

/** Instead of a review, there may be the reason for none. */
export function drawReview(session: Session, review: Review | NoReview): void {
  byId('no-review').textContent = typeof review === 'string' ? words[review] : '';
  if (typeof review === 'string') return;
  const names = namesBySeat(viewOf(session));
  const mistakes = names.flatMap((name, seat) => {
    const hasChosen = review.moves.some((move) => move.seat === seat && move.hadChoice);
    return hasChosen && !session.levels[seat] ? worstMistakes(session, review, name, seat) : [];
  });
  byId('chart-title').textContent = review.hasPayoffs ? words.prospects : words.chances;
  byId('chart').replaceChildren(...chart(names, review));
  byId('mistakes').replaceChildren(...mistakes);
  byId('mistakes-title').hidden = mistakes.length === 0;
  byId('review').hidden = false;
}
