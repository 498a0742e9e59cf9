// Options for a factory that declares none, guessed from the values that it fills in.

import { quote } from '../core/check.js';
import { isList, isRecord } from '../core/json.js';
import type { CheckedKit } from '../kit/checked-kit.js';
import type { KitOption } from '../kit/types.js';
import { Mistake } from './terminal.js';

export interface InferredOption extends KitOption {
  readonly inferred?: true;
  /** Reads a value that a kit could not declare. Its type is `file`, which `rulesFor` does not check. */
  readonly read?: (text: string) => unknown;
}

const ANY_WHOLE = { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };

function decimal(text: string): number {
  if (!text.trim() || !Number.isFinite(Number(text)))
    throw new Mistake(`${quote(text)} is not a number.`);
  return Number(text);
}

function optionLike(usual: unknown): InferredOption | undefined {
  if (Number.isSafeInteger(usual)) return { type: 'number', ...ANY_WHOLE };
  if (isList(usual) && usual.every(Number.isSafeInteger)) return { type: 'numbers', ...ANY_WHOLE };
  if (typeof usual === 'boolean') return { type: 'choice', choices: [true, false] };
  if (typeof usual === 'number') return { type: 'file', read: decimal };
  if (typeof usual === 'string') return { type: 'file', read: String };
  return typeof usual === 'object' && usual !== null ? { type: 'file' } : undefined;
}

export function withInferredOptions(kit: CheckedKit): CheckedKit {
  const usual = isRecord(kit.usual.options) ? kit.usual.options : {};
  const options = Object.entries(usual).flatMap(([key, value]): [string, InferredOption][] => {
    const option = optionLike(value);
    return option && /^[a-z][a-z\d_]*$/i.test(key) ? [[key, { ...option, inferred: true }]] : [];
  });
  return { ...kit, options: { ...Object.fromEntries(options), ...kit.options } };
}
