// Which command a message is, if it is one of this bot's.

import { looksLikeDice } from '../../dice/parse.js';
import { attempt } from '../../kit/call-hooks.js';
import { isLeadIn } from '../../kit/read-move.js';
import { wordsOf } from '../../kit/typed-text.js';
import { readThrow } from './dice-words.js';
import { dice, notDice, odds } from './dice.js';
import { refusal, spell, type Command, type Draft, type TypedCommand } from '../replies/draft.js';
import { help, rules } from './help.js';
import { cancel, join, start } from './lobby.js';
import { kitCalled } from '../chat-kit.js';
import { isMoveWord } from './move-words.js';
import { askAboutTypo, askToPlay, openingIn, openOrSeat, withWords } from './near-misses.js';
import { splitCommand } from './parse.js';
import { hint, leave, listMoves, move, readingOf, score } from './play.js';
import { rematch } from './rematch.js';
import { isRequest } from './request.js';
import { matchOf, readingScene, roomOf, seatOf } from '../game/room.js';
import { commandCalled, type CommandName } from '../settings.js';
import { look } from '../replies/secrets.js';
import { hasSecrets } from '../table/table.js';
import { stats } from './stats.js';

const COMMANDS: Readonly<Record<CommandName, Command>> = {
  roll: move,
  hold: move,
  move,
  moves: listMoves,
  ...{ score, hint, leave, join, start, cancel, rematch, rules, help, dice, odds, stats },
};

/** `!cancel my reminder` is another bot's, and must not end a game. `!cancel the game` may. */
function hasChatter({ settings: { translator, kits } }: Draft, rest: string): boolean {
  const isFiller = (word: string): boolean =>
    ['please', 'with', 'game'].some((english) => translator.means(word, english));
  return !wordsOf(rest).every((word) => isFiller(word) || kitCalled(kits, word));
}

const nothingAfter =
  (name: CommandName): Command =>
  (draft) => {
    throw refusal(draft, 'usageNothing', { command: spell(draft, name) });
  };

/** A game's own words, such as `keep 1 5`, are commands only from its players. */
function isGameWord(draft: Draft, userId: string, typed: TypedCommand): boolean {
  const match = matchOf(draft, userId);
  if (!match) return false;
  const isMove = (): boolean =>
    readingOf(draft, match, typed, seatOf(match.room, userId)) !== undefined ||
    isMoveWord(readingScene(draft, match), typed.word);
  return attempt(draft, isMove) ?? false;
}

/** With a prefix such as `/pig `, the prefix may be all that there is of a game's name. */
function openedByPrefix(
  draft: Draft,
  userId: string,
  { word, rest }: TypedCommand,
): Command | undefined {
  const { prefix, kits } = draft.settings;
  if (!prefix.endsWith(' ')) return undefined;
  const named = kitCalled(kits, wordsOf(prefix.replace(/^[^\p{L}\p{N}]+/u, ''))[0] ?? '');
  const current = kits.find(({ name }) => name === draft.channel.room?.rules.name);
  const kit = word ? (current ?? named ?? kits[0]) : named;
  const words = `${word} ${rest}`;
  if (!kit || !isRequest(kit, words)) return undefined;
  return openOrSeat(draft, userId, kit, words);
}

function exactCommand(draft: Draft, userId: string, typed: TypedCommand): Command | undefined {
  const { translator, kits, prefix } = draft.settings;
  const { word, rest, stamp } = typed;
  const name = commandCalled(translator, word);
  const thrown = name === 'roll' && rest ? readThrow(translator, rest) : undefined;
  if (thrown && (thrown.text ? looksLikeDice(thrown.text) : thrown.isSecret)) return dice;
  if (!draft.channel.room && stamp === undefined) {
    if (thrown?.text && !translator.means(wordsOf(thrown.text)[0] ?? '', 'until')) return notDice;
    // Telegram sends `/start` when somebody first opens the bot.
    if (name === 'start')
      return openingIn(draft, rest) ?? (prefix === '' && rest ? undefined : help);
    // Other bots have these too.
    if (name === 'move' || name === 'moves') return undefined;
  }
  if ((name === 'leave' || name === 'cancel') && hasChatter(draft, rest))
    return roomOf(draft, userId) ? nothingAfter(name) : undefined;
  if (name) return COMMANDS[name];

  // Without hidden dice, this word is left to games and other bots.
  const isLook = translator.means(word, 'look');
  if (isLook && hasSecrets(draft.channel)) return look;
  // A move comes before a game's name, as `liar` is both.
  if (word && isGameWord(draft, userId, typed)) return move;
  const kit = kitCalled(kits, word);
  if (kit) return openOrSeat(draft, userId, kit, rest);
  if (isLook && !rest && draft.settings.hiddenGames.length > 0) return look;
  return (
    openingIn(draft, `${word} ${rest}`, 1) ??
    openedByPrefix(draft, userId, typed) ??
    askToPlay(draft, userId, typed) ??
    (word ? undefined : help)
  );
}

/** `!me planto`, `!let's play pig` or `!play roll`: a command after a word or two that lead up to it. */
function afterLeadIn(
  draft: Draft,
  userId: string,
  typed: TypedCommand,
  most = 3,
): Command | undefined {
  const { translator } = draft.settings;
  if (most === 0 || !typed.rest || !isLeadIn(translator, typed.word)) return undefined;
  const inner = splitCommand(draft.settings, typed.rest);
  if (!inner?.word) return undefined;
  // What else follows `play` is likely to be a song.
  if (translator.means(typed.word, 'play'))
    return isGameWord(draft, userId, inner) ? withWords(move, inner) : undefined;
  const command = exactCommand(draft, userId, inner);
  return command ? withWords(command, inner) : afterLeadIn(draft, userId, inner, most - 1);
}

/** Undefined for chatter, and for the commands of other bots. */
export function findCommand(
  draft: Draft,
  userId: string,
  typed: TypedCommand,
): Command | undefined {
  return (
    exactCommand(draft, userId, typed) ??
    afterLeadIn(draft, userId, typed) ??
    askAboutTypo(draft, userId, typed)
  );
}
