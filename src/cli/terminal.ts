import type { Readable } from 'node:stream';
import { isatty, type WriteStream } from 'node:tty';
import { Help } from '@commander-js/extra-typings';
import picocolors from 'picocolors';
import { isGameError } from '../core/error.js';
import { oneLine, shorten } from '../kit/safe-text.js';
import { readWord } from '../kit/typed-text.js';

const { stdout, stderr, env } = process;

export const colour = picocolors.createColors(isatty(1) && !env.NO_COLOR && env.TERM !== 'dumb');

/** The width that tables and charts try to keep to, so that they are the same in a pipe. */
export const LINE = 80;

/** The player has gone: end of input, Ctrl-C or `q`. */
export class Quit extends Error {
  constructor(readonly exitCode = 0) {
    super();
  }
}

/** A mistake of the user's, which needs one line and no stack trace. */
export class Mistake extends Error {}

export function say(...lines: string[]): void {
  stdout.write(`${lines.join('\n')}\n`);
}

/** On a terminal, a sentence is broken between words. */
export function wrap(text: string, { isTTY, columns }: WriteStream = stdout): string {
  return isTTY ? new Help().boxWrap(text, columns) : text;
}

/** Writes and waits, so that a long output keeps to its reader's pace and notices a closed pipe. */
export function write(text: string): Promise<unknown> {
  return new Promise((done) => stdout.write(text, done));
}

export function complain(message: string): void {
  const line = `roll-or-hold: ${oneLine(message.trim())}`;
  stderr.write(`${wrap(line, stderr)}\n`);
}

/** JSON in which even the controls that JSON allows are escaped. */
export function sayJson(value: unknown): void {
  const escape = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  say(JSON.stringify(value).replace(/[\p{Cc}\p{Bidi_Control}]/gu, escape));
}

const LONGEST_LINE = 1_000_000;

/** Not Node's readline, which would gather a line of any length. */
async function* readLines(input: Readable): AsyncGenerator<string, undefined> {
  let [unfinished, afterReturn] = ['', false];
  for await (const chunk of input.setEncoding('utf8') as AsyncIterable<string>) {
    const [first, ...others] = (afterReturn ? chunk.replace(/^\n/, '') : chunk).split(/\r\n?|\n/);
    afterReturn = chunk.endsWith('\r');
    const found = [unfinished + first!, ...others];
    if (found[0]!.length > LONGEST_LINE)
      throw new Mistake(`A line of input is longer than ${LONGEST_LINE} characters.`);
    unfinished = found.pop()!;
    yield* found;
  }
  if (unfinished) yield unfinished;
}

let lines: AsyncGenerator<string, undefined>;

export function takeAnswersFrom(input: Readable): void {
  lines = readLines(input);
}

/** The terminal does its own line editing, so a pipe and a person are read in the same way. */
async function answerTo(question: string): Promise<string | undefined> {
  let interrupt!: () => void;
  const interrupted = new Promise<never>((_, reject) => {
    interrupt = () => {
      reject(new Quit(130));
    };
  });
  // Only while waiting: at any other time Ctrl-C must stop even a busy solver at once.
  process.once('SIGINT', interrupt);
  let answer: string | undefined;
  try {
    const line = write(`${question} `).then(async () => (await lines.next()).value);
    answer = await Promise.race([line, interrupted]);
    return answer;
  } finally {
    process.off('SIGINT', interrupt);
    // A pipe echoes nothing, and its transcript should read like a terminal's.
    if (answer === undefined || !process.stdin.isTTY) say(shorten(oneLine(answer ?? ''), 80));
  }
}

export const QUIT_WORDS = ['q', 'quit'];

/**
 * Asks until `read` accepts the answer, or the player quits. `read` refuses one by throwing a
 * `Mistake` or a `GameError`.
 */
export async function ask<T>(
  question: string,
  read: (answer: string) => T | Promise<T>,
): Promise<T> {
  for (;;) {
    const answer = await answerTo(question);
    if (answer === undefined || QUIT_WORDS.includes(readWord(answer))) throw new Quit();
    try {
      return await read(answer.trim());
    } catch (error) {
      if (!(error instanceof Mistake || isGameError(error))) throw error;
      say(colour.yellow(wrap(oneLine(error.message))));
    }
  }
}

/** Lines with every column but the last aligned right. Names go last, since their width is unknown. */
export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = head.map((name, i) =>
    rows.reduce((width, row) => Math.max(width, row[i]!.length), name.length),
  );
  const line = (row: readonly string[]): string =>
    row
      .map((cell, i) => (i < row.length - 1 ? cell.padStart(widths[i]!) : oneLine(cell)))
      .join('  ')
      .trimEnd();
  return [colour.bold(line(head)), ...rows.map(line)].join('\n');
}

/** A table of the columns that have something in them. A last column of figures is aligned too. */
export function filledTable(rows: readonly Readonly<Record<string, string>>[]): string {
  const head = Object.keys(rows[0]!).filter((name) => rows.some((row) => row[name]));
  const cells = rows.map((row) => head.map((name) => oneLine(row[name]!)));
  const end = cells.every((row) => /^[-\d.% ±]*$/.test(row.at(-1)!)) ? [''] : [];
  return table(
    [...head, ...end],
    cells.map((row) => [...row, ...end]),
  );
}

/** Prints a table some rows at a time. Rows that need wider or other columns get a new head. */
export function growingTable(): (rows: readonly Readonly<Record<string, string>>[]) => void {
  let widest: Readonly<Record<string, string>> = {};
  let lastHead: string | undefined;
  return (rows) => {
    const longest = (name: string): string =>
      rows.reduce((a, row) => (row[name]!.length > a.length ? row[name]! : a), widest[name] ?? '');
    widest = Object.fromEntries(Object.keys(rows[0]!).map((name) => [name, longest(name)]));
    const [head, , ...lines] = filledTable([widest, ...rows]).split('\n');
    say(...(head === lastHead ? [] : ['', head!]), ...lines);
    lastHead = head;
  };
}
