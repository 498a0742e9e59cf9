// A card for each player.

import type { GameView, RankRow } from 'roll-or-hold/kit';
import { make, seatClass } from './dom.js';
import { number, words } from './language.js';
import { gameSeen, type Session } from './session.js';

/** The way to the target: what is banked, and then what is at stake. */
function track(target: number, ...points: number[]): HTMLElement {
  const bars = points.map((part) => {
    const bar = make('span', '');
    bar.style.width = `${(100 * Math.max(0, part)) / target}%`;
    return bar;
  });
  return make('div', 'track', ...bars);
}

export function playerCard(session: Session, view: GameView, row: RankRow): HTMLElement {
  const [{ kind }, game] = [session, gameSeen(session)];
  const { seat, name, score, rank } = row;
  const { target } = (game.rules.options ?? {}) as { target?: number };
  const status = kind.isStuck?.(game, seat) ? words.stuck : row.status;
  const card = make('div', `player ${seatClass(seat)}`, make('bdi', '', name));
  // Between two, the scores say who leads.
  if (view.ranks.length > 2 && (score !== null || view.ending))
    card.append(make('span', 'rank', words.rank(rank)));
  if (score !== null) card.append(make('strong', '', number(score)));
  if (status) card.append(make('small', 'soft', status));
  const atStake = seat === view.turn ? (kind.atStake?.(game) ?? 0) : 0;
  if (score !== null && target) card.append(track(target, score, atStake));
  card.ariaCurrent = String(seat === (view.turn ?? view.ending?.winner));
  return card;
}

/** Somebody alone with no score has nothing to put on a card. */
export function rowsToShow({ ranks }: GameView): readonly RankRow[] {
  return ranks.length === 1 && ranks[0].score === null ? [] : ranks;
}

export function namesBySeat({ ranks }: GameView): string[] {
  return ranks.toSorted((a, b) => a.seat - b.seat).map(({ name }) => name);
}
