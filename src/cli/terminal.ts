import { createInterface } from 'node:readline';
import { isatty } from 'node:tty';
import picocolors from 'picocolors';
import { isGameError } from '../core/error.js';
import { oneLine, shorten } from '../kit/clean.js';
import { readWord } from '../kit/typed.js';

const { stdin, stdout, stderr, env } = process;

export const colour = picocolors.createColors(isatty(1) && !env.NO_COLOR && env.TERM !== 'dumb');

/** The player has gone: end of input, Ctrl-C or `q`. */
export class Quit extends Error {}

/** A mistake of the user's, which needs one line and no stack trace. */
export class Mistake extends Error {}

export function say(...lines: string[]): void {
  stdout.write(`${lines.join('\n')}\n`);
}

/** Writes and waits, so that a long output keeps to its reader's pace and notices a closed pipe. */
export function write(text: string): Promise<unknown> {
  return new Promise((done) => stdout.write(text, done));
}

export function complain(message: string): void {
  stderr.write(`roll-or-hold: ${oneLine(message.trim())}\n`);
}

let lines: AsyncIterator<string, undefined> | undefined;

/** The terminal does its own line editing, so a pipe and a person are read in the same way. */
function nextLine(): Promise<string | undefined> {
  lines ??= createInterface({ input: stdin, crlfDelay: Infinity })[Symbol.asyncIterator]();
  return new Promise((resolve, reject) => {
    // Only while waiting: at any other time Ctrl-C must stop even a busy solver at once.
    function interrupt(): void {
      process.exitCode = 130;
      resolve(undefined);
    }
    process.once('SIGINT', interrupt);
    lines!.next().then(({ value }) => {
      process.off('SIGINT', interrupt);
      resolve(value);
    }, reject);
  });
}

/** Asks until `read` accepts the answer. It refuses one by throwing a `Mistake` or a `GameError`. */
export async function ask<T>(question: string, read: (answer: string) => T): Promise<T> {
  for (;;) {
    await write(`${question} `);
    const answer = await nextLine();
    // A pipe echoes nothing, and its transcript should read like a terminal's.
    if (answer === undefined || !stdin.isTTY) say(shorten(oneLine(answer ?? ''), 80));
    if (answer === undefined) throw new Quit();
    try {
      return read(answer.trim());
    } catch (error) {
      if (!(error instanceof Mistake || isGameError(error))) throw error;
      say(colour.yellow(oneLine(error.message)));
    }
  }
}

/** Asks for one of some words, or `q` to quit. */
export function askWord<T extends string>(
  question: string,
  words: readonly T[],
  help: string,
): Promise<T> {
  return ask(question, (answer) => {
    const word = readWord(answer);
    if (word === 'q' || word === 'quit') throw new Quit();
    if (!words.includes(word as T)) throw new Mistake(help);
    return word as T;
  });
}

/** Runs slow work with a status line on stderr, if that is a terminal. */
export function withProgress<T>(
  label: string,
  work: (report: (done: number, total: number) => void) => T,
): T {
  if (!stderr.isTTY || env.TERM === 'dumb') return work(() => undefined);
  const show = (text: string): boolean => stderr.write(`\r\x1b[K${text}`);
  let shown = performance.now();
  show(`${label}…`);
  try {
    return work((done, total) => {
      if (performance.now() - shown < 100) return;
      shown = performance.now();
      show(
        `${label} ${'█'.repeat((30 * done) / total).padEnd(30, '░')} ${Math.floor((100 * done) / total)}%`,
      );
    });
  } finally {
    show('');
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
      .join('  ');
  return [colour.bold(line(head)), ...rows.map(line)].join('\n');
}
