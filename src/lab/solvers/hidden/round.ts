// A round as numbers, and what it is worth. Each of a seat's sights has some moves, one for each
// action, and move 0 stands for having made none. A leaf is one way for the round to end.

/** How a match ends from some point. */
export interface RoundEnd {
  /** Each seat's chance of winning, and then the value that each plays for. */
  odds: number[];
  /** By seat: the value of its best response. */
  best: number[];
}

/** Where the values start in `odds`. */
export const VALUES = 2;

/** One seat's part in a round. */
export interface Side {
  /** By sight: the seat's move before it, which is of an earlier sight. */
  readonly parents: number[];
  /** By sight. Its moves end where those of the next sight start. */
  readonly firstMoves: number[];
  /** By move: the chance of making it at its sight. */
  readonly chances: number[];
  /** By leaf: the seat's last move. */
  readonly lastMoves: number[];
}

export interface BluffRound extends RoundEnd {
  readonly sides: readonly Side[];
  /** By leaf: the chance of its throws. */
  readonly luck: number[];
  /** By leaf: the end of the match, or the next round. */
  readonly outcomes: RoundEnd[];
}

export function newRound(): BluffRound {
  const side = (): Side => ({ parents: [], firstMoves: [1], chances: [1], lastMoves: [] });
  return { odds: [], best: [], sides: [side(), side()], luck: [], outcomes: [] };
}

/** With this, a seat has some belief even after a move that its rival never makes. */
const SLIP = 1e-12;
const LEAST_REACH = 1e-200;

/** By move: the chance that the seat makes all its moves up to it, if it is let. */
function planOf({ parents, firstMoves, chances }: Side, slips = false): number[] {
  const plan = [1];
  parents.forEach((parent, sight) => {
    for (let move = firstMoves[sight]!; move < firstMoves[sight + 1]!; move++) {
      const reach = plan[parent]! * chances[move]!;
      plan.push(slips ? Math.max(reach, plan[parent]! * SLIP, LEAST_REACH) : reach);
    }
  });
  return plan;
}

/**
 * By move: the sum of `figure` over the leaves that follow, each weighed by its luck and by the
 * rival's plan. At each sight the seat makes the move that is worth most, if `play` is 'best'.
 */
export function worthsOf(
  { sides, luck, outcomes }: BluffRound,
  seat: number,
  figure: (outcome: RoundEnd) => number,
  play: 'best' | 'own',
  slips = false,
): Float64Array {
  const { parents, firstMoves, chances, lastMoves } = sides[seat]!;
  const rival = sides[1 - seat]!;
  const plan = planOf(rival, slips);
  const worths = new Float64Array(chances.length);
  for (let leaf = 0; leaf < luck.length; leaf++) {
    const reach = luck[leaf]! * plan[rival.lastMoves[leaf]!]!;
    if (reach > 0) worths[lastMoves[leaf]!]! += reach * figure(outcomes[leaf]!);
  }
  for (let sight = parents.length - 1; sight >= 0; sight--) {
    let [most, mean] = [-Infinity, 0];
    for (let move = firstMoves[sight]!; move < firstMoves[sight + 1]!; move++) {
      most = Math.max(most, worths[move]!);
      mean += chances[move]! * worths[move]!;
    }
    worths[parents[sight]!]! += play === 'best' ? most : mean;
  }
  return worths;
}

/** Sets a seat's chances to its best response. */
export function respond(round: BluffRound, seat: number): void {
  const { parents, firstMoves, chances } = round.sides[seat]!;
  const worths = worthsOf(round, seat, ({ odds }) => odds[VALUES + seat]!, 'best', true);
  for (let sight = 0; sight < parents.length; sight++) {
    const [first, end] = [firstMoves[sight]!, firstMoves[sight + 1]!];
    let best = first;
    for (let move = first; move < end; move++) if (worths[move]! > worths[best]!) best = move;
    chances.fill(0, first, end)[best] = 1;
  }
}

/** Prices a round from its chances and its outcomes. Returns the most that one of `seats` could gain in the match. */
export function settle(round: BluffRound, seats: readonly number[]): number {
  const { sides, luck, outcomes } = round;
  const [first, second] = sides.map((side) => planOf(side)) as [number[], number[]];
  const odds = [0, 0, 0, 0];
  for (let leaf = 0; leaf < luck.length; leaf++) {
    const reach = first[sides[0]!.lastMoves[leaf]!]! * second[sides[1]!.lastMoves[leaf]!]!;
    for (let at = 0; at < odds.length && reach > 0; at++)
      odds[at]! += reach * luck[leaf]! * outcomes[leaf]!.odds[at]!;
  }
  round.odds = odds;
  for (const seat of seats)
    round.best[seat] = worthsOf(round, seat, ({ best }) => best[seat]!, 'best')[0]!;
  return Math.max(0, ...seats.map((seat) => round.best[seat]! - odds[VALUES + seat]!));
}
