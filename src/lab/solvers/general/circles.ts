// Play that never ends. Going round a circle once costs nothing, so no comparison of single moves
// shows that staying in it for ever would be better, or that it is pointless. These look at whole sets.

import { margin } from '../rounding.js';
import type { Solution } from './solution.js';

/** Whether a choice may lead to a node that is not trapped. */
function leaks({ graph: { firstEdge, target }, trapped }: Solution, choice: number): boolean {
  for (let edge = firstEdge[choice]!; edge < firstEdge[choice + 1]!; edge++)
    if (trapped[target[edge]!] === 0) return true;
  return false;
}

/** Frees each trapped member that `escapes`, until no more do. Returns those that are left. */
function release(
  { trapped }: Solution,
  members: Int32Array,
  escapes: (node: number) => boolean,
): number[] {
  let left: number[] = [];
  for (const node of members) if (trapped[node] === 1) left.push(node);
  for (let before = Infinity; left.length < before;) {
    before = left.length;
    for (const node of left) if (escapes(node)) trapped[node] = 0;
    // Going to and fro frees a long chain in two passes, whichever way it points.
    left = left.filter((node) => trapped[node] === 1).reverse();
  }
  return left;
}

/** A choice that `fits`, and that is as good for the mover as the chosen one. */
function equalChoice(
  solution: Solution,
  node: number,
  fits: (choice: number) => boolean,
  tolerance: number,
): number | undefined {
  const chosen = solution.chosen[node]!;
  if (fits(chosen)) return chosen;
  if (!solution.isOpen(node)) return undefined;
  const { seat, firstChoice, endChoice } = solution.graph;
  const value = solution.value(node, seat[node]!);
  for (let choice = firstChoice[node]!; choice < endChoice[node]!; choice++) {
    if (
      fits(choice) &&
      value - solution.choiceValue(choice, seat[node]!) <= margin(value, tolerance)
    )
      return choice;
  }
  return undefined;
}

/** Has the mover take an equal choice that leaks, and returns whether there was one. */
function getOut(solution: Solution, node: number, tolerance: number): boolean {
  const choice = equalChoice(solution, node, (each) => leaks(solution, each), tolerance);
  if (choice !== undefined) solution.chosen[node] = choice;
  return choice !== undefined;
}

function clear({ trapped }: Solution, nodes: readonly number[]): void {
  for (const node of nodes) trapped[node] = 0;
}

/** The members from which the chosen moves never end the game. */
export function endless(solution: Solution, members: Int32Array): number[] {
  for (const node of members) solution.trapped[node] = 1;
  const stuck = release(solution, members, (node) => leaks(solution, solution.chosen[node]!));
  clear(solution, stuck);
  return stuck;
}

/** Marks those members as trapped, once their odds are known. */
export function markEndless(solution: Solution, members: Int32Array): number[] {
  const { odds, graph, width } = solution;
  const mayBeEndless = (node: number): boolean => odds[node * width + graph.endings - 1]! > 0.99;
  const stuck = members.some(mayBeEndless) ? endless(solution, members) : [];
  for (const node of stuck) solution.trapped[node] = 1;
  return stuck;
}

/** Gets play out of each circle that somebody can leave at no cost. Returns whether there was one. */
export function moveOn(solution: Solution, members: Int32Array, tolerance: number): boolean {
  const stuck = markEndless(solution, members);
  if (stuck.length === 0) return false;
  const left = release(solution, members, (node) => getOut(solution, node, tolerance));
  clear(solution, left);
  return left.length < stuck.length;
}

/**
 * Has `seat` stall wherever it is doing worse than a draw and can keep play from ever ending. With
 * `resisted`, the other seat first takes any way out that costs it nothing, so that a stall is
 * always a real gain and two seats cannot undo each other for ever. Returns whether any choice changed.
 */
export function stall(
  solution: Solution,
  members: Int32Array,
  seat: number,
  resisted: boolean,
  tolerance: number,
): boolean {
  const { graph, trapped, chosen, drawValue } = solution;
  const stays = (choice: number): boolean =>
    !leaks(solution, choice) && graph.gain(choice, seat) === 0;
  const stay = (node: number): number | undefined => equalChoice(solution, node, stays, tolerance);
  const mustLeave = (node: number): boolean => stay(node) === undefined;

  for (const node of members)
    if (solution.value(node, seat) < drawValue - tolerance) trapped[node] = 1;
  let trap = release(solution, members, (node) =>
    graph.seat[node] === seat ? mustLeave(node) : !stays(chosen[node]!),
  );
  if (trap.length === 0) return false;
  if (resisted) {
    trap = release(solution, members, (node) =>
      graph.seat[node] === seat ? mustLeave(node) : getOut(solution, node, tolerance),
    );
  }
  for (const node of trap) if (graph.seat[node] === seat) chosen[node] = stay(node)!;
  clear(solution, trap);
  return true;
}

/**
 * Has `seat` take each free chance of better things: a choice that loses nothing however the dice
 * fall, and that leads by such choices to a higher value. One try may gain less than rounding hides,
 * while trying again and again gains much. Returns whether any choice changed.
 */
export function tryForFree(
  solution: Solution,
  members: Int32Array,
  seat: number,
  tolerance: number,
): boolean {
  const { graph, chosen } = solution;
  const { firstChoice, endChoice, firstEdge, target } = graph;
  const free: [node: number, choice: number][] = [];
  for (const node of members) {
    const value = solution.value(node, seat);
    const least = value - margin(value, tolerance);
    const isOwn = graph.seat[node] === seat;
    const end = isOwn ? endChoice[node]! : chosen[node]! + 1;
    for (let choice = isOwn ? firstChoice[node]! : chosen[node]!; choice < end; choice++) {
      let edge = firstEdge[choice]!;
      while (edge < firstEdge[choice + 1]! && solution.value(target[edge]!, seat) >= least) edge++;
      if (edge === firstEdge[choice + 1] && graph.gain(choice, seat) === 0)
        free.push([node, choice]);
    }
  }
  if (free.every(([node, choice]) => choice === chosen[node])) return false;

  const rising = new Set<number>();
  let changed = false;
  for (let before = -1; rising.size > before; free.reverse()) {
    before = rising.size;
    for (const [node, choice] of free) {
      const value = solution.value(node, seat);
      const isHigher = (next: number): boolean =>
        rising.has(next) || solution.value(next, seat) > value + margin(value, tolerance);
      if (
        rising.has(node) ||
        !target.subarray(firstEdge[choice], firstEdge[choice + 1]).some(isHigher)
      )
        continue;
      rising.add(node);
      changed ||= chosen[node] !== choice;
      chosen[node] = choice;
    }
  }
  return changed;
}
