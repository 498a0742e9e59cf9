// Standings where play may stall, or where three players never settle, are written out in full for
// the general solver, so that its guarantees hold for them too.

import { Graph } from '../graph.js';
import { TooLarge } from '../limits.js';
import { Solution } from '../general/solution.js';
import { gapOf, Iteration, replyTo } from '../general/iterate.js';
import { lingers } from '../general/sweep.js';
import { MAX, RESULT } from './operations.js';
import { REFUSED } from './places.js';
import type { Exits } from './table.js';
import { Declined } from '../solver.js';
import type { Solved } from './build.js';
import { deadEnd } from './untrue.js';

const MOST_TURNS = 2000;

/** One standing with one seat to move. Its operations are the nodes from `first` on; a fixed seat has just one. */
interface Copy {
  readonly standing: number;
  readonly seat: number;
  readonly first: number;
  readonly root: number;
  readonly size: number;
  readonly exits: Exits;
}

function writeOut(
  { table, turn }: Solved,
  starts: Iterable<number>,
  mostNodes: number,
): { graph: Graph; copies: Copy[] } {
  const { seats, width, values } = table;
  const { operations, root } = turn.graph;
  const { kind, ofResult } = operations;
  const resultAt = new Map(ofResult.map((operation, result) => [operation, result]));
  const graph = new Graph(seats, seats === 1);
  const copies = new Map<number, Copy>();
  const list: Copy[] = [];

  function copyOf(standing: number, seat: number): Copy {
    let copy = copies.get(standing * seats + seat);
    if (copy) return copy;
    const size = table.played[standing] ? 1 : operations.size;
    if (graph.nodes + size > mostNodes) {
      throw new TooLarge(
        `Play can stall or wander among more than ${mostNodes} positions of this game.`,
        'Make it smaller, or raise maxPositions.',
        { reason: 'too-many-positions', most: mostNodes, hook: 'candidates' },
      );
    }
    copy = {
      standing,
      seat,
      first: graph.nodes,
      root: graph.nodes + (table.played[standing] ? 0 : root),
      size,
      exits: table.findExits(standing, table.newExits()),
    };
    copies.set(standing * seats + seat, copy);
    list.push(copy);
    for (let i = 0; i < size; i++) graph.addPosition(seat);
    return copy;
  }

  function addResult({ seat, exits }: Copy, result: number, share: number): void {
    // No choice leads to a refused result, so it may as well be a draw.
    const next = exits.next[result] === REFUSED ? seats : exits.next[result]!;
    const isSolved = !Number.isNaN(table.worths[next]);
    if (!isSolved) graph.addEdge(copyOf(next, (seat + 1) % seats).root, share);
    for (let column = 0; isSolved && column <= seats; column++) {
      const chance = values[next * width + column]!;
      if (chance > 0)
        graph.addEdge(column < seats ? (seat + 1 + column) % seats : seats, share * chance);
    }
    if (seats === 1)
      graph.addGain(0, share * (exits.gains[result]! + (isSolved ? table.worths[next]! : 0)));
  }

  function addOperation(copy: Copy, operation: number): void {
    const played = table.played[copy.standing];
    if (played || kind[operation] === RESULT) {
      played?.forEach((chance, i) => {
        if (chance > 0) addResult(copy, table.firstPlayed + i, chance);
      });
      if (!played) addResult(copy, resultAt.get(operation)!, 1);
      graph.addChoice();
      return;
    }
    const all = operations.termsOf(operation);
    const terms = all.filter(([child]) => copy.exits.next[resultAt.get(child) ?? -1] !== REFUSED);
    if (terms.length < (kind[operation] === MAX ? 1 : all.length)) throw deadEnd();
    for (const [child, weight] of terms) {
      graph.addEdge(copy.first + child, weight);
      if (kind[operation] === MAX) graph.addChoice();
    }
    if (kind[operation] !== MAX) graph.addChoice();
  }

  const written = new Set<number>();
  let done = 0;
  for (const start of starts) {
    if (!written.has(start)) copyOf(start, 0);
    for (; done < list.length; done++) {
      const copy = list[done]!;
      written.add(copy.standing);
      for (let operation = 0; operation < copy.size; operation++) {
        const first = graph.choices;
        addOperation(copy, operation);
        graph.firstChoice[copy.first + operation] = first;
        graph.endChoice[copy.first + operation] = graph.choices;
      }
    }
  }
  return { graph, copies: list };
}

/** Solves these standings, and all the unsolved ones that they lead to. */
export function solveCarefully(solved: Solved, starts: Iterable<number>, mostNodes: number): void {
  const { table, fixed } = solved;
  const { seats, width, values } = table;
  const { operations, isUnrolled } = solved.turn.graph;
  const { graph, copies } = writeOut(solved, starts, mostNodes);
  let solution = new Solution(graph, new Array<boolean>(seats).fill(true));
  const solver = new Iteration(solution);
  solver.solve();

  // A standing is played alike from every seat, so all its copies take the choices of one.
  const leading = new Map(
    copies.toSorted((a, b) => b.seat - a.seat).map((copy) => [copy.standing, copy]),
  );
  let isChanged = false;
  for (const { standing, first, size } of copies) {
    const from = leading.get(standing)!.first;
    for (let i = 0; i < size; i++) {
      const choice =
        solution.chosen[from + i]! - graph.firstChoice[from + i]! + graph.firstChoice[first + i]!;
      isChanged ||= choice !== solution.chosen[first + i];
      solution.chosen[first + i] = choice;
    }
  }
  if (isChanged) solution = replyTo(solution);
  // A circle that is written out leaks a little, and play that should never end would end by that.
  if (isUnrolled && lingers(solution, MOST_TURNS)) throw new Declined();
  // The other way round, the results that were too unlikely to follow may be all that ends it.
  if (
    fixed?.results.isCut &&
    copies.some(({ standing }) => table.played[standing]) &&
    (solution.trapped.includes(1) || lingers(solution, MOST_TURNS))
  )
    throw new Declined();
  // This graph has no seat for a leaver, and so takes a draw for more than it is worth.
  if (table.allSeats > seats && (table.hasDraws || solution.trapped.includes(1)))
    throw new Declined();
  if (isChanged || !solver.settled) table.gap += gapOf(solution, [...solution.free.keys()]);

  for (const { standing, seat, root } of leading.values()) {
    for (let column = 0; column < width; column++) {
      const from = column < seats ? (seat + column) % seats : column;
      values[standing * width + column] = solution.odds[root * width + from]!;
    }
    table.hasDraws ||= values[standing * width + seats]! > 0;
    table.settle(standing);
  }
  for (const { standing, first, exits } of leading.values()) {
    if (table.played[standing]) continue;
    const prices = operations.price(table.worthsOf(exits));
    const exceptions = new Map<number, number>();
    for (let operation = 0; operation < operations.size; operation++) {
      if (operations.kind[operation] !== MAX) continue;
      const chosen = graph.target[graph.firstEdge[solution.chosen[first + operation]!]!]! - first;
      if (chosen !== operations.best(operation, prices)) exceptions.set(operation, chosen);
    }
    if (exceptions.size === 0) continue;
    // A tie may have been broken one way on one pass round a circle, and another way on the next.
    if (isUnrolled && solver.settled) throw new Declined();
    table.exceptions.set(standing, exceptions);
  }
}
