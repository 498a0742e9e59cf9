// One die of a pool, once its re-rolls are over.

import { facesOf, type Pool, type Bounds } from './expression.js';

/** Neighbouring faces, each of which has this chance. A die is a few runs, in rising order. */
export interface FaceRun extends Bounds {
  readonly chance: number;
}

export function within(die: readonly FaceRun[], { from, to }: Bounds): FaceRun[] {
  return die
    .map((run) => ({
      from: Math.max(run.from, from),
      to: Math.min(run.to, to),
      chance: run.chance,
    }))
    .filter((run) => run.from <= run.to);
}

export function below(die: readonly FaceRun[], face: number): FaceRun[] {
  return within(die, { from: -Infinity, to: face - 1 });
}

export function above(die: readonly FaceRun[], face: number): FaceRun[] {
  return within(die, { from: face + 1, to: Infinity });
}

export function outside(die: readonly FaceRun[], { from, to }: Bounds): FaceRun[] {
  return [...below(die, from), ...above(die, to)];
}

export function totalChance(die: readonly FaceRun[]): number {
  return die.reduce((sum, { from, to, chance }) => sum + (to - from + 1) * chance, 0);
}

export function scaled(die: readonly FaceRun[], factor: number): FaceRun[] {
  return die.map(({ from, to, chance }) => ({ from, to, chance: chance * factor }));
}

function fairDie(pool: Pool): FaceRun[] {
  const { faces, sides } = pool;
  if (!faces) return [{ ...facesOf(pool), chance: 1 / sides }];
  return [...new Set(faces)]
    .sort((a, b) => a - b)
    .map((face) => ({
      from: face,
      to: face,
      chance: faces.filter((other) => other === face).length / sides,
    }));
}

/** The faces that a die ends on. */
export function dieOf(pool: Pool): FaceRun[] {
  const { reroll, once } = pool;
  const fair = fairDie(pool);
  if (!reroll) return fair;
  if (!once) return scaled(outside(fair, reroll), 1 / totalChance(outside(fair, reroll)));
  const matching = within(fair, reroll);
  const again = totalChance(matching);
  return [
    ...scaled(below(fair, reroll.from), 1 + again),
    ...scaled(matching, again),
    ...scaled(above(fair, reroll.to), 1 + again),
  ];
}
