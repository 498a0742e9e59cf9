// Between wipes scores only rise, so the pairs of scores are solved from the top down. Within a
// pair, the two players' turns depend on each other through a bust, and each is a line in the
// other's value. Wipes lead back down, so their values are guessed, and then corrected by playing
// out the policy that the guess gave, until nothing changes.

import { GameError } from '../../../core/error.js';
import type { Odds } from '../odds.js';
import type { Holds } from '../policy.js';
import { along, holdIsBetter, TurnPlanner, type Line } from './best-turn.js';
import { playOut } from './match.js';
import { eitherLeaves, turnsOf, type Turn, type Turns } from './turn.js';

/** The best player's chances of losing, and the decisions that give them. */
export interface Solved {
  /** Plans a turn at these scores: read its `holds`, and its `rolls` up to `turnTotal`. */
  planAt(score: number, opponent: number, turnTotal?: number): TurnPlanner;
  readonly holds: Holds;
  /** The chance of losing when a fixed opponent takes this turn. */
  against(turn: Turn, score: number, opponent: number): number;
}

/** Policy iteration takes under ten; this stops a cycle from hanging or giving a wrong number. */
const MOST_ROUNDS = 60;
/** The memory for remembered decisions. */
const MOST_BYTES = 2 ** 24;

/**
 * The chance of losing for the player about to move in one pair of scores, and for them after a
 * bust. Newton's method, which is exact once the decisions stop changing, kept inside a bracket.
 */
function solvePair(
  mine: (busted: number) => Line,
  theirs: (moving: number) => Line,
  guess: number,
): [number, number] {
  // Just outside the possible chances, so that 0 and 1 can be tried.
  let low = -Number.MIN_VALUE;
  let high = 1 + Number.EPSILON;
  for (let moving = guess; ;) {
    const b = theirs(moving);
    const a = mine(along(b, moving));
    const next = Math.min(1, along(a, b.fixed) / eitherLeaves(a.leave, b.leave));
    if (Math.abs(next - moving) < Math.min(a.slack, b.slack)) return [next, along(b, next)];
    if (next > moving) low = moving;
    else high = moving;
    if (Math.abs(next - moving) <= 1e-14 * next || high - low <= 1e-15 * high + 1e-300)
      return [moving, along(b, moving)];
    moving = next > low && next < high ? next : (low + high) / 2;
  }
}

/**
 * Best play against `fixedOpponent`, or without one, against best play. Then a turn always opens
 * with a roll; the tests check that a pass would never have been better.
 */
export function solveFor(odds: Odds, fixedOpponent?: Turns): Solved {
  const { target } = odds;
  const planner = new TurnPlanner(odds);
  const { waiting, wiped } = planner;
  /** Against a fixed opponent: the chance of losing when about to move, and just after their wipe. */
  const moving = new Float64Array(fixedOpponent ? target * target : 0);
  const theyWiped = new Float64Array(target).fill(0.5);

  function lineOf({ leave, wipe, points, chances }: Turn, score: number, opponent: number): Line {
    let fixed = wipe * theyWiped[score]!;
    for (let i = 0; i < points.length; i++) {
      const banked = opponent + points[i]!;
      fixed += chances[i]! * (banked < target ? moving[banked * target + score]! : 1);
    }
    return { fixed, leave, slack: 1 };
  }

  function respond(turns: Turns, score: number, opponent: number): void {
    const at = opponent * target + score;
    const theirs = lineOf(turns(opponent, score), score, opponent);
    const guess = score + 1 < target ? moving[at + 1]! : 0.5;
    const [rolling] = solvePair(
      (busted) => planner.plan(score, opponent, busted),
      () => theirs,
      guess,
    );
    // Passing can pay against a policy that plays badly at just these scores.
    moving[at] = theirs.leave > 0 ? Math.min(rolling, theirs.fixed / theirs.leave) : rolling;
    planner.record(score, opponent, along(theirs, moving[at]));
  }

  function duel(score: number, opponent: number): void {
    const mirror = score * target + opponent;
    const theirs = (mine: number): Line => {
      const { fixed, leave, slack } = planner.plan(opponent, score, 1 - mine);
      return { fixed: Math.max(0, leave - fixed), leave, slack };
    };
    // Carrying on from three solved neighbours usually gets every decision right at the first try.
    const nearby =
      opponent + 1 < target
        ? waiting[mirror + 1]! + waiting[mirror + target]! - waiting[mirror + target + 1]!
        : 0.5;
    const guess = Math.min(1, Math.max(0, 1 - nearby));
    const [mine, busted] = solvePair((loss) => planner.plan(score, opponent, loss), theirs, guess);
    planner.record(opponent, score, 1 - mine);
    planner.record(score, opponent, busted);
  }

  function planAt(score: number, opponent: number, turnTotal = 0): TurnPlanner {
    const passed = waiting[opponent * target + score]!;
    planner.holds.fill(1);
    planner.plan(
      score,
      opponent,
      passed,
      Math.max(turnTotal, planner.lastRoll(score, opponent, passed)),
    );
    if (fixedOpponent && holdIsBetter(passed, planner.rolls[0]!)) planner.holds[0] = 1;
    return planner;
  }

  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (let opponent = target - 1; opponent >= 0; opponent--) {
      if (fixedOpponent)
        for (let score = target - 1; score >= 0; score--) respond(fixedOpponent, score, opponent);
      else for (let score = opponent; score >= 0; score--) duel(score, opponent);
    }
    const holds = decisions(odds, planAt);
    if (odds.wipes) {
      const mine = turnsOf(odds, holds);
      const losses = playOut(odds, [mine, fixedOpponent ?? mine]).map(
        ([, lost, unfinished]) => lost + unfinished,
      );
      const guesses = [...theyWiped, ...wiped];
      if (losses.some((loss, i) => Math.abs(loss - guesses[i]!) > 1e-12)) {
        theyWiped.set(losses.slice(0, target));
        wiped.set(losses.slice(target));
        continue;
      }
    }
    const against: Solved['against'] = (turn, score, opponent) =>
      along(lineOf(turn, score, opponent), moving[opponent * target + score]!);
    return { planAt, holds, against };
  }
  throw new GameError(
    'limit-exceeded',
    `The solver did not settle in ${MOST_ROUNDS} rounds. Use a smaller target, or simulate.`,
  );
}

/** Remembers the turns that have been planned, in bounded memory, so that a decision is a lookup. */
function decisions({ target, throws }: Odds, planAt: Solved['planAt']): Holds {
  const layers = throws.length;
  const width = target * layers;
  const slots = Math.min(target * target, Math.floor(MOST_BYTES / width));
  const owners = new Int32Array(slots).fill(-1);
  const table = new Uint8Array(slots * width);
  return (score, opponent, turnTotal, primed) => {
    const pair = score * target + opponent;
    const slot = pair < slots ? pair : pair % slots;
    if (owners[slot] !== pair) {
      table.set(planAt(score, opponent).holds.subarray(0, width), slot * width);
      owners[slot] = pair;
    }
    return table[slot * width + turnTotal * layers + primed] === 1;
  };
}
