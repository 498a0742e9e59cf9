import type {
  ActionOf,
  EventOf,
  Model,
  Ruleset,
  RulesetFactory,
  StateOf,
} from '../core/ruleset.js';
import type { Strategy, StrategyContext } from '../lab/strategies/strategy.js';
import type { Hint } from './hint.js';
import type { Language } from './languages/language.js';

/**
 * One option that players may set. Its flag, its chat words, its help and its checks all come from
 * this. In `--head-start 0,4` and `!pig head-start 0 4`, the word is the option's key in kebab case.
 * A form labels it with the phrase `option.head-start`, and a choice with `option.ending.first`, or else with the word.
 *
 * @category Kits
 */
export interface KitOption {
  /**
   * A whole `number`, a list of whole `numbers`, a `choice`, or a `file` that holds JSON or a
   * module. Chat never offers a file.
   */
  readonly type: 'number' | 'numbers' | 'choice' | 'file';
  /** What it sets, for `--help`. */
  readonly help?: string | undefined;
  /** The least that a number may be. */
  readonly min?: number | undefined;
  /** The most that a number may be. */
  readonly max?: number | undefined;
  /** What a choice may be. */
  readonly choices?: readonly (string | boolean)[] | undefined;
  /** The terminal asks this when the flag is left out. */
  readonly question?: string | undefined;
}

/**
 * A die that lies on the table.
 *
 * @category Kits
 */
export interface TableDie {
  /** What it shows. */
  readonly face: number;
  /** Default 6. */
  readonly sides?: number | undefined;
  /** Whether it has been set aside, and so cannot be tapped. */
  readonly kept?: boolean | undefined;
  /** Its kind, if the dice have names. */
  readonly kind?: string | undefined;
  /** A CSS colour, if the dice differ. */
  readonly colour?: string | undefined;
  /** What to show in place of its number. */
  readonly text?: string | undefined;
}

/**
 * One row of a score sheet.
 *
 * @category Kits
 */
export interface SheetRow<Action = unknown> {
  /** What the row is for. */
  readonly label: string;
  /** By seat; `null` while it is empty. */
  readonly points: readonly (number | null)[];
  /** The action that fills it, if one does. */
  readonly action?: Action | undefined;
}

/**
 * What a kit is given to make words with.
 *
 * @category Kits
 */
export interface KitContext<R extends Ruleset = Ruleset> {
  /** The rules being played. */
  readonly rules: R;
  /** The names by seat, ready to show. There are none before a game starts. */
  readonly players: readonly string[];
  /** The seat that is reading, or `null` for a watcher. Hooks are given only its sight and events. */
  readonly viewer?: number | null | undefined;
  /** Whether the board should stand alone, and not lean on the events that were just told. */
  readonly recap: boolean;
  /** The tag of the reader's language, such as `es`. */
  readonly locale?: string | undefined;
  /** A phrase in the reader's language. A `seat` among the facts adds that player's `name`. */
  readonly say: (phrase: string, facts?: object) => string;
  /** A command word, such as `roll`, in the reader's language. */
  readonly word: (english: string) => string;
  /** Whether a typed word is one way to say a command word, in the reader's language or in English. */
  readonly means: (typed: string, english: string) => boolean;
  /** Items with commas between, cut short if the platform needs that. */
  readonly list: (items: readonly (string | number)[]) => string;
}

/** Functions declared as methods, which lets kits for different rules share a `GameKit[]`. */
interface Methods<R extends Ruleset> {
  strategy(state: StateOf<R>, context: StrategyContext<R>): ActionOf<R>;
  plan(state: StateOf<R>, context: StrategyContext<R>): ActionOf<R> | undefined;
  model(rules: R): Model<R>;
}

/**
 * A game with what a page, a terminal or a chat needs to present it. Everything but `rules` is optional,
 * and what is left out is done in plain words made from the game's JSON.
 *
 * @category Kits
 */
export interface GameKit<R extends Ruleset = Ruleset> {
  /** A ruleset, or a factory that also works with no options. */
  readonly rules: R | ((options: never) => R);
  /** Its command, which is kept in tables and results. Default: the ruleset's id. */
  readonly name?: string | undefined;
  /** What players may set, by the factory's keys. `scoring.four` names a nested one. */
  readonly options?: Readonly<Record<string, KitOption>> | undefined;
  /** Throws a `GameError` for rules that the factory allows, but that players should not start. */
  check?(rules: R): void;
  /** Its own phrases and command words. English, or else the first, stands in for a missing language. */
  readonly languages?: readonly Language[] | undefined;

