// A solver's answers, as the user asks for them.

import { quote } from '../../core/check.js';
import { GameError, type GameErrorData } from '../../core/error.js';
import { sameJson } from '../../core/json.js';
import type { BaseState, Ruleset } from '../../core/ruleset.js';
import { identify } from '../../core/saves/save.js';
import { asState, blamingFields, checkState } from '../../core/state.js';
import { mover } from '../../core/step.js';
import type { Scored } from '../../turns/seats.js';
import { HOOKS } from '../model/model.js';
import { TooLarge } from '../solvers/limits.js';
import { CLOSE, margin, realGain } from '../solvers/rounding.js';
import type { Answers, Prospect } from '../solvers/solver.js';
import { codeOf, fingerprint, labelOf } from '../strategies/label.js';
import { pickWeighted } from '../strategies/pick.js';
import { checkContext, type StrategyContext } from '../strategies/strategy.js';
import type { Question } from './question.js';
import type { ActionAdvice, Analysis } from './types.js';

/** What `saveAnalysis` needs. It is registered, so that either build can save the other's analyses. */
export const SOURCE = /* @__PURE__ */ Symbol.for('roll-or-hold.analysis');
export interface Source {
  readonly question: Question;
  readonly answers: Answers;
}

/** A fingerprint of all that decides how an analysis plays. */
function labelFor(
  { rules, model, strategies, start, payoffs, isOwnGoal }: Question,
  options: unknown,
): string {
  const seats = strategies.map((strategy) => strategy && labelOf(strategy));
  const hooks = HOOKS.map((hook) => model[hook]?.toString());
  const goal = payoffs && !isOwnGoal ? [options] : [];
  return `analysis ${fingerprint(JSON.stringify([identify(rules), codeOf(rules), seats, hooks, start, ...goal]))}`;
}

/** The mover's part of a game of rounds, as a game of their own. */
function alone(state: Scored & { readonly cards?: readonly unknown[] }): BaseState {
  const own = <T>(list: readonly T[]): T[] => list.slice(state.turn!, state.turn! + 1);
  const { scores, cards } = state;
  const part = {
    ...state,
    turn: 0,
    scores: own(scores),
    left: [],
    ...(cards && { cards: own(cards) }),
  };
  return part;
}

export function checkSameRules(rules: Ruleset, played: Ruleset): void {
  const [own, other] = [identify(rules), identify(played)];
  if (sameJson(own, other)) return;
  throw new GameError('unsupported', `This analysis is of ${quote(own)}, not ${quote(other)}.`, {
    data: { reason: 'other-rules' },
  });
}

/** Puts what goes wrong in a solver's work on a state in terms that the caller can act on. */
export function explaining<T>({ rules, isBuiltIn }: Question, state: BaseState, work: () => T): T {
  try {
    return blamingFields(rules, state, work);
  } catch (error) {
    if (!isBuiltIn || rules.sight || !(error instanceof TooLarge)) throw error;
    // The model is ours, so its hooks are not theirs to mend.
    const facts = Object.entries(error.data!).filter(
      ([fact]) => fact !== 'hook' && fact !== 'part',
    );
    const cure =
      'Lower the target or the seats, raise maxPositions, or use simulate with turnPlanner or treeSearch.';
    throw new TooLarge(error.fault, cure, Object.fromEntries(facts) as GameErrorData);
  }
}

