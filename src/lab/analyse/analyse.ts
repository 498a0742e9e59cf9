// Chooses a solver for a question.

import { checkCallback, checkOptions, whole } from '../../core/check.js';
import { GameError, isGameError } from '../../core/error.js';
import { checkSeats } from '../../core/game.js';
import { isList } from '../../core/json.js';
import { openingStep } from '../../core/move.js';
import type { BaseState, Model, Ruleset } from '../../core/ruleset.js';
import { checkRules } from '../../core/step.js';
import type { Scored } from '../../turns/seats.js';
import { checkTurnRules } from '../../turns/structure.js';
import { blamingFields, checkState } from '../model/guard.js';
import { checkModel, ownModel } from '../model/model.js';
import { bySeat, payoffsOf } from '../model/payoffs.js';
import { standingOf, type Standing } from '../solvers/turns/phases.js';
import { solveFrom, TurnStudy } from '../solvers/turns/answers.js';
import { TangledTurn } from '../solvers/turns/turn-graph.js';
import { analysisOf, type Question } from './analysis.js';
import type { Answers } from '../solvers/solver.js';
import { MAX_POSITIONS, MOST_POSITIONS } from '../solvers/limits.js';
import { checkBounded, checkPosition, seatsIn } from './scope.js';
import { playersOf } from '../solvers/players.js';
import { Study } from '../solvers/general/answers.js';
import type { AnalyseOptions, Analysis } from './types.js';

export type ModelFinder = (rules: Ruleset) => Model | undefined;

export const ANALYSE_OPTIONS = [
  'seats',
  'strategies',
  'from',
  'model',
  'payoffs',
  'maxPositions',
  'onProgress',
];

/** What is still true of the rules' own model, for other payoffs or for a strategy that may read anything. */
function partOf(model: Model, hook: 'throws' | 'candidates'): Model {
  const { endless } = model;
  return model[hook] ? { [hook]: model[hook].bind(model), endless } : { endless };
}

export function questionOf(
  builtInModel: ModelFinder,
  rules: Ruleset,
  options: AnalyseOptions,
): Question {
  checkRules(rules);
  checkOptions(options, ANALYSE_OPTIONS);
  const from = options.from === undefined ? undefined : checkState('from', options.from);
  const { maxPositions = MAX_POSITIONS } = options;
  const implied = isList(options.strategies)
    ? options.strategies.length
    : from
      ? seatsIn(rules, from)
      : rules.seats.min;
  const { seats = implied } = options;
  checkSeats(rules, seats);
  const { strategies = new Array<null>(seats).fill(null) } = options;
  const players = playersOf(rules, strategies, seats);
  whole('maxPositions', maxPositions, 1, MOST_POSITIONS);
  checkCallback('onProgress', options.onProgress);
  checkCallback('payoffs', options.payoffs);

  const own = options.model === undefined ? (ownModel(rules) ?? builtInModel(rules)) : undefined;
  const reader = own?.byPosition
    ? strategies.findIndex((strategy) => strategy && !strategy.byPosition)
    : -1;
  let model = checkModel(options.model === undefined ? (own ?? {}) : options.model);
  if (own && options.payoffs)
    model = own.byPosition || !own.throws ? { endless: own.endless } : partOf(own, 'throws');
  else if (own && reader >= 0) model = partOf(own, 'candidates');
  if (model.turns) checkTurnRules(model.turns);

  const start = from ?? openingStep(rules, seats).state;
  const payoffs = options.payoffs
    ? bySeat('payoffs', options.payoffs, seats)
    : blamingFields(rules, start, () => payoffsOf(rules, start, seats));
  const isOwnGoal = !options.payoffs;
  return {
    rules,
    model,
    players,
    payoffs,
    maxPositions,
    strategies,
    start,
    from,
    reader,
    isOwnGoal,
    isOwnModel: model === own,
  };
}

/** Where the solver of turns would start, if it can answer this question. */
export function turnStart({
  model: { turns },
  players,
  payoffs,
  start,
  isOwnGoal,
}: Question): Standing | undefined {
  const isUsualGoal = isOwnGoal && (payoffs !== undefined) === (players.length === 1);
  if (!turns || !isUsualGoal || start.turn === null || players.some((player) => player !== 'best'))
    return undefined;
  return standingOf(turns, start as Scored);
}

function answer(question: Question, onProgress: AnalyseOptions['onProgress']): Answers {
  const { start, from, reader } = question;
  const standing = turnStart(question);
  try {
    if (standing)
      return new TurnStudy(question, solveFrom(question, standing, { start, onProgress }));
  } catch (error) {
    // From a late state, only a small part of a large table may be in reach.
    const mayFit =
      from && isGameError(error) && error.code === 'limit-exceeded' && !question.model.endless;
    if (!(error instanceof TangledTurn || mayFit)) throw error;
  }
  checkBounded(question.model);
  try {
    return new Study(question).begin(start, onProgress);
  } catch (error) {
    if (reader < 0 || !isGameError(error) || error.code !== 'limit-exceeded') throw error;
    throw new GameError(
      error.code,
      `${error.message} The game's own model was not used, since the strategy in seat ${reader} may read any part of a state. If it does not, set its byPosition to true.`,
      { data: error.data && { ...error.data, seat: reader } },
    );
  }
}

export function analyseWith(
  builtInModel: ModelFinder,
  rules: Ruleset,
  options: AnalyseOptions,
): Analysis {
  const question = questionOf(builtInModel, rules, options);
  const { from, model, players } = question;
  const solve = (): Answers => answer(question, options.onProgress);
  const checked = (state: BaseState): Answers => {
    checkPosition(rules, model, players.length, state);
    return solve();
  };
  return analysisOf(question, from ? blamingFields(rules, from, () => checked(from)) : solve());
}
