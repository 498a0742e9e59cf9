/**
 * Any game in a chatbot, for Discord, Telegram, Slack, IRC or plain text. Start with
 * {@link createChat}.
 *
 * @module roll-or-hold/chat
 */

export { english, german, spanish } from '../built-in/languages.js';
export { farkleKit } from '../games/farkle/kit.js';
export { hogKit } from '../games/hog/kit.js';
export { liarsDiceKit } from '../games/liars-dice/kit.js';
export { pigKit } from '../games/pig/kit.js';
export { raceKit } from '../games/race/kit.js';
export type { Hint } from '../kit/hint.js';
export type { Language, Phrase } from '../kit/languages/language.js';
export type { GameKit, KitContext, KitOption, Playable } from '../kit/types.js';
export { createChat } from '../chat/create-chat.js';
export type { ChatHost, HostOptions } from '../chat/host/types.js';
export { hostChat } from '../chat/host/host.js';
export { narrate, type NarrateOptions } from '../chat/narrate.js';
export type {
  ChatMessage,
  ChatOptions,
  FullChat,
  FullResponse,
  FullResult,
  Platform,
  Reply,
  Table,
  TableView,
  Whisper,
} from '../chat/types.js';
