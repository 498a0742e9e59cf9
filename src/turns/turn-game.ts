import { checkOptions, mustBe, oneOf, quote, whole } from '../core/check.js';
import { GameError } from '../core/error.js';
import { checkSeats } from '../core/game.js';
import { isRecord } from '../core/json.js';
import type { BaseState, GameEvent, Ruleset, Step } from '../core/ruleset.js';
import { mover } from '../core/step.js';
import type { Kinds, NamedDie, TurnRules, TurnStructure } from '../core/turn.js';
import {
  endTurn,
  firstTurn,
  leaveGame,
  winnerFirst,
  type Goal,
  type LastRound,
} from './endings.js';
import { checkHeadStart, startingScores } from './head-start.js';
import { turnModel } from './model.js';
import { withKinds } from './named-dice.js';
import { setQuietMove } from './quiet-moves.js';
import { shareRanks, withSeat, type Scored } from './seats.js';
import { allowed, banked, checkTurnRules, holdingOf, turnStep } from './structure.js';

/**
 * Options of {@link turnGame}.
 *
 * @category Games of turns
 */
export interface TurnGameOptions<T, A, R, C, E, Options, K = undefined> extends TurnRules<
  T,
  A,
  R,
  C,
  E,
  K
> {
  /** Names the rules in a save. */
  readonly id: string;
  /** As in a {@link Ruleset}. Default 1. */
  readonly version?: number | undefined;
  /** The game's own options. The `target` or the `rounds`, and any `ending` or `headStart`, are added to them. */
  readonly options?: Options;
  /** As in a {@link Ruleset}. Default: 2 to 10 in a race, 1 to 10 with `rounds`, seated as given. */
  readonly seats?: Partial<Ruleset['seats']> | undefined;
  /** In a race, the scores that the seats start with. Default 0. */
  readonly headStart?: readonly number[] | undefined;
  /** Dice with names. The turn's `dice` then lists kinds and draws, and needs no `throws`. */
  readonly kinds?: K;
}

/**
 * Where a game of turns stands.
 *
 * @category Games of turns
 */
export interface TurnState<T = unknown, C = unknown> extends BaseState, LastRound {
  /** Banked points, by seat. */
  readonly scores: readonly number[];
  /** The seats that have left, in the order that they did. */
  readonly left: readonly number[];
  /** By seat. It is empty if the game has no `card`. */
  readonly cards: readonly C[];
  /** The rounds that are over. Alone, that is the turns taken. */
  readonly roundsPlayed: number;
  /** The state of the turn that is under way. */
  readonly current: T;
}

/**
 * What {@link turnGame} tells of, after the turn's own events. `points` is what a result did to the
 * score. Types may be added.
 *
 * @category Games of turns
 */
export type TurnEvent<R = unknown> =
  | Readonly<{ type: 'banked'; seat: number; result: R; points: number; score: number }>
  | Readonly<{ type: 'last-round'; seat: number }>
  | Readonly<{ type: 'left'; seat: number }>
  | Readonly<{ type: 'won'; seat: number; score: number }>;

/**
 * The first event of each move that throws named dice.
 *
 * @category Games of turns
 */
export interface ThrownEvent<K extends Kinds = Kinds> {
  /** Always `'thrown'`. */
  readonly type: 'thrown';
  /** The dice, as the turn's `apply` was given them. */
  readonly dice: readonly NamedDie<K>[];
}

/**
 * The rules that {@link turnGame} makes. Each of the turn's own events gains the mover's `seat`.
 *
 * @category Games of turns
 */
export type TurnGame<
  T = unknown,
  A = unknown,
  R = unknown,
  C = unknown,
  E extends { readonly type: string } = never,
  Options = unknown,
> = Ruleset<TurnState<T, C>, A, TurnEvent<R> | (E & { readonly seat: number }), Options>;

const FIELDS = [
  'id',
  'version',
  'options',
  'seats',
  'turn',
  'target',
  'ending',
  'rounds',
  'card',
  'bank',
  'headStart',
  'kinds',
];

