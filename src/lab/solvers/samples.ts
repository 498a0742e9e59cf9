// Some of the states that a search has met, to check hooks on, and to show what keeps growing.

import { isList, isRecord } from '../../core/json.js';
import { hashSeed } from '../../core/seed.js';
import { randomStream } from '../strategies/streams.js';

const MOST_SAMPLES = 512;

/** Draws a whole number below `end`. */
export type Sampler = (end: number) => number;

/** Draws the same numbers every time. */
export function sampler(): Sampler {
  const random = randomStream(hashSeed('sample'));
  return (end) => Math.floor(random() * end);
}

/** Some numbers below `end`, or all. Steps of the golden ratio spread a sample over every digit of a number. */
export function spread(count: number, end: number): number[] {
  return Array.from({ length: Math.min(count, end) }, (_, i) =>
    count < end ? Math.floor(((i * 0.6180339887) % 1) * end) : i,
  );
}

/** Takes an item out of a list, at random. */
export function takeAny<T>(list: T[], below: Sampler): T | undefined {
  const place = below(list.length);
  const item = list[place];
  const last = list.pop();
  if (place < list.length) list[place] = last!;
  return item;
}

/** Keeps all that it is given at first, and then ever fewer, evenly spread. */
export class Samples<T> {
  list: T[] = [];
  #stride = 1;
  #untilNext = 1;

  add(item: T): void {
    if (--this.#untilNext > 0) return;
    if (this.list.push(item) === MOST_SAMPLES) {
      this.list = this.list.filter((_, i) => i % 2 === 1);
      this.#stride *= 2;
    }
    this.#untilNext = this.#stride;
  }
}

/** A number, or the length of a text, or of a list with all that it holds. */
function sizeOf(value: unknown): number {
  if (typeof value === 'number') return Math.abs(value);
  if (typeof value === 'string') return value.length;
  const items = isList(value) ? value : isRecord(value) ? Object.values(value) : [];
  return items.reduce<number>((sum, item) => sum + sizeOf(item), items.length);
}

/** The size of each field of a state, by its path. */
function sizesIn(value: unknown, path: string): [string, number][] {
  if (!isRecord(value)) return [[path, sizeOf(value)]];
  return Object.entries(value).flatMap(([key, item]) =>
    sizesIn(item, path ? `${path}.${key}` : key),
  );
}

/** The largest field, if any, that is past `least`, and far larger in all the last samples than in the first. */
export function growingField(samples: readonly unknown[], least = 0): string | undefined {
  const sizes = samples.map((state) => new Map(sizesIn(state, '')));
  const early = sizes.slice(0, Math.floor(sizes.length / 4));
  const late = sizes.slice(-early.length);
  const grows = ([path, size]: [string, number]): boolean =>
    size > least &&
    Math.min(...late.map((each) => each.get(path) ?? 0)) >
      2 * Math.max(...early.map((each) => each.get(path) ?? 0));
  const growing = early.length > 0 ? [...sizes.at(-1)!].filter(grows) : [];
  return growing.sort((a, b) => b[1] - a[1])[0]?.[0];
}
