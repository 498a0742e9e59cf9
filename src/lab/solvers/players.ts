import { mustBe, quote } from '../../core/check.js';
import { GameError, isGameError, messageOf } from '../../core/error.js';
import { isList, sameJson } from '../../core/json.js';
import type { BaseState, Ruleset } from '../../core/ruleset.js';
import { sightOf } from '../../core/sight.js';
import { PICK } from '../strategies/pick.js';
import { chosenAction, type Strategy } from '../strategies/strategy.js';

/** How a seat plays: as well as it can, every action alike, or the one action that it is asked for. */
export type Player = 'best' | 'random' | FixedPlayer;

export interface FixedPlayer {
  /** The legal action that it plays. It is handed `shown`, which stands for the state, and `again` when it is asked twice. */
  ask(state: BaseState, shown?: BaseState, again?: BaseState): unknown;
  /** With hidden dice: the chance that it plays each legal action, over all that it can pick. */
  mix?(state: BaseState): number[];
  /** Whether it has promised to read only what the key of the rules' own model keeps. */
  readonly byPosition: boolean;
}

/** A strategy is asked again at its first positions, and then now and then. */
const FIRST_REPEATED = 1000;
const REPEAT_EVERY = 50;
/** The very first are asked many times, so that a coin is caught even in a game of one position. */
const FIRST_PRESSED = 10;
const PRESSING = 30;
/** The ways that the picks of one decision may go. */
const MOST_PATHS = 2500;

/** The places that a strategy picks in one decision, and the chance of them all. */
interface Path {
  readonly picks: number[];
  chance: number;
}

function asker(rules: Ruleset, strategy: Strategy, seat: number): FixedPlayer {
  let refusal: GameError | undefined;
  function random(): never {
    const allowed = rules.sight ? 'a few calls of pickWeighted' : 'randomPlay';
    throw (refusal = new GameError(
      'unsupported',
      `The strategy in seat ${seat} draws random numbers, and only ${allowed} can be analysed with them. Use simulate.`,
      { data: { reason: 'random-strategy', seat } },
    ));
  }

  let [path, picked]: [Path, number] = [{ picks: [], chance: 1 }, 0];
  let paths: Path[] = [];
  /** Keeps to the path. Past its end, it takes the first way, and leaves the others for later. */
  function pick(chances: number[]): number {
    if (picked === path.picks.length) {
      const ways = chances.flatMap((chance, place) =>
        chance > 0 ? { picks: [...path.picks, place], chance: path.chance * chance } : [],
      );
      Object.assign(path, ways.shift());
      for (const way of ways) paths.push(way);
    }
    return paths.length + picked > MOST_PATHS ? random() : path.picks[picked++]!;
  }
  const context = { rules, random: rules.sight ? Object.assign(random, { [PICK]: pick }) : random };
  let asked = 0;

  function once(state: BaseState, shown: BaseState): unknown {
    let action: unknown;
    picked = 0;
    try {
      action = chosenAction(rules.actions(state), strategy(shown, context));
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
  }

  function ask(state: BaseState, shown = state, again = shown): unknown {
    const action = once(state, shown);
    if (asked++ >= FIRST_REPEATED && asked % REPEAT_EVERY > 0) return action;
    for (let repeat = asked <= FIRST_PRESSED ? PRESSING : 1; repeat > 0; repeat--) {
      if (sameJson(action, once(state, again))) continue;
      throw new GameError(
        'unsupported',
        `The strategy in seat ${seat} gave two answers at ${quote(state)}, so it uses chance or memory, and has no exact odds. Use simulate.`,
        { data: { reason: 'random-strategy', seat } },
      );
    }
    return action;
  }

  function mix(state: BaseState): number[] {
    const legal = rules.actions(state);
    const sight = sightOf(rules, state, seat);
    const chances = legal.map(() => 0);
    paths = [{ picks: [], chance: 1 }];
    for (path of paths) {
      const action = ask(state, sight);
      chances[legal.findIndex((each) => sameJson(each, action))]! += path.chance;
    }
    return chances;
  }
  return { ask, mix, byPosition: strategy.byPosition === true };
}

export function playersOf(rules: Ruleset, strategies: unknown, seats: number): Player[] {
  if (!isList(strategies) || strategies.length !== seats)
    throw mustBe('strategies', `a list of ${seats}, one for each seat`, strategies);
  return Array.from(strategies, (strategy, seat) => {
    if (strategy === null) return 'best';
    if (typeof strategy !== 'function')
      throw mustBe(`The strategy in seat ${seat}`, 'a function, or null for best play', strategy);
    return (strategy as Strategy).uniform ? 'random' : asker(rules, strategy as Strategy, seat);
  });
}
