// One turn of a solved standing, priced in full.

import { banked } from '../../../turns/structure.js';
import { isClose } from '../rounding.js';
import { otherRules } from '../solver.js';
import type { Solved } from './build.js';
import { sumOf, type Terms } from './operations.js';
import { REFUSED } from './places.js';
import { Table, type Exits } from './table.js';

export interface Pricing {
  readonly index: number;
  readonly size: number;
  /** By operation: what it is worth to the mover. */
  readonly values: Float64Array;
  readonly choose: (operation: number) => number;
  /** By column of a row, and then by operation. Undefined where `values` says it all. */
  readonly columns: readonly Float64Array[] | undefined;
}

/** The exits of a standing, with those of any results that are newer than the table. */
function exitsOf({ turn, table }: Solved, index: number): Exits | undefined {
  const exits = table.findExits(index, table.newExits());
  const { results } = turn.graph;
  if (results.length === table.results.length) return exits;
  const { places, turns, seats } = table;
  const all = {
    ...exits,
    next: new Int32Array(results.length),
    places: new Int32Array(results.length),
    gains: new Float64Array(results.length).fill(seats === 1 ? -1 : 0),
  };
  const holding = { score: places.scores[exits.place]!, card: places.cards[exits.place] };
  const tier = places.tiers[exits.place]! + (turns.rounds === undefined ? 0 : 1);
  for (const [i, result] of results.entries()) {
    const after = banked(turns, result, holding);
    let place = after ? places.find(tier, after.score, after.card) : REFUSED;
    // Past the bound, one lead is as good as another.
    if (
      after &&
      place === undefined &&
      after.score > Math.max(turns.target ?? Infinity, places.scores.at(-1)!)
    )
      place = places.size - 1;
    if (place === undefined) return undefined;
    all.places[i] = place;
    all.next[i] = place === REFUSED ? REFUSED : table.after(index, place);
    if (after && seats === 1 && turns.rounds !== undefined)
      all.gains[i] = after.score - holding.score;
  }
  return all;
}

export function priceStanding(solved: Solved, index: number): Pricing | undefined {
  const { table, turn } = solved;
  const { operations } = turn.graph;
  const { seats, width, values: rows } = table;
  const exits = exitsOf(solved, index);
  if (!exits) return undefined;
  const values = operations.price(table.worthsOf(exits));
  const exceptions = table.exceptions.get(index);
  const choose = (operation: number): number =>
    exceptions?.get(operation) ?? operations.best(operation, values);
  const column = (_: unknown, at: number): Float64Array => {
    const from = at < seats ? (at + seats - 1) % seats : at;
    const worthOf = (gain: number, result: number): number =>
      (rows[exits.next[result]! * width + from] ?? 0) + (at > seats ? gain : 0);
    return operations.price(exits.gains.map(worthOf), choose);
  };
  const columns =
    seats > 2 || table.hasDraws || exceptions ? Array.from({ length: width }, column) : undefined;
  const pricing = { index, size: operations.size, values, choose, columns };
  const agrees = (value: number, at: number): boolean => isClose(value, rows[index * width + at]!);
  if (solved.isLoaded && !rowOf(table, pricing, [[turn.graph.root, 1]]).every(agrees))
    throw otherRules();
  return pricing;
}

export function rowOf({ seats }: Table, { values, columns }: Pricing, terms: Terms): number[] {
  if (columns) return columns.map((column) => sumOf(terms, column));
  const value = sumOf(terms, values);
  return seats === 1 ? [1, 0, value] : [value, 1 - value, 0];
}
