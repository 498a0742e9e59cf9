// Numbers that stand for states and sights, whose JSON would take several times as long to write.

import { broken } from '../../../core/move.js';
import { mix } from '../../../core/seed.js';

const double = /* @__PURE__ */ new Float64Array(1);
const words = /* @__PURE__ */ new Int32Array(double.buffer);

function hashText(text: string, salt: number): number {
  for (let i = 0; i < text.length; i++)
    salt = Math.imul(salt ^ (salt >>> 15) ^ text.charCodeAt(i), 0x9e3779b1);
  return mix(salt + 1);
}

/** 32 bits for a JSON value, whatever the order of its fields. */
export function hashOf(value: unknown, salt = 0): number {
  if (typeof value === 'number') {
    // Adding 0 turns -0 into 0.
    double[0] = value + 0;
    return mix(mix(salt ^ words[1]!) + words[0]! + 2);
  }
  if (typeof value === 'string') return hashText(value, ~salt);
  if (typeof value !== 'object' || value === null)
    return mix(salt + (value === true ? 0x3c6ef372 : value === false ? 0x510e527f : 0x1f83d9ab));
  if (Array.isArray(value)) {
    let hash = mix(salt + 0x6a09e667);
    for (let i = 0; i < value.length; i++) hash = hashOf(value[i], hash);
    return mix(hash + 3);
  }
  let sum = 0;
  for (const field in value) {
    const item: unknown = value[field as never];
    if (item !== undefined) sum = (sum + hashOf(item, hashText(field, salt))) | 0;
  }
  // A Map or a Set has no fields, so all of them would look alike.
  if (Symbol.toStringTag in value) throw broken('A state', 'plain JSON', value);
  return mix(sum ^ salt ^ 0x5be0cd19);
}

/** 53 bits for what a seat sees. Of a million sights, two share a key once in 18,000 games. */
export function sightKey(sight: unknown, seat: number): number {
  return hashOf(sight, 0x243f6a88 + seat) * 2 ** 21 + (hashOf(sight, 0x13198a2e + seat) >>> 11);
}
