// The last hands that were shown to all, and what came of them. They stay in view through the next round.

import type { GameView } from 'roll-or-hold/kit';
import { drawDie } from './dice.js';
import { make, seatClass } from './dom.js';
import { presenterOf } from './games.js';
import { namesBySeat } from './players.js';
import { isSeen, type Session } from './session.js';

export interface Showdown {
  /** Whether it was the last move. */
  readonly isFresh: boolean;
  readonly parts: HTMLElement[];
}

export function lastShowdown({ kind, game }: Session, view: GameView): Showdown | undefined {
  if (!kind.handsShown) return undefined;
  const shown = kind
    .history(game)
    .map(({ events }) => events.filter((event) => isSeen(event, null)))
    .map((events) => events.map((event) => kind.handsShown!(event, game.rules)).find(Boolean));
  const moves = shown.findLastIndex(Boolean);
  if (moves < 0) return undefined;

  const names = namesBySeat(view);
  const rows = shown[moves]!.flatMap((hand, seat) => {
    const dice = make('span', '', ...hand.map((die) => drawDie(die, 'div')));
    return hand.length > 0 ? make('li', seatClass(seat), make('bdi', '', names[seat]), dice) : [];
  });
  const [how, ...outcome] = presenterOf(kind).tell(kind.rewind(game, moves));
  return {
    isFresh: moves === game.moveCount,
    parts: [
      make('p', 'outcome', outcome.filter((each) => each !== view.ending?.text).join(' ')),
      make('ul', 'hands', ...rows),
      make('p', 'soft', how),
    ],
  };
}
