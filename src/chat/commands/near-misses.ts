// What somebody meant by words that are no command. Each guess has to leave other bots' commands alone.

import { attempt } from '../../kit/call-hooks.js';
import { isTypoOf, wordsOf } from '../../kit/typed-text.js';
import { kitCalled, type ChatKit } from '../chat-kit.js';
import { matchOf, readingScene, roomOf, seatOf } from '../game/room.js';
import { choicesIn } from '../replies/choices.js';
import {
  prefixed,
  quoted,
  refusal,
  type Command,
  type Draft,
  type TypedCommand,
} from '../replies/draft.js';
import { COMMAND_NAMES } from '../settings.js';
import { seatComputer } from './computers.js';
import { join, open } from './lobby.js';
import { isRequest } from './request.js';

const LONGEST_NAME = 4;

/** A command, run on other words than were typed. */
export function withWords(command: Command, words: Partial<TypedCommand>): Command {
  return (draft, sender, typed) => {
    command(draft, sender, { ...typed, ...words });
  };
}

function opening(kit: ChatKit, words: string): Command {
  return (draft, sender) => {
    open(draft, sender, kit, words);
  };
}

/** Opens the game whose name starts at one of the first `places` words. It may be several, as `five dice` is. */
export function openingIn({ settings }: Draft, text: string, places = 5): Command | undefined {
  const words = text.split(/\s+/);
  for (let from = 0; from < Math.min(places, words.length); from++) {
    for (let count = LONGEST_NAME; count > 0; count--) {
      const name = words
        .slice(from, from + count)
        .map((word) => wordsOf(word).join('-'))
        .join('-');
      const kit = kitCalled(settings.kits, name);
      const request = words.toSpliced(from, count).join(' ');
      if (kit && (from === 0 || isRequest(kit, request))) return opening(kit, request);
    }
  }
  return undefined;
}

function hasComputer({ settings: { translator } }: Draft, text: string): boolean {
  return wordsOf(text).some((word) => translator.means(word, 'computer'));
}

/** `!pig computer` opens nothing for somebody who is already waiting in a lobby. */
export function openOrSeat(draft: Draft, userId: string, kit: ChatKit, rest: string): Command {
  const room = roomOf(draft, userId);
  const isWaiting = room && !room.game && room.rules.name === kit.name;
  return isWaiting && hasComputer(draft, rest)
    ? withWords(seatComputer, { rest })
    : opening(kit, rest);
}

/** `!play pig`, `!play` and `!computer hard`. With no game's name, they are about the one that is open. */
export function askToPlay(
  draft: Draft,
  userId: string,
  { word, rest }: TypedCommand,
): Command | undefined {
  const { translator, kits } = draft.settings;
  const { room } = draft.channel;
  // In `add computer`, the first word is not Farkle's option.
  if (translator.means(word, 'lets')) return undefined;
  const isPlay = translator.means(word, 'play');
  const named = isPlay ? openingIn(draft, rest) : undefined;
  if (named) return named;
  if (translator.means(word, 'computer') && roomOf(draft, userId)) return seatComputer;
  const text = isPlay ? rest : `${word} ${rest}`;
  const wantsComputer = hasComputer(draft, text);
  if (!(isPlay || wantsComputer) || !kits.some((kit) => isRequest(kit, text))) return undefined;
  if (!room && isPlay && kits.length === 1) return opening(kits[0]!, text);
  return wantsComputer ? withWords(seatComputer, { rest: text }) : withWords(join, { rest: '' });
}

/** The words that are awaited from a user: anyone's in a lobby, and after that only the mover's. */
function likelyWords(draft: Draft, userId: string): string[] {
  const { room } = draft.channel;
  const { word } = draft.settings.translator;
  if (!room?.game) return room ? ['join', 'start'].map(word) : [];
  const match = matchOf(draft, userId);
  if (match?.state.turn !== seatOf(room, userId)) return [];
  const choices = choicesIn(draft, readingScene(draft, match), match.state);
  const moves = choices.flatMap(({ words, typed }) => (words ? typed.split(' ', 1) : []));
  return [...new Set([...moves, ...COMMAND_NAMES.map(word)])];
}

/** A typo is never played, since a wrong guess could not be taken back. */
export function askAboutTypo(
  draft: Draft,
  userId: string,
  { word, rest }: TypedCommand,
): Command | undefined {
  const { kits, translator } = draft.settings;
  const { toEnglish, wordsFor } =
    kits.find(({ name }) => name === draft.channel.room?.rules.name)?.translator ?? translator;
  const meant = attempt(draft, () => likelyWords(draft, userId))?.find((likely) => {
    const [folded = ''] = wordsOf(likely);
    return [folded, ...wordsFor(toEnglish(folded))].some((known) => isTypoOf(word, known));
  });
  if (meant === undefined) return undefined;
  return () => {
    const command = prefixed(draft, `${meant} ${quoted(draft, rest)}`.trim());
    throw refusal(draft, 'didYouMean', { command });
  };
}
