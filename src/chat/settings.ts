import { checkOptions, mustBe, oneOf, quote, whole } from '../core/check.js';
import { GameError } from '../core/error.js';
import { checkRng, secure, type Rng } from '../core/rng.js';
import { USUAL_GAMES } from '../built-in/find-kit.js';
import { oneLine } from '../kit/safe-text.js';
import { checkLanguage } from '../kit/languages/language.js';
import { translatorOf, type Translator } from '../kit/languages/translator.js';
import { fold } from '../kit/typed-text.js';
import { livePattern } from './replies/fit.js';
import { checkNames, chatKitsOf, type ChatKit } from './chat-kit.js';
import { byteLength, FORMATS, type Format } from './replies/platforms.js';
import type { ChatOptions, Platform } from './types.js';

/** The chat's own commands, by their English words. */
export const COMMAND_NAMES = [
  ...['roll', 'hold', 'move', 'moves', 'score', 'hint', 'leave'],
  ...['join', 'start', 'cancel', 'rematch', 'rules', 'help', 'dice', 'odds', 'stats'],
] as const;
export type CommandName = (typeof COMMAND_NAMES)[number];

/** Checked options. */
export interface ChatSettings {
  readonly format: Format;
  readonly prefix: string;
  /** Finds what must be made inert in a reply. */
  readonly live: RegExp;
  readonly botName: string | undefined;
  readonly idleAfterMs: number;
  readonly rng: () => Rng;
  readonly fair: boolean;
  readonly quiet: boolean;
  readonly playForced: boolean;
  readonly translator: Translator;
  readonly kits: readonly ChatKit[];
  readonly hiddenGames: readonly string[];
}

/** It leaves room in Telegram's 64 bytes for the rest of a button's command. */
const LONGEST_PREFIX = 24;

export function commandCalled(translator: Translator, word: string): CommandName | undefined {
  const english = translator.toEnglish(word);
  return COMMAND_NAMES.find((name) => name === english);
}

function checkPrefix(prefix: unknown): string {
  if (
    typeof prefix === 'string' &&
    byteLength(prefix) <= LONGEST_PREFIX &&
    prefix === oneLine(prefix).trimStart()
  )
    return prefix;
  throw mustBe('prefix', `visible text of at most ${LONGEST_PREFIX} bytes`, prefix);
}

export function checkSettings(options: ChatOptions): ChatSettings {
  checkOptions(options, [
    ...['platform', 'prefix', 'botName', 'idleAfterMs', 'rng'],
    ...['games', 'language', 'quiet', 'fair', 'playForced'],
  ]);
  const {
    platform = 'plain',
    prefix = '!',
    botName,
    idleAfterMs = 120_000,
    rng = secure,
  } = options;
  const { games = USUAL_GAMES, language = {}, quiet = false, fair = false } = options;
  if (botName !== undefined && typeof botName !== 'string')
    throw mustBe('botName', 'text', botName);
  if (typeof rng !== 'function')
    throw mustBe('rng', 'a function that makes an Rng, such as secure', rng);
  if (oneOf('fair', fair, [true, false]) && options.rng)
    throw new GameError('invalid-options', 'fair makes its own dice, so it cannot go with rng.');

  const translator = translatorOf(
    checkLanguage(language),
    [],
    oneOf('quiet', quiet, [true, false]),
  );
  for (const name of COMMAND_NAMES) {
    const word = translator.word(name);
    if (commandCalled(translator, fold(word)) !== name)
      throw new GameError(
        'invalid-options',
        `The word for ${name} cannot be ${quote(word)}, which means something else.`,
      );
  }
  const kits = chatKitsOf(games, language, quiet);
  checkNames(kits, (word) => commandCalled(translator, word) !== undefined);
  return {
    format: FORMATS[oneOf('platform', platform, Object.keys(FORMATS) as Platform[])],
    prefix: checkPrefix(prefix),
    live: livePattern(prefix),
    botName: botName?.replace(/^@/, '').toLowerCase(),
    idleAfterMs: idleAfterMs === Infinity ? Infinity : whole('idleAfterMs', idleAfterMs, 1),
    rng: () => checkRng(rng()),
    fair,
    quiet,
    playForced: oneOf('playForced', options.playForced ?? false, [true, false]),
    translator,
    kits,
    hiddenGames: kits.flatMap(({ name, usual }) => (usual.sight ? name : [])),
  };
}
