import { mustBe, whole } from '../../../core/check.js';
import { GameError } from '../../../core/error.js';
import { mover } from '../../../core/step.js';
import { labelOf } from '../../../lab/strategies/label.js';
import type { StrategyContext } from '../../../lab/strategies/strategy.js';
import { checkWinnable } from '../odds/reach.js';
import { mayHold, rowAfter, tableOf, type ThrowTable } from '../rules/table.js';
import type { PigAction, PigRules, PigState } from '../rules/types.js';

/**
 * A Pig strategy that is a pure function of the position and always banks a winning total. It
 * rolls where it may not hold, and while it trails a player who has reached the target. Only policies
 * can be solved against exactly, and they simulate fastest. Make one with {@link holdWhen}.
 *
 * @category Strategies
 */
export interface PigPolicy {
  /** The action for the seat to move. */
  (state: PigState, context: StrategyContext<PigRules>): PigAction;
  /** Says which policy this is, as in `holdAt(20)`. */
  readonly label: string;
  /**
   * Its decisions as a function of a few numbers, which the solver and the simulator call in its
   * place. `row` is 1 just after a 6 in `two-sixes`, and otherwise 0.
   */
  readonly holdsFor?: (
    rules: PigRules,
    seats: number,
  ) => (score: number, opponent: number, turnTotal: number, row: number) => boolean;
}

/** Whether to hold, where that is allowed and neither wins nor gives up. `row` is the table's. */
export type Holds = (score: number, opponent: number, turnTotal: number, row: number) => boolean;
type HoldsFor = (rules: PigRules, seats: number) => Holds;

function bestOther({ scores, left }: PigState, seat: number): number {
  let best = 0;
  for (let other = 0; other < scores.length; other++) {
    if (other !== seat && scores[other]! > best && !left.includes(other)) best = scores[other]!;
  }
  return best;
}

export function makePolicy(label: string, holdsFor: HoldsFor): PigPolicy {
  let last: { rules: PigRules; seats: number; table: ThrowTable; holds: Holds } | undefined;
  function policy(state: PigState, context?: StrategyContext<PigRules>): PigAction {
    if (!context)
      throw mustBe('The context', '{ rules, random }, or use decide(game, policy)', context);
    const { rules } = context;
    const { turnTotal, throws, scores } = state;
    if (last?.rules !== rules || last.seats !== scores.length) {
      const id: string = rules.id;
      if (id !== 'pig')
        throw new GameError(
          'unsupported',
          `${label} plays Pig, not ${id}. Use randomPlay or a function.`,
        );
      checkWinnable(rules.options, scores.length);
      last = {
        rules,
        seats: scores.length,
        table: tableOf(rules.options),
        holds: holdsFor(rules, scores.length),
      };
    }
    const seat = mover(state);
    const score = scores[seat]!;
    const opponent = bestOther(state, seat);
    const { target, ending } = rules.options;
    if (!mayHold(rules.options, last.table, state)) return 'roll';
    if (score + turnTotal >= target && score + turnTotal > opponent) return 'hold';
    // Holding short of a player who has reached the target gives up the game. In a last round a tie does too.
    const enough = ending === 'last-round' ? opponent + 1 : opponent;
    if (opponent >= target && score + turnTotal < enough) return 'roll';
    return last.holds(score, opponent, turnTotal, rowAfter(last.table, throws)) ? 'hold' : 'roll';
  }
  // Not enumerable, so that a wrapper which copies the label does not claim to play alike.
  const claims = { byPosition: { value: true }, holdsFor: { value: holdsFor } };
  return Object.freeze(Object.defineProperties(Object.assign(policy, { label }), claims));
}

export function isPolicy(strategy: unknown): strategy is Required<PigPolicy> & PigPolicy {
  return typeof (strategy as PigPolicy | null | undefined)?.holdsFor === 'function';
}

/**
 * What {@link holdWhen} decides by.
 *
 * @category Strategies
 */
export interface PigView {
  /** The mover's banked score. */
  readonly score: number;
  /** The best score among the other players who have not left. */
  readonly opponent: number;
  /** The points at stake in this turn. */
  readonly turnTotal: number;
  /** The points to bank. */
  readonly target: number;
}

/**
 * A policy that holds when `test` says so, and always on a winning total. `test` must be pure.
 *
 * @throws `invalid-options` if `test` is not a function, or later answers with anything but true
 * or false.
 * @example
 * ```ts
 * import { holdWhen } from 'roll-or-hold/lab';
 *
 * const chaser = holdWhen(({ score, opponent, turnTotal }) => turnTotal >= (score < opponent ? 25 : 18));
 * ```
 * @category Strategies
 */
export function holdWhen(test: (view: PigView) => boolean): PigPolicy {
  if (typeof test !== 'function') throw mustBe("holdWhen's test", 'a function', test);
  return makePolicy(
    `holdWhen(${labelOf(test)})`,
    ({ options: { target } }) =>
      (score, opponent, turnTotal) => {
        const answer: unknown = test({ score, opponent, turnTotal, target });
        if (typeof answer !== 'boolean')
          throw mustBe("The answer of holdWhen's test", 'true or false', answer);
        return answer;
      },
  );
}

/**
 * A policy that holds once the turn total reaches `points`, or wins.
 *
 * @throws `invalid-options` unless `points` is a whole number of at least 1.
 * @example
 * ```ts
 * import { pig } from 'roll-or-hold';
 * import { evaluate, holdAt } from 'roll-or-hold/lab';
 *
 * console.log(evaluate(pig(), [holdAt(20), holdAt(25)]).winChances);
 * ```
 * @category Strategies
 */
export function holdAt(points: number): PigPolicy {
  whole("holdAt's points", points, 1);
  return makePolicy(
    `holdAt(${points})`,
    () => (_score, _opponent, turnTotal) => turnTotal >= points,
  );
}

/**
 * Neller and Presser's "keep pace and end race", a near-optimal rule that a person can follow. Once
 * either score is within 29 of the target, roll to win. Until then hold at 21, plus an eighth of
 * the points that you trail by. Those numbers suit one six-sided die.
 *
 * @example
 * ```ts
 * import { createGame, pig } from 'roll-or-hold';
 * import { decide, keepPace } from 'roll-or-hold/lab';
 *
 * console.log(decide(createGame(pig(), { players: ['Ada', 'Bo', 'Cy'] }), keepPace)); // roll
 * ```
 * @category Strategies
 */
export const keepPace: PigPolicy = /* @__PURE__ */ makePolicy(
  'keepPace',
  ({ options: { target } }) =>
    (score, opponent, turnTotal) =>
      Math.max(score, opponent) < target - 29 &&
      turnTotal >= Math.max(1, Math.round(21 + (opponent - score) / 8)),
);
