// Prices one turn for four standings at once, so that its edges are read once for all four.
//
// Much of a turn is seldom needed. Where stopping is worth more than rolling on could be at its very
// best, nothing past that stop can matter. So there is a program for each of several stakes, and the
// shortest is run for which that holds at every stop on its rim.

import { factor, type Formula } from './factor.js';
import { leastTied, MAX, RESULT, SUM, type Operations } from './operations.js';
import type { TurnGraph } from './turn-graph.js';

export const LANES = 4;
const MOST_STAGES = 16;

interface Stage {
  /** The stops at which this stage ends, the lowest stake first. */
  readonly rim: Int32Array;
  /** For each operation: its slot, its count of edges (negative for a maximum), and their slots. */
  readonly code: Int32Array;
  readonly weights: Float64Array;
  /** The turn's own operations in this stage, the root first. */
  readonly order: Int32Array;
  /** By operation: 1 if it is one of those. */
  readonly holds: Uint8Array;
}

/** The stake of each maximum that chooses only between results and throws, and has some of each. */
function stopsOf(
  { operations, results }: TurnGraph,
  stakeOf: (result: unknown) => number | undefined,
): Map<number, number> {
  const { kind, firstEdge, child, ofResult } = operations;
  const stakes = new Map(
    ofResult.map((operation, i) => [operation, stakeOf(results[i]) ?? -Infinity]),
  );
  const stops = new Map<number, number>();
  for (let operation = 0; operation < operations.size; operation++) {
    if (kind[operation] !== MAX || kind[child[firstEdge[operation]!]!] !== RESULT) continue;
    const children = [...child.subarray(firstEdge[operation], firstEdge[operation + 1])];
    const stake = Math.max(...children.map((each) => stakes.get(each) ?? -Infinity));
    const isStop = children.every((each) => kind[each] !== MAX) && kind[children.at(-1)!] === SUM;
    if (isStop && stake > 0) stops.set(operation, stake);
  }
  return stops;
}

export class Pricer {
  readonly #operations: Operations;
  readonly #root: number;
  readonly #stops: ReadonlyMap<number, number>;
  readonly #formulas: readonly Formula[];
  /** The stake at which each stage ends, rising to Infinity. */
  readonly #stakes: readonly number[];
  readonly #stages: Stage[] = [];
  /** The slot of each result. An operation's values are at `LANES * operation`, one for each lane. */
  readonly #slots: Int32Array;
  readonly #values: Float64Array;
  /** By lane: the most that any result is worth. */
  readonly #best = new Float64Array(LANES);
  readonly #reach: Float64Array;
  #stage: Stage;

