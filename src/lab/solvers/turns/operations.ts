// A turn as arithmetic. Its worth is a weighted sum wherever dice are thrown, and a maximum wherever
// the player chooses, over what each result is worth. Equal operations are one, and each comes after
// all that it reads.

import { withRoom } from '../graph.js';

export const RESULT = 0;
export const SUM = 1;
export const MAX = 2;

/** Operations, and the weight of each. */
export type Terms = readonly (readonly [operation: number, weight: number])[];

/** Values this near, for their size, are a tie. The first of them is chosen, so rounding has no say. */
const TIE = 1e-13;

export function leastTied(value: number): number {
  return value - TIE * Math.abs(value);
}

export const sumOf = (terms: Terms, values: ArrayLike<number>): number =>
  terms.reduce((sum, [operation, weight]) => sum + weight * values[operation]!, 0);

export class Operations {
  size = 0;
  kind = new Uint8Array(0);
  /** By operation. Its edges end where those of the next start, and those to results come first. */
  firstEdge = new Int32Array(1);
  /** By edge. */
  child = new Int32Array(0);
  weight = new Float64Array(0);
  /** By result: its operation. */
  readonly ofResult: number[] = [];

  readonly #byHash = new Map<number, number>();

  get edges(): number {
    return this.firstEdge[this.size]!;
  }

  addResult(): number {
    this.ofResult.push(this.size);
    return this.#append(RESULT, []);
  }

  /** Equal operations become one term, and a sum's weights are scaled to add up to 1. */
  add(kind: typeof SUM | typeof MAX, given: Terms): number {
    if (given.length === 1) return given[0]![0];
    const place = (operation: number): number =>
      operation - (this.kind[operation] === RESULT ? this.size : 0);
    let total = 0;
    const terms: [number, number][] = [];
    for (const [operation, weight] of given.toSorted((a, b) => place(a[0]) - place(b[0]))) {
      total += weight;
      if (terms.at(-1)?.[0] === operation) terms.at(-1)![1] += weight;
      else terms.push([operation, weight]);
    }
    if (terms.length === 1) return terms[0]![0];

    let hash: number = kind;
    for (const term of terms) {
      term[1] = kind === SUM ? term[1] / total : 1;
      hash = Math.imul(hash ^ term[0] ^ (term[1] * 1e9), 0x9e3779b1) >> 2;
    }
    const known = this.#byHash.get(hash);
    if (known !== undefined && this.#isSame(known, kind, terms)) return known;
    this.#byHash.set(hash, this.size);
    return this.#append(kind, terms);
  }

  termsOf(operation: number): Terms {
    const terms: [number, number][] = [];
    for (let edge = this.firstEdge[operation]!; edge < this.firstEdge[operation + 1]!; edge++)
      terms.push([this.child[edge]!, this.weight[edge]!]);
    return terms;
  }

  /** The value of every operation, given that of each result. With `choose`, that decides each maximum. */
  price(worths: ArrayLike<number>, choose?: (operation: number) => number): Float64Array {
    const { kind, firstEdge, child, weight, size } = this;
    const values = new Float64Array(size);
    this.ofResult.forEach((operation, result) => (values[operation] = worths[result]!));
    for (let operation = 0; operation < size; operation++) {
      const end = firstEdge[operation + 1]!;
      let edge = firstEdge[operation]!;
      if (kind[operation] === SUM) {
        let sum = 0;
        for (; edge < end; edge++) sum += weight[edge]! * values[child[edge]!]!;
        values[operation] = sum;
      } else if (kind[operation] === MAX) {
        let most = -Infinity;
        if (choose) most = values[choose(operation)]!;
        else
          for (; edge < end; edge++) if (values[child[edge]!]! > most) most = values[child[edge]!]!;
        values[operation] = most;
      }
    }
    return values;
  }

  /** What a maximum chooses. */
  best(operation: number, values: Float64Array): number {
    const least = leastTied(values[operation]!);
    let edge = this.firstEdge[operation]!;
    while (values[this.child[edge]!]! < least) edge++;
    return this.child[edge]!;
  }

  #isSame(operation: number, kind: number, terms: Terms): boolean {
    const first = this.firstEdge[operation]!;
    return (
      this.kind[operation] === kind &&
      this.firstEdge[operation + 1] === first + terms.length &&
      terms.every(
        (term, i) => this.child[first + i] === term[0] && this.weight[first + i] === term[1],
      )
    );
  }

  #append(kind: number, terms: Terms): number {
    const first = this.edges;
    const operation = this.size++;
    this.kind = withRoom(this.kind, this.size);
    this.firstEdge = withRoom(this.firstEdge, this.size + 1);
    this.child = withRoom(this.child, first + terms.length);
    this.weight = withRoom(this.weight, first + terms.length);
    this.kind[operation] = kind;
    this.firstEdge[this.size] = first + terms.length;
    for (let i = 0; i < terms.length; i++) {
      this.child[first + i] = terms[i]![0];
      this.weight[first + i] = terms[i]![1];
    }
    return operation;
  }
}
