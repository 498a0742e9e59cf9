import type { PigRules } from './types.js';
import { VARIANTS, type Worth } from './variants.js';

/** What one throw does: its worth, and whether it primes the next (0 or 1). */
interface Outcome {
  readonly worth: Worth;
  readonly primes: number;
}

/**
 * Asks the variant about every throw, in counting order of the faces. There is one list for an
 * ordinary throw, and a second for a primed one if the variant has any.
 */
export function everyThrow({ variant: name, sides }: PigRules['options']): Outcome[][] {
  const variant = VARIANTS[name];
  const die = Array.from({ length: sides }, (_, i) => i + 1);
  const throws =
    variant.dice === 1 ? die.map((a) => [a]) : die.flatMap((a) => die.map((b) => [a, b]));
  return (variant.primes ? [false, true] : [false]).map((primed) =>
    throws.map((faces) => ({
      worth: variant.worth(faces, primed),
      primes: variant.primes?.(faces) ? 1 : 0,
    })),
  );
}

/** The chances of one throw, with like outcomes added together. */
export interface ThrowOdds {
  readonly bust: number;
  readonly wipe: number;
  /** The spot that each good outcome leads to from a turn total of 0, and its chance. */
  readonly spots: Int32Array;
  readonly chances: Float64Array;
}

/** A place within a turn is a **spot**: `turnTotal * throws.length + primed`. */
export interface Odds {
  readonly target: number;
  /** By `primed`. */
  readonly throws: readonly ThrowOdds[];
  readonly wipes: boolean;
  /** As with one plain die: no wipe, no priming, and a run of points that are equally likely. */
  readonly even: boolean;
  /** The most points that one throw can add. */
  readonly longest: number;
  /** More spots than a turn can reach. */
  readonly size: number;
}

export function oddsOf(options: PigRules['options']): Odds {
  const lists = everyThrow(options);
  const throws = lists.map((list): ThrowOdds => {
    const counts = new Map<Worth, number>();
    for (const { worth, primes } of list) {
      const key = typeof worth === 'number' ? worth * lists.length + primes : worth;
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    const chance = (key: Worth): number => (counts.get(key) ?? 0) / list.length;
    const spots = [...counts.keys()].filter((key) => typeof key === 'number').sort((a, b) => a - b);
    return {
      bust: chance('bust'),
      wipe: chance('wipe'),
      spots: Int32Array.from(spots),
      chances: Float64Array.from(spots, chance),
    };
  });
  const { target } = options;
  const longest = Math.max(...throws.map(({ spots }) => Math.floor(spots.at(-1)! / throws.length)));
  const wipes = throws.some(({ wipe }) => wipe > 0);
  const { spots, chances } = throws[0]!;
  const even =
    !wipes &&
    throws.length === 1 &&
    spots.every((spot, i) => spot === spots[0]! + i && chances[i] === chances[0]);
  return { target, throws, wipes, even, longest, size: (target + 1 + longest) * throws.length };
}