const NONE: readonly never[] = [];

/** Puts the dice and the turn's own events before those of the game. */
function withEvents(
  step: Step<TurnState, GameEvent>,
  seat: number,
  dice: readonly NamedDie[] = NONE,
  own: readonly GameEvent[] = NONE,
): Step<TurnState, GameEvent> {
  const events = dice.length > 0 ? [{ type: 'thrown', seat, dice } as GameEvent] : [];
  for (const event of own) events.push({ ...event, seat } as GameEvent);
  for (const event of step.events) events.push(event);
  return { state: step.state, events };
}

function seatsOf(given: Partial<Ruleset['seats']>, isRace: boolean): Ruleset['seats'] {
  checkOptions(given, ['min', 'max', 'order']);
  const {
    min = isRace ? Math.min(2, given.max ?? 2) : 1,
    max = Math.max(10, min),
    order = 'given',
  } = given;
  return {
    min: whole('The least seats', min, 1),
    max: whole('The most seats', max, min),
    order: oneOf('The order of seats', order, ['given', 'random'] as const),
  };
}

/**
 * Makes a ruleset from one {@link Turn}, and brings the seats, leaving, endings and ranks. Give a
 * `target` for a race to that score, or a number of `rounds`, after which the highest score wins.
 *
 * `analyse` can solve such a game at a far larger size than any other. Alone, a player of `rounds`
 * plays for their score, and a player of a race for the fewest turns.
 *
 * @typeParam T - The state of a turn.
 * @typeParam Actions - A list of actions.
 * @typeParam R - The result of a turn.
 * @typeParam C - A card: what a player keeps between turns, besides a score.
 * @typeParam E - An event of the turn's own.
 * @typeParam K - The kinds of dice, if they have names.
 * @throws {@link GameError} `invalid-options` if a part is missing, unknown or out of range.
 * @example
 * ```ts
 * import { turnGame } from 'roll-or-hold';
 *
 * const myPig = turnGame({
 *   id: 'my-pig',
 *   target: 100,
 *   turn: {
 *     start: { total: 0 },
 *     actions: () => ['roll', 'hold'],
 *     dice: (_turn, action) => (action === 'roll' ? [6] : []),
 *     apply({ total }, action, [face]) {
 *       if (action === 'hold') return { result: total };
 *       return face === 1 ? { result: 0 } : { next: { total: total + face } };
 *     },
 *   },
 * });
 * ```
 * @category Games of turns
 */
export function turnGame<
  T,
  const Actions extends readonly unknown[],
  R = number,
  C = never,
  const E extends { readonly type: string } = never,
  Options = unknown,
  const K extends Kinds | undefined = undefined,
>(
  // From whole lists, TypeScript can infer actions of mixed kinds, such as 'roll' and a number.
  options: TurnGameOptions<T, NoInfer<Actions[number]>, R, C, E, Options, K> & {
    readonly turn: { actions(turn: NoInfer<T>): Actions };
  },
): TurnGame<
  T,
  Actions[number],
  Exclude<R, undefined>,
  C,
  E | (K extends Kinds ? ThrownEvent<K> : never),
  Options
