// Finds the line of a user's module that a fault in a bundle came from.

import { SourceMap, type SourceMapPayload, type SourceMapping } from 'node:module';
import { dirname, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The page's files, by name. */
export type Files = Map<string, string>;

const FRAME = /((?:game|worker)-\d+\.js)[^\s:]*:(\d+):(\d+)/g;
const OURS = dirname(fileURLToPath(import.meta.url));

/** Such as "mine.mjs, line 7: ", or an empty text if the stack has no line of the user's. */
export function placeOf(stack: string, files: Files): string {
  for (const [, bundle, line, column] of stack.matchAll(FRAME)) {
    const text = files.get(`${bundle!}.map`);
    if (!text) continue;
    const map = new SourceMap(JSON.parse(text) as SourceMapPayload);
    const found: Partial<SourceMapping> = map.findEntry(Number(line) - 1, Number(column) - 1);
    const { originalSource: source = 'web:', originalLine = 0 } = found;
    const file = resolve(decodeURIComponent(source));
    if (!/^web:|node_modules/.test(source) && !file.startsWith(OURS))
      return `${relative('.', file)}, line ${originalLine + 1}: `;
  }
  return '';
}
