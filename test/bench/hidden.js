// The solver for hidden dice.

import { median, report, time } from './measure.js';
import { cold, cost } from './shared/cold.js';
import { stagedValueIteration } from './shared/value-iteration.js';

function reportSolution(name, run, figure, slack = 0) {
  const found = `${run.values[0].toFixed(6)}, gap ${run.gap.toExponential(1)}, ${cost(run)}`;
  const isMet = run.gap < 1e-5 && Math.abs(run.values[0] - figure) <= run.gap + slack;
  report(name, found, `${figure.toFixed(5)}, gap under 1e-5`, isMet);
}

stagedValueIteration();
const rounds = Array.from({ length: 3 }, () => ({
  staged: median(Array.from({ length: 3 }, () => time(stagedValueIteration))),
  ...cold('analyse(sixesWild(liarsDice))'),
}));
const ratio = median(rounds.map(({ ms, staged }) => ms / staged));
const mb = Math.max(...rounds.map((round) => round.mb));
reportSolution("Liar's Dice, one die each, 6s wild", rounds[0], 251 / 516);
report(
  '  against staged value iteration',
  `${ratio.toFixed(1)}x the time`,
  'at most 30x',
  ratio <= 30,
);
report('  most memory', `${Math.round(mb)} MB`, 'at most 200 MB', mb <= 200);

reportSolution('  plain', cold("analyse(liarsDice({ dice: 1, ones: 'plain' }))"), 4 / 9);
reportSolution('  1s wild', cold('analyse(liarsDice({ dice: 1 }))'), 160 / 327);
const match = cold("analyse(liarsDice({ dice: 2, sides: 3, ones: 'plain' }))");
reportSolution('  a match with two dice each, of three sides', match, 0.50287, 5e-6);
const refusal = cold('analyse(liarsDice({ dice: 2 }))');
report(
  '  refusing two six-sided dice each',
  cost(refusal),
  'too large',
  refusal.reason === 'too-much-work',
);
