// The best action alone, for a simulation, which asks for millions. It prices only the part of the
// turn that can matter, and remembers the choices at standings that come again.

import { Cache } from '../../strategies/remember.js';
import type { Reach } from './explore.js';
import { Pricer } from './pricer.js';
import type { TurnGraph } from './turn-graph.js';

const REMEMBERED_BYTES = 30_000_000;
const REMEMBERED_STANDINGS = 50_000;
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
  readonly #visits = new Cache<{ count: number }>(REMEMBERED_STANDINGS);
  readonly #choices = new Cache<Uint8Array>(REMEMBERED_BYTES, ({ length }) => 200 + length);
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
    if (key === this.#priced || this.#visits.get(key, () => ({ count: 0 })).count++ === 0)
      return this.#price(stakes)?.choice(0, maximum, floor);
    return this.#choices.get(key, () => this.#price(stakes)?.choices(0, floor) ?? new Uint8Array())[
      maximum
    ];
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
