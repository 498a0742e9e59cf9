// Draws a game in progress.

import type { GameView } from 'roll-or-hold/kit';
import { drawChoices } from './choices.js';
import { byId, make, seatClass } from './dom.js';
import { presenterOf } from './kind.js';
import { namesBySeat, playerCard, rowsToShow } from './players.js';
import type { Session } from './session.js';
import { bar } from './taps.js';

export function boardOf({ kind, game }: Session, view: GameView): Node[] {
  return kind.board?.(game) ?? view.board.map((line) => make('p', '', line));
}

function drawPlayers(session: Session, view: GameView): void {
  const rows = rowsToShow(view).toSorted((a, b) => a.seat - b.seat);
  const cards = rows.map((row) => playerCard(session, view, row));
  byId('players').replaceChildren(...cards);
  // A long row of players scrolls sideways, to the one who is to move.
  const mover = cards.at(view.turn!);
  if (mover) byId('players').scrollLeft = mover.offsetLeft - mover.offsetWidth;
}

/** Without `play`, the computer is to move. */
export function drawBoard(
  session: Session,
  view: GameView,
  play: ((action: unknown) => void) | undefined,
): void {
  const { kind, game } = session;
  const ui = presenterOf(kind);
  const news = ui.tell(game).join(' ');
  const isBust = game.events.some(({ type }) => type === 'busted');

  byId('play').className = `${seatClass(view.turn)}${isBust ? ' busted' : ''}`;
  drawPlayers(session, view);
  byId('turn').textContent = ui.say('toMove', { name: namesBySeat(view)[view.turn!] });
  byId('note').textContent = view.note;
  byId('bust').textContent = isBust ? news : '';
  byId('position').replaceChildren(...boardOf(session, view));
  byId('news').textContent = isBust ? '' : news;
  byId('advice').textContent = '';
  byId('rule').textContent = view.explain.join(' ');
  bar(byId('hint'), !play);
  drawChoices(session, view, play);
}
