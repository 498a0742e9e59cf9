import { GameError } from '../../../core/error.js';
import { sameJson } from '../../../core/json.js';
import type { PigAction, PigRules } from '../types.js';
import { isGenuinePig } from '../rules.js';
import { oddsOf, type Odds } from '../odds.js';
import { makePolicy, type Holds, type PigPolicy } from '../policy.js';
import { holdIsBetter } from './best-turn.js';
import { situationOf, winnerOf, type PigPosition, type Situation } from './position.js';
import { checkSolvable, exactHolds, exactOdds, twoPlayersOnly } from './scope.js';
import { solveFor, type Solved } from './solver.js';
import { turnsOf } from './turn.js';

/**
 * The better action, and the mover's chance of winning after each.
 *
 * @category Exact answers
 */
export interface Advice {
  /** A tie advises `roll`, except that a winning total is always banked. */
  readonly action: PigAction;
  /** The chance after rolling. */
  readonly roll: number;
  /** The chance after holding. `null` is kept for a variant that forbids a hold; none does today. */
  readonly hold: number | null;
}

/**
 * A solved game: ask it about any position.
 *
 * @category Exact answers
 */
export interface Solution {
  /** Each seat's chance of winning from here. */
  readonly winChances: (position: PigPosition) => readonly [number, number];
  /** What the seat to move should do. A finished game is `game-over`. */
  readonly advise: (position: PigPosition) => Advice;
  /** Plays the solution, from either seat. */
  readonly policy: PigPolicy;
}

/** What the mover does, and their chances of losing after each action. */
interface Choice {
  readonly holds: boolean;
  readonly roll: number;
  readonly hold: number;
}

function bestChoice(
  { target, throws }: Odds,
  solved: Solved,
  { score, opponent, turnTotal, primed }: Situation,
): Choice {
  const { waiting, wiped, holds, rolls } = solved.planAt(
    score,
    opponent,
    Math.min(turnTotal, target - score - 1),
  );
  const at = opponent * target + score;
  if (score + turnTotal >= target) {
    const { bust, wipe } = throws[primed]!;
    return { holds: true, roll: bust * waiting[at]! + wipe * wiped[opponent]!, hold: 0 };
  }
  const spot = turnTotal * throws.length + primed;
  return { holds: holds[spot] === 1, roll: rolls[spot]!, hold: waiting[at + turnTotal]! };
}

/** The same for a fixed policy: one action is forced, and the policy plays the rest of the turn. */
function fixedChoice(odds: Odds, solved: Solved, holds: Holds, situation: Situation): Choice {
  const { score, opponent, primed } = situation;
  const wins = score + situation.turnTotal >= odds.target;
  // All winning totals are alike. A longer target lets the forced roll happen, and the rest holds.
  const turnTotal = wins ? odds.target - score : situation.turnTotal;
  const wider = { ...odds, target: odds.target + 1, size: odds.size + odds.throws.length };
  const after = (hold: boolean): number => {
    const forced: Holds = (_score, _opponent, total, primedNow) =>
      total === turnTotal
        ? hold
        : score + total >= odds.target || holds(score, opponent, total, primedNow);
    const turn = turnsOf(wider, forced)(score, opponent, turnTotal * odds.throws.length + primed);
    return 1 - solved.against(turn, opponent, score);
  };
  return {
    holds: wins || holds(score, opponent, turnTotal, primed),
    roll: after(false),
    hold: after(true),
  };
}

