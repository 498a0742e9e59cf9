// Between wipes scores only rise, so the pairs of scores are solved from the top down. Wipes lead
// back down, so their values are guessed, and then corrected by playing out the policy that the
// guess gave, until nothing changes.

import { GameError } from '../../../core/error.js';
import { breakEven, type Odds } from '../odds/odds.js';
import type { Holds } from '../strategies/policy.js';
import { holdIsBetter, lossOn, BestTurns, type LossLine } from './best-turn.js';
import { decisions } from './decisions.js';
import { DRAW, solvePair, standoff } from './pair.js';
import { playOut } from './play-out.js';
import { turnsOf, type TurnOdds, type Turns } from './turn.js';

/** The best player's chances of losing, and the decisions that give them. */
export interface SolvedPig {
  /** Plans a turn at these scores: read its `holds`, and its `rolls` up to `turnTotal`. */
  planAt(score: number, opponent: number, turnTotal?: number): BestTurns;
  readonly holds: Holds;
  /** The chance of losing when a fixed opponent takes this turn. */
  against(turn: TurnOdds, score: number, opponent: number): number;
  /** False if play from these scores is sure to end. */
  mayNeverEnd(score: number, opponent: number): boolean;
}

/** Policy iteration takes under ten; this stops a cycle from hanging or giving a wrong number. */
const MOST_ROUNDS = 60;
/** Smaller differences between chances are rounding. */
const NOISE = 1e-12;

/** Best play against `fixedOpponent`, or without one, against best play. */
export function solveFor(odds: Odds, fixedOpponent?: Turns): SolvedPig {
  const { target, opening, rows, wipes } = odds;
  const planner = new BestTurns(odds);
  const { waiting, wiped } = planner;
  /** Against a fixed opponent: the chance of losing when about to move, and just after their wipe. */
  const moving = new Float64Array(fixedOpponent ? target * target : 0);
  const theyWiped = new Float64Array(target).fill(0.5);
  /** How much of a loss a game that never ends counts as. A best response wants only to win. */
  const endlessLoss = fixedOpponent ? 1 : DRAW;
  const stuck = Array.from({ length: target }, (_, score) => !odds.canWin(score));
  const wipesCanStick = wipes && stuck[0]!;
  const mayPass = (score: number): boolean => score > 0 || opening === 0;
  /** Where best players pass, indexed as `waiting` is. */
  const passes = new Set<number>();
  /** Early guesses would make many false standoffs, so passes wait until the rest has settled. */
  const standoffs = { seen: 0, played: false };

  function lineOf(
    { leave, wipe, points, chances }: TurnOdds,
    score: number,
    opponent: number,
  ): LossLine {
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
    const mine = (busted: number): LossLine => planner.plan(score, opponent, busted);
    const rolling = stuck[score] ? 1 : solvePair(mine, () => theirs, guess)[0];
    // Passing can pay against a policy that plays badly at just these scores.
    moving[at] =
      theirs.leave > 0 && mayPass(score) ? Math.min(rolling, theirs.fixed / theirs.leave) : rolling;
    planner.record(score, opponent, lossOn(theirs, moving[at]));
  }

  function duel(score: number, opponent: number): void {
    const mirror = score * target + opponent;
    const mine = (busted: number): LossLine => planner.plan(score, opponent, busted);
    const theirs = (loss: number): LossLine => {
      const { fixed, leave, slack } = planner.plan(opponent, score, 1 - loss);
      return { fixed: Math.max(0, leave - fixed), leave, slack };
    };
    // Carrying on from three solved neighbours usually gets every decision right at the first try.
    const nearby =
      opponent + 1 < target
        ? waiting[mirror + 1]! + waiting[mirror + target]! - waiting[mirror + target + 1]!
        : 0.5;
    const guess = Math.min(1, Math.max(0, 1 - nearby));
    let [toMove, toWait] =
      stuck[score] && stuck[opponent] ? [DRAW, DRAW] : solvePair(mine, theirs, guess);
    // Without wipes, rolling on until a win or a bust is never worse than a pass.
    if (wipes && toMove > toWait + NOISE && mayPass(opponent)) {
      standoffs.seen++;
      if (standoffs.played) {
        const { loss, iPass, theyPass } = standoff(mine, theirs, mayPass(score), mayPass(opponent));
        toMove = toWait = loss;
        if (iPass) passes.add(opponent * target + score);
        if (theyPass) passes.add(mirror);
      }
    }
    planner.record(opponent, score, 1 - toMove);
    planner.record(score, opponent, toWait);
  }

  /** Every safe choice wins against a player who is stuck, so take one that wins soon. */
  function hurry(score: number): void {
    const first = Math.max(breakEven(odds), score === 0 ? opening : 0);
    for (let spot = 0; spot < (target - score) * rows.length; spot++) {
      const turnTotal = Math.floor(spot / rows.length);
      planner.holds[spot] = turnTotal >= first && !stuck[score + turnTotal] ? 1 : 0;
    }
  }

  function planAt(score: number, opponent: number, turnTotal = 0): BestTurns {
    const at = opponent * target + score;
    const passed = waiting[at]!;
    const top = Math.max(turnTotal, planner.lastRoll(score, opponent, passed));
    planner.holds.fill(1);
    planner.plan(score, opponent, passed, top);
    if (stuck[opponent] && !wipesCanStick) hurry(score);
    else if (
      fixedOpponent ? mayPass(score) && holdIsBetter(passed, planner.rolls[0]!) : passes.has(at)
    )
      planner.holds[0] = 1;
    return planner;
  }

  /** Plays the decisions out, and says whether the guesses that they came from were right. */
  function checkGuesses(holds: Holds): boolean {
    const mine = turnsOf(odds, holds);
    const losses = playOut(odds, [mine, fixedOpponent ?? mine]).restarts.map(
      ([, lost, endless]) => lost + endlessLoss * endless,
    );
    const guesses = [...theyWiped, ...wiped];
    if (losses.every((loss, i) => Math.abs(loss - guesses[i]!) <= NOISE)) return true;
    theyWiped.set(losses.slice(0, target));
    wiped.set(losses.slice(target));
    return false;
  }

  for (let round = 0; round < MOST_ROUNDS; round++) {
    standoffs.seen = 0;
    passes.clear();
    for (let opponent = target - 1; opponent >= 0; opponent--) {
      if (fixedOpponent)
        for (let score = target - 1; score >= 0; score--) respond(fixedOpponent, score, opponent);
      else for (let score = opponent; score >= 0; score--) duel(score, opponent);
    }
    const holds = decisions(odds, (score, opponent) => planAt(score, opponent).holds);
    if (wipes && !checkGuesses(holds)) continue;
    if (standoffs.seen > 0 && !standoffs.played) {
      standoffs.played = true;
      continue;
    }
    const anywhere = passes.size > 0 || wipesCanStick || (!!fixedOpponent && stuck.includes(true));
    return {
      planAt,
      holds,
      against: (turn, score, opponent) =>
        lossOn(lineOf(turn, score, opponent), moving[opponent * target + score]!),
      mayNeverEnd: (score, opponent) => anywhere || stuck[score]! || stuck[opponent]!,
    };
  }
  throw new GameError(
    'limit-exceeded',
    `The solver did not settle in ${MOST_ROUNDS} rounds. Use a smaller target, or simulate.`,
    { data: { reason: 'unsettled', target } },
  );
}
