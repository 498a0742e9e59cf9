// Where does optimal play hold? One panel for each of four opponents' scores.

import { pig } from 'roll-or-hold';
import { solve } from 'roll-or-hold/lab';
import { writeChart } from './chart.js';

const { advise } = solve(pig());

// A column of turn totals can switch more than once, so each unbroken run of holds is its own bar.
/** @type {{ opponent: number, score: number, next: number, from: number, to: number }[]} */
const holds = [];
for (const opponent of [0, 30, 49, 70]) {
  for (let score = 0; score < 100; score++) {
    for (let turnTotal = 0; score + turnTotal < 100; turnTotal++) {
      if (advise({ scores: [score, opponent], turn: 0, turnTotal }).action === 'roll') continue;
      const last = holds.at(-1);
      if (last?.opponent === opponent && last.score === score && last.to === turnTotal) last.to++;
      else holds.push({ opponent, score, next: score + 1, from: turnTotal, to: turnTotal + 1 });
    }
  }
}

const axis = { scale: { domain: [0, 100] }, axis: { values: [0, 25, 50, 75] } };

await writeChart('boundary.svg', {
  title: ['Where optimal play holds in Pig,', 'short of a winning total'],
  data: { values: holds },
  columns: 2,
  spacing: 8,
  facet: { field: 'opponent', title: null, header: { labelExpr: '"Opponent has " + datum.value' } },
  spec: {
    width: 150,
    height: 150,
    // An outline in the same colour closes the hairline gaps between bars.
    mark: { type: 'rect', aria: false, fill: '#3d6f8e', stroke: '#3d6f8e' },
    encoding: {
      x: { field: 'score', type: 'quantitative', title: 'Your score', ...axis },
      x2: { field: 'next' },
      y: { field: 'from', type: 'quantitative', title: 'Turn total', ...axis },
      y2: { field: 'to' },
    },
  },
});
