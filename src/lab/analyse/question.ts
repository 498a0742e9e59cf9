// The checked arguments of `analyse`.

import { checkCallback, checkOptions, whole } from '../../core/check.js';
import { checkSeats } from '../../core/game.js';
import { isList } from '../../core/json.js';
import { openingStep } from '../../core/move.js';
import { isOurs } from '../../core/provenance.js';
import type { Ruleset } from '../../core/ruleset.js';
import { asState, blamingFields, checkStart } from '../../core/state.js';
import { checkRules } from '../../core/step.js';
import { checkTurnRules } from '../../turns/structure.js';
import { checkModel, ownModel, wholeThrows } from '../model/model.js';
import { bySeat, payoffsOf } from '../model/payoffs.js';
import { MAX_POSITIONS, MOST_POSITIONS } from '../solvers/limits.js';
import { playersOf } from '../solvers/players.js';
import type { Problem } from '../solvers/solver.js';
import type { Strategy } from '../strategies/strategy.js';
import type { AnalyseOptions } from './types.js';

export interface Question extends Problem {
  readonly strategies: readonly (Strategy | null)[];
  /** Whether the model is that of the rules. */
  readonly isOwnModel: boolean;
}

export const ANALYSE_OPTIONS = [
  'seats',
  'strategies',
  'from',
  'model',
  'payoffs',
  'maxPositions',
  'onProgress',
];

function impliedSeats(rules: Ruleset, { strategies, from }: AnalyseOptions): number {
  if (isList(strategies)) return strategies.length;
  if (from === undefined) return rules.seats.min;
  const state = asState('from', from);
  return blamingFields(rules, state, () => rules.ranks(state).length);
}

export function questionOf(rules: Ruleset, options: AnalyseOptions): Question {
  checkRules(rules);
  checkOptions(options, ANALYSE_OPTIONS);
  const { seats = impliedSeats(rules, options), maxPositions = MAX_POSITIONS } = options;
  checkSeats(rules, seats);
  const { strategies = new Array<null>(seats).fill(null) } = options;
  const players = playersOf(rules, strategies, seats);
  whole('maxPositions', maxPositions, 1, MOST_POSITIONS);
  checkCallback('onProgress', options.onProgress);
  checkCallback('payoffs', options.payoffs);

  const own = options.model === undefined ? ownModel(rules) : undefined;
  let model = checkModel(options.model === undefined ? (own ?? {}) : options.model);
  // Other payoffs may read anything, and make other actions worth trying.
  if (own && options.payoffs) model = { endless: own.endless, ...wholeThrows(own) };
  if (model.turns) checkTurnRules(model.turns);

  const from =
    options.from === undefined ? undefined : checkStart(rules, options.from, seats, model);
  const start = from ?? openingStep(rules, seats).state;
  const payoffs = options.payoffs
    ? bySeat('payoffs', options.payoffs, seats)
    : blamingFields(rules, start, () => payoffsOf(rules, start, seats));
  return {
    rules,
    model,
    players,
    payoffs,
    maxPositions,
    strategies,
    start,
    from,
    isOwnGoal: !options.payoffs,
    isOwnModel: model === own,
    isBuiltIn: own !== undefined && isOurs(rules),
  };
}
