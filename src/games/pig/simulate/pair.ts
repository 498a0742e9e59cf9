// Any two policies with one plain die. A policy is pure, so each decision is asked for once and
// then kept as a bit, which leaves a loop so small that V8 keeps it in registers.

import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { addGame, type Tally } from '../../../lab/simulate/results.js';
import { blame, type Run, type Runner } from '../../../lab/simulate/run.js';
import { gameWords } from '../../../lab/strategies/streams.js';
import type { Holds } from '../strategies/policy.js';

/** The memory grows as the target squared, and is 4 MB at this one. */
export const LARGEST_PAIR_TARGET = 500;
/** Decisions are kept for the turn totals below this, one bit each. */
const BITS = 31;

interface Pair {
  /** The points of each face, or less than 0 for a bust. */
  readonly points: Int32Array;
  readonly target: number;
  readonly policies: readonly Holds[];
  /** For each seat and pair of scores: the totals known to roll, and then those known to hold. */
  readonly known: Int32Array;
}

/** Whether to hold a total that is not known to roll. `at` is the place in `known`. */
function ask(
  pair: Pair,
  at: number,
  seat: number,
  score: number,
  opponent: number,
  turnTotal: number,
): boolean {
  const holds = pair.policies[seat]!(score, opponent, turnTotal, 0);
  if (turnTotal < BITS) pair.known[holds ? at + 1 : at]! |= 1 << turnTotal;
  return holds;
}

function playPair(pair: Pair, run: Run, index: number, tally: Tally): void {
  const { points, known } = pair;
  const { maxMoves } = run;
  const generator = xoroshiro128plusFromState(gameWords(run.seed, index));
  // Each `| 0` tells V8 that a number is a 32-bit integer.
  const target = pair.target | 0;
  const sides = points.length | 0;
  const spare = (0x1000000 % sides) | 0;
  let score = 0;
  let opponent = 0;
  let seat = 0;
  let moves = 0;
  try {
    while (moves < maxMoves) {
      const at = ((seat * target + score) * target + opponent) << 1;
      const rolls = known[at]!;
      for (let turnTotal = 0; ++moves <= maxMoves;) {
        const bit = 1 << Math.min(turnTotal, BITS);
        if (
          (rolls & bit) === 0 &&
          ((known[at + 1]! & bit) !== 0 ||
            score + turnTotal >= target ||
            ask(pair, at, seat, score, opponent, turnTotal))
        ) {
          score += turnTotal;
          break;
        }
        // This is drawFace, written out: a call into another module here costs a sixth of the speed.
        let scaled: number;
        do scaled = Math.imul(generator.next() >>> 8, sides);
        while ((scaled & 0xffffff) < spare);
        const added = points[scaled >>> 24]!;
        if (added < 0) break;
        turnTotal = (turnTotal + added) | 0;
      }
      if (score >= target) break;
      const banked = score;
      score = opponent;
      opponent = banked;
      seat ^= 1;
    }
  } catch (error) {
    throw blame(error, seat, index);
  }
  addGame(tally, score >= target ? seat : undefined, moves, maxMoves);
}

export function pairRunner(
  run: Run,
  points: Int32Array,
  target: number,
  policies: readonly Holds[],
): Runner {
  const pair = { points, target, policies, known: new Int32Array(4 * target * target) };
  return (index, tally) => {
    playPair(pair, run, index, tally);
  };
}
