// Reading a turn structure, with the checks that a user's needs.

import { checkCallback, mustBe, oneOf, quote, whole } from '../core/check.js';
import { GameError } from '../core/error.js';
import { isRecord } from '../core/json.js';
import { broken, diceFor } from '../core/move.js';
import type { BaseState } from '../core/ruleset.js';
import type { Holding, TurnRules, TurnStep, TurnStructure } from '../core/turn.js';
import { ENDINGS, HIGHEST_TARGET, type Scored } from './seats.js';

const MOST_ROUNDS = 10_000;

export function checkTurnRules({ turn, target, rounds, ending, ...rest }: TurnRules): void {
  if (!isRecord(turn) || turn.start === undefined)
    throw mustBe('"turn"', '{ start, actions, dice, apply }', turn);
  if (typeof turn.start === 'function')
    throw mustBe('"start" of a turn', 'its first state, such as { total: 0 }', turn.start);
  for (const name of ['actions', 'dice', 'apply', 'positionKey', 'throws', 'candidates']) {
    const isNeeded = ['actions', 'dice', 'apply'].includes(name);
    if (typeof turn[name] !== 'function' && (isNeeded || turn[name] !== undefined))
      throw mustBe(`"${name}" of a turn`, 'a function', turn[name]);
  }
  checkCallback('bank', Reflect.get(rest, 'bank'));
  if ((target === undefined) === (rounds === undefined))
    throw new GameError(
      'invalid-options',
      'A game of turns needs either a target or a number of rounds.',
    );
  if (target !== undefined) whole('target', target, 1, HIGHEST_TARGET);
  else whole('rounds', rounds, 1, MOST_ROUNDS);
  if (oneOf('ending', ending ?? 'first', ENDINGS) !== 'first' && rounds !== undefined)
    throw new GameError('invalid-options', 'A game of rounds has no other ending.');
}

export function turnDice({ turn }: TurnRules, state: unknown, action: unknown): readonly number[] {
  return diceFor(turn, state as BaseState, action);
}

export function turnStep(
  { turn }: TurnRules,
  state: unknown,
  action: unknown,
  faces: readonly number[],
): TurnStep {
  const step = turn.apply(state, action, faces) as TurnStep | undefined;
  if (step && (step.next === undefined) !== (step.result === undefined)) return step;
  throw broken('What a turn\'s "apply" returns', 'either { next } or { result }', step);
}

/** What a player holds after a result; undefined if they may not take it. */
export function banked(rules: TurnRules, result: unknown, holding: Holding): Holding | undefined {
  if (!rules.bank) {
    if (!Number.isFinite(result)) throw broken('With no "bank", a result', 'a number', result);
    return { score: holding.score + (result as number), card: holding.card };
  }
  const after = rules.bank(result, holding) as Partial<Holding> | null | undefined;
  if (after === undefined) return undefined;
  if (!Number.isFinite(after?.score))
    throw broken(`What "bank" returns for ${quote(result)}`, '{ score, card } or undefined', after);
  return after!.card === undefined
    ? { score: after!.score!, card: holding.card }
    : (after as Holding);
}

export function holdingOf(structure: TurnStructure, state: Scored, seat: number): Holding {
  return { score: state.scores[seat]!, card: structure.cardOf?.(state, seat) };
}

/** A card or a result as a key. */
export function keyFor(value: unknown): string | number {
  if (value === undefined) return '';
  return typeof value === 'number' ? value : JSON.stringify(value);
}

/** Those of the actions whose result, if they give one at once, the player may take. */
export function allowed<A>(
  rules: TurnRules,
  state: unknown,
  actions: readonly A[],
  holding: Holding,
): readonly A[] {
  if (!rules.bank) return actions;
  return actions.filter((action) => {
    if (turnDice(rules, state, action).length > 0) return true;
    const { result } = turnStep(rules, state, action, []);
    return result === undefined || banked(rules, result, holding) !== undefined;
  });
}
