// A game as one turn, played again and again, that knows nothing of the scores.

/**
 * One throw that stands for all the throws with the same effect, and their chance together.
 *
 * @category Exact answers
 */
export interface Throw {
  /** One face for each die. */
  readonly faces: readonly number[];
  /** From 0 to 1. */
  readonly chance: number;
}

/**
 * Kinds of dice by name, each with a face for every side. A face is a text or a number.
 *
 * @category Games of turns
 */
export type Kinds = Readonly<Record<string, readonly (string | number)[]>>;

/**
 * Dice that are drawn blind from a cup, without putting any back, and then thrown.
 *
 * @category Games of turns
 */
export interface Draw<K extends Kinds = Kinds> {
  /** How many. */
  readonly draw: number;
  /** How many of each kind the cup holds. */
  readonly from: { readonly [Name in keyof K]?: number };
}

/**
 * A die of one of the {@link Kinds}, as it fell. `drawn` says whether it came from a {@link Draw}.
 *
 * @category Games of turns
 */
export type NamedDie<K extends Kinds = Kinds> = {
  [Name in keyof K & string]: Readonly<{ kind: Name; face: K[Name][number]; drawn: boolean }>;
}[keyof K & string];

/**
 * Where a move leads: to the `next` state of the turn, or to its `result`, which is any JSON.
 *
 * @category Games of turns
 */
export type TurnStep<T = unknown, R = unknown, E = { readonly type: string }> = (
  | { readonly next: T; readonly result?: undefined }
  | { readonly result: R; readonly next?: undefined }
) & { readonly events?: readonly E[] | undefined };

/**
 * One player's turn: pure functions over plain JSON. It may come back to where it was. The last
 * three hooks are optional, and make it smaller to solve, as a model's do.
 *
 * @typeParam T - The state of the turn.
 * @typeParam A - An action.
 * @typeParam R - A result.
 * @typeParam E - An event.
 * @typeParam K - The kinds of dice, if they have names.
 * @category Games of turns
 */
export interface Turn<
  T = unknown,
  A = unknown,
  R = unknown,
  E = { readonly type: string },
  K = undefined,
> {
  /** The state in which every turn begins. */
  readonly start: T;
  /** What the player may do. */
  actions(turn: NoInfer<T>): readonly A[];
  /** The sides of each die that the action throws, or with `kinds`, its kinds and draws; `[]` for none. */
  dice(
    turn: NoInfer<T>,
    action: NoInfer<A>,
  ): readonly NoInfer<K extends Kinds ? (keyof K & string) | Draw<K> : number>[];
  /** Plays the action with one face for each die. Named dice come sorted, in the order of `kinds`. */
  apply(
    turn: NoInfer<T>,
    action: NoInfer<A>,
    faces: readonly NoInfer<K extends Kinds ? NamedDie<K> : number>[],
  ): TurnStep<NoInfer<T>, R, E>;
  /** States of the turn with equal keys have the same future. Default: their JSON. */
  positionKey?(turn: NoInfer<T>): string | number;
  /** One throw for each effect that an action with dice can have. Default: every throw. */
  throws?(turn: NoInfer<T>, action: NoInfer<A>): readonly Throw[];
  /** The actions worth trying, whatever the scores. Default: all. */
  candidates?(turn: NoInfer<T>): readonly NoInfer<A>[];
}

/**
 * All that a player keeps between turns.
 *
 * @category Games of turns
 */
export interface Holding<C = unknown> {
  /** Their points. */
  readonly score: number;
  /** Anything else, such as the boxes that they have used. */
  readonly card: C;
}

/**
 * How a race ends once somebody banks the target: at once; when a round ends with a sole leader; or
 * after one more turn for everybody else. The list may grow.
 *
 * @category Games of turns
 */
export type Ending = 'first' | 'equal-turns' | 'last-round';

/**
 * A turn, what its result does, and when the game ends. Give either `target` or `rounds`.
 *
 * @typeParam C - A card.
 * @category Games of turns
 */
export interface TurnRules<
  T = unknown,
  A = unknown,
  R = unknown,
  C = unknown,
  E = { readonly type: string },
  K = undefined,
> {
  /** The turn. */
  readonly turn: Turn<T, A, R, E, K>;
  /** The score that wins a race. */
  readonly target?: number | undefined;
  /** How the race ends. Default `first`. */
  readonly ending?: Ending | undefined;
  /** The turns that each player takes, after which the highest score wins. */
  readonly rounds?: number | undefined;
  /** The JSON that each player starts with, besides a score of 0. A number or a text is quickest. */
  readonly card?: C;
  /**
   * What a player holds after a result. `undefined` makes the action that gave it illegal, and such
   * an action must throw no dice. Default: the result is a number, and is added to the score.
   */
  bank?(
    result: NoInfer<Exclude<R, undefined>>,
    holding: Holding<NoInfer<C>>,
  ): { readonly score: number; readonly card?: NoInfer<C> } | undefined;
}

/**
 * Says that some rules are a game of turns. {@link turnGame} makes this for you. To write it for
 * rules of your own, give their states `scores` and `left`, and `roundsPlayed` or `lastRound` if the
 * ending needs it, as in {@link TurnState}. It is checked on a sample against the rules' own `apply`.
 *
 * @typeParam S - The state of the game.
 * @category Games of turns
 */
export interface TurnStructure<S = unknown> extends TurnRules {
  /** Set by {@link turnGame} if the dice have names. `turn` still deals in plain numbers. */
  readonly kinds?: Kinds | undefined;
  /** The state of the turn that is under way. */
  turnOf(state: S): unknown;
  /** A seat's card, if the game has cards. */
  cardOf?(state: S, seat: number): unknown;
}
