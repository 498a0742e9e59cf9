import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { whole } from '../../core/check.js';
import { obstacle } from '../../games/pig/exact/scope.js';
import { solve } from '../../games/pig/exact/solve.js';
import type { PigRules } from '../../games/pig/rules/types.js';
import { percent } from '../figures.js';
import { number } from '../flags.js';
import { addOptionFlags, rulesFromTyped } from '../option-flags.js';
import { addSolveFlags, isSweep, solveGame, solveSweep, type SolveFlags } from '../solve.js';
import { withProgress } from '../progress.js';
import { colour, Mistake, say, sayJson, table } from '../terminal.js';
import { PIG, pigTitle } from './kit.js';
import { whyNotExact } from './refusals.js';

interface PigSolveFlags extends SolveFlags {
  readonly score?: number;
  readonly opponent?: number;
  readonly turnTotal?: number;
  readonly afterSix?: true;
}

const hasPosition = ({ score, opponent, turnTotal, afterSix }: PigSolveFlags): boolean =>
  (score ?? opponent ?? turnTotal ?? afterSix) !== undefined;

function solveDuel(rules: PigRules, flags: PigSolveFlags): void {
  const { score, opponent, turnTotal, afterSix, json } = flags;
  const { target, variant, headStart } = rules.options;
  const position = {
    scores: [
      whole('--score', score ?? headStart?.[0] ?? 0, 0, target - 1),
      whole('--opponent', opponent ?? headStart?.[1] ?? 0, 0, target - 1),
    ],
    turn: 0,
    turnTotal: whole('--turn-total', turnTotal ?? 0, 0),
    ...(afterSix && { throws: [[6]] }),
  };
  if (afterSix && (variant !== 'two-sixes' || position.turnTotal < 6))
    throw new Mistake('--after-six needs --variant two-sixes and a --turn-total of at least 6.');
  const solution = withProgress('Solving', () => solve(rules));
  const winChances = solution.winChances(position);
  const advice = solution.advise(position);

  if (json) {
    sayJson({ options: rules.options, position, winChances, advice });
  } else if (!hasPosition(flags)) {
    say(
      `${pigTitle(rules)}: with best play on both sides, the first player wins ${colour.bold(percent(winChances[0], 4))}.`,
    );
  } else {
    const rows = (['roll', 'hold'] as const).flatMap((action) =>
      advice[action] === null ? [] : [[percent(advice[action], 4), action]],
    );
    say(
      `${pigTitle(rules)}, at ${position.scores.join(' against ')} with a turn total of ${position.turnTotal}: ${colour.bold(advice.action)}.`,
      '',
      table(['Win chance', 'After'], rows),
    );
  }
}

/** With the fast solver where it can go, and otherwise as any game is solved. */
async function solvePig(rules: PigRules, flags: PigSolveFlags): Promise<void> {
  const { seats = 2, maxPositions } = flags;
  const refusal = obstacle(rules, seats);
  // A target too large for the fast solver is seldom small enough for the slow one.
  const mayAnalyse = refusal?.code === 'unsupported' || (refusal && maxPositions !== undefined);
  if (flags.out !== undefined && hasPosition(flags))
    throw new Mistake('--out saves the whole game, so it cannot go with a position.');
  if (flags.out !== undefined || (mayAnalyse && !hasPosition(flags))) {
    await solveGame(PIG, rules, flags);
    return;
  }
  if (refusal) {
    const why = whyNotExact(refusal);
    throw new Mistake(mayAnalyse ? `Cannot advise on a position in this game. ${why}` : why);
  }
  solveDuel(rules, flags);
}

export function addPigSolver(command: CommandUnknownOpts): void {
  const flags = addSolveFlags(command, PIG);
  command
    .optionsGroup('A position in two-player Pig:')
    .option('--score <points>', 'your banked score', number)
    .option('--opponent <points>', "your opponent's banked score", number)
    .option('--turn-total <points>', 'the points at stake', number)
    .option('--after-six', 'the last throw was a 6, which matters in two-sixes');
  const typed = addOptionFlags(command, PIG);
  command.action(async () => {
    if (!isSweep(flags()))
      await solvePig((await rulesFromTyped(PIG, typed())) as PigRules, flags());
    else if (hasPosition(flags()))
      throw new Mistake('--sweep and --csv cannot go with a position.');
    else await solveSweep(PIG, typed(), flags());
  });
}
