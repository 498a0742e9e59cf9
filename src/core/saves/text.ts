// From what a caller gave to `load`, to the fields of a save.

import { quote } from '../check.js';
import { GameError } from '../error.js';
import { isRecord } from '../json.js';
import { FORMAT } from './record.js';
import { checkText } from './size.js';

export function invalid(message: string, cause?: unknown): GameError {
  return new GameError('invalid-save', message, cause === undefined ? undefined : { cause });
}

/** What a value is, and the way from there to a save. Undefined if it may be one that is parsed. */
function advice(value: unknown): string | undefined {
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer)
    return 'bytes. Pass them through new TextDecoder().decode(bytes)';
  if (!isRecord(value)) return quote(value);
  if (typeof value.then === 'function') return 'a promise. Await it';
  if (typeof value.text === 'function') return 'a file or a response. Await its text()';
  return undefined;
}

/** A parsed save goes through text too, so that it meets the same limits. */
function textOf(saved: unknown): string {
  if (typeof saved === 'string') return saved;
  const found = advice(saved);
  if (found) throw invalid(`A save must be a text, or that text parsed, not ${found}.`);
  try {
    return JSON.stringify(saved);
  } catch (error) {
    throw invalid('This is not a saved game: it is not JSON.', error);
  }
}

/** A game's JSON as a save. It has no dice, and its own state is the one to check. */
function asSave(data: unknown): unknown {
  if (!isRecord(data) || !isRecord(data.log)) return data;
  const { log, rules, players, revision, state } = data;
  return {
    ...log,
    rules: isRecord(rules) ? { version: 1, ...rules } : rules,
    players,
    revision,
    rng: null,
    check: { ...(log.check as object), state },
  };
}

export function parseSave(saved: unknown): Readonly<Record<string, unknown>> {
  const text = textOf(saved);
  checkText(text);
  let data: unknown;
  try {
    // Trimming also drops a byte order mark.
    data = asSave(JSON.parse(text.trim()));
  } catch (error) {
    throw invalid('The save is not valid JSON: it is cut short, damaged, or not a save.', error);
  }
  if (typeof data === 'string' && data.includes(FORMAT))
    throw invalid('The save has been turned into JSON twice. Pass it through JSON.parse.');
  if (isRecord(data) && data.hidden === true)
    throw invalid(
      'This is the JSON of a game with hidden dice, which has only what a watcher sees. Store such a game with save(game).',
    );
  if (!isRecord(data) || data.format !== FORMAT)
    throw invalid(`This is not a saved game: its "format" is not "${FORMAT}".`);
  if (data.version !== 1 && data.version !== 2) {
    throw invalid(
      `The save's "version" is ${quote(data.version)}, and this release of roll-or-hold reads versions 1 and 2.`,
    );
  }
  if ((data.version === 2) !== 'from' in data)
    throw invalid('A save must have a "from" if its "version" is 2, and none if it is 1.');
  return data;
}
