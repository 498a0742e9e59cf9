// A game as numbers. A node is a position or an ending. A position has a seat to move and some
// choices, and a choice has edges: a chance of reaching each of some nodes.

import { mix } from '../../core/seed.js';
import type { Fingerprint } from './fingerprint.js';

/** `list`, or a longer copy with room for `length` numbers. */
export function withRoom<T extends Int32Array | Float64Array | Uint16Array | Uint8Array>(
  list: T,
  length: number,
): T {
  if (length <= list.length) return list;
  const List = list.constructor as new (length: number) => T;
  const longer = new List(Math.max(length, 2 * list.length));
  longer.set(list);
  return longer;
}

const RECENT_LISTS = 4096;

export class Graph {
  /** The first nodes are the endings: a win for each seat, and then a win for nobody. */
  readonly endings: number;
  nodes: number;
  choices = 0;

  /** By node. Its choices run from `firstChoice` up to, but not including, `endChoice`. */
  seat = new Int32Array(0);
  firstChoice = new Int32Array(0);
  endChoice = new Int32Array(0);
  /** By choice. Its edges end where those of the next choice start. */
  firstEdge = new Int32Array(1);
  /** By choice. The chance of its edge `e` is `chances[e + chanceShift[choice]]`. */
  chanceShift = new Int32Array(0);
  /** By edge. */
  target = new Int32Array(0);
  /** Most choices have the same few lists of chances, so they share them. */
  chances = new Float64Array(0);

  /** How many seats have payoffs: all, or none. */
  readonly payees: number;
  /** What a choice adds to a seat's payoff on average, at `choice * payees + seat`. */
  gains = new Float64Array(0);

  #chanceCount = 0;
  /** Where in `chances` a list with this hash last started. */
  readonly #recentLists = new Int32Array(RECENT_LISTS);
  /** The chances of the choice that is being built. */
  #draft = new Float64Array(16);
  #drafted = 0;
  readonly #draftGains: Float64Array;
  /** By node: which of a draft's edges last led to it. */
  #draftEdge = new Int32Array(0);

  constructor(seats: number, hasPayoffs = false) {
    this.payees = hasPayoffs ? seats : 0;
    this.#draftGains = new Float64Array(this.payees);
    this.nodes = this.endings = seats + 1;
    this.#makeRoom();
  }

  get edges(): number {
    return this.firstEdge[this.choices]!;
  }

  get bytes(): number {
    return (
      16 * this.nodes +
      8 * (1 + this.payees) * this.choices +
      4 * this.edges +
      8 * this.#chanceCount
    );
  }

