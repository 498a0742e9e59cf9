// What is said after many throws.

import type { FaceCounts } from '../../dice/face-counts.js';
import { DOUBT, fairness, THROWS_FOR_EACH_FACE } from '../../dice/fairness.js';
import type { Statistics } from '../../games/roller/statistics.js';

const MOST_MODES = 20;

export function statisticsText({ throws, dice, sixes, modes, mean }: Statistics): string[] {
  const more = modes.length > MOST_MODES ? ` and ${modes.length - MOST_MODES} more` : '';
  return [
    `Throws so far: ${throws} (${dice} ${dice === 1 ? 'die' : 'dice'})`,
    `Number of 6s: ${sixes}`,
    `Most frequent face: ${modes.slice(0, MOST_MODES).join(', ')}${more}`,
    `Mean face: ${(mean ?? 0).toFixed(2)}`,
  ];
}

interface Verdict {
  /** Such as `d6` or `dF`. */
  readonly die: string;
  readonly sides: number;
  readonly thrown: number;
  readonly pValue: number | null;
}

export function verdictText({ die, sides, thrown, pValue }: Verdict): string {
  if (pValue === null)
    return `It takes ${THROWS_FOR_EACH_FACE * sides} throws of a ${die} to tell whether it is fair, and there were ${thrown}.`;
  const figures = `${thrown} throws, ${pValue < 0.001 ? 'p < 0.001' : `p = ${pValue.toFixed(3)}`}`;
  return pValue < DOUBT
    ? `The ${die} looks uneven (${figures}), as a fair die does in 1 test out of ${1 / DOUBT}.`
    : `The ${die} looks fair (${figures}).`;
}

export function verdictsOf(counts: FaceCounts): Verdict[] {
  return Array.from(counts, ([kind, faces]) => ({
    die: `d${kind}`,
    sides: faces.length,
    thrown: faces.reduce((sum, count) => sum + count),
    pValue: fairness([...faces]).pValue,
  }));
}
