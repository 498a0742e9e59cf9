// Saved analyses: `solve --out` writes one, and `--solution` reads it.

import { modelOf } from '../built-in/find-kit.js';
import type { Ruleset } from '../core/ruleset.js';
import { plural } from '../kit/safe-text.js';
import {
  isSavedAnalysis,
  loadAnalysis,
  MOST_ANALYSIS_BYTES,
  saveAnalysis,
} from '../lab/analyse/saved.js';
import type { Analysis } from '../lab/analyse/types.js';
import { readBytes, reason } from './files.js';
import { outFile } from './out-file.js';
import type { TerminalKit } from './terminal-kit.js';
import { withProgress } from './progress.js';
import { Mistake } from './terminal.js';

export const SOLUTION_HELP = 'what solve --out wrote, for perfect play';

export function analysisIn(bytes: Uint8Array, kit: TerminalKit, rules: Ruleset): Analysis {
  return loadAnalysis(bytes, rules, { model: modelOf(kit, rules) });
}

export function readSolution(file: string, kit: TerminalKit, rules: Ruleset): Analysis {
  try {
    const bytes = readBytes(file, MOST_ANALYSIS_BYTES);
    return withProgress('Loading', () => analysisIn(bytes, kit, rules));
  } catch (error) {
    throw new Mistake(`Cannot use ${file}: ${reason(error)}`);
  }
}

/** Refuses a solution whose figures are not those of this table. */
export function checkSeats(file: string, analysis: Analysis, seats: number): void {
  if (analysis.seats === seats) return;
  throw new Mistake(
    `Cannot use ${file}: It was solved for ${plural(analysis.seats, 'player')}, not ${seats}.`,
  );
}

/** The strategy of a solitaire of rounds can play at any table, and any other only at its own. */
export function checkPlayable(file: string, analysis: Analysis, seats: number): void {
  if (analysis.seats > 1 || !analysis.rules.model?.turns?.rounds) checkSeats(file, analysis, seats);
}

/** Checks the file before the long wait. What it returns gives the number of bytes written. */
export async function solutionWriter(
  file: string,
): Promise<(analysis: Analysis) => Promise<number>> {
  const write = await outFile(file, 'an analysis', isSavedAnalysis);
  return (analysis) => write(Buffer.from(saveAnalysis(analysis)));
}
