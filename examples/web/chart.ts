// The chance of winning over a whole game, as a line.

import type { ReviewedMove } from 'roll-or-hold/lab';
import { make, percent } from './dom.js';

function svg(tag: string, attributes: Record<string, string>, ...children: Node[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** The first player's chance after each move: the higher the line, the better for them. */
export function chart([first, second]: readonly string[], moves: readonly ReviewedMove[]): Node[] {
  const chances = [
    moves[0].winChances[0],
    ...moves.map(({ winChancesAfter }) => winChancesAfter[0]),
  ];
  const points = chances
    .map((chance, i) => `${(100 * i) / moves.length},${100 * (1 - chance)}`)
    .join(' ');
  const summary = `Over ${moves.length} moves, ${first}’s chance ran from ${percent(Math.min(...chances))} to ${percent(Math.max(...chances))}.`;
  return [
    make('p', 'edge seat-0', '▲ ', make('bdi', '', first), ' sure to win'),
    svg(
      'svg',
      {
        class: 'chart',
        viewBox: '0 0 100 100',
        preserveAspectRatio: 'none',
        role: 'img',
        'aria-label': summary,
      },
      // The stylesheet clips each to its own half.
      ...['seat-0', 'seat-1'].map((seat) =>
        svg('path', { class: seat, d: `M0,50 ${points} 100,50Z` }),
      ),
      svg('line', { x1: '0', x2: '100', y1: '50', y2: '50' }),
      svg('polyline', { points }),
    ),
    make('p', 'edge seat-1', '▼ ', make('bdi', '', second), ' sure to win'),
    make(
      'p',
      'soft footnote',
      `${moves.length} moves, left to right. The dashed line is an even game.`,
    ),
  ];
}
