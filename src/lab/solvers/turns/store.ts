// A table as a file holds it. The places are written out, so that loading need not search for them.

import { isList, isRecord } from '../../../core/json.js';
import type { Holding, TurnStructure } from '../../../core/turn.js';
import type { Stored } from '../solver.js';
import { CLOSE, margin } from '../rounding.js';
import { boundedTurn } from './build.js';
import type { Standing } from './phases.js';
import { Places } from './places.js';
import { priceStanding, rowOf, type Solved } from './pricing.js';
import { Table } from './table.js';

interface Facts {
  readonly holding: Holding;
  /** Null for none. */
  readonly bound: number | null;
  /** By tier, the scores and the cards of its places. */
  readonly places: readonly (
    readonly [scores: readonly number[], cards: readonly unknown[]] | null
  )[];
  readonly exceptions: readonly (readonly [number, readonly (readonly [number, number])[]])[];
  readonly hasDraws: boolean;
  readonly gap: number;
}

/** The standings whose values are worked out again on loading. */
const SAMPLE = 24;

/** The mover's own chance is what the others leave, and nobody's is 0 unless there are draws. */
function storedColumns({ width, seats, hasDraws }: Table): number[] {
  return Array.from({ length: width }, (_, column) => column).filter(
    (column) => column > 0 && (hasDraws || column !== seats),
  );
}

export function storeTable({ turn: { holding, bound }, table }: Solved): Stored {
  const { places, values, width, seats, hasDraws, gap } = table;
  const tiers: [number[], unknown[]][] = [];
  places.tiers.forEach((tier, place) => {
    const [scores, cards] = (tiers[tier] ??= [[], []]);
    scores.push(places.scores[place]!);
    cards.push(places.cards[place]);
  });
  const exceptions = Array.from(
    table.exceptions,
    ([standing, choices]) => [standing, [...choices]] as const,
  );
  const facts: Facts = {
    holding,
    bound: bound < Infinity ? bound : null,
    places: tiers,
    exceptions,
    hasDraws,
    gap,
  };
  const columns = storedColumns(table);
  const numbers = new Float64Array(table.standings * columns.length).map(
    (_, i) =>
      values[(seats + 1 + Math.floor(i / columns.length)) * width + columns[i % columns.length]!]!,
  );
  return { solver: 'turns', facts, numbers };
}

/** Undefined if the values are not those of these turns. */
export function restoreTable(
  turns: TurnStructure,
  start: Standing,
  stored: Stored,
  maxPositions: number,
): Solved | undefined {
  if (!isRecord(stored.facts) || !isList(stored.facts.places)) return undefined;
  const {
    holding,
    bound,
    places: tiers,
    exceptions,
    hasDraws,
    gap,
  } = stored.facts as unknown as Facts;
  const seats = start.seats.length;
  const places = new Places(turns, seats);
  tiers.forEach((each, tier) => {
    each?.[0].forEach((score, i) =>
      places.find(tier, score, turns.card === undefined ? undefined : each[1][i], true),
    );
  });
  const turn = boundedTurn(turns, holding, bound ?? Infinity, 1, maxPositions);
  const table = Object.assign(
    new Table(turns, places, [...turn.graph.results], seats, start.epoch),
    { hasDraws, gap },
  );
  const columns = storedColumns(table);
  const first = table.locate(start);
  if (first === undefined || stored.numbers.length !== table.standings * columns.length)
    return undefined;

  table.makeRoom();
  const { values, width, size } = table;
  for (let standing = seats + 1, at = 0; standing < size; standing++) {
    let rest = 1;
    for (const column of columns) {
      values[standing * width + column] = stored.numbers[at++]!;
      if (column <= seats) rest -= values[standing * width + column]!;
    }
    values[standing * width] = rest;
    table.settle(standing);
  }
  for (const [standing, choices] of exceptions) table.exceptions.set(standing, new Map(choices));

  const solved = { turn, table };
  // Steps of the golden ratio spread a sample over every digit of a standing.
  const sample = Array.from(
    { length: SAMPLE },
    (_, i) => seats + 1 + Math.floor(((i * 0.6180339887) % 1) * table.standings),
  );
  const agrees = (standing: number): boolean => {
    const pricing = priceStanding(solved, standing);
    const row = pricing && rowOf(table, pricing, [[turn.graph.root, 1]]);
    return !!row?.every(
      (value, column) =>
        Math.abs(value - values[standing * width + column]!) < margin(value, CLOSE),
    );
  };
  return [first, ...sample].every(agrees) ? solved : undefined;
}
