// The file of `--out`.

import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { MOST_ANALYSIS_BYTES } from '../lab/analyse/saved.js';
import { checkWritable, readBytes, reason, replaceFile, targetOf } from './files.js';
import { Mistake } from './terminal.js';

/**
 * Checks before the long wait that the file is new, or holds the `kind` of thing that will be
 * written. What it returns writes all of the bytes or none, and gives their number.
 */
export async function outFile(
  file: string,
  kind: string,
  isKind: (bytes: Buffer) => boolean,
): Promise<(bytes: Buffer) => Promise<number>> {
  async function writing<T>(work: () => T | Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      throw new Mistake(`Cannot write ${file}: ${reason(error)}`);
    }
  }

  const old = await writing(() => {
    accessSync(dirname(targetOf(file)), constants.W_OK);
    if (!existsSync(file)) return undefined;
    const bytes = readBytes(file, MOST_ANALYSIS_BYTES);
    if (!isKind(bytes))
      throw new Mistake(`It holds something other than ${kind}, and is left as it is.`);
    checkWritable(file);
    return bytes;
  });
  return (bytes) =>
    writing(async () => {
      if (!(await replaceFile(file, old, bytes, 0o666)))
        throw new Mistake('Something else has written to it, and it is left as it is.');
      return bytes.length;
    });
}
