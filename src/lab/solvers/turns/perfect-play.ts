// The best action alone, for a simulation, which asks for millions. It needs only the part of the
// turn that can matter, and meets the same standings again and again.

import { Cache } from '../../strategies/remember.js';
import type { Solved } from './build.js';
import { Pricer } from './pricer.js';
import { checkLoaded, turnExits } from './pricing.js';

const REMEMBERED_BYTES = 25_000_000;

export class PerfectPlay {
  readonly #solved: Solved;
  readonly #pricer: Pricer;
  /** By standing, for those that have come twice: the choice of each maximum. */
  readonly #choices = new Cache<Uint8Array>(REMEMBERED_BYTES, ({ length }) => 200 + length);
  readonly #hasCome: Uint8Array;
  /** The standing that the pricer holds. */
  #priced: number | undefined;

  constructor(solved: Solved) {
    this.#solved = solved;
    this.#hasCome = new Uint8Array(solved.table.size);
    this.#pricer = new Pricer(solved.turn.graph, solved.turn.stakeOf);
  }

  /** Undefined where it takes the full advice to tell. */
  actionAt(standing: number, current: unknown): unknown {
    const { table, turn } = this.#solved;
    const { isCut, played, actions } = turn.graph.candidatesAt(current);
    if (isCut || table.exceptions.has(standing)) return undefined;
    if (actions.length === 1) return actions[0];
    const { firstEdge, child } = turn.graph.operations;
    const chosen = played((maximum) => {
      const choice = this.#choice(standing, maximum);
      return choice ? child[firstEdge[maximum]! + choice - 1]! : -1;
    });
    return actions[chosen ?? -1];
  }

  #choice(standing: number, maximum: number): number | undefined {
    if (standing !== this.#priced && this.#hasCome[standing]) {
      const choices = this.#choices.get(standing, () =>
        this.#price(standing) ? this.#pricer.choices(0) : new Uint8Array(),
      );
      return choices[maximum];
    }
    this.#hasCome[standing] = 1;
    return standing === this.#priced || this.#price(standing) ? this.#pricer.choice(0, maximum) : 0;
  }

  /** Returns false if a result leads out of the table. */
  #price(standing: number): boolean {
    const exits = turnExits(this.#solved, standing);
    if (!exits) return false;
    this.#priced = undefined;
    this.#pricer.load(0, this.#solved.table.worthsOf(exits));
    this.#pricer.run(1);
    checkLoaded(this.#solved, standing, this.#pricer.value(0));
    this.#priced = standing;
    return true;
  }
}
