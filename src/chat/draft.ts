import { isGameError } from '../core/error.js';
import { oneLine } from '../kit/clean.js';
import { fit, inert, type Lines } from './platforms.js';
import type { Settings } from './settings.js';
import type { Channel } from './table.js';
import type { GameResult, Reply } from './types.js';

/** A response in the making. `channel` is replaced, never changed, so the caller's table is safe. */
export interface Draft {
  readonly settings: Settings;
  readonly time: number;
  channel: Channel;
  readonly replies: Reply[];
  readonly results: GameResult[];
}

/** Who sent a command, with the name cleaned but not yet escaped. */
export interface Sender {
  readonly id: string;
  readonly name: string;
  readonly messageId: string;
}

export type Command = (draft: Draft, sender: Sender, args: readonly string[]) => void;

/** Thrown before anything has changed. Its message is ready to send, as a private note. */
export class Refusal extends Error {}

/** Text that holds something from a user, ready to send. */
export function safe({ settings }: Draft, text: string): string {
  return inert(settings.format, oneLine(text));
}

/** A command as the bot spells it out. */
export function spell({ settings }: Draft, command: string): string {
  return settings.format.escape(settings.prefix) + command;
}

/** Reads what a user typed, and turns the engine's refusal into the chat's. */
export function reading<T>(draft: Draft, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw isGameError(error) ? new Refusal(safe(draft, error.message)) : error;
  }
}

export function reply(
  draft: Draft,
  lines: Lines,
  { buttons = [], to }: Partial<Omit<Reply, 'text'>> = {},
): void {
  const texts = fit(draft.settings.format, lines);
  texts.forEach((text, i) => {
    draft.replies.push({
      text,
      buttons: i === texts.length - 1 ? buttons : [],
      ...(to !== undefined && { to }),
    });
  });
}
