import { checkOptions, mustBe, whole } from '../../core/check.js';
import { isRecord } from '../../core/json.js';
import type { FarkleOptions, FarkleRules, FarkleScoring } from './types.js';

/** The options that decide what dice score. */
type Points = Pick<FarkleRules['options'], 'scoring' | 'extraDice'>;

export interface Keeping {
  readonly keep: readonly number[];
}

export const DICE = 6;
export const MOST_POINTS = 1_000_000;
export const EXTRA_DICE = ['fixed', 'add', 'double'] as const;
const RUNS = ['lowRun', 'highRun'] as const;
const DEFAULT_SCORING: FarkleScoring = {
  threeOnes: 1000,
  four: 1000,
  five: 2000,
  six: 3000,
  straight: 1500,
  threePairs: 1500,
  twoTriples: 2500,
};

export function checkScoring(given: FarkleOptions['scoring'] = {}): FarkleScoring {
  if (!isRecord(given)) throw mustBe('scoring', 'an object, such as { straight: 1000 }', given);
  const names = [...(Object.keys(DEFAULT_SCORING) as (keyof FarkleScoring)[]), ...RUNS];
  checkOptions(given, names);
  const scoring = { ...DEFAULT_SCORING };
  for (const name of names) {
    if (given[name] === undefined) continue;
    // A run is left out at its default, so that old saves still match.
    const points = whole(name, given[name], 0, MOST_POINTS);
    if (points > 0 || name in DEFAULT_SCORING) scoring[name] = points;
  }
  return Object.freeze(scoring);
}

/** How many dice show each face, from 1 to 6. */
function countFaces(faces: readonly number[]): number[] {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const face of faces) counts[face - 1]!++;
  return counts;
}

/** The same number for the same faces in any order, and under 7⁶. */
export function facesKey(faces: readonly number[]): number {
  let key = 0;
  for (const face of faces) key += PLACES[face - 1]!;
  return key;
}
const PLACES = [1, 7, 49, 343, 2401, 16_807];

/** The best split of dice that all show one face, or -Infinity if some cannot score. */
function pointsOfAlike(options: Points, face: number, count: number): number {
  if (count === 0) return 0;
  const { scoring, extraDice } = options;
  const one = face === 1 ? 100 : face === 5 ? 50 : 0;
  const three = face === 1 ? scoring.threeOnes : 100 * face;
  const times = extraDice === 'add' ? [2, 3, 4] : [2, 4, 8];
  const more = extraDice
    ? times.map((each) => each * three)
    : [scoring.four, scoring.five, scoring.six];
  const bySize = [0, one, 0, three, ...more];
  let best = -Infinity;
  for (let size = 1; size <= count; size++) {
    const points = bySize[size]!;
    if (points > 0) best = Math.max(best, points + pointsOfAlike(options, face, count - size));
  }
  return best;
}

/** What six dice of more than one face score as one combination. */
function pointsOfSix(scoring: FarkleScoring, counts: readonly number[]): number {
  if (counts.every((count) => count === 1)) return scoring.straight;
  if (counts.every((count) => count === 0 || count === 3)) return scoring.twoTriples;
  return counts.every((count) => count % 2 === 0 && count < DICE) ? scoring.threePairs : 0;
}

/** What these dice score when set aside together, by their best split; 0 unless they all score. */
export function pointsKept(options: Points, faces: readonly number[]): number {
  const { scoring } = options;
  const counts = countFaces(faces);
  const split = (left: readonly number[]): number =>
    left.reduce((sum, count, i) => sum + pointsOfAlike(options, i + 1, count), 0);
  const withRun = (points: number | undefined, lowest: number): number => {
    const left = counts.map((count, i) =>
      i + 1 >= lowest && i + 1 < lowest + 5 ? count - 1 : count,
    );
    return points && !left.includes(-1) ? points + split(left) : 0;
  };
  const ofSix = faces.length === DICE ? pointsOfSix(scoring, counts) : 0;
  return Math.max(split(counts), ofSix, withRun(scoring.lowRun, 1), withRun(scoring.highRun, 2));
}

/** Every set of dice within a throw. `flatMap` here would take half of the time to plan a turn. */
function partsOf(thrown: readonly number[]): number[][] {
  let parts: number[][] = [[]];
  countFaces(thrown).forEach((count, i) => {
    const longer: number[][] = [];
    for (const part of parts) {
      longer.push(part);
      for (let taken = count; taken > 0; taken--) {
        const faces = part.slice();
        while (faces.length < part.length + taken) faces.push(i + 1);
        longer.push(faces);
      }
    }
    parts = longer;
  });
  return parts;
}

/** What may be kept from a throw: the most points first, and then the fewest dice. None is a bust. */
export function keepsOf(
  pointsFor: (keep: readonly number[]) => number,
  thrown: readonly number[],
): readonly Keeping[] {
  const keeps = partsOf(thrown)
    .map((keep) => ({ keep, points: pointsFor(keep) }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points || a.keep.length - b.keep.length);
  return Object.freeze(keeps.map(({ keep }) => Object.freeze({ keep: Object.freeze(keep) })));
}

/** The dice to roll after setting some aside. */
export function diceAfter(diceLeft: number, kept: number): number {
  return diceLeft - kept || DICE;
}
