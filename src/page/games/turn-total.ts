import { make } from '../dom.js';
import { number, words } from '../language.js';

export function turnTotal(points: number): HTMLElement {
  const total = make('strong', 'total', number(points));
  return make('p', '', total, ' ', make('span', 'soft', words.thisTurn));
}
