// A table's checksum. Stored tables hold it, so its result must never change.

import { isList, isRecord } from '../../core/json.js';
import { mix } from '../../core/seed.js';

const DEEPEST = 10;
const PRIME = 0x01000193;

function textSum(text: string, sum: number): number {
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), PRIME);
  return mix(sum);
}

/** It ignores the order of keys, which stores such as `jsonb` change. */
export function checksum(value: unknown, depth = 0): number {
  if (depth > DEEPEST) return 0;
  if (typeof value !== 'object' || value === null)
    return textSum(String(value), typeof value === 'string' ? 2 : 3);
  let sum = isList(value) ? 1 : 4;
  if (isList(value)) for (const item of value) sum = mix((sum + checksum(item, depth + 1)) | 0);
  else if (isRecord(value))
    for (const key of Object.keys(value))
      sum = (sum + textSum(key, checksum(value[key], depth + 1))) | 0;
  return sum;
}