  constructor(graph: TurnGraph, stakeOf: (result: unknown) => number | undefined) {
    this.#operations = graph.operations;
    this.#root = graph.root;
    this.#stops = stopsOf(graph, stakeOf);
    this.#formulas = factor(graph.operations, new Set(this.#stops.keys()));
    const stakes = [...new Set(this.#stops.values())].sort((a, b) => a - b);
    const stride = Math.max(4, Math.ceil(stakes.length / MOST_STAGES));
    this.#stakes = [...stakes.filter((_, i) => i % stride === stride - 1), Infinity];
    this.#slots = Int32Array.from(graph.operations.ofResult, (operation) => LANES * operation);
    this.#values = new Float64Array(LANES * this.#formulas.length);
    this.#reach = new Float64Array(graph.operations.size);
    this.#stage = this.#stageAt(0);
  }

  /** Gives a lane what each result is worth. */
  load(lane: number, worths: ArrayLike<number>): void {
    const values = this.#values;
    const slots = this.#slots;
    let best = -Infinity;
    for (let result = 0; result < slots.length; result++) {
      const worth = worths[result]!;
      values[slots[result]! + lane] = worth;
      if (worth > best) best = worth;
    }
    this.#best[lane] = best;
  }

  /** Prices the lanes whose bits are set. The others keep old values, which do no harm. Returns false if a throw can lead to a dead end. */
  run(lanes: number): boolean {
    let stage = 0;
    while (!this.#stopsAtRim((this.#stage = this.#stageAt(stage)), lanes)) stage++;
    const { code, weights } = this.#stage;
    const values = this.#values;
    let total = 0;
    for (let at = 0, weighed = 0; at < code.length;) {
      const slot = code[at++]!;
      const count = code[at++]!;
      let from = code[at++]!;
      let a = values[from]!;
      let b = values[from + 1]!;
      let c = values[from + 2]!;
      let d = values[from + 3]!;
      if (count > 0) {
        let weight = weights[weighed++]!;
        a *= weight;
        b *= weight;
        c *= weight;
        d *= weight;
        for (const end = at + count - 1; at < end; at++) {
          from = code[at]!;
          weight = weights[weighed++]!;
          a += weight * values[from]!;
          b += weight * values[from + 1]!;
          c += weight * values[from + 2]!;
          d += weight * values[from + 3]!;
        }
        total += a + b + c + d;
      } else if (count === -2) {
        from = code[at++]!;
        if (values[from]! > a) a = values[from]!;
        if (values[from + 1]! > b) b = values[from + 1]!;
        if (values[from + 2]! > c) c = values[from + 2]!;
        if (values[from + 3]! > d) d = values[from + 3]!;
      } else {
        // Each lane keeps the slot of its best so far. Among many, a branch is guessed wrong so often that it takes twice as long.
        let p = from;
        let q = from;
        let r = from;
        let s = from;
        for (const end = at - count - 1; at < end; at++) {
          from = code[at]!;
          p ^= (p ^ from) & -Number(values[from]! > a);
          q ^= (q ^ from) & -Number(values[from + 1]! > b);
          r ^= (r ^ from) & -Number(values[from + 2]! > c);
          s ^= (s ^ from) & -Number(values[from + 3]! > d);
          a = values[p]!;
          b = values[q + 1]!;
          c = values[r + 2]!;
          d = values[s + 3]!;
        }
      }
      values[slot] = a;
      values[slot + 1] = b;
      values[slot + 2] = c;
      values[slot + 3] = d;
    }
    for (let lane = 0; lane < LANES; lane++) total += this.value(lane);
    return total !== -Infinity;
  }

  /** What the whole turn is worth. */
  value(lane: number): number {
    return this.#values[LANES * this.#root + lane]!;
  }

  /** Which of a maximum's edges a lane has just chosen, from 1. It is 0 past the rim, or if worth no more than `floor`. */
  choice(lane: number, operation: number, floor: number): number {
    if (!this.#stage.holds[operation] || !(this.#values[LANES * operation + lane]! > floor))
      return 0;
    return 1 + this.#bestEdge(lane, operation) - this.#operations.firstEdge[operation]!;
  }

  /** The same for every maximum. A choice that is too large for a byte is 0 too. */
  choices(lane: number, floor: number): Uint8Array {
    const choices = new Uint8Array(this.#reach.length);
    for (const operation of this.#stage.order) {
      const choice =
        this.#operations.kind[operation] === MAX ? this.choice(lane, operation, floor) : 0;
      if (choice < 256) choices[operation] = choice;
    }
    return choices;
  }

  /** Writes the chance of each result when a lane plays best. */
  follow(lane: number, chances: Float64Array): void {
    const { kind, firstEdge, child, weight, ofResult } = this.#operations;
    const { order } = this.#stage;
    const reach = this.#reach;
    reach[this.#root] = 1;
    for (let i = 0; i < order.length; i++) {
      const operation = order[i]!;
      const chance = reach[operation]!;
      if (chance === 0) continue;
      reach[operation] = 0;
      let edge = firstEdge[operation]!;
      if (kind[operation] === SUM) {
        for (const end = firstEdge[operation + 1]!; edge < end; edge++)
          reach[child[edge]!]! += chance * weight[edge]!;
      } else reach[child[this.#bestEdge(lane, operation)]!]! += chance;
    }
    for (let result = 0; result < this.#slots.length; result++) {
      chances[result] = reach[ofResult[result]!]!;
      reach[ofResult[result]!] = 0;
    }
  }

  #bestEdge(lane: number, operation: number): number {
    const { firstEdge, child } = this.#operations;
    const values = this.#values;
    const least = leastTied(values[LANES * operation + lane]!);
    let edge = firstEdge[operation]!;
    while (values[LANES * child[edge]! + lane]! < least) edge++;
    return edge;
  }

  /** Whether stopping is sure to be best all round a stage's rim. If so, the rim has its values. */
  #stopsAtRim({ rim }: Stage, lanes: number): boolean {
    const { kind, firstEdge, child, weight } = this.#operations;
    const values = this.#values;
    for (let i = 0; i < rim.length; i++) {
      const stop = rim[i]!;
      for (let lane = 0; lane < LANES; lane++) {
        if (((lanes >> lane) & 1) === 0) continue;
        const best = this.#best[lane]!;
        let held = -Infinity;
        let edge = firstEdge[stop]!;
        for (; kind[child[edge]!] === RESULT; edge++)
          held = Math.max(held, values[LANES * child[edge]! + lane]!);
        for (; held < best && edge < firstEdge[stop + 1]!; edge++) {
          // At its very best, a throw that does not end the turn leads to the best result.
          const sum = child[edge]!;
          let atMost = best;
          for (
            let at = firstEdge[sum]!;
            at < firstEdge[sum + 1]! && kind[child[at]!] === RESULT;
            at++
          )
            atMost -= weight[at]! * (best - values[LANES * child[at]! + lane]!);
          if (atMost > held) return false;
        }
        values[LANES * stop + lane] = held;
      }
    }
    return true;
  }

  #stageAt(index: number): Stage {
    return (this.#stages[index] ??= this.#newStage(this.#stakes[index]!));
  }

  #newStage(stake: number): Stage {
    const formulas = this.#formulas;
    const stakeAt = (operation: number): number => this.#stops.get(operation) ?? -Infinity;
    const [rim, code, weights, order]: [number[], number[], number[], number[]] = [[], [], [], []];
    const isSeen = new Uint8Array(formulas.length);
    // A complement on the stack stands for an operation whose children are all written.
    for (const stack = [this.#root]; stack.length > 0;) {
      const top = stack.pop()!;
      const operation = top < 0 ? ~top : top;
      const { kind, children, weights: own } = formulas[operation]!;
      if (top < 0) {
        code.push(LANES * operation, kind === SUM ? children.length : -children.length);
        for (const child of children) code.push(LANES * child);
        if (kind === SUM) for (const weight of own) weights.push(weight);
      } else if (!isSeen[operation] && kind !== RESULT) {
        isSeen[operation] = 1;
        if (operation < this.#reach.length) order.push(operation);
        if (stakeAt(operation) >= stake) rim.push(operation);
        else {
          stack.push(~operation);
          for (const child of children) stack.push(child);
        }
      }
    }
    return {
      rim: Int32Array.from(rim.sort((a, b) => stakeAt(a) - stakeAt(b))),
      code: Int32Array.from(code),
      weights: Float64Array.from(weights),
      order: Int32Array.from(order).sort().reverse(),
      holds: isSeen.slice(0, this.#reach.length),
    };
  }
}
