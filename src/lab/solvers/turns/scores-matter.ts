// Alone in a game of rounds, and in a tie past the target, a score seldom makes a difference, and a
// table is far smaller without it. This looks for a score at which it does.

import type { Holding } from '../../../core/turn.js';
import { banked, keyFor } from '../../../turns/structure.js';
import { isClose } from '../rounding.js';
import { sampler, takeAny } from '../samples.js';
import type { Start } from './places.js';
import type { Table } from './table.js';

/** The calls to `bank` that each of the two searches may always make, and its share of the solver's. */
const LEAST_BANKINGS = 100_000;
const SHARE = 0.01;
/** Ties in a row. */
const MOST_TIES = 200;

/** Tries all that play can reach from `start`, or if that is too much, a sample and then every score. */
export function scoresMatter({ turns, places, results }: Table, start: Start): boolean {
  const isTie = places.hasTies;
  if (!places.dropsScores || (!isTie && !turns.bank)) return false;
  const base = turns.target ?? 0;
  const tries =
    Math.max(LEAST_BANKINGS, SHARE * places.size * results.length) / (2 * results.length);

  /** What each result leads to. Undefined if one has another effect than at the base score. */
  function follow({ score, card }: Holding): Holding[] | undefined {
    const afters: Holding[] = [];
    for (const result of results) {
      const [after, usual] = [score, base].map((score) => banked(turns, result, { score, card }));
      if (!after && !usual) continue;
      if (!after || !usual || keyFor(after.card) !== keyFor(usual.card)) return undefined;
      // A wipe is the same from any tie, but a small loss ends only some of them below the target.
      if (isTie && usual.score < base && after.score === usual.score) continue;
      if (
        !isClose(after.score - score, usual.score - base) ||
        (isTie && usual.score < base && score > base)
      )
        return undefined;
      afters.push(after);
    }
    return afters;
  }

  const tiesAt = (score: number, place: number): Start[] =>
    score >= base ? [{ score, card: places.cards[place], tier: 0 }] : [];
  const waiting = isTie ? places.scores.flatMap(tiesAt) : [start];
  const tried: Start[] = [];
  const seen = new Set<string>();
  const below = sampler();
  let next: Start | undefined;
  while (tried.length < tries && (next ??= takeAny(waiting, below))) {
    const afters = follow(next);
    if (!afters) return true;
    const isFirstWalk = tried.push(next) === next.tier - tried[0]!.tier + 1;
    const tier: number = next.tier + 1;
    const fresh = afters
      .filter(({ score }) => tier < (turns.rounds ?? MOST_TIES) && (!isTie || score >= base))
      .filter(({ score, card }) => seen.size < seen.add(`${tier} ${score} ${keyFor(card)}`).size)
      .map(({ score, card }) => ({ score, card, tier }));
    // Walking on gets deep into the game, and the first walk gets as high as it can.
    next = isFirstWalk ? fresh.sort((a, b) => a.score - b.score).pop() : takeAny(fresh, below);
    for (const each of fresh) waiting.push(each);
  }

  const [low, high] = [Math.min, Math.max].map((pick) =>
    tried.reduce((most, { score }) => pick(most, score), base),
  ) as [number, number];
  const stride = Math.ceil(Math.max(1, (high - low) / tries));
  for (let score = Math.ceil(low); score <= high && tried.length > 0; score += stride)
    if (!follow({ score, card: tried[below(tried.length)]!.card })) return true;
  return false;
}
