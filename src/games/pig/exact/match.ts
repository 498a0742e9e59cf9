// Two fixed policies, played out exactly. Between wipes scores only rise, so chance flows through
// the pairs of scores in one pass. A wipe restarts play from a score of 0, and the chain of those
// restarts is solved by elimination: repeating the pass would barely converge where wipes are common.

import type { Odds } from '../odds.js';
import { eitherLeaves, type Turn, type Turns } from './turn.js';

/** The chances that seat 0 wins, that seat 1 wins, and that the game never ends. */
type Ending = readonly [number, number, number];
type Match = readonly [Turns, Turns];

/**
 * Where play goes from a restart: a row of chances, for each restart and then each ending. Restart
 * `seat * target + score` has that seat to move with that score, and the other at 0.
 */
function flow(target: number, match: Match, restart: number, arriving: Float64Array): Float64Array {
  const row = new Float64Array(2 * target + 3);
  // A position is `(score * target + opponent) * 2 + seat`, seen by the seat to move.
  function play(seat: number, score: number, opponent: number, turn: Turn, visits: number): void {
    const { points, chances } = turn;
    row[(1 - seat) * target + opponent]! += visits * turn.wipe;
    for (let i = 0; i < points.length; i++) {
      const banked = score + points[i]!;
      if (banked >= target) row[2 * target + seat]! += visits * chances[i]!;
      else arriving[(opponent * target + banked) * 2 + 1 - seat]! += visits * chances[i]!;
    }
  }

  arriving.fill(0)[(restart % target) * target * 2 + Math.floor(restart / target)] = 1;
  for (let a = 0; a < target; a++) {
    for (let b = 0; b < target; b++) {
      const first = arriving[(a * target + b) * 2]!;
      const second = arriving[(b * target + a) * 2 + 1]!;
      if (first + second === 0) continue;
      const turnA = match[0](a, b);
      const turnB = match[1](b, a);
      const leave = eitherLeaves(turnA.leave, turnB.leave);
      if (leave === 0) {
        row[2 * target + 2]! += first + second;
      } else {
        play(0, a, b, turnA, (first + second * turnB.stay) / leave);
        play(1, b, a, turnB, (second + first * turnA.stay) / leave);
      }
    }
  }
  return row;
}

/** Leaves each row with endings only. It never subtracts (Grassmann, Taksar and Heyman), so it stays exact. */
function eliminate(rows: readonly Float64Array[]): void {
  rows.forEach((pivot, k) => {
    pivot[k] = 0;
    const onward = pivot.reduce((sum, chance) => sum + chance);
    if (onward === 0) pivot[pivot.length - 1] = 1;
    else for (let i = k; i < pivot.length; i++) pivot[i]! /= onward;
    for (const row of rows) {
      const share = row[k]!;
      row[k] = 0;
      if (share > 0) for (let i = k + 1; i < row.length; i++) row[i]! += share * pivot[i]!;
    }
  });
}

function swapSeats(target: number, row: Float64Array): Float64Array {
  return row.map(
    (_, i) => row[i < 2 * target ? (i + target) % (2 * target) : i === 2 * target + 2 ? i : i ^ 1]!,
  );
}

function remember(target: number, turns: Turns): Turns {
  const known = new Array<Turn | undefined>(target * target);
  return (score, opponent) => (known[score * target + opponent] ??= turns(score, opponent));
}

/** How the game ends from each restart. The first is the opening, and without wipes the only one. */
export function playOut({ target, wipes }: Odds, match: Match): Ending[] {
  const arriving = new Float64Array(2 * target * target);
  const selfPlay = match[0] === match[1];
  const first = wipes ? remember(target, match[0]) : match[0];
  const turns: Match = [first, selfPlay ? first : wipes ? remember(target, match[1]) : match[1]];
  const rows: Float64Array[] = [];
  for (let restart = 0; restart < (wipes ? 2 * target : 1); restart++) {
    rows.push(
      selfPlay && restart >= target
        ? swapSeats(target, rows[restart - target]!)
        : flow(target, turns, restart, arriving),
    );
  }
  eliminate(rows);
  return rows.map((row) => [row.at(-3)!, row.at(-2)!, row.at(-1)!]);
}
