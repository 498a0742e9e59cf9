// The score sheet, in two halves so that it fits beside or under the dice.

import type { GameView, SheetRow } from 'roll-or-hold/kit';
import { make, seatClass } from './dom.js';
import { number } from './language.js';
import { namesBySeat } from './players.js';

/** `offer` gives the button that fills a row for the player to move, if they may. */
export function drawSheet(
  view: GameView,
  offer?: (row: SheetRow) => HTMLElement | undefined,
): HTMLElement[] {
  const names = namesBySeat(view);
  const heading = (text: Node | string, scope: string, className = ''): HTMLElement =>
    Object.assign(make('th', className, text), { scope });

  function line(row: SheetRow): HTMLElement {
    const cells = row.points.map((points, seat) => {
      const button = seat === view.turn ? offer?.(row) : undefined;
      return make('td', '', button ?? (points === null ? '' : number(points)));
    });
    return make('tr', row.action === undefined ? 'sum' : '', heading(row.label, 'row'), ...cells);
  }

  function table(rows: readonly SheetRow[]): HTMLElement {
    const top = names.map((name, seat) => {
      const cell = heading(make('span', '', name), 'col', seatClass(seat));
      cell.style.setProperty('--place', String(seat));
      return cell;
    });
    const head = make('tr', '', make('td', ''), ...top);
    const element = make(
      'table',
      '',
      make('thead', '', head),
      make('tbody', '', ...rows.map(line)),
    );
    element.style.setProperty('--seats', String(names.length));
    return element;
  }

  const half = Math.ceil(view.sheet.length / 2);
  return [view.sheet.slice(0, half), view.sheet.slice(half)]
    .filter((rows) => rows.length > 0)
    .map(table);
}
