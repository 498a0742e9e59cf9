// The odds of a component by repeated sweeps, for those too tangled to eliminate.

import { endless } from './circles.js';
import { Eliminator } from './eliminate.js';
import type { Solution } from './solution.js';

/** How far from the truth `sweepOdds` may leave the odds. */
const SWEEP_ERROR = 1e-13;
/** So a smaller gain than this may be no gain. */
export const SWEEP_TOLERANCE = 1e-12;
/** A change this small may be only rounding. */
const ROUNDING = 1e-15;

/** There is no use in going on if the sweeps will run out before the error halves this often. */
const FEWEST_HALVINGS = 20;
const GUESSING_SWEEPS = 400;
/** Choices change much more slowly than odds, and cost more to compare. */
const SWEEPS_FOR_A_CHOICE = 5;

/** Updates each member's odds, and first its choice if given a tolerance. Returns how far they moved. */
export function sweep(solution: Solution, members: Int32Array, tolerance?: number): number {
  let change = 0;
  for (let i = 0; i < members.length; i++) {
    if (tolerance !== undefined) solution.improve(members[i]!, tolerance);
    change = Math.max(change, solution.update(members[i]!));
  }
  return change;
}

/** Value iteration: no proof of anything, but a good guess at the best choices and their odds. */
export function guessChoices(solution: Solution, members: Int32Array, onSweep: () => void): void {
  for (const node of members) solution.setEnding(node, solution.graph.endings - 1);
  for (let sweeps = 0; sweeps < GUESSING_SWEEPS; sweeps++) {
    if (sweeps % SWEEPS_FOR_A_CHOICE > 0) sweep(solution, members);
    else if (sweep(solution, members, SWEEP_TOLERANCE) < SWEEP_ERROR) return;
    onSweep();
  }
}

/** By node, `guess` is the share of its odds that still rests on the first guess. Returns the most. */
function sweepGuess({ graph, chosen }: Solution, members: Int32Array, guess: Float32Array): number {
  const { firstEdge, chanceShift, chances, target } = graph;
  let most = 0;
  for (const node of members) {
    const choice = chosen[node]!;
    let share = 0;
    for (let edge = firstEdge[choice]!; edge < firstEdge[choice + 1]!; edge++)
      share += chances[edge + chanceShift[choice]!]! * guess[target[edge]!]!;
    guess[node] = share;
    most = Math.max(most, share);
  }
  return most;
}

/** Whether play can go on for more than about `most` sweeps, though it is not trapped for ever. */
export function lingers(solution: Solution, most: number): boolean {
  const { graph, trapped } = solution;
  const members = Int32Array.from({ length: graph.nodes }, (_, node) => node).filter(
    (node) => node >= graph.endings && !trapped[node],
  );
  const guess = new Float32Array(graph.nodes);
  for (const node of members) guess[node] = 1;
  for (let sweeps = 0; sweeps < most; sweeps++)
    if (sweepGuess(solution, members, guess) <= 0.5) return false;
  return true;
}

/**
 * Sweeps until the odds are those of the chosen moves, or returns false if `most` will not do. A small
 * change alone proves nothing in a circle that is rarely left. But if the error halves in h sweeps,
 * it is at most about h times the change, so this measures h.
 */
export function sweepOdds(
  solution: Solution,
  all: Int32Array,
  most: number,
  onSweep: () => void,
): boolean {
  const guess = new Float32Array(solution.graph.nodes);
  for (const node of all) guess[node] = 1;
  const stuck = Int32Array.from(endless(solution, all));
  for (const node of stuck) {
    solution.setEnding(node, solution.graph.endings - 1);
    guess[node] = 0;
  }
  if (solution.graph.payees > 0 && !new Eliminator(solution).run(stuck, Infinity)) return false;
  const members = all.filter((node) => guess[node] === 1);
  let halving: number | undefined;
  for (let sweeps = 1; sweeps <= most; sweeps++) {
    const change = sweep(solution, members);
    if (!halving && sweepGuess(solution, members, guess) <= 0.5) halving = sweeps;
    if (halving && change <= Math.max(ROUNDING, SWEEP_ERROR / halving)) return true;
    if (!halving && sweeps * FEWEST_HALVINGS > most) return false;
    onSweep();
  }
  return false;
}
