// Saved analyses: `solve --out` writes one, and `--solution` reads it.

import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { modelOf } from '../built-in/find-kit.js';
import { loadAnalysis } from '../built-in/lab.js';
import type { Ruleset } from '../core/ruleset.js';
import { plural } from '../kit/safe-text.js';
import { isSavedAnalysis, MOST_ANALYSIS_BYTES, saveAnalysis } from '../lab/analyse/saved.js';
import type { Analysis } from '../lab/analyse/types.js';
import { checkWritable, readBytes, reason, replaceFile, targetOf } from './files.js';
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

async function writing<T>(file: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new Mistake(`Cannot write ${file}: ${reason(error)}`);
  }
}

/** Checks the file before the long wait. What it returns writes the whole analysis, or nothing. */
export async function solutionWriter(
  file: string,
): Promise<(analysis: Analysis) => Promise<number>> {
  const old = await writing(file, () => {
    accessSync(dirname(targetOf(file)), constants.W_OK);
    const bytes = existsSync(file) ? readBytes(file, MOST_ANALYSIS_BYTES) : undefined;
    if (bytes && !isSavedAnalysis(bytes))
      throw new Mistake('It holds something other than an analysis, and is left as it is.');
    if (bytes) checkWritable(file);
    return bytes;
  });
  return (analysis) =>
    writing(file, async () => {
      const bytes = Buffer.from(saveAnalysis(analysis));
      if (!(await replaceFile(file, old, bytes, 0o666)))
        throw new Mistake('Something else has written to it, and it is left as it is.');
      return bytes.length;
    });
}