export function analysisOf(question: Question, answers: Answers): Analysis {
  const { rules, model, players, payoffs, start } = question;
  const seats = players.length;

  /** Asks about a state, which may be of the caller's own making. */
  function at<T>(given: unknown, ask: (state: BaseState) => T): T {
    if (given === undefined) return ask(start);
    const state = checkState(rules, 'The state', given, seats, rules.sight ? {} : model);
    return explaining(question, state, () => ask(state));
  }

  function prospectAt(state: BaseState): Prospect {
    if (state.turn !== null) return answers.prospect(state);
    return {
      winChances: players.map((_, seat) => Number(seat === state.winner)),
      gains: players.map(() => 0),
    };
  }

  /** Rounding can leave a chance a hair outside 0 and 1. */
  const chancesIn = ({ winChances }: Prospect): number[] =>
    winChances.map((chance) => Math.min(Math.max(chance, 0), 1));

  function valuesIn(state: BaseState, prospect: Prospect): number[] {
    if (prospect.payoffs) return [...prospect.payoffs];
    if (payoffs) return payoffs(state).map((has, seat) => has + realGain(prospect.gains![seat]!));
    const chances = chancesIn(prospect);
    const unwon = chances.reduce((rest, chance) => rest - chance, 1);
    // Less than this is rounding, and would drown a tiny chance.
    const share = seats > 1 && unwon > 1e-14 ? unwon / seats : 0;
    return chances.map((chance) => Math.min(1, chance + share));
  }

  function values(state: BaseState): number[] {
    const found = valuesIn(state, prospectAt(state));
    const seat = found.findIndex((value) => !Number.isFinite(value));
    if (seat < 0) return found;
    const what = found[seat]! > 0 ? 'gain' : 'cost';
    throw new GameError(
      'unsupported',
      `Seat ${seat} has a ${what} without end: with best play the game may go on for ever, and its payoff keeps changing.`,
      {
        data: { reason: `endless-${what}`, seat },
      },
    );
  }

  function advise(state: BaseState): ActionAdvice[] {
    const seat = mover(state);
    const { prospects, chosen } = answers.choices(state);
    const advice = prospects.map((each) => ({
      action: each.action,
      winChances: chancesIn(each),
      value: valuesIn(state, each)[seat]!,
      ...(each.chance !== undefined && { chance: each.chance }),
    }));
    if (rules.sight) return advice.sort((a, b) => b.chance! - a.chance! || b.value - a.value);
    const rank = (each: ActionAdvice): number =>
      each === advice[chosen ?? -1] ? Infinity : each.value;
    const ranked = advice.toSorted((a, b) => Number(rank(b) > rank(a)) - Number(rank(b) < rank(a)));
    // The chosen action may trail an equal one by a rounding, which should not show.
    const best = ranked[0]!.value;
    return ranked.map((each) =>
      each.value > best && each.value < best + margin(best, CLOSE)
        ? { ...each, value: best }
        : each,
    );
  }

  function strategy(state: BaseState, context?: StrategyContext): unknown {
    if (context && context.rules !== rules) checkSameRules(rules, context.rules);
    const isSolitaire =
      seats === 1 &&
      model.turns?.rounds !== undefined &&
      (state as Partial<Scored> | undefined)?.scores?.length !== 1;
    const given = asState('The state', state);
    const best = (own: BaseState): unknown =>
      (own.turn === null ? undefined : answers.bestAction?.(own)) ?? advise(own)[0]!.action;
    if (!rules.sight) return at(isSolitaire ? alone(given as Scored) : given, best);
    const advice = at(given, advise);
    checkContext(context);
    const chances = advice.map(({ chance }) => chance!);
    return advice[pickWeighted(context!.random, chances)]!.action;
  }

  if (payoffs) values(start);
  const analysis: Analysis = {
    winChances: (given) => at(given, (state) => chancesIn(prospectAt(state))),
    values: (given) => at(given, values),
    advise: (given) => at(asState('The state', given), advise),
    strategy: Object.assign(strategy, {
      label: labelFor(question, payoffs && values(start)),
      byPosition:
        question.isOwnModel && question.strategies.every((each) => !each || each.byPosition),
    }),
    rules,
    seats,
    hasPayoffs: payoffs !== undefined,
    get positions() {
      return answers.positions;
    },
    gap: answers.gap,
  };
  return Object.defineProperty(analysis, SOURCE, { value: { question, answers } satisfies Source });
}
