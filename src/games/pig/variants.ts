/**
 * The ways to play Pig. The list may grow.
 *
 * @category Pig
 */
export type PigVariant = 'classic' | 'piglet' | 'two-dice' | 'big' | 'two-sixes';

/** The points that a throw adds, or the loss of the turn total, or of the banked score as well. */
export type Worth = number | 'bust' | 'wipe';

/** What each throw does. The rules, the solver and the simulator all read this, and only this. */
export interface Variant {
  readonly dice: 1 | 2;
  /** `primed` says that the last throw of this turn was one that `primes`. */
  worth(faces: readonly number[], primed: boolean): Worth;
  /** Whether a throw changes what the next one is worth. */
  primes?(faces: readonly number[]): boolean;
  readonly fewestSides?: number;
  readonly defaults?: { readonly sides: number; readonly target: number };
}

export const VARIANTS: Readonly<Record<PigVariant, Variant>> = {
  classic: {
    dice: 1,
    worth: (faces) => (faces[0] === 1 ? 'bust' : faces[0]!),
  },
  piglet: {
    dice: 1,
    worth: (faces) => (faces[0] === 1 ? 'bust' : 1),
    defaults: { sides: 2, target: 10 },
  },
  'two-dice': {
    dice: 2,
    worth([a, b]) {
      if (a === 1 && b === 1) return 'wipe';
      return a === 1 || b === 1 ? 'bust' : a! + b!;
    },
  },
  big: {
    dice: 2,
    worth([a, b]) {
      if (a === b) return a === 1 ? 25 : 2 * (a! + b!);
      return a === 1 || b === 1 ? 'bust' : a! + b!;
    },
  },
  'two-sixes': {
    dice: 1,
    worth([face], primed) {
      if (primed && face === 6) return 'wipe';
      return face === 1 ? 'bust' : face!;
    },
    primes: ([face]) => face === 6,
    fewestSides: 6,
  },
};

export const VARIANT_NAMES = /* @__PURE__ */ Object.keys(VARIANTS) as readonly PigVariant[];

export function isPrimed(variant: Variant, throws: readonly (readonly number[])[]): boolean {
  return (
    variant.primes !== undefined && throws.length > 0 && variant.primes(throws[throws.length - 1]!)
  );
}
