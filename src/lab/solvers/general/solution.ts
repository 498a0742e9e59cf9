import { withRoom, type Graph } from '../graph.js';
import { margin } from '../rounding.js';

/** A choice for every position, and the chance of each ending when everybody keeps to them. */
export class Solution {
  readonly graph: Graph;
  /** By seat: whether its choices may be changed. */
  readonly free: readonly boolean[];
  /** What a game that nobody wins is worth to each seat. */
  readonly drawValue: number;
  /** How many nodes have been solved. */
  solved: number;
  /** By node. */
  chosen = new Int32Array(0);
  /** How many numbers a node has in `odds`. */
  readonly width: number;
  /** By node: the chance of each ending, and then, with payoffs, what each seat has yet to gain. */
  odds = new Float64Array(0);
  /** By node: 1 if play from there never ends. While a component is solved, its suspects are 1 too. */
  trapped = new Uint8Array(0);
  /** Where `mix` leaves its answer. */
  readonly mixed: Float64Array;

  constructor(graph: Graph, free: readonly boolean[]) {
    this.graph = graph;
    this.free = free;
    this.width = graph.endings + graph.payees;
    this.drawValue = free.length > 1 && graph.payees === 0 ? 1 / free.length : 0;
    this.solved = graph.endings;
    this.mixed = new Float64Array(this.width);
    this.makeRoom();
    for (let ending = 0; ending < graph.endings; ending++) this.setEnding(ending, ending);
  }

  makeRoom(): void {
    const { nodes } = this.graph;
    this.chosen = withRoom(this.chosen, nodes);
    this.trapped = withRoom(this.trapped, nodes);
    this.odds = withRoom(this.odds, nodes * this.width);
  }

  oddsOf(node: number): Float64Array {
    return this.odds.subarray(node * this.width, (node + 1) * this.width);
  }

  setEnding(node: number, ending: number): void {
    const { width } = this;
    for (let i = 0; i < width; i++) this.odds[node * width + i] = i === ending ? 1 : 0;
  }

  /** Whether there is anything to decide at this position. */
  isOpen(node: number): boolean {
    const { seat, firstChoice, endChoice } = this.graph;
    return endChoice[node]! - firstChoice[node]! > 1 && this.free[seat[node]!]!;
  }

  value(node: number, seat: number): number {
    const { endings, payees } = this.graph;
    const at = node * this.width;
    if (payees > 0) return this.odds[at + endings + seat]!;
    return this.odds[at + seat]! + this.drawValue * this.odds[at + endings - 1]!;
  }

  /** What a choice is worth to a seat, if everybody then keeps to what is chosen. */
  choiceValue(choice: number, seat: number): number {
    const { firstEdge, chanceShift, chances, target } = this.graph;
    const shift = chanceShift[choice]!;
    let value = this.graph.gain(choice, seat);
    for (let edge = firstEdge[choice]!, end = firstEdge[choice + 1]!; edge < end; edge++)
      value += chances[edge + shift]! * this.value(target[edge]!, seat);
    return value;
  }

  /** The odds after a choice. The next call overwrites the answer. */
  mix(choice: number): Float64Array {
    const { odds, mixed, width } = this;
    const { firstEdge, chanceShift, chances, target, endings } = this.graph;
    const shift = chanceShift[choice]!;
    const first = firstEdge[choice]!;
    const end = firstEdge[choice + 1]!;
    for (let ending = 0; ending < width; ending++) {
      let sum = ending < endings ? 0 : this.graph.gain(choice, ending - endings);
      for (let edge = first; edge < end; edge++)
        sum += chances[edge + shift]! * odds[target[edge]! * width + ending]!;
      mixed[ending] = sum;
    }
    return mixed;
  }

  /** Sets a position's odds from those of the nodes that it leads to. Returns how far they moved. */
  update(node: number): number {
    const { odds } = this;
    const mixed = this.mix(this.chosen[node]!);
    let change = 0;
    for (let i = 0, at = node * mixed.length; i < mixed.length; i++, at++) {
      change = Math.max(change, Math.abs(mixed[i]! - odds[at]!) / margin(mixed[i]!, 1));
      odds[at] = mixed[i]!;
    }
    return change;
  }

  /** Takes the mover's best choice, if it gains more than `tolerance`. Returns whether it did. */
  improve(node: number, tolerance: number): boolean {
    if (!this.isOpen(node)) return false;
    const { seat, firstChoice, endChoice } = this.graph;
    const before = this.chosen[node]!;
    let best = this.choiceValue(before, seat[node]!);
    best += margin(best, tolerance);
    for (let choice = firstChoice[node]!; choice < endChoice[node]!; choice++) {
      if (choice === before) continue;
      const value = this.choiceValue(choice, seat[node]!);
      if (value <= best) continue;
      best = value;
      this.chosen[node] = choice;
    }
    return this.chosen[node] !== before;
  }
}
