import { seeded } from '../../core/seeded.js';
import type { Expression } from '../../dice/expression.js';
import { countFace, type FaceCounts } from '../../dice/face-counts.js';
import { rollExpression } from '../../dice/roll.js';
import { plainDice } from '../../dice/simple-dice.js';
import { writeRoll } from '../../dice/write.js';
import { statistics } from '../../games/roller/statistics.js';
import { oneLine } from '../../kit/safe-text.js';
import { statisticsText, verdictsOf, verdictText } from './summary.js';

export interface RollFlags {
  readonly times?: number;
  readonly json?: true;
  readonly seed?: string;
}

/** The JSON of an object without its braces, to be printed as part of a larger one. */
function fields(object: object): string {
  return JSON.stringify(object).slice(1, -1);
}

/** The output, piece by piece, so that memory stays flat. */
export function* expressionOutput(
  expression: Expression,
  { times = 1, json, seed }: RollFlags,
): Generator<string> {
  const { notation, label, repeats } = expression;
  // Plain `NdS+M` has the roller's statistics too, and more fields in its JSON.
  const plain = plainDice(expression);
  const after = label === null ? '' : `  ${oneLine(label)}`;
  const throws = times * repeats;
  const counts: FaceCounts = new Map();
  let rng = seeded(seed);
  let sum = 0;

  if (json) yield `{${fields({ dice: plain, notation, label })},"throws":[`;
  for (let i = 0; i < throws; i++) {
    const thrown = rollExpression(expression, rng);
    const { dice, total } = thrown;
    rng = thrown.rng;
    sum += total;
    for (const die of dice) countFace(counts, die);
    if (json) {
      const faces = plain && dice.map(({ face }) => face);
      yield (i > 0 ? ',' : '') + JSON.stringify({ faces, dice, total });
    } else {
      yield `${writeRoll(expression, thrown)}${after}\n`;
    }
  }

  const summary = plain && statistics({ throws, counts: [...counts.get(plain.sides)!] });
  if (json) {
    yield `],${fields({ statistics: summary, fairness: verdictsOf(counts) })}}\n`;
  } else if (times > 1) {
    const lines = summary ? statisticsText(summary) : [`Mean total: ${(sum / throws).toFixed(2)}`];
    yield `\n${[...lines, ...verdictsOf(counts).map(verdictText)].join('\n')}\n`;
  }
}
