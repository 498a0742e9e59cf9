// The players' prospects over a whole game, as lines.

import { make, seatClass } from './dom.js';
import { number, percent, words } from './language.js';
import type { Review } from './worker/review.js';

function svg(tag: string, attributes: Record<string, string>, ...children: Node[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function frame(summary: string, ...shapes: SVGElement[]): SVGElement {
  const stretched = { viewBox: '0 0 100 100', preserveAspectRatio: 'none' };
  return svg(
    'svg',
    { class: 'chart', ...stretched, role: 'img', 'aria-label': summary },
    ...shapes,
  );
}

function pointsOf(line: readonly number[], low: number, high: number): string {
  return line
    .map((value, i) => `${(100 * i) / (line.length - 1)},${(100 * (high - value)) / (high - low)}`)
    .join(' ');
}

/** What one gains the other loses, so one line does for both. */
function duel(
  [first, second]: readonly string[],
  line: readonly number[],
  summary: string,
): Node[] {
  const points = pointsOf(line, 0, 1);
  return [
    make('p', 'edge seat-0', `▲ ${words.sureToWin(first)}`),
    frame(
      summary,
      // The stylesheet clips each to its own half.
      ...[0, 1].map((seat) =>
        svg('path', { class: seatClass(seat), d: `M0,50 ${points} 100,50Z` }),
      ),
      svg('line', { x1: '0', x2: '100', y1: '50', y2: '50' }),
      svg('polyline', { points }),
    ),
    make('p', 'edge seat-1', `▼ ${words.sureToWin(second)}`),
    make('p', 'soft footnote', `${words.moves(line.length - 1)} ${words.evenLine}`),
  ];
}

export function chart(names: readonly string[], { start, moves, hasPayoffs }: Review): Node[] {
  const show = (value: number): string => (hasPayoffs ? number(value) : percent(value));
  const lines = names.map((_, seat) => [start[seat], ...moves.map(({ after }) => after[seat])]);
  const summary = lines
    .map((line, seat) => words.range(names[seat], show(Math.min(...line)), show(Math.max(...line))))
    .join(' ');
  if (names.length === 2 && !hasPayoffs) return duel(names, lines[0], summary);

  const low = Math.min(...lines.flat());
  const high = Math.max(...lines.flat(), low + 0.001);
  const drawn = lines.map((line, seat) =>
    svg('polyline', { class: seatClass(seat), points: pointsOf(line, low, high) }),
  );
  const legend = names.map((name, seat) => make('bdi', `edge ${seatClass(seat)}`, `● ${name}`));
  return [
    make('p', 'soft', show(high)),
    frame(summary, ...drawn),
    make('p', 'soft', show(low)),
    make('p', 'legend', ...legend),
    make('p', 'soft footnote', words.moves(moves.length)),
  ];
}
