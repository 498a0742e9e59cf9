import { mix } from '../../core/seed.js';

/** The node of each position's key. */
export class Keys {
  /** Numbers are kept in a table of our own, which is twice as fast as a `Map`, and half the size. */
  #numbers = new Float64Array(64);
  /** 0 in an empty slot, since node 0 is never a position. */
  #nodes = new Int32Array(64);
  #count = 0;
  readonly #texts = new Map<string, number>();
  #textBytes = 0;

  get bytes(): number {
    return this.#textBytes + 12 * this.#nodes.length;
  }

  /** 0 if the key is new. */
  get(key: string | number): number {
    return typeof key === 'string' ? (this.#texts.get(key) ?? 0) : this.#nodes[this.#slot(key)]!;
  }

  add(key: string | number, node: number): void {
    if (typeof key === 'string') {
      this.#texts.set(key, node);
      this.#textBytes += textBytes(key);
      return;
    }
    const slot = this.#slot(key);
    this.#numbers[slot] = key;
    this.#nodes[slot] = node;
    if (++this.#count > 0.7 * this.#nodes.length) this.#rebuild(2 * this.#nodes.length, Infinity);
  }

  /** Forgets all but the first `nodes`. */
  cutBack(nodes: number): void {
    this.#rebuild(this.#nodes.length, nodes);
    for (const [key, node] of this.#texts) {
      if (node < nodes) continue;
      this.#texts.delete(key);
      this.#textBytes -= textBytes(key);
    }
  }

  /** The key's slot, or the empty one where it belongs. */
  #slot(key: number): number {
    const last = this.#nodes.length - 1;
    let slot = hash(key) & last;
    while (this.#nodes[slot] !== 0 && this.#numbers[slot] !== key) slot = (slot + 1) & last;
    return slot;
  }

  #rebuild(slots: number, end: number): void {
    const [numbers, nodes] = [this.#numbers, this.#nodes];
    this.#numbers = new Float64Array(slots);
    this.#nodes = new Int32Array(slots);
    this.#count = 0;
    for (let slot = 0; slot < nodes.length; slot++)
      if (nodes[slot] !== 0 && nodes[slot]! < end) this.add(numbers[slot]!, nodes[slot]!);
  }
}

function textBytes(key: string): number {
  return 40 + key.length;
}

const double = /* @__PURE__ */ new Float64Array(1);
const words = /* @__PURE__ */ new Int32Array(double.buffer);

function hash(key: number): number {
  // Adding 0 turns -0 into 0.
  double[0] = key + 0;
  return mix(mix(words[0]!) ^ words[1]!);
}
