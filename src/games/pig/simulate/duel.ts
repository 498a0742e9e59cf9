// The commonest experiment, two hold-at players with one die, in a loop so small that V8 keeps it
// in registers. Each branch taken out of the general loop was worth several per cent.

import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Words } from '../../../core/seed.js';
import { addGame, type Tally } from '../../../lab/simulate/results.js';

export interface Duel {
  /** The points of each face, or less than 0 for a bust. */
  readonly points: Int32Array;
  readonly target: number;
  readonly first: number;
  readonly second: number;
  readonly maxMoves: number;
}

export function playDuel(duel: Duel, dice: Words, tally: Tally): void {
  const { points, maxMoves } = duel;
  // Each `| 0` tells V8 that a number is a 32-bit integer.
  const target = duel.target | 0;
  let mine = Math.min(duel.first, target) | 0;
  let theirs = Math.min(duel.second, target) | 0;
  const generator = xoroshiro128plusFromState(dice);
  const sides = points.length | 0;
  const spare = (0x1000000 % sides) | 0;
  let score = 0;
  let opponent = 0;
  let seat = 0;
  let moves = 0;
  while (moves < maxMoves) {
    const enough = Math.min(mine, target - score);
    for (let turnTotal = 0; ;) {
      // This is drawFace, written out: a call into another module here costs a sixth of the speed.
      const scaled = Math.imul(generator.next() >>> 8, sides);
      if ((scaled & 0xffffff) < spare) continue;
      moves++;
      const added = points[scaled >>> 24]!;
      if (added < 0 || moves > maxMoves) break;
      turnTotal = (turnTotal + added) | 0;
      if (turnTotal >= enough) {
        moves++;
        score += turnTotal;
        break;
      }
    }
    if (score >= target) break;
    const banked = score;
    score = opponent;
    opponent = banked;
    const threshold = mine;
    mine = theirs;
    theirs = threshold;
    seat ^= 1;
  }
  addGame(tally, score >= target ? seat : undefined, moves, maxMoves);
}
