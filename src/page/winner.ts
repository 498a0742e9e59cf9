// Draws a finished game.

import type { GameView } from 'roll-or-hold/kit';
import { boardOf } from './board.js';
import { byId, seatClass } from './dom.js';
import { words } from './language.js';
import { playerCard, rowsToShow } from './players.js';
import { gameSeen, lastMoveIn, type Session } from './session.js';
import { drawSheet } from './sheet.js';
import type { Showdown } from './showdown.js';

export function drawWinner(session: Session, view: GameView, showdown?: Showdown): void {
  const { winner, text } = view.ending!;
  const cards = rowsToShow(view).map((row) => playerCard(session, view, row));
  const told = lastMoveIn(session);
  // The heading says who won.
  const lastMove =
    gameSeen(session).events.at(-1)?.type === 'won'
      ? told.slice(0, -1)
      : told.filter((each) => each !== text);
  const hasScores = view.ranks.some(({ score }) => score !== null);
  // The kit's sentence congratulates the winner, which is no way to tell somebody that they lost.
  const beatsPeople = winner !== null && session.levels[winner] && session.levels.includes(null);

  byId('over').className = seatClass(winner);
  byId('winner').textContent = beatsPeople ? words.wins(session.game.players[winner]) : text;
  byId('last-move').textContent = showdown?.isFresh ? '' : lastMove.join(' ');
  byId('final-showdown').replaceChildren(...(showdown?.isFresh ? showdown.parts : []));
  byId('final').replaceChildren(...cards);
  byId('final-position').replaceChildren(...(hasScores ? [] : boardOf(session, view)));
  byId('final-sheet').replaceChildren(...drawSheet(view));
  byId('review').hidden = true;
  byId('no-review').textContent = words.reviewing;
}
