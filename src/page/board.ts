// Draws a game in progress.

import type { GameView } from 'roll-or-hold/kit';
import { drawChoices } from './choices.js';
import { byId, make, seatClass } from './dom.js';
import { presenterOf } from './games.js';
import { number, words } from './language.js';
import { namesBySeat, playerCard, rowsToShow } from './players.js';
import type { Session } from './session.js';
import { bar } from './taps.js';

/** A game's own look, or its sheet, says all that the kit's lines would. */
export function boardOf({ kind, game }: Session, view: GameView): Node[] {
  const parts: Node[] = [];
  if (kind.atStake) {
    const total = make('strong', 'total', number(kind.atStake(game)));
    parts.push(make('p', '', total, ' ', make('span', 'soft', words.thisTurn)));
  }
  if (kind.tiles) {
    const tiles = kind.tiles(game).map((text) => make('li', '', text));
    parts.push(make('ol', kind.atStake ? 'throws' : 'tiles', ...tiles));
  }
  if (parts.length > 0 || view.sheet.length > 0) return parts;
  return view.board.map((line) => make('p', '', line));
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
  // With nothing to choose, there is nothing to advise.
  bar(byId('hint'), !play).classList.toggle('needless', view.choices.length < 2);
  drawChoices(session, view, play);
}
