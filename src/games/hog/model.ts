import { isWhole } from '../../core/check.js';
import type { Model } from '../../core/ruleset.js';
import type { Throw, Turn } from '../../core/turn.js';
import { chancesOf, pointsThrown } from './odds.js';
import type { HogRules, HogState } from './types.js';

/** One throw for each score. `groupThrows` would look at every set of faces, too many with 100 dice. */
function throwsOf(count: number): Throw[] {
  const facesFor = (points: number): number[] =>
    Array.from({ length: count }, (_, die) => Math.floor((points + die) / count));
  return [...chancesOf(count)].flatMap((chance, points) =>
    chance > 0 ? [{ faces: facesFor(points || count), chance }] : [],
  );
}

export function hogModel({ options: { target, maxDice } }: HogRules): Model<HogRules> {
  const known: Throw[][] = [];
  const throws = (_: unknown, count: number): Throw[] => (known[count] ??= throwsOf(count));
  const counts = Array.from({ length: maxDice }, (_, i) => i + 1);
  const turn: Turn<0, number, number> = {
    start: 0,
    actions: () => counts,
    dice: (_, count) => new Array<number>(count).fill(6),
    apply: (_turn, _count, faces) => ({ result: pointsThrown(faces) }),
    throws,
  };
  const isPossible = ({ scores }: HogState): boolean =>
    scores.every((score) => isWhole(score, 0, target - 1));
  return {
    isPossible,
    positionKey({ turn, winner, scores, left }) {
      if (turn === null) return -1 - winner!;
      // A number is much quicker to look up, where one can hold the position.
      const key = scores.reduce((digits, score) => digits * target + score, turn);
      return left.length === 0 && Number.isSafeInteger(key)
        ? key
        : JSON.stringify([turn, scores, left]);
    },
    throws,
    turns: { target, turn, turnOf: () => 0 },
  };
}
