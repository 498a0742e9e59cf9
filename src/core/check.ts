import { GameError, type GameErrorCode, type GameErrorData } from './error.js';
import { isList, isRecord } from './json.js';

/** A value as an error message quotes it. A long one is described, so no character is cut in two. */
export function quote(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  // eslint-disable-next-line @typescript-eslint/no-base-to-string -- No object gets this far.
  if (typeof value !== 'string' && typeof value !== 'object') return String(value);
  // Typed text is kept short enough for the whole message to fit one line of IRC.
  const longest = typeof value === 'string' ? 50 : 200;
  try {
    const text = JSON.stringify(typeof value === 'string' ? value.slice(0, longest) : value);
    if (text.length <= longest) return text;
  } catch {
    // Circular, or nested too deeply to print.
  }
  if (typeof value === 'string') return `a text of ${value.length} characters`;
  if (isList(value)) return `a list of ${value.length}`;
  return `an object with ${Object.keys(value!).slice(0, 4).map(quote).join(', ')}`;
}

/** "X must be Y, not Z": the shape of most refusals. */
export function mustBe(
  name: string,
  wanted: string,
  value: unknown,
  code: GameErrorCode = 'invalid-options',
  data?: GameErrorData,
): GameError {
  return new GameError(code, `${name} must be ${wanted}, not ${quote(value)}.`, { data });
}

/** Refuses unknown options, so that a misspelt one is never ignored. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (!isRecord(options)) throw mustBe('The options', 'an object', options);
  for (const key in options) {
    if (!known.includes(key)) {
      throw new GameError(
        'invalid-options',
        `Unknown option ${quote(key)}; use ${known.join(', ')}.`,
      );
    }
  }
}

export function isWhole(
  value: unknown,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function whole(
  name: string,
  value: unknown,
  min: number,
  max?: number,
  code?: GameErrorCode,
): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (isWhole(value, min, max)) return value + 0;
  const range = max === undefined ? `of at least ${min}` : `from ${min} to ${max}`;
  throw mustBe(name, `a whole number ${range}`, value, code, {
    reason: 'out-of-range',
    name,
    min,
    max,
  });
}

export function oneOf<T>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw mustBe(name, `one of ${choices.join(', ')}`, value, undefined, {
    reason: 'not-a-choice',
    name,
    choices,
  });
}

export function checkCallback(name: string, callback: unknown): void {
  if (callback !== undefined && typeof callback !== 'function')
    throw mustBe(name, 'a function', callback);
}
