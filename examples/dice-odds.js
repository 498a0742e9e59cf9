// Three ways to roll an ability score, and the exact chance of each total.

import { distribution } from 'roll-or-hold/dice';
import { writeChart } from './chart.js';

const values = ['3d6', '4d6kh3', '3d6!'].flatMap((dice, order) => {
  const { chances, mean } = distribution(dice);
  const title = `${dice}, mean ${mean.toFixed(2)}`;
  console.log(title);
  // Exploding dice have no highest total, so the picture has to stop somewhere.
  return chances.filter(({ total }) => total <= 30).map((row) => ({ ...row, title, order }));
});

await writeChart('dice-odds.svg', {
  title: { text: 'The chance of each total, up to 30', offset: 16 },
  data: { values },
  facet: {
    row: {
      field: 'title',
      title: null,
      sort: { field: 'order' },
      header: { labelOrient: 'top', labelAnchor: 'start', labelPadding: 4 },
    },
  },
  spec: {
    width: 280,
    height: 70,
    mark: { type: 'bar', aria: false, color: '#3d6f8e' },
    encoding: {
      x: {
        field: 'total',
        type: 'ordinal',
        title: 'Total',
        axis: { labelAngle: 0, values: [5, 10, 15, 20, 25, 30] },
      },
      y: { field: 'chance', type: 'quantitative', title: 'Chance', axis: { format: '.0%' } },
    },
  },
});