  /** The game in a few words, such as "Pig to 100". */
  title?(context: KitContext<R>): string;
  /** The rules, a line or so for each. */
  explain?(context: KitContext<R>): readonly string[];
  /** An event as a sentence. An empty one says nothing, and `undefined` leaves it to plain words. */
  tell?(event: EventOf<R>, context: KitContext<R>): string | undefined;
  /** One sentence for several events in a row that have the same `type` and `seat`. */
  tellRun?(events: readonly EventOf<R>[], context: KitContext<R>): string | undefined;
  /** The lines that show where the game stands. */
  board?(state: StateOf<R>, context: KitContext<R>): readonly string[];
  /** A few words for the player to move, such as "12 of 100 banked". */
  prompt?(state: StateOf<R>, context: KitContext<R>): string;
  /** A seat's score. With this, a rank table is shown between turns. */
  score?(state: StateOf<R>, seat: number): number;
  /** A note beside a seat in the rank table, such as "misses a turn". */
  status?(state: StateOf<R>, seat: number, context: KitContext<R>): string | undefined;
  /** An action in a few words, such as "Keep 1 5". It goes on the button, and typing it plays it. */
  label?(action: ActionOf<R>, state: StateOf<R>, context: KitContext<R>): string;
  /** What an action would do, such as "150 points". */
  detail?(action: ActionOf<R>, state: StateOf<R>, context: KitContext<R>): string | undefined;
  /** Why an action is not legal now, as a sentence. It may be any JSON that a player sent. */
  whyNot?(action: unknown, state: StateOf<R>, context: KitContext<R>): string | undefined;
  /** The dice that lie on the table, for a page to draw. `events` are the last move's; a review gives none. Default: the dice that it threw, unless they are secret. */
  diceOnTable?(
    state: StateOf<R>,
    events: readonly EventOf<R>[],
    context: KitContext<R>,
  ): readonly TableDie[] | undefined;
  /** The faces on the table that an action keeps, so that a player can tap them to choose it. */
  diceUsed?(action: ActionOf<R>, state: StateOf<R>): readonly number[] | undefined;
  /** A score sheet for a page, made from every event so far. */
  sheet?(log: readonly EventOf<R>[], context: KitContext<R>): readonly SheetRow<ActionOf<R>>[];
  /**
   * Reads what a label does not cover. The words come in lower case, without accents or punctuation.
   * `undefined` means that they are not yours. For several moves, return a function, which is asked
   * until the turn ends or it gives `undefined`.
   */
  read?(
    words: readonly string[],
    state: StateOf<R>,
    context: KitContext<R>,
  ): ActionOf<R> | Methods<R>['plan'] | undefined;

  /** The computer's levels by one-word names, the weakest first. Default: random play, and then the planner or tree search, if it can play. */
  readonly opponents?:
    Readonly<Record<string, Methods<R>['strategy'] & Pick<Strategy, keyof Strategy>>> | undefined;
  /** What the player to move should do. Default: what the last of the `opponents` would. */
  hint?(state: StateOf<R>, context: StrategyContext<R>): Hint<ActionOf<R>>;
  /** What is played for someone who is away. Default: any legal action. */
  idle?(state: StateOf<R>, context: StrategyContext<R>): ActionOf<R>;
  /** The ranks for a result, if the ruleset's own separate seats that are really tied. */
  ranks?(state: StateOf<R>, rules: R): readonly number[];
  /** The model that `roll-or-hold solve` analyses with, or a function from the rules to it. */
  readonly model?: Model<R> | Methods<R>['model'] | undefined;
}

/**
 * The kit of a built-in game, whose parts are known.
 *
 * @category Kits
 */
export interface BuiltInKit<R extends Ruleset, Options> extends GameKit<R> {
  /** The game's factory, which `load` takes too. */
  readonly rules: RulesetFactory<R, Options>;
  /** The computer's levels. */
  readonly opponents: Readonly<
    Record<'easy' | 'normal' | 'hard', NonNullable<GameKit<R>['opponents']>[string]>
  >;
}

/**
 * A game as a front end takes it: a kit, a factory or a ruleset.
 *
 * @category Kits
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- No other type takes a kit for any rules.
export type Playable = GameKit<any> | Ruleset | ((options: never) => Ruleset);
