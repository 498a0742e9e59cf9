import type { Throw, TurnStructure } from './turn.js';

/**
 * What every state has. Seats count from 0.
 *
 * @category Writing a ruleset
 */
export interface BaseState {
  /** The seat to move, or `null` when the game is over. */
  readonly turn: number | null;
  /** The winning seat. A game that is over with `null` here is a draw. */
  readonly winner: number | null;
}

/**
 * A new state, and what happened on the way to it.
 *
 * @category Writing a ruleset
 */
export interface Step<S, E> {
  /** The state afterwards. */
  readonly state: S;
  /** What happened, in order. */
  readonly events: readonly E[];
}

/**
 * The rules of a game: pure functions over plain JSON. Rules never roll. They say which dice an
 * action throws, and are handed the faces. With no type arguments, this is any ruleset.
 *
 * @typeParam S - The state.
 * @typeParam A - An action.
 * @typeParam E - An event.
 * @typeParam Options - The options.
 * @category Writing a ruleset
 */
export interface Ruleset<
  S extends BaseState = BaseState,
  A = unknown,
  E extends { readonly type: string } = { readonly type: string },
  Options = unknown,
> {
  /** Names the rules in a save. */
  readonly id: string;
  /** Saved, and checked by {@link load}. Raise it when old moves would lead to another state. Default 1. */
  readonly version?: number | undefined;
  /** JSON, with the defaults filled in. */
  readonly options: Options;
  /** Set this if `options` leaves some out at their defaults, so that a kit may still declare them. */
  readonly omitsDefaults?: boolean | undefined;
  /** How many can play, and whether they sit as given or in a drawn order. */
  readonly seats: Readonly<{ min: number; max: number; order: 'given' | 'random' }>;
  /** The opening state for this many players. */
  start(seats: number): Step<S, E>;
  /** The legal actions: JSON, compared by value. The engine asks only while the game is on. */
  actions(state: S): readonly A[];
  /** The sides of each die that the action throws; `[]` for none. */
  dice(state: S, action: A): readonly number[];
  /** Plays the action with one face for each die. */
  apply(state: S, action: A, faces: readonly number[]): Step<S, E>;
  /** Takes a seat out of the game. Without it, nobody can leave. */
  leave?(state: S, seat: number): Step<S, E>;
  /** The rank of each seat. 1 is best, and ranks may be equal. */
  ranks(state: S): readonly number[];
  /**
   * What each seat has so far, such as its score, or minus the turns that it has taken. A seat then
   * plays for its mean payoff at the end. Without this, or where it gives `undefined`, it plays to win.
   */
  payoffs?(state: S): readonly number[] | undefined;
  /**
   * For a game with secrets: the state as a seat sees it, with the rest blanked. Seat `null` is a
   * watcher, whose sight must give the same turn, winner, ranks and actions as the state. Faces and
   * the action played are then secret too, and so is an event with `seenBy`, a list of seats.
   */
  sight?(state: S, seat: number | null): S;
  /** A whole state that would give the mover this sight, drawn with `random`. `treeSearch` needs it. */
  guess?(sight: S, random: () => number): S;
  /** What makes these rules smaller to analyse. `analyse` uses it unless it is given another. */
  readonly model?: Model<Ruleset<S, A>> | undefined;
}

/**
 * Makes a ruleset from its options, and carries its id: what {@link load} needs to reopen a save.
 *
 * @category Writing a ruleset
 */
export interface RulesetFactory<R extends Ruleset = Ruleset, Options = never> {
  /** The rules for these options. */
  (options?: Options): R;
  /** The `id` of the rulesets that it makes. */
  readonly id: R['id'];
}

/**
 * The state of a ruleset.
 *
 * @category Writing a ruleset
 */
export type StateOf<R extends Ruleset> = ReturnType<R['start']>['state'];

/**
 * The actions of a ruleset.
 *
 * @category Writing a ruleset
 */
export type ActionOf<R extends Ruleset> = ReturnType<R['actions']>[number];

/**
 * The events of a ruleset.
 *
 * @category Writing a ruleset
 */
export type EventOf<R extends Ruleset> = ReturnType<R['start']>['events'][number];

/** An event of any ruleset. */
export interface GameEvent {
  readonly type: string;
  /** The seats that see it. Default: everybody, and watchers too. */
  readonly seenBy?: readonly number[] | undefined;
}

/**
 * What you know about a game that makes it smaller to analyse. Every part is optional, and the
 * answers are exact as long as what it says is true.
 *
 * @category Exact answers
 */
export interface Model<R extends Ruleset = Ruleset> {
  /** States with equal keys have the same future. Default: the state's JSON. */
  positionKey?(state: StateOf<R>): string | number;
  /** One throw for each effect that an action with dice can have. Default: every throw. */
  throws?(state: StateOf<R>, action: ActionOf<R>): readonly Throw[];
  /** The actions worth trying. They can bound a game that has no last position. Default: all. */
  candidates?(state: StateOf<R>): readonly ActionOf<R>[];
  /** If the game is one turn played again and again: that turn. `analyse` then needs to explore it only once. */
  readonly turns?: TurnStructure<StateOf<R>> | undefined;
  /** Whether play could be in this unfinished state. If not, it is refused as a `from`, and by an analysis. */
  isPossible?(state: StateOf<R>): boolean;
  /**
   * Set this if the key leaves out something that a strategy might read. `analyse` then adds to
   * the key whatever a strategy is seen to read, unless it says that it plays `byPosition`.
   */
  readonly byPosition?: boolean | undefined;
  /** Why the game has no last position, if it has none. `analyse` then refuses it at once. */
  readonly endless?: string | undefined;
}
