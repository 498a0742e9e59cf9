// How to hit an exact target in the fewest turns, whatever the other players do.

import type { Odds } from '../odds/odds.js';

/** Bounds the planning to a few milliseconds. */
const MOST_WORK = 500_000;

interface Finish {
  /** The most points needed for which turns are planned. */
  readonly range: number;
  /** Whether to hold `rest` short of the target, in a turn that began `need` short of it. */
  holds(need: number, rest: number): boolean;
}

/** By the points needed, up to 1,000: the chance of scoring just that many in one turn. */
function hitChances({ target, rows, mustRoll }: Odds): Float64Array {
  const { spots, chances } = rows[0]!;
  const hits = new Float64Array(Math.min(target, 1000) + 1);
  for (let need = 1; need < hits.length; need++) {
    for (let i = 0; i < spots.length; i++) {
      const rest = need - Math.floor(spots[i]! / rows.length);
      if (rest < 0) break;
      if (rest > 0) hits[need]! += chances[i]! * hits[rest]!;
      else if (!(mustRoll && spots[i]! % 2 === 1)) hits[need]! += chances[i]!;
    }
  }
  return hits;
}

/** A wipe counts as a bust here. Turns are planned as they are asked about, from the target down. */
export function exactFinish(odds: Odds): Finish {
  const { target, rows, mustRoll } = odds;
  const { spots, chances } = rows[0]!;
  const rowBits = rows.length - 1;
  const range = Math.min(target, 250, Math.floor(Math.sqrt(MOST_WORK / spots.length)));
  /** By the points needed: the mean turns to win, and where to hold on the way. */
  const turns = [0];
  const plans = [new Uint8Array(0)];
  /** By `2 * rest`, plus 1 after a `mustRoll`: the chance of banking, and the later turns that it brings. */
  const banks = new Float64Array(2 * range + 2);
  const later = new Float64Array(2 * range + 2);
  banks[0] = 1;
  let hits: Float64Array | undefined;
  let goodHit: number | undefined;

  /** Fills in the best holds if a bust leaves `busted` turns to go, and returns the turns that they take. */
  function plan(holds: Uint8Array, busted: number): number {
    const need = holds.length;
    for (let rest = 1; rest <= need; rest++) {
      let bank = 0;
      let cost = 0;
      for (let i = 0; i < spots.length && spots[i]! >> rowBits <= rest; i++) {
        const next = 2 * (rest - (spots[i]! >> rowBits)) + (mustRoll ? spots[i]! & 1 : 0);
        bank += chances[i]! * banks[next]!;
        cost += chances[i]! * later[next]!;
      }
      const hold = rest < need && turns[rest]! < cost + (1 - bank) * busted;
      if (rest < need) holds[rest] = hold ? 1 : 0;
      banks[2 * rest] = hold ? 1 : bank;
      later[2 * rest] = hold ? turns[rest]! : cost;
      banks[2 * rest + 1] = bank;
      later[2 * rest + 1] = cost;
    }
    return (1 + later[2 * need]!) / banks[2 * need]!;
  }

  return {
    range,
    holds(need, rest) {
      if (need > range) {
        // Too far off to plan, so bank one of the best places, if that beats going back on a miss.
        hits ??= hitChances(odds);
        goodHit ??= 0.8 * Math.max(...hits);
        const hit = hits[rest] ?? 0;
        return hit >= goodHit && hits[Math.min(need, hits.length - 1)]! < hit * (1 - hit);
      }
      while (plans.length <= need) {
        const holds = new Uint8Array(plans.length);
        // From a plan that banks all it can, a few rounds of improvement come close enough.
        let mean = plan(holds, Number.MAX_VALUE);
        for (let round = 0; round < 3 && mean < Infinity; round++) mean = plan(holds, mean);
        turns.push(mean);
        plans.push(holds);
      }
      return plans[need]![rest] === 1;
    },
  };
}
