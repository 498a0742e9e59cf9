// A hash table from keys to nodes, all in typed arrays. A `Map` of a million keys takes several
// times the memory, and gives the garbage collector much to do.

import { mix } from '../../../core/seed.js';
import { withRoom } from '../graph.js';

const double = /* @__PURE__ */ new Float64Array(1);
const words = /* @__PURE__ */ new Int32Array(double.buffer);

export class Keys {
  /** Pairs of a key's hash and its node. Node 0 is never a position, so it marks an empty slot. */
  #slots = new Int32Array(128);
  #count = 0;
  /** By node: its key, or NaN for a text. */
  #numbers = new Float64Array(0);
  /** By node: where its text ends among the characters. It starts where that of the last node ends. */
  #textEnd = new Int32Array(0);
  #characters = new Uint16Array(0);
  #used = 0;

  get bytes(): number {
    return 4 * this.#slots.length + 12 * this.#count + 2 * this.#used;
  }

  /** The node that has this key. If none has, the key is given to `next`, the next node to be made. */
  claim(key: string | number, next: number): number {
    const start = this.#used;
    let hash: number;
    if (typeof key === 'string') hash = this.#spell(key);
    else {
      // Adding 0 turns -0 into 0.
      double[0] = key + 0;
      hash = mix(mix(words[0]!) ^ words[1]!);
    }

    const slots = this.#slots;
    let slot = (2 * hash) & (slots.length - 1);
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & (slots.length - 1)) {
      if (slots[slot] !== hash) continue;
      const node = slots[slot + 1]!;
      if (typeof key === 'string' ? this.#isSpelt(node, key.length) : this.#numbers[node] === key)
        return node;
    }

    slots[slot] = hash;
    slots[slot + 1] = next;
    this.#numbers = withRoom(this.#numbers, next + 1);
    this.#textEnd = withRoom(this.#textEnd, next + 1);
    this.#numbers[next] = typeof key === 'string' ? NaN : key;
    this.#textEnd[next] = this.#used = typeof key === 'string' ? start + key.length : start;
    if (++this.#count > 0.35 * slots.length) this.#rebuild(2 * slots.length, Infinity);
    return next;
  }

  /** Forgets all but the first `nodes`. */
  cutBack(nodes: number): void {
    this.#rebuild(this.#slots.length, nodes);
    this.#used = this.#textEnd[nodes - 1]!;
  }

  /** Writes a text just past the characters in use, and returns its hash. */
  #spell(text: string): number {
    const start = this.#used;
    const characters = (this.#characters = withRoom(this.#characters, start + text.length));
    let hash = 0;
    for (let i = 0; i < text.length; i++) {
      const character = text.charCodeAt(i);
      characters[start + i] = character;
      // FNV-1a's step.
      hash = Math.imul(hash ^ character, 0x01000193);
    }
    return mix(hash);
  }

  /** Whether a node's key is the text that was last spelt. */
  #isSpelt(node: number, length: number): boolean {
    const characters = this.#characters;
    const own = this.#textEnd[node - 1]!;
    if (this.#textEnd[node]! - own !== length || !Number.isNaN(this.#numbers[node])) return false;
    for (let i = 0; i < length; i++)
      if (characters[own + i] !== characters[this.#used + i]) return false;
    return true;
  }

  #rebuild(length: number, nodes: number): void {
    const old = this.#slots;
    const slots = (this.#slots = new Int32Array(length));
    this.#count = 0;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0 || old[from + 1]! >= nodes) continue;
      let slot = (2 * old[from]!) & (length - 1);
      while (slots[slot + 1] !== 0) slot = (slot + 2) & (length - 1);
      slots[slot] = old[from]!;
      slots[slot + 1] = old[from + 1]!;
      this.#count++;
    }
  }
}
