// The best action alone, for a simulation, which asks for millions. It prices only the part of the
// turn that can matter, and remembers the choices at standings that come again.

import { Cache } from '../../strategies/remember.js';
import type { Reach } from './explore.js';
import { Pricer } from './pricer.js';
import type { TurnGraph } from './turn-graph.js';

const REMEMBERED_BYTES = 32_000_000;
const COUNTED_STANDINGS = 50_000;
/** Noting all the choices takes as long as pricing them, so it waits for this many visits. */
const FREQUENT = 4;
/** Getting ready takes longer than pricing a game or two in full. */
const FIRST_ASKED = 300;

/** A standing, as far as choosing goes. */
export interface Stakes {
  readonly key: string | number;
  /** What each result is worth, if that is known. */
  worths(): ArrayLike<number> | undefined;
  /** Hears what the whole turn is worth. */
  check?(value: number): void;
  /** No choice is made that is worth this or less. */
  readonly floor: number;
}

export class Chooser {
  readonly #graph: TurnGraph;
  readonly #stakeOf: Reach['stakeOf'];
  readonly #visits = new Cache<{ count: number }>(COUNTED_STANDINGS);
  readonly #choices = new Map<Stakes['key'], Uint8Array>();
  #asked = 0;
  #pricer: Pricer | undefined;
  /** The standing that the pricer holds. */
  #priced: Stakes['key'] | undefined;

  constructor(graph: TurnGraph, stakeOf: Reach['stakeOf']) {
    this.#graph = graph;
    this.#stakeOf = stakeOf;
  }

  /** Undefined where it takes a full pricing to tell. */
  actionAt(current: unknown, stakes: Stakes): unknown {
    if (++this.#asked < FIRST_ASKED) return undefined;
    const { isCut, played, actions } = this.#graph.candidatesAt(current);
    if (isCut) return undefined;
    const { firstEdge, child } = this.#graph.operations;
    const chosen = played((maximum) => {
      const choice = this.#choice(maximum, stakes);
      return choice ? child[firstEdge[maximum]! + choice - 1]! : -1;
    });
    return actions[chosen ?? -1];
  }

  #choice(maximum: number, stakes: Stakes): number | undefined {
    const { key, floor } = stakes;
    const known = this.#choices.get(key);
    if (known) return known[maximum];
    const isFrequent =
      key !== this.#priced && ++this.#visits.get(key, () => ({ count: 0 })).count >= FREQUENT;
    const pricer = this.#price(stakes);
    // The standings that come first are the commonest, so none is dropped for a later one.
    if (
      pricer &&
      isFrequent &&
      this.#choices.size * (200 + this.#graph.operations.size) < REMEMBERED_BYTES
    )
      this.#choices.set(key, pricer.choices(0, floor));
    return pricer?.choice(0, maximum, floor);
  }

  #price(stakes: Stakes): Pricer | undefined {
    const pricer = (this.#pricer ??= new Pricer(this.#graph, this.#stakeOf));
    if (stakes.key === this.#priced) return pricer;
    const worths = stakes.worths();
    if (!worths) return undefined;
    this.#priced = undefined;
    pricer.load(0, worths);
    pricer.run(1);
    stakes.check?.(pricer.value(0));
    this.#priced = stakes.key;
    return pricer;
  }
}
