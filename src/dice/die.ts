// One die of a pool, once its re-rolls are over.

import { facesOf, type Pool, type Range } from './expression.js';

/** Neighbouring faces, each of which has this chance. A die is a few runs, in rising order. */
export interface Run extends Range {
  readonly chance: number;
}

export function within(die: readonly Run[], { from, to }: Range): Run[] {
  return die
    .map((run) => ({
      from: Math.max(run.from, from),
      to: Math.min(run.to, to),
      chance: run.chance,
    }))
    .filter((run) => run.from <= run.to);
}

export function below(die: readonly Run[], face: number): Run[] {
  return within(die, { from: -Infinity, to: face - 1 });
}

export function above(die: readonly Run[], face: number): Run[] {
  return within(die, { from: face + 1, to: Infinity });
}

export function outside(die: readonly Run[], { from, to }: Range): Run[] {
  return [...below(die, from), ...above(die, to)];
}

export function chanceOf(die: readonly Run[]): number {
  return die.reduce((sum, { from, to, chance }) => sum + (to - from + 1) * chance, 0);
}

export function scaled(die: readonly Run[], factor: number): Run[] {
  return die.map(({ from, to, chance }) => ({ from, to, chance: chance * factor }));
}

/** The faces that a die ends on, and its mean number of throws. With no faces, it never ends. */
export function settle(pool: Pool): { die: Run[]; throws: number } {
  const { reroll, once, sides } = pool;
  const { from, to } = facesOf(pool);
  const fair = [{ from, to, chance: 1 / sides }];
  if (!reroll) return { die: fair, throws: 1 };
  if (!once) {
    const rest = outside(fair, reroll);
    const throws = 1 / chanceOf(rest);
    return { die: scaled(rest, throws), throws };
  }
  const matching = within(fair, reroll);
  const again = chanceOf(matching);
  const die = [
    ...scaled(below(fair, reroll.from), 1 + again),
    ...scaled(matching, again),
    ...scaled(above(fair, reroll.to), 1 + again),
  ];
  return { die, throws: 1 + again };
}

/** The mean number of dice that a pool throws, which is `Infinity` if it cannot end. */
export function meanThrows(pool: Pool): number {
  if (!pool.reroll && !pool.explode) return pool.count;
  const { die, throws } = settle(pool);
  return (pool.count * throws) / (pool.explode ? chanceOf(outside(die, pool.explode)) : 1);
}

/** Fair dice pass this less than once in 10^17 rolls, so an RNG that does is taken to be stuck. */
export function mostThrows(pool: Pool): number {
  return 100 + 40 * Math.ceil(meanThrows(pool));
}