function solution(rules: PigRules, label: string, odds: Odds, fixed?: Holds): Solution {
  const solved = solveFor(odds, fixed && turnsOf(odds, fixed));
  const isFixed = ({ seat }: Situation): boolean => fixed !== undefined && seat === 1;
  const choose = (situation: Situation): Choice =>
    fixed && isFixed(situation)
      ? fixedChoice(odds, solved, fixed, situation)
      : bestChoice(odds, solved, situation);
  const chance = (loss: number): number => Math.min(1, Math.max(0, 1 - loss));

  return Object.freeze<Solution>({
    winChances(position) {
      const winner = winnerOf(rules, position);
      if (winner !== undefined) return [1 - winner, winner];
      const situation = situationOf(rules, position);
      const { holds, roll, hold } = choose(situation);
      const mover = chance(holds ? hold : roll);
      return situation.seat === 0 ? [mover, 1 - mover] : [1 - mover, mover];
    },
    advise(position) {
      if (winnerOf(rules, position) !== undefined)
        throw new GameError('game-over', 'The game is over.');
      const situation = situationOf(rules, position);
      const { holds, roll, hold } = choose(situation);
      const wins = situation.score + situation.turnTotal >= odds.target;
      const better = isFixed(situation) ? wins || holdIsBetter(hold, roll) : holds;
      return {
        action: better ? 'hold' : 'roll',
        roll: chance(roll),
        hold: chance(hold),
      };
    },
    policy: makePolicy(label, (played, seats) => {
      if (seats !== 2) throw twoPlayersOnly(seats);
      if (isGenuinePig(played) && sameJson(rules.options, played.options)) return solved.holds;
      throw new GameError(
        'unsupported',
        'This policy was solved for other rules. Solve these ones, or use optimal.',
      );
    }),
  });
}

const KEPT = 8;
/** The latest solutions, oldest first, by their options. */
const solutions = new Map<string, Solution>();

/**
 * Solves two-player Pig exactly. The last eight solutions are kept, so asking again is free.
 *
 * @throws {@link roll-or-hold!GameError | GameError} `unsupported` or `limit-exceeded` where there is no exact answer.
 * @example
 * ```ts
 * import { pig } from 'roll-or-hold';
 * import { solve } from 'roll-or-hold/lab';
 *
 * const { advise, winChances } = solve(pig());
 * console.log(winChances({ scores: [0, 0], turn: 0, turnTotal: 0 })); // 0.5306 and 0.4694
 * console.log(advise({ scores: [41, 49], turn: 0, turnTotal: 22 }).action); // hold
 * ```
 * @category Exact answers
 */
export function solve(rules: PigRules): Solution {
  checkSolvable(rules);
  const key = JSON.stringify(rules.options);
  const found = solutions.get(key) ?? solution(rules, 'optimal', oddsOf(rules.options));
  solutions.delete(key);
  solutions.set(key, found);
  if (solutions.size > KEPT) solutions.delete(solutions.keys().next().value!);
  return found;
}

/**
 * The best play against one known policy. The responder is in seat 0 and the policy in seat 1, so
 * a position with `turn: 1` is the responder's chance when moving second.
 *
 * @example
 * ```ts
 * import { pig } from 'roll-or-hold';
 * import { bestResponse, holdAt } from 'roll-or-hold/lab';
 *
 * const { winChances } = bestResponse(pig(), holdAt(20));
 * console.log(winChances({ scores: [0, 0], turn: 0, turnTotal: 0 })); // 0.5874 and 0.4126
 * ```
 * @category Exact answers
 */
export function bestResponse(rules: PigRules, policy: PigPolicy): Solution {
  const odds = exactOdds(rules);
  const holds = exactHolds(rules, policy);
  return solution(rules, `bestResponse(${policy.label})`, odds, holds);
}

/**
 * The policy that no other can beat, for whichever two-player rules it is given. It solves them on
 * its first move.
 *
 * @example
 * ```ts
 * import { createGame, pig } from 'roll-or-hold';
 * import { decide, optimal } from 'roll-or-hold/lab';
 *
 * console.log(decide(createGame(pig(), { players: ['Ada', 'Bo'] }), optimal)); // roll
 * ```
 * @category Strategies
 */
export const optimal: PigPolicy = /* @__PURE__ */ makePolicy('optimal', (rules, seats) => {
  if (seats !== 2) throw twoPlayersOnly(seats);
  return exactHolds(rules, solve(rules).policy);
});
