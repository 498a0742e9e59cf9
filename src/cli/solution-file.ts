// Saved analyses: `solve --out` writes one, and `--solution` reads it.

import { modelOf } from '../built-in/find-kit.js';
import type { Ruleset } from '../core/ruleset.js';
import type { Chosen } from '../kit/options.js';
import {
  isSavedAnalysis,
  loadAnalysis,
  MOST_ANALYSIS_BYTES,
  saveAnalysis,
  savedQuestion,
} from '../lab/analyse/saved.js';
import type { Analysis } from '../lab/analyse/types.js';
import { plural } from './figures.js';
import { readBytes, reason } from './files.js';
import { chosenIn, rulesFromFlags } from './option-flags.js';
import { outFile } from './out-file.js';
import type { TerminalKit } from './terminal-kit.js';
import { withProgress } from './progress.js';
import { Mistake } from './terminal.js';

export const SOLUTION_HELP = 'what solve --out wrote, for perfect play';

export function analysisIn(bytes: Uint8Array, kit: TerminalKit, rules: Ruleset): Analysis {
  return loadAnalysis(bytes, rules, { model: modelOf(kit, rules) });
}

function using<T>(file: string, work: (bytes: Uint8Array) => T): T {
  try {
    const bytes = readBytes(file, MOST_ANALYSIS_BYTES);
    return withProgress('Loading', () => work(bytes));
  } catch (error) {
    throw new Mistake(`Cannot use ${file}: ${reason(error)}`);
  }
}

/** A solution for rules that are settled, as a saved game's are. */
export function readSolution(file: string, kit: TerminalKit, rules: Ruleset): Analysis {
  return using(file, (bytes) => analysisIn(bytes, kit, rules));
}

/** The rules of some flags, with what they leave out taken from the options that were solved. */
export function rulesAsSolved(kit: TerminalKit, chosen: Chosen, solved: unknown): Ruleset {
  if (solved === undefined) return rulesFromFlags(kit, chosen);
  if (Object.keys(chosen).length === 0) return kit.rules(solved ?? {});
  return rulesFromFlags(kit, { ...chosenIn(kit, solved), ...chosen });
}

/** A solution with its own rules. One that a flag contradicts is refused. */
export function openSolution(file: string, kit: TerminalKit, chosen: Chosen): Analysis {
  return using(file, (bytes) => {
    const { id, options } = savedQuestion(bytes);
    const solved = id === kit.usual.id ? options : undefined;
    return analysisIn(bytes, kit, rulesAsSolved(kit, chosen, solved));
  });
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
