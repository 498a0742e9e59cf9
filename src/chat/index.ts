/**
 * The games in a chatbot, for Discord, Telegram, Slack, IRC or plain text. Start with
 * {@link createChat}.
 *
 * @module roll-or-hold/chat
 */

export { narrate } from '../games/narrate.js';
export { createChat } from './create-chat.js';
export type {
  Chat,
  ChatMessage,
  ChatOptions,
  ChatResponse,
  GameResult,
  Platform,
  Reply,
  Table,
} from './types.js';
