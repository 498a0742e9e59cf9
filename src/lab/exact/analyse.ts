import { checkOptions, quote, whole } from '../../core/check.js';
import { GameError, isGameError } from '../../core/error.js';
import { checkSeats } from '../../core/game.js';
import { isList, sameJson } from '../../core/json.js';
import type { BaseState, Ruleset } from '../../core/ruleset.js';
import { identify } from '../../core/save.js';
import { checkRules, mover } from '../../core/step.js';
import { isPolicy } from '../label.js';
import { checkModel, type Model } from '../model.js';
import { checkState } from '../outcomes.js';
import { checkCallback } from '../simulate.js';
import { isRandomPlay, type StrategyContext } from '../strategy.js';
import { MAX_POSITIONS, MOST_POSITIONS } from './limits.js';
import { playersOf } from './seats.js';
import { Study } from './study.js';
import type { AnalyseOptions, Analysis } from './types.js';

/** Any other strategy might read a part of the state that a built-in key leaves out. */
function readsOnlyPosition(strategy: unknown): boolean {
  return strategy === null || isRandomPlay(strategy) || isPolicy(strategy);
}

function explainNoModel(error: GameError, seat: number): GameError {
  return new GameError(
    error.code,
    `${error.message} The game's own model was not used, since the strategy in seat ${seat} may read any part of a state.`,
    { data: error.data && { ...error.data, seat } },
  );
}

function checkPosition(rules: Ruleset, seats: number, name: string, given: unknown): BaseState {
  const state = checkState(name, given);
  const found = rules.ranks(state).length;
  if (found === seats && (state.turn ?? 0) < seats) return state;
  throw new GameError(
    'invalid-players',
    `This analysis is for ${seats} seats, which ${quote(state)} does not have.`,
    { data: { reason: 'other-seats', seats, found } },
  );
}

function checkSameRules(rules: Ruleset, played: Ruleset): void {
  const [own, other] = [identify(rules), identify(played)];
  if (sameJson(own, other)) return;
  throw new GameError('unsupported', `This strategy plays ${quote(own)}, not ${quote(other)}.`, {
    data: { reason: 'other-rules' },
  });
}

export function analyseWith<R extends Ruleset>(
  builtInModel: (rules: Ruleset) => Model | undefined,
  rules: R,
  options: AnalyseOptions<R>,
): Analysis<R> {
  checkRules(rules);
  checkOptions(options, ['seats', 'strategies', 'from', 'model', 'maxPositions', 'onProgress']);
  const { from, maxPositions = MAX_POSITIONS, onProgress } = options;
  const implied = isList(options.strategies)
    ? options.strategies.length
    : from === undefined
      ? rules.seats.min
      : rules.ranks(checkState('from', from)).length;
  const { seats = implied } = options;
  checkSeats(rules, seats);
  const { strategies = new Array<null>(seats).fill(null) } = options;
  const players = playersOf(rules, strategies, seats);
  whole('maxPositions', maxPositions, 1, MOST_POSITIONS);
  checkCallback('onProgress', onProgress);
  const position = (state: unknown): BaseState => checkPosition(rules, seats, 'The state', state);
  const start =
    from === undefined ? rules.start(seats).state : checkPosition(rules, seats, 'from', from);

  const builtIn = options.model === undefined ? builtInModel(rules) : undefined;
  const reader = strategies.findIndex((strategy) => !readsOnlyPosition(strategy));
  const { model = (reader < 0 ? builtIn : undefined) ?? {} } = options;
  const study = new Study(rules, checkModel(model), players, maxPositions);
  let gap: number;
  try {
    gap = study.begin(start, onProgress);
  } catch (error) {
    const tooLarge = isGameError(error) && error.code === 'limit-exceeded';
    throw tooLarge && builtIn && reader >= 0 ? explainNoModel(error, reader) : error;
  }

  const advise: Analysis<R>['advise'] = (state) => {
    mover(position(state));
    return study.advise(state);
  };
  return {
    winChances: (state) => study.winChances(state === undefined ? start : position(state)),
    advise,
    strategy(state, context?: StrategyContext<R>) {
      if (context && context.rules !== rules) checkSameRules(rules, context.rules);
      return advise(state)[0]!.action;
    },
    get positions() {
      return study.positions;
    },
    gap,
  };
}
