import { mustBe } from '../../core/check.js';
import { isList } from '../../core/json.js';
import type { BaseState, Ruleset } from '../../core/ruleset.js';

/** What each seat has so far. */
export type Payoffs = (state: BaseState) => readonly number[];

/** A user's function, with a check that it gives a number for each seat. */
export function bySeat(
  field: string,
  given: (state: BaseState) => unknown,
  seats: number,
): Payoffs {
  return (state) => {
    const numbers = given(state);
    if (isList(numbers) && numbers.length === seats && numbers.every(Number.isFinite))
      return numbers as readonly number[];
    const wanted = `a list of ${seats}, a finite number for each seat`;
    const data = { reason: 'broken-rules', field };
    throw mustBe(`What "${field}" returns`, wanted, numbers, 'invalid-options', data);
  };
}

/** The checked payoffs of a game like `sample`; undefined if its seats play to win. */
export function payoffsOf(rules: Ruleset, sample: BaseState, seats: number): Payoffs | undefined {
  if (typeof rules.payoffs !== 'function' || rules.payoffs(sample) === undefined) return undefined;
  return bySeat('payoffs', (state) => rules.payoffs!(state), seats);
}
