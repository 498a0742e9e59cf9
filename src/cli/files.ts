// Reading users' files, and replacing them without loss.

import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { getSystemErrorMap } from 'node:util';
import { writeFile } from 'atomically';
import { messageOf } from '../core/error.js';
import { Mistake } from './terminal.js';

/** A lock is held only to compare and write, so one that lasts this long has lost its owner. */
const STALE_LOCK_MS = 10_000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The system's own words, without the call and the temporary file that Node adds to them. */
export function reason(error: unknown): string {
  const known = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
  return known ? `${known[1]}.` : messageOf(error);
}

export function readBytes(file: string, most: number): Buffer {
  const stats = fs.statSync(file);
  if (!stats.isFile()) throw new Mistake('It is not a file.');
  if (stats.size > most) throw new Mistake(`It is larger than ${most} bytes.`);
  return fs.readFileSync(file);
}

export function decode(bytes: Uint8Array): string {
  // Windows tools write UTF-16, with a byte order mark.
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Mistake(`It is not ${encoding.toUpperCase()} text.`);
  }
}

function tryToLock(lock: string): boolean {
  try {
    fs.mkdirSync(lock);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
  const held = fs.statSync(lock, { throwIfNoEntry: false });
  // A lock from the future was made before the clock was put back.
  if (held && Math.abs(Date.now() - held.mtimeMs) > STALE_LOCK_MS)
    fs.rmSync(lock, { recursive: true, force: true });
  return false;
}

async function withLock<T>(file: string, work: () => Promise<T>): Promise<T> {
  const lock = join(dirname(file), `.${basename(file).slice(0, 50)}.roll-or-hold.lock`);
  while (!tryToLock(lock)) await sleep(5);
  try {
    return await work();
  } finally {
    fs.rmSync(lock, { recursive: true, force: true });
  }
}

function holds(file: string, bytes: Buffer | undefined): boolean {
  return fs.statSync(file).size === bytes?.length && fs.readFileSync(file).equals(bytes);
}

/** Where a path leads, even if it is a link to a file that is not there yet. */
export function targetOf(path: string): string {
  if (fs.statSync(path, { throwIfNoEntry: false })) return fs.realpathSync(path);
  if (!fs.lstatSync(path, { throwIfNoEntry: false })) return path;
  return targetOf(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/** A signal that would end the process during `work` ends it just afterwards. */
async function uninterrupted<T>(work: () => Promise<T>): Promise<T> {
  let caught: NodeJS.Signals | undefined;
  function hold(signal: NodeJS.Signals): void {
    caught ??= signal;
  }
  for (const signal of SIGNALS) process.on(signal, hold);
  try {
    return await work();
  } finally {
    // Signals are heard once in each turn of the event loop, and this turn may be past that point.
    await nextTurn();
    await nextTurn();
    for (const signal of SIGNALS) process.off(signal, hold);
    if (caught) process.kill(process.pid, caught);
  }
}

export function checkWritable(file: string): void {
  const stats = fs.statSync(file);
  if (!stats.isFile()) throw new Mistake('It is not a file.');
  // A rename needs no right to the file, and root has every right, so ask both ways.
  if ((stats.mode & 0o222) === 0) throw new Mistake('It is read-only.');
  fs.accessSync(file, fs.constants.W_OK);
}

/**
 * Replaces a file whole or not at all, and only if it is gone or still holds `expected`. A new file
 * is for its owner's eyes only, unless `mode` says otherwise.
 *
 * @returns False if it holds something else.
 */
export function replaceFile(
  path: string,
  expected: Buffer | undefined,
  bytes: Buffer,
  mode = 0o600,
): Promise<boolean> {
  const file = targetOf(path);
  async function replace(): Promise<boolean> {
    const isNew = !fs.existsSync(file);
    if (!isNew) checkWritable(file);
    if (!isNew && !holds(file, expected)) return false;
    // As a stream, since `atomically` writes a buffer with one call, which a full disk cuts short.
    await writeFile(file, Readable.from([bytes]), {
      ...(isNew && { mode }),
      tmpCreate: () => join(dirname(file), `.roll-or-hold-${randomUUID()}.tmp`),
    });
    return true;
  }
  return uninterrupted(() => withLock(file, replace));
}
