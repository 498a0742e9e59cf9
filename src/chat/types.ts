import type { Rng } from '../core/rng.js';
import type { Strategy } from '../lab/strategy.js';
import type { PigRules } from '../games/pig/types.js';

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
  /** Default `plain`. */
  readonly platform?: Platform | undefined;
  /** What a command starts with: at most 24 bytes, and it may be empty. Default `!`. */
  readonly prefix?: string | undefined;
  /** The bot's user name, for `/roll@name`; on Discord and Slack, its user id, for `<@id> roll`. */
  readonly botName?: string | undefined;
  /** How long a turn may wait before it is played for its owner. Default two minutes; `Infinity` for never. */
  readonly idleAfterMs?: number | undefined;
  /** The computer's levels, by one-word names. They replace `easy`, `normal` and `hard`. */
  readonly opponents?: Readonly<Record<string, Strategy<PigRules>>> | undefined;
  /**
   * Makes the dice of each new game. Default {@link roll-or-hold!secure | secure}. A table cannot
   * hold an RNG of your own, so one of those is made afresh for every message.
   */
  readonly rng?: (() => Rng) | undefined;
}

/**
 * Something that a user typed, or a button that they pressed.
 *
 * @category Chat
 */
export interface ChatMessage {
  /** Unique in the channel. A message that is delivered again does nothing. */
  readonly id: string | number;
  /** Players are known by `id`, of at most 128 characters. `name` is only shown. */
  readonly user: { readonly id: string; readonly name: string };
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
  /** When one is pressed, hand its `command` back as a message's `text`. */
  readonly buttons: readonly { readonly label: string; readonly command: string }[];
  /** For a private note, the id of the user who should see it. */
  readonly to?: string;
}

/**
 * How a game ended. Each game that starts is reported exactly once.
 *
 * @category Chat
 */
export interface GameResult {
  /** Names this game. */
  readonly gameId: string;
  /** Which game it was. */
  readonly ruleset: 'pig' | 'race';
  /** Best first. Names are not escaped. */
  readonly ranking: readonly {
    readonly id: string;
    readonly name: string;
    readonly computer: boolean;
  }[];
  /**
   * `won`: someone reached the target. `forfeit`: all the others left. `abandoned`: nobody was
   * playing any more. `cancelled`: the opener stopped it, and ranks last. The list may grow.
   */
  readonly reason: 'won' | 'forfeit' | 'abandoned' | 'cancelled';
}

/**
 * What the host must do: store `table`, send `replies`, and call `tick` at `wakeAt`.
 *
 * @category Chat
 */
export interface ChatResponse {
  /** The very value that was passed in, if nothing changed. */
  readonly table: Table | undefined;
  /** In the order to send them. */
  readonly replies: readonly Reply[];
  /** The games that have just ended. */
  readonly results: readonly GameResult[];
  /** When to call `tick`, or `null` if nothing is waiting. */
  readonly wakeAt: number | null;
}

/**
 * A bot's rules. It holds no state, does no I/O and reads no clock, so one serves every channel.
 *
 * @category Chat
 */
export interface Chat {
  /** Answers one message. A new channel has no table yet. A damaged table is `invalid-save`. */
  readonly handle: (table: Table | null | undefined, message: ChatMessage) => ChatResponse;
  /** Plays an idle player's turn, or closes what was abandoned. An early call does nothing. */
  readonly tick: (table: Table | null | undefined, time: number) => ChatResponse;
}
