import { mustBe, quote } from '../../core/check.js';
import { GameError, isGameError, messageOf } from '../../core/error.js';
import { isList } from '../../core/json.js';
import type { BaseState, Ruleset } from '../../core/ruleset.js';
import { askStrategy, isRandomPlay, type Strategy } from '../strategy.js';

/** How a seat plays: as well as it can, every action alike, or the one action that it is asked for. */
export type Player = 'best' | 'random' | ((state: BaseState) => unknown);

function asker(rules: Ruleset, strategy: Strategy, seat: number): Player {
  let refusal: GameError | undefined;
  function random(): never {
    throw (refusal = new GameError(
      'unsupported',
      `The strategy in seat ${seat} draws random numbers, and only randomPlay can be analysed with them. Use simulate.`,
      { data: { reason: 'random-strategy', seat } },
    ));
  }
  const context = { rules, random };

  return (state) => {
    let action: unknown;
    try {
      action = askStrategy(strategy, state, context);
    } catch (error) {
      const known = isGameError(error) ? error : undefined;
      const message = `The strategy in seat ${seat} failed at ${quote(state)}: ${messageOf(error)}`;
      throw (
        refusal ??
        new GameError(known?.code ?? 'illegal-action', message, { cause: error, data: known?.data })
      );
    }
    // The strategy may have caught it.
    if (refusal) throw refusal;
    return action;
  };
}

export function playersOf(rules: Ruleset, strategies: unknown, seats: number): Player[] {
  if (!isList(strategies) || strategies.length !== seats)
    throw mustBe('strategies', `a list of ${seats}, one for each seat`, strategies);
  return Array.from(strategies, (strategy, seat) => {
    if (strategy === null) return 'best';
    if (typeof strategy !== 'function')
      throw mustBe(`The strategy in seat ${seat}`, 'a function, or null for best play', strategy);
    return isRandomPlay(strategy) ? 'random' : asker(rules, strategy as Strategy, seat);
  });
}
