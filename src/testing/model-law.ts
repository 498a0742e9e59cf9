// The law that a model is true. It looks one move ahead: two futures are the same when they have
// the same chances of the same keys.

import { isGameError, messageOf } from '../core/error.js';
import { moveStep } from '../core/move.js';
import type { BaseState, Model, Ruleset } from '../core/ruleset.js';
import { seatsAt } from '../core/step.js';
import { candidatesOf, keyOf, untrue } from '../lab/model/model.js';
import { payoffsOf } from '../lab/model/payoffs.js';
import { countThrows, throwLister, type ThrowsOf } from '../lab/model/throws.js';
import { isCounted } from '../turns/counted.js';
import { BrokenLaw } from './laws.js';

/** The chance of each key or ending, and with payoffs, each seat's mean gain. */
type Future = ReadonlyMap<string, number>;

/** Looking ahead is paid for in moves, so that many dice do not slow a check without bound. */
const FIRST_CREDIT = 100_000;
const CREDIT_FOR_A_STATE = 30;
const MOST_KEYS = 100_000;

function sameFuture(a: Future, b: Future): boolean {
  return (
    a.size === b.size &&
    [...a].every(([place, chance]) => Math.abs(chance - (b.get(place) ?? NaN)) < 1e-9)
  );
}

function isAmong(futures: readonly Future[], others: readonly Future[]): boolean {
  return futures.every((future) => others.some((other) => sameFuture(future, other)));
}

/** Checks a state, and the action that led to it from `before`, if one did. */
type ModelLaw = (state: BaseState, move?: { before: BaseState; action: unknown }) => void;

export function modelLaw(rules: Ruleset, model: Model): ModelLaw {
  const listed = throwLister(rules, model);
  const every = throwLister(rules, {});
  /** The first state met with each key. Keys need only tell apart states with as many seats. */
  const firsts = new Map<string, BaseState>();
  let credit = FIRST_CREDIT;

  const placeOf = (state: BaseState): string =>
    state.turn === null ? `won by ${String(state.winner)}` : JSON.stringify(keyOf(model, state));

  function futureOf(throwsOf: ThrowsOf, state: BaseState, action: unknown): Future {
    const future = new Map<string, number>();
    const seats = seatsAt(rules, state);
    const payoffs = payoffsOf(rules, state, seats);
    const had = payoffs?.(state);
    const add = (place: string, share: number): void => {
      future.set(place, (future.get(place) ?? 0) + share);
    };
    for (const { faces, chance } of throwsOf(state, action)) {
      const after = moveStep(rules, seats, state, action, [...faces]).state;
      add(placeOf(after), chance);
      payoffs?.(after).forEach((has, seat) => {
        add(`gain ${seat}`, chance * (has - had![seat]!));
      });
      credit--;
    }
    return future;
  }

  const isAffordable = (state: BaseState, action: unknown): boolean =>
    countThrows(rules.dice(state, action)) <= Math.min(credit, FIRST_CREDIT);

  function checkThrows(before: BaseState, action: unknown, after: BaseState): void {
    const future = futureOf(listed, before, action);
    const name = JSON.stringify(action);
    if (!future.has(placeOf(after)))
      throw untrue(
        'throws',
        before,
        `for ${name} has none that leads to ${JSON.stringify(after)}.`,
      );
    if (isAffordable(before, action) && !sameFuture(future, futureOf(every, before, action)))
      throw untrue('throws', before, `for ${name} has other chances than the dice have.`);
  }

  function checkKey(state: BaseState): void {
    const key = `${rules.ranks(state).length} ${placeOf(state)}`;
    const first = firsts.get(key);
    if (!first && firsts.size < MOST_KEYS) firsts.set(key, state);
    if (!first || JSON.stringify(first) === JSON.stringify(state)) return;
    const [own, other] = [state, first].map((each) =>
      rules
        .actions(each)
        .filter(
          (action) =>
            model.throws !== undefined || countThrows(rules.dice(each, action)) <= FIRST_CREDIT,
        )
        .map((action) => futureOf(listed, each, action)),
    ) as [Future[], Future[]];
    if (first.turn === state.turn && isAmong(own, other) && isAmong(other, own)) return;
    const fault = `is the same as for ${JSON.stringify(first)}, which has another future.`;
    throw untrue('positionKey', state, fault);
  }

  return (state, move) => {
    try {
      if (state.turn !== null) candidatesOf(model, state, rules.actions(state));
      if ((credit += CREDIT_FOR_A_STATE) < 0) return;
      if (move && model.throws) checkThrows(move.before, move.action, state);
      if (state.turn !== null && model.positionKey) checkKey(state);
    } catch (error) {
      // Too many to list is no slip: such a game can still be played.
      if (isGameError(error) && error.data?.reason === 'too-many-throws' && isCounted(model))
        return;
      throw new BrokenLaw('the model is true', messageOf(error), error);
    }
  };
}
