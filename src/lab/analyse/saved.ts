// A saved analysis. This is a stored format:
//
//   8 bytes   "ROHSOLVE"
//   4 bytes   the version, 2
//   4 bytes   the length of the header
//   4 bytes   how many numbers there are
//   4 bytes   the checksum: 32-bit FNV-1a of all that follows it
//   the header, JSON in UTF-8, and then the numbers, as doubles
//
// All is little-endian. The checksum finds damage, not forgery. The header has a fingerprint of all
// that was explored, which loading explores again. Version 1 has none, so its game is solved again.

import { checkOptions, mustBe, quote } from '../../core/check.js';
import { GameError, isGameError, messageOf } from '../../core/error.js';
import { asJson, isRecord, sameJson } from '../../core/json.js';
import type { BaseState, Ruleset } from '../../core/ruleset.js';
import { identify } from '../../core/saves/save.js';
import { invalid } from '../../core/saves/text.js';
import { checkRules } from '../../core/step.js';
import { Declined, otherRules, type Answers, type Stored } from '../solvers/solver.js';
import { solversFor } from './analyse.js';
import { analysisOf, SOURCE, type Source } from './analysis.js';
import { ANALYSE_OPTIONS, questionOf, type Question } from './question.js';
import type { AnalyseOptions, Analysis } from './types.js';

const MAGIC = 'ROHSOLVE';
const VERSION = 2;
const FIXED_BYTES = 24;
export const MOST_ANALYSIS_BYTES = 500_000_000;

interface Header extends Omit<Stored, 'numbers'> {
  readonly rules: unknown;
  /** By seat: `best`, `random` or `fixed`. */
  readonly players: readonly string[];
  readonly hasPayoffs: boolean;
  readonly from?: BaseState | undefined;
  readonly gap: number | null;
}

function checksum(bytes: Uint8Array): number {
  let sum = 0x811c9dc5;
  for (let i = FIXED_BYTES; i < bytes.length; i++) sum = Math.imul(sum ^ bytes[i]!, 0x01000193);
  return sum >>> 0;
}

const kindsOf = ({ players }: Question): string[] =>
  players.map((player) => (typeof player === 'string' ? player : 'fixed'));

/**
 * An analysis as bytes, for {@link loadAnalysis}, so that a game is solved once and the answer
 * shipped. Farkle to 10,000 takes 322 kB.
 *
 * @throws `invalid-options` if it is not what `analyse` or `loadAnalysis` returned.
 * @throws `limit-exceeded` past 500 MB.
 * @example
 * ```ts
 * import { hog } from 'roll-or-hold';
 * import { analyse, loadAnalysis, saveAnalysis } from 'roll-or-hold/lab';
 *
 * const bytes = saveAnalysis(analyse(hog()));
 * console.log(loadAnalysis(bytes, hog()).winChances()); // 0.5307 and 0.4693
 * ```
 * @category Exact answers
 */
export function saveAnalysis<R extends Ruleset>(analysis: Analysis<R>): Uint8Array<ArrayBuffer> {
  const source = (analysis as { [SOURCE]?: Source } | undefined)?.[SOURCE];
  if (!source) throw mustBe('An analysis', 'the very one that analyse returned', analysis);
  const { question, answers } = source;
  const { numbers, ...stored } = answers.store();
  const { rules, payoffs, from } = question;
  const header: Header = {
    rules: identify(rules),
    players: kindsOf(question),
    hasPayoffs: !!payoffs,
    from,
    gap: answers.gap,
    ...stored,
  };
  const text = new TextEncoder().encode(JSON.stringify(header));
  const size = FIXED_BYTES + text.length + 8 * numbers.length;
  if (size > MOST_ANALYSIS_BYTES)
    throw new GameError(
      'limit-exceeded',
      `A saved analysis holds at most ${MOST_ANALYSIS_BYTES} bytes.`,
    );

  const bytes = new Uint8Array(size);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode(MAGIC));
  bytes.set(text, FIXED_BYTES);
  numbers.forEach((number, i) => {
    view.setFloat64(FIXED_BYTES + text.length + 8 * i, number, true);
  });
  [VERSION, text.length, numbers.length, checksum(bytes)].forEach((word, i) => {
    view.setUint32(8 + 4 * i, word, true);
  });
  return bytes;
}

/** Whether the bytes start as an analysis does, however few they are. */
export function isSavedAnalysis(bytes: Uint8Array): boolean {
  return MAGIC.startsWith(String.fromCharCode(...bytes.subarray(0, MAGIC.length)));
}

