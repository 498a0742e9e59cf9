// One turn of a solved standing, priced in full.

import { banked } from '../../../turns/structure.js';
import { isClose } from '../rounding.js';
import { Declined, otherRules } from '../solver.js';
import type { Solved } from './build.js';
import { sumOf, type Terms } from './operations.js';
import { REFUSED } from './places.js';
import { Table, type Exits } from './table.js';

export interface Pricing {
  readonly index: number;
  readonly size: number;
  /** By operation: what it is worth to the mover. */
  readonly values: Float64Array;
  /** The same, with the ties that are cut going the other way. */
  readonly others: Float64Array | undefined;
  readonly choose: (operation: number) => number;
  /** By column of a row, and then by operation. Undefined where `values` says it all. */
  readonly columns: readonly Float64Array[] | undefined;
}

/** The exits of a standing for any results. Undefined if one leads out of the table. */
function exitsOf(table: Table, index: number, results: readonly unknown[]): Exits | undefined {
  const exits = table.findExits(index, table.newExits());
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
      !places.layout.isSeated &&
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

/** One column of the mover's row, after each result. */
function columnOf(
  { seats, width, values }: Table,
  { next, gains }: Exits,
  at: number,
): Float64Array {
  const from = at < seats ? (at + seats - 1) % seats : at;
  return gains.map(
    (gain, result) => (values[next[result]! * width + from] ?? 0) + (at > seats ? gain : 0),
  );
}

/** A fixed seat's row, for each of some lists of its results' chances. Undefined if one leads out of the table. */
export function playedRows(
  { table, fixed }: Solved,
  index: number,
  lists: readonly Float64Array[],
): number[][] | undefined {
  const { list: results } = fixed!.results;
  const possible = [...results.keys()].filter((i) => lists.some((chances) => chances[i]! > 0));
  const exits = exitsOf(
    table,
    index,
    possible.map((i) => results[i]),
  );
  if (!exits) return undefined;
  if (exits.next.includes(REFUSED)) throw new Declined();
  const columns = Array.from({ length: table.width }, (_, at) => columnOf(table, exits, at));
  const mean = (chances: Float64Array, values: Float64Array): number =>
    values.reduce((sum, value, i) => sum + (chances[possible[i]!] ?? 0) * value, 0);
  const [worths, others] = [table.worthsOf(exits), table.otherWorthsOf(index, exits)];
  if (others && !lists.every((chances) => isClose(mean(chances, worths), mean(chances, others))))
    return undefined;
  return lists.map((chances) => columns.map((column) => mean(chances, column)));
}

/** For the turn's results, some of which may be newer than the table. */
export function turnExits({ table, turn }: Solved, index: number): Exits | undefined {
  const { results } = turn.graph;
  return results.length === table.firstPlayed
    ? table.findExits(index, table.newExits())
    : exitsOf(table, index, results);
}

/** A standing that came from a file must be worth to its mover what its turn is, give or take the gap. */
export function checkLoaded({ table, isLoaded }: Solved, index: number, value: number): void {
  const stored = table.worthIn(table.values, index * table.width, 0);
  if (isLoaded && !isClose(value, stored) && !(Math.abs(value - stored) <= table.gap))
    throw otherRules();
}

export function priceStanding(solved: Solved, index: number): Pricing | undefined {
  const { table, turn } = solved;
  const { operations } = turn.graph;
  const { seats, width } = table;
  const exits = turnExits(solved, index);
  if (!exits) return undefined;
  const values = operations.price(table.worthsOf(exits));
  const otherWorths = table.otherWorthsOf(index, exits);
  const others = otherWorths && operations.price(otherWorths);
  const exceptions = table.exceptions.get(index);
  const choose = (operation: number): number =>
    exceptions?.get(operation) ?? operations.best(operation, values);
  const column = (_: unknown, at: number): Float64Array => {
    return operations.price(columnOf(table, exits, at), choose);
  };
  const columns =
    seats > 2 || table.hasDraws || exceptions ? Array.from({ length: width }, column) : undefined;
  checkLoaded(solved, index, values[turn.graph.root]!);
  return { index, size: operations.size, values, others, choose, columns };
}

export function rowOf({ seats }: Table, { values, columns }: Pricing, terms: Terms): number[] {
  if (columns) return columns.map((column) => sumOf(terms, column));
  const value = sumOf(terms, values);
  return seats === 1 ? [1, 0, value] : [value, 1 - value, 0];
}
