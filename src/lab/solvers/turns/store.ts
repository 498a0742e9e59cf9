// A table as a file holds it. The places are written out, so that loading need not search for them.

import { isList, isRecord } from '../../../core/json.js';
import { hashSeed } from '../../../core/seed.js';
import type { Holding } from '../../../core/turn.js';
import type { Scored } from '../../../turns/seats.js';
import { keyFor } from '../../../turns/structure.js';
import { Fingerprint } from '../fingerprint.js';
import { spread } from '../samples.js';
import { isClose } from '../rounding.js';
import type { Problem, Stored } from '../solver.js';
import { boundedTurn, type Solved } from './build.js';
import type { Standing } from './phases.js';
import { Places, USUAL_LAYOUT, type Layout } from './places.js';
import { priceStanding } from './pricing.js';
import { scoresMatter } from './scores-matter.js';
import { solveFrom, standingFor } from './solve.js';
import { Table } from './table.js';

interface Facts {
  /** Version 1 has none. */
  readonly layout?: Layout;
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
/** The most calls to `bank` for a fingerprint. Past that, it is of a sample of the places. */
const MOST_BANKINGS = 4_000_000;

/** Of the turn's graph, of what `bank` does, and of what fixed seats play. */
function fingerprintOf({ turn: { graph }, table, operations: size }: Solved): string {
  const { kind, firstEdge, child, weight } = graph.operations;
  const { places, results } = table;
  const edges = firstEdge[size];
  const fingerprint = new Fingerprint()
    .addAll(kind, size)
    .addAll(firstEdge, size)
    .addAll(child, edges)
    .addAll(weight, edges);
  for (const result of results) fingerprint.addAll(hashSeed(keyFor(result)));
  const [next, gains] = [new Int32Array(results.length), new Float64Array(results.length)];
  for (const place of spread(Math.ceil(MOST_BANKINGS / results.length), places.size)) {
    if (!places.moves(place)) continue;
    fingerprint.add(Number(places.follow(place, results, next, gains.fill(0))));
    fingerprint.addAll(next).addAll(gains);
  }
  for (const chances of table.played) if (chances) fingerprint.addAll(chances);
  return fingerprint.toString();
}

/** The mover's own chance is what the others leave, and nobody's is 0 unless there are draws. */
function storedColumns({ width, seats, hasDraws }: Table): number[] {
  return Array.from({ length: width }, (_, column) => column).filter(
    (column) => column > 0 && (hasDraws || column !== seats),
  );
}

export function storeTable(solved: Solved): Stored {
  const {
    turn: { holding, bound },
    table,
  } = solved;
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
    layout: places.layout,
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
  return {
    solver: 'turns',
    facts,
    numbers: table.otherWorths ? Float64Array.from([...numbers, ...table.otherWorths]) : numbers,
    fingerprint: fingerprintOf(solved),
  };
}

/** A file of version 1 has no fingerprint, so it can be held to a user's rules only by solving them. */
function solvedAgain(problem: Problem, { facts, numbers }: Stored): Solved | undefined {
  const savedBound = (facts as Facts).bound ?? undefined;
  const solved = solveFrom(problem, problem.start as Scored, { savedBound });
  const fresh = storeTable(solved).numbers;
  return fresh.length === numbers.length && fresh.every((value, i) => isClose(value, numbers[i]!))
    ? solved
    : undefined;
}

/** The places are taken from the file, since finding them can take a third of a solve. */
function tableFor(
  { model, maxPositions }: Problem,
  facts: Facts,
  standing: Standing,
  layout: Layout,
): Solved {
  const turns = model.turns!;
  const places = new Places(turns, standing.seats.length, layout);
  facts.places.forEach((each, tier) => {
    each?.[0].forEach((score, i) =>
      places.find(tier, score, turns.card === undefined ? undefined : each[1][i], true),
    );
  });
  const turn = boundedTurn(turns, facts.holding, facts.bound ?? Infinity, 1, maxPositions);
  const table = new Table(turns, places, turn.graph.results, standing);
  return { turn, table, operations: turn.graph.operations.size, isLoaded: true };
}

/** Undefined if the file is for other rules. */
export function restoreTable(problem: Problem, stored: Stored): Solved | undefined {
  if (stored.fingerprint === undefined && !problem.isBuiltIn) return solvedAgain(problem, stored);
  if (!isRecord(stored.facts) || !isList(stored.facts.places)) return undefined;
  const facts = stored.facts as unknown as Facts;
  const { layout = USUAL_LAYOUT, exceptions, hasDraws, gap } = facts;
  const start = problem.start as Scored;
  const standing = standingFor(problem, start, layout);
  const solved = layout.isSeated
    ? solveFrom(problem, start, { savedSpan: layout.tieSpan, savedBound: facts.bound ?? undefined })
    : tableFor(problem, facts, standing, layout);
  const table = Object.assign(solved.table, { hasDraws, gap });
  const { seats } = table;
  // Our own rules are known by their id, version and options, but a strategy is not.
  const isKnown = problem.isBuiltIn && !layout.isSeated;
  if (!isKnown && stored.fingerprint !== fingerprintOf(solved)) return undefined;
  if (scoresMatter(table, standing.starts[0]!)) return undefined;
  const columns = storedColumns(table);
  const first = table.locate(start);
  const own = table.standings * columns.length;
  if (first === undefined || stored.numbers.length !== own + (table.cutsTies ? table.size : 0))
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
  if (table.cutsTies) table.otherWorths = stored.numbers.subarray(own);
  for (const [standing, choices] of exceptions) table.exceptions.set(standing, new Map(choices));

  const sample = [first, ...spread(SAMPLE, table.standings).map((i) => seats + 1 + i)];
  return layout.isSeated ||
    sample.every((each) => table.isUnreached(each) || priceStanding(solved, each))
    ? solved
    : undefined;
}