function unpack(given: unknown): { header: Header; numbers: Float64Array } {
  const isBuffer = Object.prototype.toString.call(given) === '[object ArrayBuffer]';
  if (!isBuffer && !ArrayBuffer.isView(given))
    throw mustBe(
      'A saved analysis',
      'bytes, so read its file with no encoding',
      given,
      'invalid-save',
    );
  const view = ArrayBuffer.isView(given)
    ? new DataView(given.buffer, given.byteOffset, given.byteLength)
    : new DataView(given as ArrayBuffer);
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  if (bytes.length > MOST_ANALYSIS_BYTES)
    throw invalid(`A saved analysis holds at most ${MOST_ANALYSIS_BYTES} bytes.`);
  if (!isSavedAnalysis(bytes)) throw invalid('This is not a saved analysis.');
  if (bytes.length < FIXED_BYTES)
    throw invalid(`The analysis is cut short: it has only ${bytes.length} bytes.`);

  const [version, length, count, sum] = [8, 12, 16, 20].map((at) => view.getUint32(at, true)) as [
    number,
    number,
    number,
    number,
  ];
  if (version < 1 || version > VERSION)
    throw invalid(
      `The analysis is of version ${version}, and this release of roll-or-hold reads up to version ${VERSION}.`,
    );
  const size = FIXED_BYTES + length + 8 * count;
  if (bytes.length !== size)
    throw invalid(
      `The analysis is ${bytes.length < size ? 'cut short' : 'too long'}: it has ${bytes.length} bytes, and should have ${size}.`,
    );
  if (checksum(bytes) !== sum)
    throw invalid('The analysis is damaged: it does not match its checksum.');
  const numbers = new Float64Array(count).map((_, i) =>
    view.getFloat64(FIXED_BYTES + length + 8 * i, true),
  );
  try {
    const header: unknown = JSON.parse(
      new TextDecoder().decode(bytes.subarray(FIXED_BYTES, FIXED_BYTES + length)),
    );
    if (isRecord(header) && Array.isArray(header.players))
      return { header: header as unknown as Header, numbers };
  } catch {
    // Refused below.
  }
  throw invalid('The analysis is damaged: its header cannot be read.');
}

/** The rules and the seats that an analysis was saved for. */
export function savedQuestion(bytes: Uint8Array): { id: unknown; options: unknown; seats: number } {
  const { rules, players } = unpack(bytes).header;
  const { id, options } = isRecord(rules) ? rules : ({} as Record<string, unknown>);
  return { id, options, seats: players.length };
}

/**
 * Gives back an analysis from the bytes of {@link saveAnalysis}, without solving again. It explores the
 * rules afresh, so those that have been altered are caught. A file of version 1 for your own rules is
 * solved again.
 *
 * @param options - Those that {@link analyse} was given. `seats` and `from` may be left out.
 * @throws `invalid-save` if the bytes are damaged, cut short, too many or too new, or are for other
 * rules, options or seats.
 * @throws `invalid-options` for a bad argument.
 * @example
 * ```ts
 * import { readFileSync } from 'node:fs';
 * import { farkle } from 'roll-or-hold';
 * import { loadAnalysis } from 'roll-or-hold/lab';
 *
 * declare const file: string; // from: roll-or-hold solve farkle --out FILE
 * const { strategy } = loadAnalysis(readFileSync(file), farkle());
 * ```
 * @category Exact answers
 */
export function loadAnalysis<R extends Ruleset>(
  bytes: Uint8Array | ArrayBuffer,
  rules: R,
  options: NoInfer<AnalyseOptions<R>> = {},
): Analysis<R> {
  const { header, numbers } = unpack(bytes);
  function compare(what: string, saved: unknown, wanted: unknown): void {
    if (!sameJson(asJson(wanted), saved))
      throw invalid(`The analysis was made with ${what} ${quote(saved)}, not ${quote(wanted)}.`);
  }
  checkRules(rules);
  checkOptions(options, ANALYSE_OPTIONS);
  const saved = isRecord(header.rules) ? header.rules : {};
  const { id, version, options: settings } = identify(rules);
  compare('the rules', saved.id, id);
  compare('their version', saved.version, version);
  const [own, other] = [saved.options, asJson(settings)];
  if (isRecord(own) && isRecord(other))
    for (const key in { ...own, ...other }) compare(key, own[key], other[key]);
  compare('the options', own, other);

  const { seats = options.strategies?.length ?? header.players.length } = options;
  compare('seats:', header.players.length, seats);
  const question = questionOf(rules, {
    ...(options as AnalyseOptions),
    seats,
    from: options.from ?? header.from,
  });
  compare('the strategies', header.players, kindsOf(question));
  compare('payoffs:', header.hasPayoffs, !!question.payoffs);
  compare('the start', header.from, question.from);
  let answers: Answers | undefined;
  try {
    const solver = solversFor(rules).find(({ name }) => name === header.solver);
    answers = solver?.restore(question, { ...header, numbers }, header.gap ?? Infinity);
  } catch (error) {
    if (isGameError(error) && error.code === 'invalid-save') throw error;
    if (!(error instanceof Declined))
      throw invalid(
        `The analysis does not fit these rules. ${isGameError(error) ? '' : 'It may be damaged: '}${messageOf(error)}`,
        error,
      );
  }
  if (!answers) throw otherRules();
  return analysisOf(question, answers) as unknown as Analysis<R>;
}
