// Writes the page into a folder, and replaces only what it wrote there itself.

import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { reason } from '../files.js';
import { Mistake } from '../terminal.js';
import type { Files } from './places.js';

/** A line for each file that was written, with its hash. */
const RECORD = '.roll-or-hold-web';

const lineFor = (name: string, content: string | Buffer): string =>
  `${createHash('sha256').update(content).digest('hex')}  ${name}\n`;

export function writeSite(folder: string, files: Files): void {
  const at = (name: string): string => join(folder, name);
  try {
    fs.mkdirSync(folder, { recursive: true });
    const record = fs.existsSync(at(RECORD)) ? fs.readFileSync(at(RECORD), 'utf8') : '';
    const old = fs.readdirSync(folder).filter((name) => name !== RECORD);
    const isOurs = (name: string): boolean =>
      fs.lstatSync(at(name)).isFile() && record.includes(lineFor(name, fs.readFileSync(at(name))));
    const other = old.find((name) => !isOurs(name));
    if (other !== undefined)
      throw new Mistake(
        `It holds ${other}, which is not as this command wrote it. Name an empty folder.`,
      );

    for (const name of old) fs.rmSync(at(name));
    fs.writeFileSync(at(RECORD), [...files].map((file) => lineFor(...file)).join(''));
    for (const [name, content] of files) fs.writeFileSync(at(name), content);
  } catch (error) {
    throw new Mistake(`Cannot write to ${folder}: ${reason(error)}`);
  }
}
