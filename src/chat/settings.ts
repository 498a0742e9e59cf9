import { checkOptions, mustBe, oneOf, whole } from '../core/check.js';
import { isRecord } from '../core/json.js';
import { checkRng, secure, type Rng } from '../core/rng.js';
import { computer, isQuickToSolve, LEVELS } from '../games/pig/computer.js';
import { checkStrategy, type Strategy } from '../lab/strategy.js';
import type { PigRules } from '../games/pig/types.js';
import { oneLine } from '../kit/clean.js';
import { byteLength, FORMATS, type Format } from './platforms.js';
import type { ChatOptions } from './types.js';

/** Checked options. */
export interface Settings {
  readonly format: Format;
  readonly prefix: string;
  readonly botName: string | undefined;
  readonly idleAfterMs: number;
  readonly opponents: ReadonlyMap<string, Strategy<PigRules>>;
  readonly rng: () => Rng;
}

/** It leaves room in Telegram's 64 bytes for the rest of a button's command. */
const LONGEST_PREFIX = 24;

export const DEFAULT_OPPONENTS = new Map<string, Strategy<PigRules>>(
  LEVELS.map((level) => [
    level,
    (state, context) =>
      computer(level, level === 'hard' && isQuickToSolve(context.rules, 2))(state, context),
  ]),
);

function checkOpponents(opponents: NonNullable<ChatOptions['opponents']>): Settings['opponents'] {
  if (!isRecord(opponents) || Object.keys(opponents).length > 8)
    throw mustBe('opponents', 'an object of at most 8 strategies', opponents);
  for (const [level, strategy] of Object.entries(opponents)) {
    if (!/^\p{L}[\p{L}\p{N}-]{0,19}$/u.test(level) || byteLength(level) > 20)
      throw mustBe("A level's name", 'one word of at most 20 bytes', level);
    checkStrategy(`The opponent ${level}`, strategy);
  }
  return new Map(
    Object.entries(opponents).map(([level, strategy]) => [level.toLowerCase(), strategy]),
  );
}

export function checkSettings(options: ChatOptions): Settings {
  checkOptions(options, ['platform', 'prefix', 'botName', 'idleAfterMs', 'opponents', 'rng']);
  const {
    platform = 'plain',
    prefix = '!',
    botName,
    idleAfterMs = 120_000,
    opponents,
    rng = secure,
  } = options;
  if (
    typeof prefix !== 'string' ||
    byteLength(prefix) > LONGEST_PREFIX ||
    prefix !== oneLine(prefix).trimStart()
  ) {
    throw mustBe('prefix', `visible text of at most ${LONGEST_PREFIX} bytes`, prefix);
  }
  if (botName !== undefined && typeof botName !== 'string')
    throw mustBe('botName', 'text', botName);
  if (typeof rng !== 'function')
    throw mustBe('rng', 'a function that makes an Rng, such as secure', rng);
  return {
    format: FORMATS[oneOf('platform', platform, Object.keys(FORMATS) as (keyof typeof FORMATS)[])],
    prefix,
    botName: botName?.replace(/^@/, '').toLowerCase(),
    idleAfterMs: idleAfterMs === Infinity ? Infinity : whole('idleAfterMs', idleAfterMs, 1),
    opponents: opponents === undefined ? DEFAULT_OPPONENTS : checkOpponents(opponents),
    rng: () => checkRng(rng()),
  };
}
