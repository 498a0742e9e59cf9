import { houseRule, pig, race } from 'roll-or-hold';
import { holdAt, holdWhen, keepPace, optimal, randomPlay, simulate } from 'roll-or-hold/lab';
import { againstBaseline, holdAt20, reportRatio } from './measure.js';

const chaser = holdWhen(
  ({ score, opponent, turnTotal }) => turnTotal >= (score < opponent ? 25 : 18),
);
const loaded = houseRule([[1, 1, 1, 1, 1, 2]], ([face]) => (face === 1 ? 'bust' : face));

for (const [name, rules, strategies, games, target] of [
  ['two holdAt(20)', pig(), [holdAt(20), holdAt(20)], 30_000, 1.5],
  ['plain functions', pig(), [holdAt20, holdAt20], 4000, 0.15],
  ['keepPace against optimal', pig(), [keepPace, optimal], 10_000, 0.8],
  ['a holdWhen against holdAt(25)', pig(), [chaser, holdAt(25)], 10_000, 0.8],
  ['two keepPace, a weighted die', pig({ house: loaded }), [keepPace, keepPace], 10_000],
  ['the race', race(), [randomPlay, randomPlay], 2000],
]) {
  reportRatio(
    `simulate, ${name}`,
    againstBaseline(() => simulate(rules, strategies, { games, seed: 1 }), games),
    target,
  );
}
