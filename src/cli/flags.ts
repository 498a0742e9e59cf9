// What the flags of several commands have in common.

import { InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { readNumber } from '../kit/typed-text.js';
import { MAX_POSITIONS } from '../lab/solvers/limits.js';

export function number(text: string): number {
  const value = readNumber(text);
  if (typeof value === 'string') throw new InvalidArgumentError('It must be a whole number.');
  return value;
}

export function filled(text: string): string {
  if (!text) throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

export const fileFlag = (flag: string, help: string): Option =>
  new Option(`${flag} <file>`, help).argParser(filled);

export const SEED = new Option('--seed <seed>', 'any text or number, for repeatable dice');
export const AS_JSON = new Option('--json', 'print JSON');
export const AS_CSV = new Option('--csv', 'print CSV').conflicts('json');
export const MAX_POSITIONS_FLAG = new Option(
  '--max-positions <number>',
  `when to give up solving (default: ${MAX_POSITIONS})`,
).argParser(number);
