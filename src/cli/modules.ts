// Loading a user's code or data, and reporting a fault in it as one line.

import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { isMainThread } from 'node:worker_threads';
import { isGameError } from '../core/error.js';
import { isRecord } from '../core/json.js';
import { shorten } from '../kit/safe-text.js';
import { decode, readBytes, reason } from './files.js';
import { complain, Mistake, Quit } from './terminal.js';

const MOST_BYTES = 16_000_000;
/** Each takes a few characters to write, and far more memory to parse. The largest house rule has 150,000. */
const MOST_VALUES = 500_000;
const LONGEST_FAULT = 400;
const MODULE = /\.[cm]?[jt]s$/i;

/** What was thrown, and the line of `file` that it came from if the stack says. */
export function faultText(error: unknown, file: string | undefined): string {
  if (!(error instanceof Error)) return shorten(inspect(error), LONGEST_FAULT);
  const path = file !== undefined && existsSync(file) ? realpathSync(file) : undefined;
  const line = (path === undefined ? [] : [pathToFileURL(path).href, path])
    .map((place) => Number.parseInt(error.stack?.split(`${place}:`)[1] ?? ''))
    .find(Boolean);
  return shorten(error.message || error.name, LONGEST_FAULT) + (line ? ` (line ${line})` : '');
}

/** Whatever `work` throws that has no words yet is put down to the user's `file`, if there is one. */
export async function blaming<T>(file: string | undefined, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (file === undefined || error instanceof Quit || error instanceof Mistake) throw error;
    throw new Mistake(
      `${isGameError(error) ? 'In' : 'A fault in'} ${file}: ${faultText(error, file)}`,
    );
  }
}

const imported = new Set<string>();

/** A fault that no call was waiting for, which any of the user's modules may have caused. */
export function strayFault(error: unknown): string {
  const file = [...imported].join(' or ');
  return `A fault in ${file || 'a job'}: ${faultText(error, file)}`;
}

/** A module's own timers and promises can fail at any time. A job's are reported by the main thread. */
function failLate(error: unknown): void {
  complain(strayFault(error));
  process.exit(1);
}

function watchModules(): void {
  process.on('uncaughtException', failLate);
  // Node warns of an ES module that it cannot load, and so does the error that follows.
  const printers = process.listeners('warning');
  process.removeAllListeners('warning').on('warning', (warning) => {
    if (!/load (an|the) ES module/.test(warning.message))
      for (const print of printers) print(warning);
  });
}

/** Node tells where a module's syntax is wrong only when that error ends a process. */
function syntaxPlace({ stack = '' }: Error, file: string): string {
  const PLACE = /^(\S.*):(\d+)\r?$/m;
  // With a frame of the user's, their code has run and has thrown it, and must not run again.
  if (!PLACE.test(stack) && /^ +at (?!.*(node:|<anonymous>))/m.test(stack)) return '';
  const importing = `import ${JSON.stringify(pathToFileURL(file).href)}`;
  const printed = PLACE.test(stack)
    ? stack
    : spawnSync(process.execPath, ['--input-type=module', '-e', importing], {
        encoding: 'utf8',
        timeout: 5000,
      }).stderr;
  const [, where, line] = PLACE.exec(printed) ?? [];
  if (where === undefined) return '';
  const path = where.startsWith('file:') ? fileURLToPath(where) : where;
  return ` (line ${line!}${path === realpathSync(file) ? '' : ` of ${relative('.', path)}`})`;
}

/** Node's own words for these name a mechanism, and not what to do. */
function whyNotLoaded(error: unknown, file: string): string {
  if (!(error instanceof Error)) return faultText(error, file);
  if ('errno' in error) return reason(error);
  const { code, message } = error as NodeJS.ErrnoException;
  const isUnknown = code === 'ERR_UNKNOWN_FILE_EXTENSION';
  if (isUnknown && /\.[cm]?ts"/.test(message))
    return `Node ${process.versions.node} does not run TypeScript. Use Node 22.18 or later, or compile it to a .mjs file.`;
  if ((isUnknown || file.endsWith('.json')) && !MODULE.test(file))
    return 'It is not a JavaScript module, whose name ends in .mjs, .cjs or .js.';
  if (
    /^(Cannot use import statement|Unexpected token 'export'|Cannot use 'import.meta')/.test(
      message,
    )
  )
    return 'It is an ES module, or imports one, that Node takes for CommonJS. End its name in .mjs, or put "type": "module" in package.json.';
  if (message.includes('is not defined in ES module scope'))
    return 'It is CommonJS, or imports some, that Node takes for an ES module. End its name in .cjs, or use import and export.';
  const missing = /^Cannot find (?:package|module) '((?:@[^/']+\/)?\w[^/':]*)['/]/.exec(
    message,
  )?.[1];
  if (missing) return `It needs the package ${missing}. Install that in the project that holds it.`;
  const place = error instanceof SyntaxError ? syntaxPlace(error, file) : '';
  return place ? shorten(message, LONGEST_FAULT) + place : faultText(error, file);
}

/** One export of an ES or CommonJS module; undefined if it has none of that name. */
export async function importFrom(file: string, name = 'default'): Promise<unknown> {
  if (imported.size === 0 && isMainThread) watchModules();
  imported.add(file);
  let exports: Readonly<Record<string, unknown>>;
  try {
    if (!statSync(file).isFile()) throw new Mistake('It is not a file.');
    exports = (await import(pathToFileURL(file).href)) as typeof exports;
  } catch (error) {
    throw new Mistake(`Cannot load ${file}: ${whyNotLoaded(error, file)}`);
  }
  // Node makes all of CommonJS's `module.exports` the default, even where that has a default in it.
  const inner = exports.default;
  return isRecord(inner) && Object.hasOwn(inner, name) ? inner[name] : exports[name];
}

function parseJson(text: string): unknown {
  // A value follows each of these marks. Those within a text are counted too, which is near enough.
  const marks = /[[{,]/g;
  for (let values = 0; marks.test(text); values++)
    if (values === MOST_VALUES) throw new Mistake(`It holds more than ${MOST_VALUES} values.`);
  return JSON.parse(text);
}

/** The JSON in a file, or the default export of a module. */
export async function readValue(file: string): Promise<unknown> {
  if (MODULE.test(file)) {
    const value = await importFrom(file);
    if (value === undefined) throw new Mistake(`${file} has no default export.`);
    return value;
  }
  try {
    return parseJson(decode(readBytes(file, MOST_BYTES)));
  } catch (error) {
    const why =
      error instanceof SyntaxError ? `It is not valid JSON: ${error.message}.` : reason(error);
    throw new Mistake(`Cannot open ${file}: ${why}`);
  }
}
