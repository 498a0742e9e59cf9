import { whole } from '../../core/check.js';
import { checkSolvable } from '../../games/pig/exact/scope.js';
import { solve } from '../../games/pig/exact/solve.js';
import type { PigOptions } from '../../games/pig/types.js';
import { pig } from '../../games/pig/rules.js';
import { percent } from '../../kit/clean.js';
import { title } from '../../games/describe.js';
import { colour, Mistake, say, table, withProgress } from '../terminal.js';

interface Flags extends PigOptions {
  readonly score?: number;
  readonly opponent?: number;
  readonly turnTotal?: number;
  readonly afterSix?: true;
  readonly json?: true;
}

export function solvePig({ score, opponent, turnTotal, afterSix, json, ...options }: Flags): void {
  const rules = pig(options);
  checkSolvable(rules);
  const highest = rules.options.target - 1;
  const position = {
    scores: [
      whole('--score', score ?? 0, 0, highest),
      whole('--opponent', opponent ?? 0, 0, highest),
    ],
    turn: 0,
    turnTotal: whole('--turn-total', turnTotal ?? 0, 0),
    ...(afterSix && { throws: [[6]] }),
  };
  if (afterSix && (options.variant !== 'two-sixes' || position.turnTotal < 6))
    throw new Mistake('--after-six needs --variant two-sixes and a --turn-total of at least 6.');
  const solution = withProgress('Solving', () => solve(rules));
  const winChances = solution.winChances(position);
  const advice = solution.advise(position);

  if (json) {
    say(JSON.stringify({ options: rules.options, position, winChances, advice }));
  } else if ((score ?? opponent ?? turnTotal) === undefined) {
    say(
      `${title(rules)}: with best play on both sides, the first player wins ${colour.bold(percent(winChances[0], 4))}.`,
    );
  } else {
    const rows = (['roll', 'hold'] as const).flatMap((action) =>
      advice[action] === null ? [] : [[percent(advice[action], 4), action]],
    );
    say(
      `${title(rules)}, at ${position.scores.join(' against ')} with a turn total of ${position.turnTotal}: ${colour.bold(advice.action)}.`,
      '',
      table(['Win chance', 'After'], rows),
    );
  }
}
