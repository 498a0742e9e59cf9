// How often each face has come up, for each kind of die.

import type { Die } from './expression.js';

/** By the die's sides, or `F` for Fate dice, from the lowest face. A typed array takes memory only as it is filled. */
export type FaceCounts = Map<number | 'F', Float64Array>;

export type CountedDie = Omit<Die, 'kept'>;

export function countFace(counts: FaceCounts, { sides, face, fate, faces }: CountedDie): void {
  // Listed faces may repeat, so they do not say which side came up.
  if (faces) return;
  const kind = fate ? 'F' : sides;
  if (!counts.has(kind)) counts.set(kind, new Float64Array(sides));
  counts.get(kind)![fate ? face + 1 : face - 1]!++;
}
