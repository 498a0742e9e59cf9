// Where does optimal play hold? One panel for each of four opponents' scores.

import { pig } from 'roll-or-hold';
import { solve } from 'roll-or-hold/lab';
import { writeChart } from './chart.js';

const { advise } = solve(pig());

// A column of turn totals can switch more than once, so each unbroken run is its own bar.
/** @type {{ opponent: number, score: number, next: number, from: number, to: number, action: string }[]} */
const runs = [];
for (const opponent of [0, 30, 49, 70]) {
  for (let score = 0; score < 100; score++) {
    for (let turnTotal = 0; score + turnTotal < 100; turnTotal++) {
      const { action } = advise({ scores: [score, opponent], turn: 0, turnTotal });
      const last = runs.at(-1);
      if (turnTotal > 0 && last?.action === action) last.to++;
      else
        runs.push({ opponent, score, next: score + 1, from: turnTotal, to: turnTotal + 1, action });
    }
  }
}

const scale = { domain: ['hold', 'roll'], range: ['#3d6f8e', '#f2a7b8'] };
const colour = { field: 'action', title: 'Best action', scale };

await writeChart('boundary.svg', {
  title: { text: 'Optimal play in Pig', subtitle: 'Above the diagonal, hold and win' },
  data: { values: runs },
  columns: 2,
  facet: {
    field: 'opponent',
    title: null,
    header: { labelExpr: '"Opponent has " + datum.value', labelFontSize: 13 },
  },
  spec: {
    width: 300,
    height: 240,
    mark: { type: 'rect', aria: false, strokeWidth: 0.6 },
    encoding: {
      x: { field: 'score', type: 'quantitative', title: 'Your score' },
      x2: { field: 'next' },
      y: { field: 'from', type: 'quantitative', title: 'Turn total' },
      y2: { field: 'to' },
      fill: colour,
      // An outline in the same colour closes the hairline gaps between bars.
      stroke: colour,
    },
  },
});
