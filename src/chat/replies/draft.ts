import { messageOf } from '../../core/error.js';
import type { OnFault, Translator } from '../../kit/languages/translator.js';
import { oneLine, shorten } from '../../kit/safe-text.js';
import type { ChatSettings } from '../settings.js';
import type { Channel } from '../table/channel.js';
import { hasSecrets } from '../table/table.js';
import type { FullResponse, FullResult, Reply, Whisper } from '../types.js';
import { defuse, fit, type ReplyLines } from './fit.js';

/** A key that `hostChat` sets on a message. It is the same in the ESM and the CJS build. */
export const CAN_WHISPER = Symbol.for('roll-or-hold.canWhisper');

/** A response in the making. `channel` is replaced, never changed, so the caller's table is safe. */
export interface Draft {
  readonly settings: ChatSettings;
  readonly time: number;
  /** False if the host has said that it would drop a whisper. */
  canWhisper: boolean;
  channel: Channel;
  readonly replies: Reply[];
  readonly whispers: Whisper[];
  readonly results: FullResult[];
  readonly events: FullResponse['events'][number][];
  readonly errors: unknown[];
  readonly onFault: OnFault;
  /** The command words that the replies name. */
  readonly spelt: Set<string>;
}

/** Who sent a command, with the name cleaned but not yet escaped. */
export interface Sender {
  readonly id: string;
  readonly name: string;
  readonly moderator: boolean;
}

/** A command as it was typed, after the prefix. */
export interface TypedCommand {
  /** Folded. */
  readonly word: string;
  readonly rest: string;
  /** What a button adds to its command, without the `#`. */
  readonly stamp?: string | undefined;
}

export type Command = (draft: Draft, sender: Sender, typed: TypedCommand) => void;

/** Thrown before anything has changed. Its message is sent as a private note. */
export class Refusal extends Error {}

export function newDraft(settings: ChatSettings, channel: Channel, time: number): Draft {
  const errors: unknown[] = [];
  // A reply may be written several times over as it is fitted, with the same fault each time.
  const onFault = (error: unknown): void => {
    if (!errors.some((known) => messageOf(known) === messageOf(error))) errors.push(error);
  };
  return {
    settings,
    time,
    canWhisper: true,
    channel,
    replies: [],
    whispers: [],
    results: [],
    events: [],
    errors,
    onFault,
    spelt: new Set(),
  };
}

/** Runs some work, and takes back all that it did if it throws. */
export function allOrNothing(
  draft: Draft,
  work: () => void,
  otherwise: (error: unknown) => void,
): void {
  const { channel, replies, whispers, results, events } = draft;
  const lengths = [replies.length, whispers.length, results.length, events.length] as const;
  try {
    work();
  } catch (error) {
    draft.channel = channel;
    [replies.length, whispers.length, results.length, events.length] = lengths;
    otherwise(error);
  }
}

export function say(draft: Draft, phrase: string, facts?: object): string {
  return draft.settings.translator.say(phrase, facts, draft.onFault);
}

export function refusal(draft: Draft, phrase: string, facts?: object): Refusal {
  return new Refusal(say(draft, phrase, facts));
}

/** Something that a user typed, to be shown again. It must not pass for a command of the bot's. */
export function quoted({ settings }: Draft, text: string, longest = 50): string {
  return defuse(settings.format, shorten(oneLine(text), longest));
}

/** Words to type, with the prefix. */
export function prefixed(draft: Draft, words: string): string {
  draft.spelt.add(words.split(' ', 1)[0]!);
  return draft.settings.prefix + words;
}

/** A command, given by its English word, as the bot spells it out. */
export function spell(
  draft: Draft,
  command: string,
  translator: Translator = draft.settings.translator,
): string {
  return prefixed(draft, translator.word(command));
}

function textsOf(draft: Draft, lines: ReplyLines): string[] {
  const { format, live } = draft.settings;
  const more = (count: number): string => say(draft, 'moreLines', { count });
  return fit({ format, live, spelt: draft.spelt, more }, lines);
}

export function reply(
  draft: Draft,
  kind: 'board' | 'end' | 'info',
  lines: ReplyLines,
  buttons: Reply['buttons'] = [],
): void {
  const texts = textsOf(draft, lines);
  // Phrases may all be empty, and buttons need a message to hang on.
  const last = texts.pop() ?? (buttons.length > 0 ? '…' : undefined);
  // Only one message can be edited in place.
  for (const text of texts) draft.replies.push({ text, buttons: [], kind: 'info' });
  if (last !== undefined) draft.replies.push({ text: last, buttons, kind });
}

export function whisper(draft: Draft, to: string, lines: ReplyLines): void {
  for (const text of textsOf(draft, lines)) draft.whispers.push({ to, text });
}

/** A host may post a note, so in a game with secrets it is whispered: it may tell of a hand, or repeat a sealed choice. */
export function note(draft: Draft, { id: to }: Sender, lines: ReplyLines): void {
  if (hasSecrets(draft.channel)) whisper(draft, to, lines);
  else
    for (const text of textsOf(draft, lines))
      draft.replies.push({ text, buttons: [], to, kind: 'note' });
}
