// How does "hold at N" do against optimal play? Exact answers, averaged over both seats.

import { pig } from 'roll-or-hold';
import { evaluate, holdAt, optimal } from 'roll-or-hold/lab';
import { writeChart, writeOut } from './chart.js';

const rows = Array.from({ length: 50 }, (_, i) => {
  const n = i + 1;
  const first = evaluate(pig(), [holdAt(n), optimal]).winChances[0];
  const second = evaluate(pig(), [optimal, holdAt(n)]).winChances[1];
  return { n, first, second, mean: (first + second) / 2 };
});

const best = rows.reduce((a, b) => (b.mean > a.mean ? b : a));
console.log(`The best is hold at ${best.n}, which wins ${(100 * best.mean).toFixed(2)}%.`);

const lines = rows.map(({ n, first, second, mean }) => `${n},${first},${second},${mean}\n`);
writeOut('sweep.csv', `hold_at,moving_first,moving_second,mean\n${lines.join('')}`);

await writeChart('sweep.svg', {
  title: 'Hold at N against optimal play',
  width: 560,
  height: 300,
  data: { values: rows },
  transform: [{ fold: ['first', 'mean', 'second'] }],
  mark: 'line',
  encoding: {
    x: { field: 'n', type: 'quantitative', title: 'N' },
    y: { field: 'value', type: 'quantitative', title: 'Win chance', axis: { format: '.0%' } },
    color: { field: 'key', title: 'Moving' },
  },
});