  #makeRoom(): void {
    this.seat = withRoom(this.seat, this.nodes);
    this.firstChoice = withRoom(this.firstChoice, this.nodes);
    this.endChoice = withRoom(this.endChoice, this.nodes);
    this.#draftEdge = withRoom(this.#draftEdge, this.nodes);
  }

  addPosition(seat: number): void {
    const node = this.nodes++;
    if (node === this.seat.length) this.#makeRoom();
    this.seat[node] = seat;
  }

  /** Adds to the choice that is being built. Edges to one node become one edge. */
  addEdge(node: number, chance: number): void {
    const first = this.edges;
    const known = this.#draftEdge[node]!;
    if (known < this.#drafted && this.target[first + known] === node) {
      this.#draft[known]! += chance;
      return;
    }
    const edge = this.#drafted++;
    if (edge === this.#draft.length) this.#draft = withRoom(this.#draft, edge + 1);
    if (first + edge === this.target.length) this.target = withRoom(this.target, first + edge + 1);
    this.#draft[edge] = chance;
    this.#draftEdge[node] = edge;
    this.target[first + edge] = node;
  }

  /** Adds a gain, already weighed by its chance, to the choice that is being built. */
  addGain(seat: number, gain: number): void {
    this.#draftGains[seat]! += gain;
  }

  gain(choice: number, seat: number): number {
    return this.payees > 0 ? this.gains[choice * this.payees + seat]! : 0;
  }

  /** Makes a choice of the edges added since the last, with their chances scaled to add up to 1. */
  addChoice(): void {
    const first = this.edges;
    const choice = this.choices++;
    if (choice + 1 >= this.firstEdge.length) {
      this.firstEdge = withRoom(this.firstEdge, choice + 2);
      this.chanceShift = withRoom(this.chanceShift, this.firstEdge.length);
    }
    let total = 0;
    for (let i = 0; i < this.#drafted; i++) total += this.#draft[i]!;
    this.firstEdge[choice + 1] = first + this.#drafted;
    this.chanceShift[choice] = this.#storeDraft(total) - first;
    if (this.payees > 0) {
      this.gains = withRoom(this.gains, this.choices * this.payees);
      for (let seat = 0; seat < this.payees; seat++)
        this.gains[choice * this.payees + seat] = this.#draftGains[seat]! / total;
      this.#draftGains.fill(0);
    }
    this.#drafted = 0;
  }

  /** Where the draft's chances start in `chances`. */
  #storeDraft(total: number): number {
    const draft = this.#draft;
    const length = this.#drafted;
    let hash = 0;
    for (let i = 0; i < length; i++)
      hash = Math.imul(hash ^ ((draft[i]! /= total) * 1e9), 0x9e3779b1);

    const slot = (hash >>> 16) % RECENT_LISTS;
    const recent = this.#recentLists[slot]!;
    let same = 0;
    while (same < length && this.chances[recent + same] === draft[same]) same++;
    if (same === length) return recent;

    const start = (this.#recentLists[slot] = this.#chanceCount);
    this.chances = withRoom(this.chances, (this.#chanceCount += length));
    for (let i = 0; i < length; i++) this.chances[start + i] = draft[i]!;
    return start;
  }

  /** Adds all that the first `nodes` say of a game. */
  addTo(fingerprint: Fingerprint, nodes: number): Fingerprint {
    const { seat, firstChoice, endChoice, firstEdge, chanceShift, chances, target, payees } = this;
    for (let node = this.endings; node < nodes; node++) {
      fingerprint.add(seat[node]!);
      for (let choice = firstChoice[node]!; choice < endChoice[node]!; choice++) {
        for (let edge = firstEdge[choice]!; edge < firstEdge[choice + 1]!; edge++) {
          fingerprint.add(target[edge]!);
          fingerprint.add(chances[edge + chanceShift[choice]!]!);
        }
        for (let payee = 0; payee < payees; payee++) fingerprint.add(this.gain(choice, payee));
      }
    }
    return fingerprint;
  }

  /** Forgets all but the first `nodes` and `choices`. */
  cutBack(nodes: number, choices: number): void {
    this.nodes = nodes;
    this.choices = choices;
    if (this.payees > 0) this.#draftGains.fill(0);
    this.#drafted = 0;
  }

  /** Whether two choices have the same chances of the same nodes, in any order. */
  sameChoice(a: number, b: number): boolean {
    const [first, second] = [this.edgesOf(a), this.edgesOf(b)];
    if (first.size !== second.size) return false;
    for (const [node, chance] of first)
      if (!(Math.abs(chance - (second.get(node) ?? NaN)) <= 1e-10 * chance)) return false;
    return true;
  }

  /** The same number for choices that can lead to the same nodes, whatever their chances. */
  signature(choice: number): number {
    let sum = 0;
    for (let edge = this.firstEdge[choice]!; edge < this.firstEdge[choice + 1]!; edge++)
      sum = (sum + mix(this.target[edge]! + 1)) | 0;
    return sum;
  }

  edgesOf(choice: number): Map<number, number> {
    const edges = new Map<number, number>();
    for (let edge = this.firstEdge[choice]!; edge < this.firstEdge[choice + 1]!; edge++)
      edges.set(this.target[edge]!, this.chances[edge + this.chanceShift[choice]!]!);
    return edges;
  }
}
