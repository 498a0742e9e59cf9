// What is said after many throws.

import type { Die } from '../../dice/expression.js';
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

export interface Verdict {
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

/** Counts faces for each kind of die. A typed array takes memory only as it is filled. */
export class FaceCounts {
  readonly #kinds = new Map<number | 'F', Float64Array>();

  add({ sides, face, fate, faces }: Die): void {
    // Listed faces may repeat, so they do not say which side came up.
    if (faces) return;
    const name = fate ? 'F' : sides;
    if (!this.#kinds.has(name)) this.#kinds.set(name, new Float64Array(sides));
    this.#kinds.get(name)![fate ? face + 1 : face - 1]!++;
  }

  /** How often each face came up, from the lowest. */
  countsOf(name: number | 'F'): number[] {
    return Array.from(this.#kinds.get(name)!);
  }

  verdicts(): Verdict[] {
    return Array.from(this.#kinds.keys(), (name) => {
      const counts = this.countsOf(name);
      const thrown = counts.reduce((sum, count) => sum + count);
      return { die: `d${name}`, sides: counts.length, thrown, pValue: fairness(counts).pValue };
    });
  }
}
