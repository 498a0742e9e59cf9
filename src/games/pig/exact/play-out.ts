// Two fixed policies, played out exactly. Between wipes scores only rise, so chance flows through
// the pairs of scores in one pass. A wipe restarts play from a score of 0, and the chain of those
// restarts is solved by elimination: repeating the pass would barely converge where wipes are common.

import type { Odds } from '../odds/odds.js';
import type { Situation } from './position.js';
import { eitherLeaves, type TurnOdds, type Turns } from './turn.js';

/** The chances that seat 0 wins, that seat 1 wins, and that the game never ends. */
type EndChances = readonly [number, number, number];
type Seated = readonly [Turns, Turns];
type TurnStart = Pick<Situation, 'seat' | 'score' | 'opponent'>;

export interface PlayOut {
  /** How the game ends from each restart. There are none without wipes. */
  readonly restarts: readonly EndChances[];
  /** How it ends from these scores. `begun` is the rest of a turn that is under way. */
  from(start: TurnStart, begun?: TurnOdds): EndChances;
}

/**
 * Where play goes from a start: a row of chances, for each restart and then each ending. Restart
 * `seat * target + score` has that seat to move with that score, and the other at 0.
 */
function flow(
  target: number,
  seated: Seated,
  arriving: Float64Array,
  start: TurnStart,
  begun?: TurnOdds,
): Float64Array {
  const row = new Float64Array(2 * target + 3);
  // A position is `(score * target + opponent) * 2 + seat`, seen by the seat to move.
  function play(
    seat: number,
    score: number,
    opponent: number,
    turn: TurnOdds,
    visits: number,
  ): void {
    const { points, chances } = turn;
    row[(1 - seat) * target + opponent]! += visits * turn.wipe;
    for (let i = 0; i < points.length; i++) {
      const banked = score + points[i]!;
      if (banked >= target) row[2 * target + seat]! += visits * chances[i]!;
      else arriving[(opponent * target + banked) * 2 + 1 - seat]! += visits * chances[i]!;
    }
  }

  const { seat, score, opponent } = start;
  arriving.fill(0);
  if (begun) {
    arriving[(opponent * target + score) * 2 + 1 - seat] = begun.stay;
    play(seat, score, opponent, begun, 1);
  } else {
    arriving[(score * target + opponent) * 2 + seat] = 1;
  }
  for (let a = 0; a < target; a++) {
    for (let b = 0; b < target; b++) {
      const first = arriving[(a * target + b) * 2]!;
      const second = arriving[(b * target + a) * 2 + 1]!;
      if (first + second === 0) continue;
      const turnA = seated[0](a, b);
      const turnB = seated[1](b, a);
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

function byScores(target: number, turns: Turns): Turns {
  const known = new Array<TurnOdds | undefined>(target * target);
  return (score, opponent) => (known[score * target + opponent] ??= turns(score, opponent));
}

function endingOf(row: Float64Array): EndChances {
  return [row.at(-3)!, row.at(-2)!, row.at(-1)!];
}

export function playOut({ target, wipes }: Odds, given: Seated): PlayOut {
  const arriving = new Float64Array(2 * target * target);
  const selfPlay = given[0] === given[1];
  const first = wipes ? byScores(target, given[0]) : given[0];
  const seated: Seated = [first, selfPlay ? first : wipes ? byScores(target, given[1]) : given[1]];
  const rows: Float64Array[] = [];
  for (let restart = 0; wipes && restart < 2 * target; restart++) {
    const start = { seat: restart < target ? 0 : 1, score: restart % target, opponent: 0 };
    rows.push(
      selfPlay && start.seat === 1
        ? swapSeats(target, rows[start.score]!)
        : flow(target, seated, arriving, start),
    );
  }
  eliminate(rows);
  const restarts = rows.map(endingOf);
  return {
    restarts,
    from(start, begun) {
      const row = flow(target, seated, arriving, start, begun);
      const [a, b, endless] = endingOf(row).map((direct, end) =>
        restarts.reduce((sum, ending, i) => sum + row[i]! * ending[end]!, direct),
      );
      return [a!, b!, endless!];
    },
  };
}
