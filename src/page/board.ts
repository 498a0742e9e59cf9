// Draws a game in progress.

import type { GameView } from 'roll-or-hold/kit';
import { drawChoices } from './choices.js';
import { byId, make, seatClass } from './dom.js';
import { presenterOf } from './games.js';
import { number, words } from './language.js';
import { namesBySeat, playerCard, rowsToShow } from './players.js';
import { gameSeen, isCovered, lastMoveIn, showsOwnDice, type Session } from './session.js';
import type { Showdown } from './showdown.js';
import { bar } from './taps.js';

/** A game's own look, or its sheet, says all that the kit's lines would. */
export function boardOf(session: Session, view: GameView): Node[] {
  const [{ kind }, game] = [session, gameSeen(session)];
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
  showdown: Showdown | undefined,
  play: ((action: unknown) => void) | undefined,
): void {
  const { kind, game } = session;
  const ui = presenterOf(kind);
  const news = lastMoveIn(session).join(' ');
  const isBust = gameSeen(session).events.some(({ type }) => type === 'busted');

  byId('play').className = `${seatClass(view.turn)}${isBust ? ' busted' : ''}`;
  byId('play').classList.toggle('hidden-dice', game.rules.sight !== undefined);
  byId('play').classList.toggle('showing', !!showdown?.isFresh);
  byId('play').dataset.game = kind.id;
  drawPlayers(session, view);
  byId('turn').textContent = ui.say('toMove', { name: namesBySeat(view)[view.turn!] });
  byId('note').textContent = [view.note, showsOwnDice(session, view) && words.yourDice]
    .filter(Boolean)
    .join(' · ');
  byId('bust').textContent = isBust ? news : '';
  byId('position').replaceChildren(...boardOf(session, view));
  byId('showdown').replaceChildren(...(showdown?.isFresh ? showdown.parts : []));
  byId('earlier').replaceChildren(...(showdown?.isFresh === false ? showdown.parts : []));
  byId('last-round').hidden = showdown?.isFresh !== false;
  byId('news').textContent = isBust ? '' : news;
  byId('advice').textContent = '';
  byId('rule').textContent = view.explain.join(' ');
  // With nothing to choose, there is nothing to advise.
  bar(byId('hint'), !play || isCovered(session, view));
  byId('hint').classList.toggle('needless', view.choices.length < 2);
  byId('covered').hidden = !isCovered(session, view);
  byId('look').textContent = words.look(namesBySeat(view)[view.turn!]);
  byId('cover').hidden = !session.isLooking;
  drawChoices(session, view, play);
}
