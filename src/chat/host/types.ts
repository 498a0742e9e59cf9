import type { ChatMessage, FullResponse, Reply, TableView, Whisper } from '../types.js';

/**
 * Options of {@link hostChat}.
 *
 * @category Chat
 */
export interface HostOptions {
  /**
   * Keeps JSON values by key, as a `Map` or Keyv does. Any call may return a promise. A `get`
   * must give what was last set. A table's key is its channel, and the
   * host's own keys start with `roll-or-hold:`.
   */
  readonly store: {
    /** The value that was set, or `undefined` or `null` if there is none. */
    get(key: string): unknown;
    /** Replaces the key's value. */
    set(key: string, value: unknown): unknown;
    /** With this, the host clears each key that holds nothing, such as a table after `!help`. */
    delete?(key: string): unknown;
  };
  /** How long a call to the store may take before it counts as failed. Default ten seconds. */
  readonly storeTimeoutMs?: number | undefined;
  /** Sends one reply. If it returns a promise, the channel's next reply waits for it. */
  readonly send: (channel: string, reply: Reply) => unknown;
  /**
   * Sends a whisper to its user alone, in turn with the replies. `message` is the very object that
   * was given to `handle`, if that user sent it. A whisper that fails is lost, and never goes to `send`.
   * A chat with hidden dice needs this, and so does a secret roll.
   */
  readonly whisper?:
    | ((channel: string, whisper: Whisper, message?: Omit<ChatMessage, 'time'>) => unknown)
    | undefined;
  /**
   * Hears of each response that changed or said something, once it is stored. A result is offered
   * again, after a restart too, until this has returned or its promise has resolved, so drop
   * repeats by `gameId`. A repeat has no replies, whispers or events, and its `table` may be out of date.
   */
  readonly onResponse?: ((channel: string, response: FullResponse) => unknown) | undefined;
  /** Hears of all that fails, with the channel if there is one. Default: `console.error`. */
  readonly onError?: ((error: unknown, channel?: string) => unknown) | undefined;
  /** Channels whose tables were stored by other code, so that their timers are set too. */
  readonly adopt?: Iterable<string> | undefined;
}

/**
 * A running chat. Only `view` rejects: the other calls tell `onError` what went wrong.
 *
 * @category Chat
 */
export interface ChatHost {
  /**
   * Answers a message, through `send` if it is given and otherwise through the host's own. It
   * resolves once the replies and whispers are sent, to `undefined` if the message could not be handled.
   */
  readonly handle: (
    channel: string,
    message: Omit<ChatMessage, 'time'>,
    send?: (reply: Reply) => unknown,
  ) => Promise<FullResponse | undefined>;
  /** Takes a user out of the channel's lobby or game, and resolves as `handle` does. */
  readonly remove: (channel: string, userId: string) => Promise<FullResponse | undefined>;
  /** The channel's lobby or game, or `null` if there is neither. */
  readonly view: (channel: string) => Promise<TableView | null>;
  /**
   * Moves a table to a channel that has no lobby or game, and says whether it did. Whatever fails,
   * the table ends up in just one of the two. If the store cannot say which, this gives `false`.
   */
  readonly move: (from: string, to: string) => Promise<boolean>;
  /**
   * Clears the timers and takes no more calls. It resolves once all that was under way is done. A
   * write that had run out of time gets as long again, and `onError` hears if it is still not done.
   */
  readonly stop: () => Promise<void>;
}
