// A turn that changes nothing hands the same places to the next player, so the standings that are
// rotations of each other form a ring, in which each depends on the next.

import { REFUSED } from './places.js';
import { LANES, type Pricer } from './pricer.js';
import type { Exits, Table } from './table.js';
import { deadEnd } from './untrue.js';

/** A standing and those that a turn which changes nothing leads to, if that comes round. */
export interface Round {
  readonly standings: readonly number[];
  readonly isRound: boolean;
}

/** One standing of a ring. */
export interface Link extends Exits {
  standing: number;
  /** By result. Those of `stays` are set afresh for each pricing. */
  readonly worths: Float64Array;
  /** The results that lead to the next standing of the ring, and what they are taken to be worth. */
  readonly stays: number[];
  stay: number;
  /** If its seat is fixed, the chance of each result from the table's `firstPlayed` on. */
  played: Float64Array | undefined;
  /** What the turn was worth when it was last priced. */
  value: number;
  /** The best answer so far. */
  readonly row: Float64Array;
}

/** A lane's room for one ring at a time. */
export class Ring {
  round: Round = { standings: [], isRound: false };
  /** How many of the links are in use: all, or one if nothing leads round. */
  length = 0;
  readonly links: readonly Link[];
  tries = 0;
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
    this.links = Array.from({ length: table.seats }, () => {
      const { next, gains, places, place } = table.newExits();
      const worths = new Float64Array(next.length);
      return {
        next,
        gains,
        places,
        place,
        standing: 0,
        worths,
        stays: [],
        stay: 0.5,
        played: undefined,
        value: 0,
        row: new Float64Array(table.width),
      };
    });
  }

  /** The link that a turn of link `i` leads to if it changes nothing. */
  after(i: number): Link {
    return this.links[(i + 1) % this.length]!;
  }

  /** What the turn of a fixed seat is worth. */
  worthOf({ worths }: Link, played: Float64Array): number {
    let value = 0;
    for (let i = 0, result = this.#table.firstPlayed; i < played.length; i++, result++)
      if (played[i]! > 0) value += played[i]! * worths[result]!;
    return value;
  }

  /** Returns false if the ring leads to a standing that has no worth yet. */
  open(round: Round): boolean {
    const { standings, isRound } = (this.round = round);
    const { worths: known } = this.#table;
    this.length = standings.length;
    this.tries = 0;
    for (let i = 0; i < standings.length; i++) {
      const link = this.links[i]!;
      const { next, gains } = this.#table.findExits((link.standing = standings[i]!), link);
      const { worths, stays } = link;
      link.played = this.#table.played[link.standing];
      const following = isRound ? standings[(i + 1) % standings.length]! : REFUSED - 1;
      while (stays.length > 0) stays.pop();
      for (let result = 0; result < next.length; result++) {
        const to = next[result]!;
        if (to === following) stays.push(result);
        else if (to === REFUSED) worths[result] = -Infinity;
        else if (Number.isNaN((worths[result] = gains[result]! + known[to]!))) return false;
      }
    }
    return true;
  }
}

/** A way to solve rings. It sets each link's `stay`, and reads what the turn is then worth. */
export interface RingMethod {
  /** Opens the next ring, and returns false if there is none. */
  fill(ring: Ring, lane: number): boolean;
  read(ring: Ring, lane: number, i: number): void;
  /** Called once every link is read. Returns whether the ring is done with. */
  finish(ring: Ring, lane: number): boolean;
}

/** Keeps a ring in each lane, and prices them again and again until all are done with. */
export function priceRings(pricer: Pricer, rings: readonly Ring[], method: RingMethod): void {
  const isBusy = rings.map(() => false);
  for (;;) {
    let longest = 0;
    for (let lane = 0; lane < LANES; lane++)
      if ((isBusy[lane] ||= method.fill(rings[lane]!, lane)))
        longest = Math.max(longest, rings[lane]!.length);
    if (longest === 0) return;

    for (let i = 0; i < longest; i++) {
      let lanes = 0;
      for (let lane = 0; lane < LANES; lane++) {
        if (!isBusy[lane] || i >= rings[lane]!.length) continue;
        const link = rings[lane]!.links[i]!;
        const { worths, stays, stay, gains, played } = link;
        for (const result of stays) worths[result] = gains[result]! + stay;
        if (played) {
          link.value = rings[lane]!.worthOf(link, played);
          method.read(rings[lane]!, lane, i);
        } else {
          pricer.load(lane, worths);
          lanes |= 1 << lane;
        }
      }
      if (lanes > 0 && !pricer.run(lanes)) throw deadEnd();
      for (let lane = 0; lane < LANES; lane++) {
        if (((lanes >> lane) & 1) === 0) continue;
        rings[lane]!.links[i]!.value = pricer.value(lane);
        method.read(rings[lane]!, lane, i);
      }
    }
    for (let lane = 0; lane < LANES; lane++) {
      if (!isBusy[lane]) continue;
      rings[lane]!.tries++;
      isBusy[lane] = !method.finish(rings[lane]!, lane);
    }
  }
}
