// A place is all that one player holds between turns. `bank` reads nothing else, so it is asked once
// for each place and result, and not for each standing.

import type { Holding, TurnRules } from '../../../core/turn.js';
import { banked, keyFor } from '../../../turns/structure.js';
import { watch } from '../../model/guard.js';

export const REFUSED = -1;
const RECENT_SHIFT = 20;

/** With `rounds`, a place also has its tier: the turns that its player has taken. */
export type Start = Holding & { readonly tier: number };

/** What the standings of a table tell apart. */
export interface Layout {
  /** Whether they say which seat is to move, as they must where some seats have a fixed strategy. */
  readonly isSeated: boolean;
  /** Whether scores are kept where they seldom matter: alone in rounds, and in a tie past the target. */
  readonly keepsScores: boolean;
  /** With those and equal turns, a tie is played on from up to this far past the target. */
  readonly tieSpan: number;
}

export const USUAL_LAYOUT: Layout = { isSeated: false, keepsScores: false, tieSpan: 0 };

export class Places {
  /** By place. */
  readonly scores: number[] = [];
  readonly cards: unknown[] = [];
  readonly tiers: number[] = [];
  /** Whether the first to the target wins at once. */
  readonly isSudden: boolean;
  /** Whether ties are played, as with equal turns. */
  readonly hasTies: boolean;
  readonly rules: TurnRules;
  readonly layout: Layout;
  /** In the keys of all the cards that are not numbers. */
  characters = 0;
  /** The seat that is given a tie past the span. A table is solved for each, and the truth lies between. */
  cutTieWinner = 0;

  /** The score that wins at once, if one does. */
  readonly #winning: number;
  readonly #isScoreless: boolean;
  /** By tier, then score, then the card's key. */
  readonly #known: Record<number, Map<string | number, number> | undefined>[] = [];
  /** By a hash of a card that is a number: the place last found. Many results of a turn lead to one. */
  readonly #recent = new Int32Array(2 ** (32 - RECENT_SHIFT));

  constructor(rules: TurnRules, seats: number, layout: Layout) {
    this.layout = layout;
    this.rules = rules;
    const { target, ending = 'first', rounds } = rules;
    this.isSudden = target !== undefined && (ending === 'first' || seats === 1);
    this.#winning = this.isSudden ? target! : Infinity;
    this.#isScoreless = rounds !== undefined && seats === 1 && !layout.keepsScores;
    this.hasTies = ending === 'equal-turns' && seats > 1;
  }

  get size(): number {
    return this.scores.length;
  }

  /** Whether some standings stand for more than one set of scores. */
  get dropsScores(): boolean {
    return this.#isScoreless || (this.hasTies && !this.layout.keepsScores);
  }

  find(tier: number, score: number, card: unknown, mayAdd = false): number | undefined {
    // All winning places are alike, and a player of rounds who is alone cares only for gains.
    if (score > this.#winning || (score === this.#winning && card !== undefined))
      return this.find(tier, this.#winning, undefined, mayAdd);
    const kept = this.#isScoreless ? 0 : score;
    const slot = typeof card === 'number' ? Math.imul(card + kept, 0x9e3779b1) >>> RECENT_SHIFT : 0;
    const recent = this.#recent[slot]!;
    if (
      slot > 0 &&
      this.cards[recent] === card &&
      this.scores[recent] === kept &&
      this.tiers[recent] === tier
    )
      return recent;
    const byCard = this.#cardsAt(tier, kept);
    const key = keyFor(card);
    const place = byCard.get(key);
    this.#recent[slot] = place ?? 0;
    if (place !== undefined || !mayAdd) return place;
    byCard.set(key, this.size);
    if (typeof key === 'string') this.characters += key.length;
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
    const tier = this.tiers[place]! + (this.rules.rounds === undefined ? 0 : 1);
    const checkUnchanged =
      mayAdd && typeof holding.card === 'object' && watch(holding.card as never);
    for (let result = 0; result < next.length; result++) {
      const after = banked(this.rules, results[result], holding);
      const found = after ? this.find(tier, after.score, after.card, mayAdd) : REFUSED;
      if (found === undefined) return false;
      next[result] = found;
      if (gains && after) gains[result] = after.score - holding.score;
    }
    if (checkUnchanged) checkUnchanged();
    return true;
  }

  /** Whether a player takes another turn from here. */
  moves(place: number): boolean {
    const { target, rounds = 0 } = this.rules;
    if (target === undefined) return this.tiers[place]! < rounds;
    const score = this.scores[place]!;
    return score < target || (this.hasTies && score <= target + this.layout.tieSpan);
  }

  /** Where a tie at this place is played on from: the target, unless scores are kept. Undefined past the span. */
  tied(place: number, mayAdd = false): number | undefined {
    if (this.layout.keepsScores) return this.moves(place) ? place : undefined;
    return this.find(0, this.rules.target!, this.cards[place], mayAdd);
  }
}

/** Every place that players can reach, by tier and then by score. `check` hears how many move in a tier. */
export function placesFrom(
  rules: TurnRules,
  starts: readonly Start[],
  seats: number,
  layout: Layout,
  results: readonly unknown[],
  check: (found: Places, inTier: number) => void,
): Places {
  const found = new Places(rules, seats, layout);
  for (const { tier, score, card } of starts) found.find(tier, score, card, true);
  const next = new Int32Array(results.length);
  const counts: number[] = [];
  for (let place = 0; place < found.size; place++) {
    const tier = found.tiers[place]!;
    if (found.moves(place)) {
      check(found, (counts[tier] = (counts[tier] ?? 0) + 1));
      found.follow(place, results, next, undefined, true);
    } else if (found.hasTies) found.tied(place, true);
  }

  const { tiers, scores, cards } = found;
  const order = [...scores.keys()].sort((a, b) => tiers[a]! - tiers[b]! || scores[a]! - scores[b]!);
  if (order.every((place, i) => place === i)) return found;
  const sorted = new Places(rules, seats, layout);
  for (const place of order) sorted.find(tiers[place]!, scores[place]!, cards[place], true);
  return sorted;
}
