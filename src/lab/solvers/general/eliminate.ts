// The odds of a component under the chosen moves, by Gaussian elimination. Each member in turn is
// written as some odds plus a weighted sum of later members: its row. Nothing is ever subtracted
// (the way of Grassmann, Taksar and Heyman), so a circle that is rarely left loses no precision,
// and one that is never left shows as a row of exactly nothing.

import { withRoom } from '../graph.js';
import { WITHOUT_END } from '../rounding.js';
import type { Solution } from './solution.js';

/** About 200 MB of rows. */
const MOST_TERMS = 16_000_000;

/** Gains that cancel may leave this much by rounding. */
const NO_GAIN = 1e-11;

export class Eliminator {
  readonly #solution: Solution;
  #members: Int32Array = new Int32Array(0);
  /** By node: its place among the members. Stale for any other node. */
  #place = new Int32Array(0);
  /** By place: where its row starts among the terms. A term is a later place and its weight. */
  #firstTerm = new Int32Array(1);
  #termPlace = new Int32Array(0);
  #termWeight = new Float64Array(0);
  /** The row that is being built: a weight by place, and the places that have one. */
  #weight = new Float64Array(0);
  #used = new Int32Array(0);
  #usedCount = 0;
  #work = 0;

  constructor(solution: Solution) {
    this.#solution = solution;
  }

  /** Returns false, with the members' odds spoilt, if it would take more steps than `budget`. */
  run(members: Int32Array, budget: number): boolean {
    const { length } = members;
    this.#members = members;
    this.#place = withRoom(this.#place, this.#solution.graph.nodes);
    this.#firstTerm = withRoom(this.#firstTerm, length + 1);
    this.#weight = withRoom(this.#weight, length);
    this.#used = withRoom(this.#used, length);
    this.#work = 0;
    for (let place = 0; place < length; place++) this.#place[members[place]!] = place;

    for (let place = 0; place < length; place++) {
      this.#buildRow(place);
      this.#storeRow(place);
      if (this.#work > budget || this.#firstTerm[place + 1]! > MOST_TERMS) return false;
    }
    for (let place = length - 1; place >= 0; place--) {
      for (let term = this.#firstTerm[place]!; term < this.#firstTerm[place + 1]!; term++)
        this.#addOdds(members[place]!, members[this.#termPlace[term]!]!, this.#termWeight[term]!);
    }
    return true;
  }

  #addOdds(node: number, from: number, weight: number): void {
    const { odds, width } = this.#solution;
    for (let i = 0; i < width; i++) odds[node * width + i]! += weight * odds[from * width + i]!;
  }

  #addTerm(place: number, weight: number): void {
    if (this.#weight[place] === 0 && weight > 0) this.#used[this.#usedCount++] = place;
    this.#weight[place]! += weight;
  }

  /** Adds the row of an earlier place to that of `node`. */
  #addRow(node: number, place: number, weight: number): void {
    this.#addOdds(node, this.#members[place]!, weight);
    const end = this.#firstTerm[place + 1]!;
    for (let term = this.#firstTerm[place]!; term < end; term++)
      this.#addTerm(this.#termPlace[term]!, weight * this.#termWeight[term]!);
    this.#work += 1 + end - this.#firstTerm[place]!;
  }

  #buildRow(place: number): void {
    const { graph, chosen, odds, width } = this.#solution;
    const { firstEdge, chanceShift, chances, target, endings } = graph;
    const members = this.#members;
    const node = members[place]!;
    const choice = chosen[node]!;
    for (let i = 0; i < width; i++)
      odds[node * width + i] = i < endings ? 0 : graph.gain(choice, i - endings);
    for (let edge = firstEdge[choice]!; edge < firstEdge[choice + 1]!; edge++) {
      const next = target[edge]!;
      const chance = chances[edge + chanceShift[choice]!]!;
      const nextPlace = this.#place[next]!;
      if (nextPlace >= members.length || members[nextPlace] !== next)
        this.#addOdds(node, next, chance);
      else if (nextPlace < place) this.#addRow(node, nextPlace, chance);
      else this.#addTerm(nextPlace, chance);
    }

    // Those rows may name earlier places too. Taking the earliest first replaces each only once.
    const used = this.#used;
    while (this.#usedCount > 0) {
      let least = 0;
      for (let i = 1; i < this.#usedCount; i++) if (used[i]! < used[least]!) least = i;
      const earliest = used[least]!;
      if (earliest >= place) break;
      this.#work += this.#usedCount;
      used[least] = used[--this.#usedCount]!;
      const weight = this.#weight[earliest]!;
      this.#weight[earliest] = 0;
      this.#addRow(node, earliest, weight);
    }
  }

  /** Drops the row's return to its own place, and scales the rest to add up to 1. */
  #storeRow(place: number): void {
    const { odds, graph, width } = this.#solution;
    const { endings } = graph;
    const node = this.#members[place]!;
    const weight = this.#weight;
    weight[place] = 0;
    let total = 0;
    for (let i = 0; i < endings; i++) total += odds[node * width + i]!;
    for (let i = 0; i < this.#usedCount; i++) total += weight[this.#used[i]!]!;

    let term = this.#firstTerm[place]!;
    if (term + this.#usedCount > this.#termPlace.length) {
      this.#termPlace = withRoom(this.#termPlace, term + this.#usedCount);
      this.#termWeight = withRoom(this.#termWeight, term + this.#usedCount);
    }
    for (let i = 0; i < this.#usedCount; i++) {
      const later = this.#used[i]!;
      if (later === place) continue;
      this.#termPlace[term] = later;
      this.#termWeight[term++] = weight[later]! / total;
      weight[later] = 0;
    }
    this.#firstTerm[place + 1] = term;
    this.#usedCount = 0;

    if (total > 0) {
      for (let i = 0; i < width; i++) odds[node * width + i]! /= total;
      return;
    }
    // Play comes back for ever, and gains the same each time round.
    odds[node * width + endings - 1] = 1;
    for (let at = node * width + endings; at < (node + 1) * width; at++)
      odds[at] = Math.abs(odds[at]!) < NO_GAIN ? 0 : Math.sign(odds[at]!) * WITHOUT_END;
  }
}
