import type { Rng } from '../core/rng.js';
import type { BaseState } from '../core/ruleset.js';
import type { Language } from '../kit/languages/language.js';
import type { Playable } from '../kit/types.js';

/**
 * Decides how replies are escaped and how long they may be. `telegram` replies are HTML.
 *
 * @category Chat
 */
export type Platform = 'plain' | 'discord' | 'telegram' | 'slack' | 'irc';

/**
 * Options of {@link createChat}.
 *
 * @category Chat
 */
export interface ChatOptions {
  /** The kits, factories or rulesets to offer, up to 50. Default: Pig and the race. */
  readonly games?: readonly Playable[] | undefined;
  /** Default `plain`. */
  readonly platform?: Platform | undefined;
  /** What a command starts with: at most 24 bytes, and it may be empty. Default `!`. */
  readonly prefix?: string | undefined;
  /** The bot's user name, for `/roll@name`; on Discord and Slack, its user id, for `<@id> roll`. */
  readonly botName?: string | undefined;
  /** How long a turn may wait before it is played for its owner. Default two minutes; `Infinity` for never. */
  readonly idleAfterMs?: number | undefined;
  /**
   * Makes the dice of each new game. Default {@link roll-or-hold!secure | secure}. A table cannot
   * hold an RNG of your own, so one of those is made afresh for every message.
   */
  readonly rng?: (() => Rng) | undefined;
  /** Commits to each game's dice when it opens, and proves them when it ends. It cannot go with `rng`. */
  readonly fair?: boolean | undefined;
  /** What the bot says and understands. Default: English. */
  readonly language?: Language | undefined;
  /** Answers a move in a few words, as suits IRC. */
  readonly quiet?: boolean | undefined;
  /** After a player's move, plays at once any that is their only choice and throws no dice, as a lone keep in Farkle is. */
  readonly playForced?: boolean | undefined;
}

/**
 * Something that a user typed, or a button that they pressed.
 *
 * @category Chat
 */
export interface ChatMessage {
  /** Unique in the channel. A message that is delivered again does nothing. */
  readonly id: string | number;
  /**
   * Players are known by `id`, of at most 128 characters. `name` is only shown. A `moderator` may
   * cancel any game.
   */
  readonly user: {
    readonly id: string;
    readonly name: string;
    readonly moderator?: boolean | undefined;
  };
  /** The message, or the button's `command`. */
  readonly text: string;
  /** Milliseconds, as from `Date.now()`. */
  readonly time: number;
}

/**
 * One channel's whole state, as plain JSON. Store it whole, and keep it secret like a save.
 *
 * @category Chat
 */
export interface Table {
  /** Rises with every change, for compare and swap. The other fields are private. */
  readonly revision: number;
}

/**
 * A message for the host to send.
 *
 * @category Chat
 */
export interface Reply {
  /** Escaped for the platform, and within its limit. */
  readonly text: string;
  /** At most 25. A `label` is plain text. When one is pressed, hand its `command` back as a message's `text`. */
  readonly buttons: readonly { readonly label: string; readonly command: string }[];
  /** For a private note, the id of the user who should see it. */
  readonly to?: string;
  /**
   * A `board` shows a lobby or a game, and may replace the one before it. The `end` replaces it for
   * the last time. `info` should stay in the channel, and a `note` is private. A chat always sets this.
   */
  readonly kind?: 'board' | 'end' | 'info' | 'note';
}

/**
 * A message that only one user may see. If it cannot be sent in private, drop it.
 *
 * @category Chat
 */
export interface Whisper {
  /** The user's id. */
  readonly to: string;
  /** Escaped for the platform, and within its limit. */
  readonly text: string;
}

/**
 * Somebody at a table. Names are not escaped.
 *
 * @inline
 */
export interface PublicPlayer {
  readonly id: string;
  readonly name: string;
  readonly computer: boolean;
}

/**
 * How a game ended. Each game that starts is reported exactly once.
 *
 * @category Chat
 */
export interface FullResult {
  /** Names this game. */
  readonly gameId: string;
  /** Which game it was: the command that opens it. */
  readonly ruleset: string;
  /** Best first. Players who tied share a `rank`, and `seat` is their place in the state and events. */
  readonly ranking: readonly (PublicPlayer & { readonly rank: number; readonly seat: number })[];
  /**
   * `won`: the game was played to a win. `drawn`: it was played out with no winner. `forfeit`: all
   * the others left. `abandoned`: nobody was playing any more, or it could not go on. `cancelled`:
   * someone stopped it, and ranks last if they were playing. The list may grow.
   */
  readonly reason: 'won' | 'drawn' | 'forfeit' | 'abandoned' | 'cancelled';
  /** With `fair`, what anyone needs to check the dice. */
  readonly proof?: Readonly<{ commitment: string; secret: string; salt: string; draws: number }>;
  /** The ruleset's options. */
  readonly options: unknown;
  /** The last state, as a watcher sees it. */
  readonly state: BaseState;
}

/**
 * What the host must do: store `table`, send `replies` and `whispers`, and call `tick` at `wakeAt`.
 *
 * @category Chat
 */
export interface FullResponse {
  /** The very value that was passed in, if nothing changed. */
  readonly table: Table | undefined;
  /** In the order to send them. */
  readonly replies: readonly Reply[];
  /** Secret rolls, and all that a game with hidden dice tells one user. Never post or log them. */
  readonly whispers: readonly Whisper[];
  /** The games that have just ended. */
  readonly results: readonly FullResult[];
  /** When to call `tick`, or `null` if nothing is waiting. */
  readonly wakeAt: number | null;
  /** The ruleset's events that a watcher sees, in order. */
  readonly events: readonly { readonly type: string; readonly [fact: string]: unknown }[];
  /** What your rulesets, kits, phrases and opponents threw. The chat has worked round them: log them. */
  readonly errors: readonly unknown[];
}

/**
 * What anyone may know of a channel's lobby or game. It holds no secret.
 *
 * @category Chat
 */
export interface TableView {
  /** As in the game's result. */
  readonly gameId: string;
  /** The command that opened it. */
  readonly ruleset: string;
  /** The ruleset's options. */
  readonly options: unknown;
  /** By seat, once the game has started. Names are not escaped. */
  readonly players: readonly (PublicPlayer & { readonly left: boolean })[];
  /** As a watcher sees it, or `null` in the lobby. */
  readonly state: BaseState | null;
  /** With `fair`, what the dice are committed to. */
  readonly commitment?: string;
}

/**
 * A bot's rules. It holds no state, does no I/O and reads no clock, so one serves every channel. A
 * new channel has no table yet. Each call throws `invalid-save` for a table that is damaged or too
 * new, and `invalid-options` for a message or a time that is not one.
 *
 * @category Chat
 */
export interface FullChat {
  /** The names of its games that have a `sight`, and so need a host that can whisper. */
  readonly hiddenGames: readonly string[];
  /** Answers one message. */
  readonly handle: (table: Table | null | undefined, message: ChatMessage) => FullResponse;
  /** Plays an idle player's turn, or closes what was abandoned. An early call does nothing. */
  readonly tick: (table: Table | null | undefined, time: number) => FullResponse;
  /** Takes a user out of the lobby or the game, after a kick or a disconnection. */
  readonly remove: (table: Table | null | undefined, userId: string, time: number) => FullResponse;
  /** The lobby or the game, or `null` if there is neither. */
  readonly view: (table: Table | null | undefined) => TableView | null;
}
