// Solving a game for any command, with a refusal in the terms of its flags.

import { modelOf } from '../built-in/find-kit.js';
import { analyse } from '../lab/analyse/analyse.js';
import { quote, whole } from '../core/check.js';
import { isGameError, messageOf, type GameErrorData } from '../core/error.js';
import type { Ruleset } from '../core/ruleset.js';
import type { AnalyseOptions, Analysis } from '../lab/analyse/types.js';
import { MIXED_GAP } from '../lab/solvers/hidden/match.js';
import { MAX_POSITIONS, MOST_POSITIONS } from '../lab/solvers/limits.js';
import { withProgress } from './progress.js';
import type { TerminalKit } from './terminal-kit.js';
import { Mistake } from './terminal.js';

/** Less than this is rounding. */
export const SLIGHTEST = 1e-9;

/** Whether best play is as good as its solver promises. Mixed play only ever comes close to the best. */
export function isSettled({ rules, gap }: Pick<Analysis, 'rules' | 'gap'>): boolean {
  return gap <= (rules.sight ? MIXED_GAP : SLIGHTEST);
}

function whyTooLarge({ reason, most }: GameErrorData): string | undefined {
  if (reason === 'too-many-positions') return `it has more than ${quote(most)} positions`;
  if (reason === 'too-much-memory') return 'its positions need too much memory';
  return reason === 'too-much-work' ? 'it has too many positions for all their throws' : undefined;
}

/** `analyse` advises a programmer, in the names of its options. */
function tooLarge(
  { options, file, usual }: TerminalKit,
  seats: number,
  error: unknown,
): Mistake | undefined {
  const data = isGameError(error) ? error.data : undefined;
  const why = data && whyTooLarge(data);
  if (!why) return undefined;
  if (usual.sight || (data.part && file !== undefined))
    return new Mistake(messageOf(error).replace('maxPositions', '--max-positions'));
  if (seats > 1 && usual.model?.turns?.rounds) {
    return new Mistake(
      `This game is too large to solve for ${seats} players: ${why}. Solve it for one with solve --out, and --solution then plays any seat for the best mean score.`,
    );
  }
  const growing =
    typeof data.field === 'string' ? `, and its ${quote(data.field)} keeps growing` : '';
  const smaller = options.target ? 'Lower --target' : 'Make the game smaller';
  const model =
    file === undefined || typeof data.hook !== 'string'
      ? ''
      : `, leave more out with ${data.hook} in its kit's model`;
  return new Mistake(
    `This game is too large to solve: ${why}${growing}. ${smaller}${model}, or raise --max-positions.`,
  );
}

/** Solves a game with its kit's model, under a progress bar. */
export function analyseShown(
  label: string,
  kit: TerminalKit,
  rules: Ruleset,
  options: AnalyseOptions,
): Analysis {
  const { maxPositions = MAX_POSITIONS } = options;
  whole('--max-positions', maxPositions, 1, MOST_POSITIONS);
  return withProgress(label, (report) => {
    // A position takes one step to find and one to solve. Until all are found, the total grows.
    function onProgress(done: number, total: number): void {
      options.onProgress?.(done, total);
      if (done < total / 2) report(total / 2, 'positions found');
      else report(done - total / 2, total / 2);
    }
    return analyse(rules, { ...options, model: modelOf(kit, rules), onProgress });
  });
}

export function analysisFor(
  kit: TerminalKit,
  rules: Ruleset,
  seats: number,
  maxPositions?: number,
  label = 'Solving',
): Analysis {
  try {
    return analyseShown(label, kit, rules, { seats, maxPositions });
  } catch (error) {
    throw tooLarge(kit, seats, error) ?? error;
  }
}