>;
export function turnGame(unchecked: unknown): Ruleset {
  const given = unchecked as Omit<
    TurnGameOptions<unknown, unknown, unknown, unknown, GameEvent, unknown>,
    'kinds'
  > &
    Pick<TurnStructure, 'kinds'>;
  checkOptions(given, FIELDS);
  checkTurnRules(given);
  const { id, version, options = {}, seats = {}, headStart, ...turnRules } = given;
  if (!isRecord(options)) throw mustBe('options', 'an object', options);
  if (typeof id !== 'string' || !id) throw mustBe('id', 'a text', id);
  const { target, rounds, ending, card } = turnRules;
  if (rounds !== undefined && headStart !== undefined)
    throw new GameError('invalid-options', 'Only a race has a headStart, not a game of rounds.');
  const starts = checkHeadStart(headStart, target!);
  const named = given.kinds === undefined ? undefined : withKinds(given.turn as never, given.kinds);
  const { turn } = named ?? turnRules;
  const turns: TurnStructure<TurnState> = {
    ...turnRules,
    turn,
    turnOf: ({ current }) => current,
    ...(card !== undefined && { cardOf: ({ cards }: TurnState, seat: number) => cards[seat] }),
  };

  function betweenTurns(
    { turn: next, winner, scores, left }: Scored,
    before: TurnState,
  ): TurnState {
    const roundsPlayed = before.roundsPlayed + (next === null || next <= before.turn! ? 1 : 0);
    return {
      turn: next,
      winner,
      scores,
      left,
      cards: before.cards,
      roundsPlayed,
      current: turn.start,
    };
  }
  const goal: Goal<TurnState> = {
    target: target ?? Infinity,
    ending: ending ?? 'first',
    rounds,
    betweenTurns,
  };

  /** Spelt out where it can be, because a spread makes whole games measurably slower. */
  function goOn(state: TurnState, current: unknown): TurnState {
    if (state.reached) return { ...state, current };
    const { turn, winner, scores, left, cards, roundsPlayed } = state;
    return { turn, winner, scores, left, cards, roundsPlayed, current };
  }

  function bank(state: TurnState, seat: number, result: unknown): Step<TurnState, TurnEvent> {
    const holding = holdingOf(turns, state, seat);
    const after = banked(turns, result, holding);
    if (!after) {
      const rule = 'Only an action that throws no dice may give a result that "bank" refuses';
      throw new GameError(
        'illegal-action',
        `Cannot bank ${quote(result)}. ${rule}, and it is then illegal.`,
      );
    }
    const { score } = after;
    const event = { type: 'banked', seat, result, points: score - holding.score, score } as const;
    const before =
      card === undefined ? state : { ...state, cards: withSeat(state.cards, seat, after.card) };
    return endTurn(goal, before, withSeat(state.scores, seat, score), event);
  }

  const rules: Ruleset<TurnState> = {
    id,
    ...(version !== undefined && { version }),
    // Without these, a save would open under another goal with no error.
    options: {
      ...(rounds ? { rounds } : { target }),
      ...(ending && { ending }),
      ...starts,
      ...options,
    },
    seats: seatsOf(seats, rounds === undefined),
    start(count) {
      checkSeats(rules, count);
      const scores = startingScores(starts, count);
      const cards = card === undefined ? [] : scores.map(() => card);
      return firstTurn(goal, {
        turn: 0,
        winner: null,
        scores,
        left: [],
        cards,
        roundsPlayed: 0,
        current: turn.start,
      });
    },
    actions(state) {
      if (state.turn === null) return [];
      const actions = turn.actions(state.current);
      return turns.bank
        ? allowed(turns, state.current, actions, holdingOf(turns, state, state.turn))
        : actions;
    },
    dice: (state, action) => turn.dice(state.current, action),
    apply(state, action, faces) {
      const seat = mover(state);
      const { next, result, events } = turnStep(turns, state.current, action, faces);
      const step =
        next === undefined ? bank(state, seat, result) : { state: goOn(state, next), events: NONE };
      if (!named && !events) return step;
      return withEvents(step, seat, named?.shown(state.current, action, faces), events);
    },
    leave: (state, seat) => leaveGame(goal, state, { type: 'left', seat }),
    ranks: (state) => shareRanks(state, winnerFirst(state), [state.winner]),
    payoffs({ scores, roundsPlayed }) {
      if (scores.length > 1) return undefined;
      return rounds === undefined ? [0 - roundsPlayed] : scores;
    },
    model: turnModel(turns),
  };
  setQuietMove(rules, (state, action, faces) => {
    const { next, result } = turnStep(turns, state.current, action, faces);
    return next === undefined ? bank(state, state.turn!, result).state : goOn(state, next);
  });
  return rules;
}
