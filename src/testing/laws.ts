// The laws that every ruleset must keep.

import { isWhole } from '../core/check.js';
import { isGameError, messageOf } from '../core/error.js';
import type { Game } from '../core/game.js';
import { isList, isRecord, sameJson } from '../core/json.js';
import type { BaseState, Ruleset } from '../core/ruleset.js';
import { load } from '../core/saves/load.js';
import { save } from '../core/saves/save.js';
import { payoffsOf } from '../lab/model/payoffs.js';

export class BrokenLaw extends Error {
  constructor(law: string, detail: string, cause?: unknown) {
    super(`the law "${law}": ${detail}`, { cause });
  }
}

export function insist(holds: boolean, law: string, detail: () => string): void {
  if (!holds) throw new BrokenLaw(law, detail());
}

export const json = (value: unknown): string => JSON.stringify(value);

/** Where a value would change on its way through JSON, if anywhere. */
function notJson(
  value: unknown,
  path: string,
  parents: readonly unknown[] = [],
): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value === 'number')
    return Number.isFinite(value) && !Object.is(value, -0) ? undefined : path;
  if (typeof value !== 'object' || parents.includes(value)) return path;
  // Going by the length of the prototype chain lets in plain objects of other realms, such as Jest's.
  if (
    !isList(value) &&
    Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) !== null
  )
    return path;
  for (const [key, item] of isList(value) ? value.entries() : Object.entries(value)) {
    const found = notJson(item, `${path}.${key}`, [...parents, value]);
    if (found) return found;
  }
  return undefined;
}

function insistOnJson(value: unknown, name: string): void {
  const path = notJson(value, name);
  insist(
    path === undefined,
    'data is plain JSON',
    () => `${path!} would not survive JSON.stringify.`,
  );
}

const METHODS = [
  'start',
  'actions',
  'dice',
  'apply',
  'leave',
  'ranks',
  'payoffs',
  'sight',
] as const;
type Method = (typeof METHODS)[number];

/** One call, on a state that has been through JSON. */
function checkedCall(rules: Ruleset, name: Method, [state, ...rest]: unknown[]): unknown {
  const args: unknown[] = [JSON.parse(json(state)), ...rest];
  const before = json(args);
  let result: unknown;
  try {
    result = (rules[name] as (...args: unknown[]) => unknown)(...args);
  } catch (error) {
    if (name === 'leave' && isGameError(error)) throw error;
    throw new BrokenLaw(
      'legal moves can be played',
      `${name}(${before.slice(1, -1)}) threw: ${messageOf(error)}`,
      error,
    );
  } finally {
    insist(
      json(args) === before,
      'inputs are never mutated',
      () => `${name} changed ${before} to ${json(args)}.`,
    );
  }
  // A cost is often written as -turns, which starts at -0.
  if (name !== 'payoffs') insistOnJson(result, `${name}()`);
  return result;
}

/** The rules, with each call checked and made twice. */
export function watched<R extends Ruleset>(rules: R): R {
  const { id, version, options, seats } = rules;
  insistOnJson(options, 'options');
  const twice =
    (name: Method) =>
    (...args: unknown[]) => {
      const first = json([checkedCall(rules, name, args)]);
      const second = checkedCall(rules, name, args);
      insist(
        sameJson(JSON.parse(first), JSON.parse(json([second]))),
        'rules are deterministic',
        () => `${name} gave ${first.slice(1, -1)}, and then ${json(second)}.`,
      );
      return second;
    };
  const names = METHODS.filter((name) => typeof rules[name] === 'function');
  return {
    id,
    version,
    options,
    seats,
    ...Object.fromEntries(names.map((name) => [name, twice(name)])),
  } as R;
}

const TURN_LAW = 'the turn is a real seat with a legal action';
const WINNER_LAW = 'the winner ranks first';

/** The law behind a refusal by the engine, which checks each step's seats itself. */
export function lawBehind(error: unknown): string {
  const field = isGameError(error) ? error.data?.field : undefined;
  if (field === 'turn') return TURN_LAW;
  if (field === 'payoffs') return 'each seat has a payoff';
  if (field === 'events') return 'events have a type';
  return field === 'winner' ? WINNER_LAW : 'legal moves can be played';
}

function checkTurn({ rules, state }: Game): void {
  const { turn } = state;
  if (turn === null) return;
  const actions = rules.actions(state);
  insist(isList(actions) && actions.length > 0, TURN_LAW, () => `seat ${turn} has no action.`);
}

function checkRanks({ rules, players, state }: Game): void {
  const ranks = rules.ranks(state);
  const bySeat =
    isList(ranks) && ranks.length === players.length && ranks.every((rank) => isWhole(rank, 1));
  insist(
    bySeat,
    WINNER_LAW,
    () => `the ranks ${json(ranks)} are not a whole number from 1 up for each seat.`,
  );
  const { winner } = state;
  const isFirst = winner === null || ranks[winner] === 1;
  insist(
    isFirst,
    WINNER_LAW,
    () => `the winner is ${json(winner)}, and the ranks are ${json(ranks)}.`,
  );
}

function checkLeavers(game: Game, before: BaseState | undefined, left: readonly number[]): void {
  const { turn, winner } = game.state;
  for (const seat of left) {
    insist(turn !== seat, 'leavers are out', () => `seat ${seat} has left, but has the turn.`);
    insist(
      winner !== seat || before?.winner === seat,
      'leavers are out',
      () => `seat ${seat} has left, but wins.`,
    );
  }
}

/** The laws that hold at the start and after every move. */
export function checkPosition(
  game: Game,
  before: BaseState | undefined,
  left: readonly number[],
): void {
  const typed = game.events.every((event) => isRecord(event) && typeof event.type === 'string');
  insist(typed, 'events have a type', () => `the events are ${json(game.events)}.`);
  checkTurn(game);
  checkRanks(game);
  checkLeavers(game, before, left);
  payoffsOf(game.rules, before ?? game.state, game.players.length)?.(game.state);
}

/** Whatever goes wrong in `run` is blamed on this law. */
export function under<T>(law: string, run: () => T): T {
  try {
    return run();
  } catch (error) {
    throw error instanceof BrokenLaw ? error : new BrokenLaw(law, messageOf(error), error);
  }
}

export function checkSave(game: Game, rules: Ruleset): void {
  const law = 'saves round-trip';
  const loaded = under(law, () => load(save(game), rules));
  const same = sameJson([game.state, game.events], [loaded.state, loaded.events]);
  insist(same, law, () => `${json(game.state)} was loaded as ${json(loaded.state)}.`);
}
