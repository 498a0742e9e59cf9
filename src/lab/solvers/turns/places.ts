// A place is all that one player holds between turns. `bank` reads nothing else, so it is asked once
// for each place and result, and not for each standing.

import type { Holding, TurnRules } from '../../../core/turn.js';
import { banked, keyFor } from '../../../turns/structure.js';

export const REFUSED = -1;

/** With `rounds`, a place also has its tier: the turns that its player has taken. */
export type Start = Holding & { readonly tier: number };

export class Places {
  /** By place. */
  readonly scores: number[] = [];
  readonly cards: unknown[] = [];
  readonly tiers: number[] = [];
  /** Whether the first to the target wins at once. */
  readonly isSudden: boolean;

  readonly #rules: TurnRules;
  /** The score that wins at once, if one does. */
  readonly #winning: number;
  readonly #isScoreless: boolean;
  /** By tier, then score, then the card's key. */
  readonly #known: Record<number, Map<string | number, number> | undefined>[] = [];

  constructor(rules: TurnRules, seats: number) {
    this.#rules = rules;
    const { target, ending = 'first', rounds } = rules;
    this.isSudden = target !== undefined && (ending === 'first' || seats === 1);
    this.#winning = this.isSudden ? target! : Infinity;
    this.#isScoreless = rounds !== undefined && seats === 1;
  }

  get size(): number {
    return this.scores.length;
  }

  find(tier: number, score: number, card: unknown, mayAdd = false): number | undefined {
    // All winning places are alike, and a player of rounds who is alone cares only for gains.
    if (score > this.#winning || (score === this.#winning && card !== undefined))
      return this.find(tier, this.#winning, undefined, mayAdd);
    const kept = this.#isScoreless ? 0 : score;
    const byCard = this.#cardsAt(tier, kept);
    const key = keyFor(card);
    const place = byCard.get(key);
    if (place !== undefined || !mayAdd) return place;
    byCard.set(key, this.size);
    this.tiers.push(tier);
    this.cards.push(card);
    return this.scores.push(kept) - 1;
  }

  #cardsAt(tier: number, score: number): Map<string | number, number> {
    const byScore = (this.#known[tier] ??= {});
    return (byScore[score] ??= new Map<string | number, number>());
  }

  /**
   * Writes where each result leads from a place, and what it gains. Returns false if one leads to a
   * place that is not known and may not be added.
   */
  follow(
    place: number,
    results: readonly unknown[],
    next: Int32Array,
    gains?: Float64Array,
    mayAdd = false,
  ): boolean {
    const holding = { score: this.scores[place]!, card: this.cards[place] };
    const tier = this.tiers[place]! + (this.#rules.rounds === undefined ? 0 : 1);
    for (let result = 0; result < next.length; result++) {
      const after = banked(this.#rules, results[result], holding);
      const found = after ? this.find(tier, after.score, after.card, mayAdd) : REFUSED;
      if (found === undefined) return false;
      next[result] = found;
      if (gains && after) gains[result] = after.score - holding.score;
    }
    return true;
  }

  /** Whether a player takes another turn from here. With equal turns, ties are played from the target. */
  moves(place: number): boolean {
    const { target, rounds = 0, ending } = this.#rules;
    if (target === undefined) return this.tiers[place]! < rounds;
    const score = this.scores[place]!;
    return score < target || (score === target && ending === 'equal-turns' && !this.isSudden);
  }

  /** The place at the target that stands for this one in a tie. */
  tied(place: number, mayAdd = false): number {
    return this.find(0, this.#rules.target!, this.cards[place], mayAdd)!;
  }
}

/** Every place that players can reach, by tier and then by score. `check` hears how many move in a tier, and the lowest score. */
export function placesFrom(
  rules: TurnRules,
  starts: readonly Start[],
  seats: number,
  results: readonly unknown[],
  check: (inTier: number, inAll: number, lowest: number) => void,
): Places {
  const found = new Places(rules, seats);
  for (const { tier, score, card } of starts) found.find(tier, score, card, true);
  const next = new Int32Array(results.length);
  const counts: number[] = [];
  let lowest = Infinity;
  for (let place = 0; place < found.size; place++) {
    const tier = found.tiers[place]!;
    if (found.moves(place)) {
      lowest = Math.min(lowest, found.scores[place]!);
      check((counts[tier] = (counts[tier] ?? 0) + 1), found.size, lowest);
      found.follow(place, results, next, undefined, true);
    } else if (rules.ending === 'equal-turns' && !found.isSudden) found.tied(place, true);
  }

  const { tiers, scores, cards } = found;
  const order = [...scores.keys()].sort((a, b) => tiers[a]! - tiers[b]! || scores[a]! - scores[b]!);
  if (order.every((place, i) => place === i)) return found;
  const sorted = new Places(rules, seats);
  for (const place of order) sorted.find(tiers[place]!, scores[place]!, cards[place], true);
  return sorted;
}
